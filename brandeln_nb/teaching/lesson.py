"""What a notebook's cells call: the exercises, tables and pictures of one file, by name."""

import re
from html import escape
from importlib import import_module
from os import PathLike
from os.path import isfile
from pathlib import Path
from pkgutil import iter_modules

import ipywidgets

from brandeln_nb.display import pictures
from brandeln_nb.rules.cards import PACK
from brandeln_nb.rules.deal import read_seed
from brandeln_nb.rules.view import board_of
from brandeln_nb.table.stage import Stage
from brandeln_nb.table.widget import Table
from brandeln_nb.teaching import explorers, overview
from brandeln_nb.teaching import sheet as sheets
from brandeln_nb.teaching.desks import HandInDesk, ProgressDesk
from brandeln_nb.teaching.drills import drill
from brandeln_nb.teaching.entry import ENDING_KEYS, GAME_KEYS, unknown
from brandeln_nb.teaching.goal import Goal
from brandeln_nb.teaching.memory import Memory
from brandeln_nb.teaching.pager import pager, paste_box
from brandeln_nb.teaching.progress import progress_in
from brandeln_nb.teaching.puzzle import Puzzle
from brandeln_nb.teaching.question import reason
from brandeln_nb.teaching.quiz import Quiz
from brandeln_nb.teaching.task import Task
from brandeln_nb.words import Voice
from brandeln_nb.words.faults import unusable

TABLE_KEYS = ("seats", "players", "open_hands", "hide")
BUTTON = (
    "display:inline-block;padding:4px 12px;border-radius:6px;background-color:#f2c65a;color:#1f232b"
)


class Lesson:
    """A lesson of the course, by its name, or a teacher's exercises, by their path or code."""

    def __init__(
        self, source: str | PathLike[str], *, language: str = "en", pack: str = "french"
    ) -> None:
        self._sheet = _open(source)
        self._voice = Voice(language=language, pack=pack)
        # Each language's start page shows the answers to the same lessons.
        folder = overview.course_folder() if overview.is_start(self._sheet) else None
        self._progress = progress_in((folder or Path()).resolve())

    @classmethod
    def from_teacher(cls, *, language: str = "en", pack: str = "french") -> ipywidgets.Widget:
        """A box for a teacher's exercise code. It opens the exercises, with "Hand in" below."""

        def open_code(pasted: str) -> list[ipywidgets.Widget]:
            lesson = cls(sheets.sheet_from_code(pasted).code, language=language, pack=pack)
            drawn, tables = (
                lesson._sheet.top.get(s, dict[str, object]()) for s in ("picture", "table")
            )
            stills = [ipywidgets.HTML(lesson.picture(name).html) for name in drawn]
            return [*stills, *map(lesson.table, tables), lesson.exercises(), lesson.hand_in()]

        return paste_box(open_code, Voice(language=language))

    def exercise(self, name: str) -> Stage:
        """An exercise that marks itself."""
        self._sheet.entry("exercise", name)
        names, exercise = list(self._sheet.exercises), self._sheet.exercises[name]
        heading = reason("quiz.exercise", n=names.index(name) + 1, total=len(names))
        task = Task(
            exercise, self._progress, heading, Memory(self._progress, self._sheet.questions)
        )
        goal, voice = exercise.question, self._voice
        stage = Puzzle(task, goal, voice) if isinstance(goal, Goal) else Quiz(task, voice)
        self._progress.exercises.add(stage)
        return stage

    def exercises(self) -> ipywidgets.Widget:
        """All the exercises, one at a time, beginning with the first that is not yet solved."""
        if not (every := self._sheet.exercises):
            raise unusable("fault.no_exercises", name=self._sheet.name)
        names, record = list(every), self._progress.read()
        titles = [each.entry.text("title", self._voice) for each in every.values()]
        unsolved = (n for n, name in enumerate(names) if not record.solved(every[name].question))
        return pager(titles, lambda n: self.exercise(names[n]), next(unsolved, 0))

    def drill(self, topic: str, seed: str | int | None = None) -> Stage:
        """Endless questions on trump-order, follow-suit, overtaking, auction or payout."""
        tasks = drill(topic, read_seed(seed), self._progress)
        return Quiz(next(tasks), self._voice, more=tasks)

    def table(self, name: str) -> Table:
        """A live table on a prepared position."""
        entry = self._sheet.entry("table", name)
        with sheets.naming("table", name):
            entry.allow(*GAME_KEYS, *ENDING_KEYS, *TABLE_KEYS, "notes")
            entry.get("open_hands", False)  # The text "false" would count as true.
            options = entry.some(*TABLE_KEYS, "notes")
            return Table(
                entry.game(), **options, language=self._voice.language, pack=self._voice.pack
            )

    def picture(self, name: str) -> pictures.Still:
        """A row of cards with captions, or a whole position."""
        entry = self._sheet.entry("picture", name)
        with sheets.naming("picture", name):
            entry.allow(*GAME_KEYS, *ENDING_KEYS, "cards", "captions")
            if "cards" not in entry.keys:
                game = entry.game()
                return pictures.Still(pictures.position(board_of(game), game.hands, self._voice))
            captions = [self._voice.choose(text) for text in entry.get("captions", list[object]())]
            cards = entry.cards("cards", 1, len(PACK))
            return pictures.Still(pictures.row(cards, captions, self._voice))

    def explore(self, name: str) -> ipywidgets.Widget:
        """Controls to try things out with, such as "trump-order" or "payouts"."""
        names = [module.name.replace("_", "-") for module in iter_modules(explorers.__path__)]
        if name not in names:
            raise unknown("explorer", name, names)
        return import_module(f"{explorers.__name__}.{name.replace('-', '_')}").explorer(self._voice)

    def progress(self) -> Stage:
        """Which exercises are solved, and the code that takes the answers to another computer."""
        return ProgressDesk(self._sheet, self._progress, self._voice)

    def go_on(self) -> pictures.Still:
        """A link to the lesson where the learner stopped. A newcomer sees nothing."""
        way = overview.go_on(self._progress.read(), self._voice)
        link = way and f'<a href="{way["link"]}" style="{BUTTON}">{escape(way["label"])}</a>'
        return pictures.Still(link or "<span></span>")

    def hand_in(self) -> Stage:
        """Asks for a name, and gives a code that holds this lesson's answers."""
        return HandInDesk(self._sheet, self._progress, self._voice)

    def __repr__(self) -> str:
        return f"Lesson({self._sheet.name!r})"


def _open(source: str | PathLike[str]) -> sheets.Sheet:
    names = sheets.shipped_names()
    if isinstance(source, str) and source in names:
        return sheets.shipped(source)
    if isinstance(source, str) and re.search(r"\bBX\d\W\w{5}\W", source, re.IGNORECASE):
        return sheets.sheet_from_code(source)
    if not isinstance(source, str | PathLike) or not (Path(source).suffix or isfile(source)):
        raise unknown("lesson", source, names)
    return sheets.open_sheet(Path(source))
