"""Runs the lesson cells of one of the site's pages, and carries messages to their controllers.

The browser's Python runs this, and the build does too, to draw each page before Python starts.
"""

import json
import os
import re
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from brandeln_nb.course.lesson import LessonScreens
from brandeln_nb.progress.keeper import RecordKeeper, current_card_pack, current_keeper
from brandeln_nb.render.pictures import Still
from brandeln_nb.rules.match import Match
from brandeln_nb.screens.controller import Controller
from brandeln_nb.screens.frame import cell_translator
from brandeln_nb.screens.screen import Screen
from brandeln_nb.screens.table.screen import table_screen
from brandeln_nb.screens.table.setup import USUAL_PLAYERS, read_setup

Json = dict[str, Any]


class LivePage:
    """`sources` are the notebook's lesson cells, and `site` is the address of the site's root."""

    def __init__(self, sources: Sequence[str], site: str) -> None:
        self._calls = [source.strip().rpartition("\n")[2] for source in sources]
        self._names = _public_names(site)
        self.is_for_teachers = any(call.startswith("Teacher(") for call in self._calls)
        if self.is_for_teachers:
            self._names["Teacher"] = _teacher(site)
        self._pack = current_card_pack()
        self.results = [self._run(call) for call in self._calls]
        self._sent: list[Json] = []

    def open(self, stored: Mapping[str, str], link: str) -> Json:
        """`stored` is what the browser holds, and `link` what follows "#" in the page's address."""
        self._sent = [{} for _ in self.results]
        screens = [each for each in self.results if isinstance(each, Controller)]
        replies = [each.receive({"action": "look", "value": stored}) for each in screens]
        if link:
            replies += [each.receive({"action": "link", "value": link}) for each in screens]
        return {"displays": self._changed_displays(), "replies": replies}

    def receive(self, cell: int, message: Json) -> Json:
        controller = self.results[cell]
        assert isinstance(controller, Controller)
        reply = controller.receive(message)
        return {"displays": self._changed_displays(), "replies": [reply]}

    def _run(self, call: str) -> Controller | Still:
        result: Controller | Still = eval(call, self._names)
        return result

    def _changed_displays(self) -> list[Json]:
        """For each cell, those parts of its display that the browser does not have yet."""
        if (pack := current_card_pack()) != self._pack:  # A picture does not follow it by itself.
            self._pack, pairs = pack, zip(self._calls, self.results, strict=True)
            self.results = [self._run(c) if isinstance(r, Still) else r for c, r in pairs]
        before, self._sent = self._sent, [_display(each) for each in self.results]
        return [
            {key: part for key, part in new.items() if old.get(key) != part}
            for old, new in zip(before, self._sent, strict=True)
        ]


class Host:
    """Answers the requests of one browser tab. `course` is the folder of the notebooks."""

    def __init__(self, course: str, site: str) -> None:
        self._course, self._site = course, site
        self._page = LivePage([], site)
        # A teacher's page holds work that is in no file, such as the pasted codes of a class.
        self._teachers_pages: dict[str, LivePage] = {}

    def answer(self, text: str) -> str:
        request = json.loads(text)
        if "message" in request:
            return as_json(self._page.receive(request["cell"], request["message"]))
        path = request["notebook"]
        os.chdir(Path(self._course, path).parent)
        self._page = self._teachers_pages.get(path) or LivePage(request["sources"], self._site)
        if self._page.is_for_teachers:
            self._teachers_pages[path] = self._page
        return as_json(self._page.open(request["stored"], request["link"]))


def as_json(data: object) -> str:
    """A screen's links to notebooks become links to their pages."""
    text = json.dumps(data, separators=(",", ":"))
    return re.sub(r'("path":"[^"]*)\.ipynb', r"\1.html", text)


def _display(result: Controller | Still) -> Json:
    return {"picture": result.html} if isinstance(result, Still) else result.display()


def _public_names(site: str) -> Json:
    """What a lesson cell imports. Here each call gives a controller in place of a widget."""
    run = partial(Controller, site=site)

    class Lesson(LessonScreens):
        @staticmethod
        def _run(screen: Screen, keeper: RecordKeeper) -> Controller:
            return run(screen, keeper)

    def table(match: Match | None = None, language: str = "en", pack: str | None = None) -> Any:
        setup = read_setup(match, players=USUAL_PLAYERS)
        screen = table_screen(setup, cell_translator(language, pack))
        return run(screen, current_keeper())

    return {"Lesson": Lesson, "Match": Match, "Table": table}


def _teacher(site: str) -> type:
    # The browser downloads the teacher's code only for the teacher's pages.
    from brandeln_nb.classroom.teacher import TeacherScreens

    class Teacher(TeacherScreens):
        @staticmethod
        def _run(screen: Screen) -> Controller:
            return Controller(screen, None, site=site)

    return Teacher
