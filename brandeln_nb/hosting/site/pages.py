"""Writes the front page in each language, and a page for each notebook."""

import re
import shutil
from base64 import b64decode
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from itertools import groupby
from operator import attrgetter
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from brandeln_nb.course.lesson import LessonScreens
from brandeln_nb.exercises.contents import START, notebook_of
from brandeln_nb.exercises.path import PATH
from brandeln_nb.hosting.site import cells
from brandeln_nb.hosting.site.notebooks import PLAY_AND_PRACTISE, Notebook
from brandeln_nb.hosting.site.repository import Repository
from brandeln_nb.i18n import Translator
from brandeln_nb.i18n.translator import LANGUAGES, catalogue
from brandeln_nb.render import art
from brandeln_nb.screens.table import replay

TEMPLATES = Path(__file__).parent / "templates"
FAN = ("QH", "KH", "AH", "7H", "JH")  # The highest trumps, from low to high.
PICTURE = re.compile(r'src="data:image/svg\+xml;base64,([\w+/=]+)"')

_JINJA = Environment(
    loader=FileSystemLoader(TEMPLATES),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


@dataclass(frozen=True)
class Pages:
    """Every link within the site is relative, so that it works under any path."""

    out: Path
    notebooks: Sequence[Notebook]
    repository: Repository | None

    def write_fronts(self) -> None:
        for language in LANGUAGES:
            table = LessonScreens("whole-deal", language=language).table("annotated")
            shelves = self._shelves(language)
            self._write(
                _front_page_path(language),
                "front.html",
                language,
                replay=replay.fragment(table.screen),
                shelves=shelves,
                notebook=next(shelf[0] for shelf in shelves if shelf[0].shelf == "lessons"),
                art=art,
                fan=FAN,
            )
        for name in ("site.css", "icon.svg"):
            shutil.copyfile(TEMPLATES / name, self.out / name)

    def write_notebook(self, notebook: Notebook, blocks: Iterable[cells.Block]) -> None:
        def as_file(picture: re.Match[str]) -> str:
            """Saves an inline picture as a file, which is smaller and which pages can share."""
            svg = b64decode(picture[1])
            name = f"pictures/{sha256(svg).hexdigest()[:16]}.svg"
            (self.out / name).parent.mkdir(parents=True, exist_ok=True)
            (self.out / name).write_bytes(svg)
            return f'src="{"../" * notebook.page.count("/")}{name}"'

        blocks = [replace(block, html=PICTURE.sub(as_file, block.html)) for block in blocks]
        self._write(
            notebook.page, "notebook.html", notebook.language, notebook=notebook, blocks=blocks
        )

    def write_licences(self, notices: Iterable[tuple[str, str]], script_lists: list[str]) -> None:
        facts = {"notices": notices, "script_lists": script_lists, "notebook": self.notebooks[0]}
        self._write("licences.html", "licences.html", LANGUAGES[0], **facts)

    def _shelves(self, language: str) -> list[list[Notebook]]:
        """Groups the language's notebooks by section, with English ones where it has none."""
        listed = catalogue(language)["notebook"].values()
        own = [n for n in self.notebooks if n.language == language or str(n.path) in listed]
        course = (START, *PLAY_AND_PRACTISE, *PATH)
        order = {notebook_of(name, language): n for n, name in enumerate(course)}
        own.sort(key=lambda each: (order.get(str(each.path), len(order)), each.path.name))
        place = attrgetter("shelf")
        return [list(shelf) for _, shelf in groupby(sorted(own, key=place), place)]

    def _write(self, name: str, template: str, language: str, **facts: Any) -> None:
        html = _JINJA.get_template(template).render(
            facts,
            root="../" * name.count("/"),
            translator=Translator(language=language),
            fronts={each: _front_page_path(each) for each in LANGUAGES},
            repository=self.repository,
        )
        (self.out / name).parent.mkdir(parents=True, exist_ok=True)
        (self.out / name).write_text(html, "utf-8")


def _front_page_path(language: str) -> str:
    return "index.html" if language == LANGUAGES[0] else f"{language}/index.html"
