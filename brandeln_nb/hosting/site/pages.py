"""Writes the front page and the page for scanned hand-ins, and a live page for each notebook."""

import json
import re
import shutil
from base64 import b64decode
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from operator import attrgetter
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from brandeln_nb.classroom.panels.report import SCANNED
from brandeln_nb.course.addresses import collect_page, live_page
from brandeln_nb.course.lesson import LessonScreens
from brandeln_nb.exercises.contents import START, notebook_of
from brandeln_nb.exercises.path import PATH
from brandeln_nb.hosting.site import assets, cells
from brandeln_nb.hosting.site.live import as_json
from brandeln_nb.hosting.site.notebooks import PLAY_AND_PRACTISE, Notebook
from brandeln_nb.hosting.site.repository import Repository
from brandeln_nb.hosting.site.screens import Drawn
from brandeln_nb.i18n import Translator
from brandeln_nb.i18n.translator import LANGUAGES, catalogue
from brandeln_nb.progress.codes import HAND_IN_CODE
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
    assets: Mapping[str, str]  # The addresses of the shared files, by name.
    edition: str  # It changes whenever a notebook or a shared file does.
    # The files that a browser keeps for use with no network, for a "learner" or a "teacher".
    offline: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))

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
            self.offline["learner"].add(_front_page_path(language))
        shutil.copyfile(TEMPLATES / "icon.svg", self.out / "icon.svg")

    def write_collect_pages(self) -> None:
        """The page that collects scanned hand-ins is one file, and needs no Python."""
        for language in LANGUAGES:
            words = catalogue(language)["collect"]
            self._write(
                collect_page(language),
                "collect.html",
                language,
                words=words,
                report=live_page("report", language),
                settings={
                    "words": words,
                    "key": f"brandeln:{SCANNED}",
                    "version": HAND_IN_CODE.version,
                    "longest": HAND_IN_CODE.longest,
                },
                script=(assets.BUNDLES / "collect.js").read_text("utf-8"),
            )
            self.offline["teacher"].add(collect_page(language))

    def write_notebook(self, notebook: Notebook, blocks: Iterable[cells.Block]) -> None:
        needed = self.offline["teacher" if notebook.shelf == "teacher" else "learner"]
        needed.add(notebook.page)

        def with_picture_files(block: cells.Block) -> cells.Block:
            """A picture in a file is smaller than an inline one, and pages can share it."""

            def as_file(picture: re.Match[str]) -> str:
                address = assets.write(self.out, "picture.svg", b64decode(picture[1]), "pictures")
                if not block.drawn:  # Python draws the others again.
                    needed.add(address)
                return f'src="{_root(notebook.page)}{address}"'

            return replace(block, html=PICTURE.sub(as_file, block.html))

        blocks = list(map(with_picture_files, blocks))
        self._write(
            notebook.page,
            "notebook.html",
            notebook.language,
            notebook=notebook,
            blocks=blocks,
            home=notebook_of(START, notebook.language).replace(".ipynb", ".html"),
            data=self._data_for_script(notebook, [each.drawn for each in blocks if each.drawn]),
        )

    def write_service_worker(self, learner: Iterable[str]) -> None:
        """Call it last. `learner` names further files that a learner's browser is to keep."""
        shared = {address for name, address in self.assets.items() if name != "teacher"}
        files = {
            "edition": self.edition,
            "learner": sorted({*self.offline["learner"], *shared, *learner, "icon.svg"}),
            "teacher": sorted({*self.offline["teacher"], self.assets["teacher"]}),
        }
        script = (TEMPLATES / "offline.js").read_text("utf-8")
        (self.out / "offline.js").write_text(
            f"const FILES = {json.dumps(files)};\n{script}", "utf-8"
        )

    def write_licences(self, notices: Iterable[tuple[str, str]], script_lists: list[str]) -> None:
        facts = {"notices": notices, "script_lists": script_lists, "notebook": self.notebooks[0]}
        self._write("licences.html", "licences.html", LANGUAGES[0], **facts)

    def _data_for_script(self, notebook: Notebook, drawn: Sequence[Drawn]) -> object:
        """script/lesson.ts describes this as `PageData`."""
        words = catalogue(notebook.language)
        first = next((each.display for each in drawn if each.display), {})
        shared = {key: part for key, part in first.items() if key != "_shown"}
        own = ({k: v for k, v in each.display.items() if shared.get(k) != v} for each in drawn)
        data = {
            "edition": self.edition,
            "root": _root(notebook.page),
            "assets": self.assets,
            "notebook": str(notebook.path),
            "words": words["extension"] | words["live"],
            "shared": shared,
            "cells": [{"source": d.source, "display": o} for d, o in zip(drawn, own, strict=True)],
        }
        return json.loads(as_json(data))

    def _shelves(self, language: str) -> list[list[Notebook]]:
        """Groups the language's notebooks by section, with English ones where it has none.

        The teacher's notebooks are left out, because they give the answer keys.
        """
        listed = catalogue(language)["notebook"].values()
        own = [n for n in self.notebooks if n.language == language or str(n.path) in listed]
        own = [each for each in own if each.shelf != "teacher"]
        course = (START, *PLAY_AND_PRACTISE, *PATH)
        order = {notebook_of(name, language): n for n, name in enumerate(course)}
        own.sort(key=lambda each: (order.get(str(each.path), len(order)), each.path.name))
        place = attrgetter("shelf")
        return [list(shelf) for _, shelf in groupby(sorted(own, key=place), place)]

    def _write(self, name: str, template: str, language: str, **facts: Any) -> None:
        html = _JINJA.get_template(template).render(
            facts,
            root=_root(name),
            assets=self.assets,
            translator=Translator(language=language),
            fronts={each: _front_page_path(each) for each in LANGUAGES},
            repository=self.repository,
        )
        (self.out / name).parent.mkdir(parents=True, exist_ok=True)
        (self.out / name).write_text(html, "utf-8")


def _root(page: str) -> str:
    return "../" * page.count("/")


def _front_page_path(language: str) -> str:
    return "index.html" if language == LANGUAGES[0] else f"{language}/index.html"
