"""Where each lesson's notebook lies."""

import sys
from pathlib import Path

from brandeln_nb.i18n.translator import catalogue

START = "start-here"


def notebook_of(lesson: str, language: str = "en") -> str:
    """Returns the path within the course's folder, which is the English one if untranslated."""
    return catalogue(language)["notebook"][lesson]


def course_folder() -> Path | None:
    """Where the lessons lie, seen from the notebook that runs. Translations lie a step down."""
    found = (folder for folder in (Path(), Path("..")) if (folder / notebook_of(START)).is_file())
    # Over plain HTTP, the site's Python sees no files. They are there, at JupyterLite's root.
    return next(found, Path("/") if sys.platform == "emscripten" else None)


def link_to(lesson: str, language: str) -> str:
    """Returns the path from the running notebook to a lesson, or "" if there is no course."""
    folder = course_folder()
    return (folder / notebook_of(lesson, language)).as_posix() if folder else ""
