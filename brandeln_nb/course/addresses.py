"""The addresses of the site's pages, each relative to the site's root."""

from brandeln_nb.exercises.contents import notebook_of
from brandeln_nb.i18n.translator import LANGUAGES


def live_page(notebook: str, language: str) -> str:
    """`notebook` is a name under [notebook] in the catalogue."""
    return f"read/{notebook_of(notebook, language).removesuffix('.ipynb')}.html"


def collect_page(language: str) -> str:
    """The page that adds a scanned hand-in to the teacher's list."""
    return "collect.html" if language == LANGUAGES[0] else f"{language}/collect.html"
