"""What a notebook's cells call: the exercises, tables and pictures of one file, by name."""

from importlib import import_module
from os import PathLike
from pathlib import Path
from pkgutil import iter_modules

import ipywidgets

from brandeln_nb.display import pictures
from brandeln_nb.rules.cards import read_cards
from brandeln_nb.rules.deal import read_seed
from brandeln_nb.table.stage import Stage
from brandeln_nb.table.widget import Table
from brandeln_nb.teaching import explorers
from brandeln_nb.teaching import sheet as sheets
from brandeln_nb.teaching.drills import drill
from brandeln_nb.teaching.entry import ENDING_KEYS, GAME_KEYS, in_language, suggestion
from brandeln_nb.teaching.goal import Goal
from brandeln_nb.teaching.overview import overview
from brandeln_nb.teaching.progress import progress_in
from brandeln_nb.teaching.puzzle import Puzzle
from brandeln_nb.teaching.questions import reason
from brandeln_nb.teaching.quiz import Quiz
from brandeln_nb.teaching.task import Task
from brandeln_nb.words import Voice

TABLE_KEYS = ("seats", "players", "open_hands", "hide")


class Lesson:
    """A lesson of the course, by its name, or an exercise file of your own, by its path."""

    def __init__(self, source: str | PathLike[str]) -> None:
        self._sheet = _open(source)
        self._voice = Voice()
        self._progress = progress_in(Path.cwd())

    def exercise(self, name: str) -> Stage:
        """An exercise that marks itself."""
        self._sheet.entry("exercise", name)
        names, exercise = list(self._sheet.exercises), self._sheet.exercises[name]
        heading = reason("quiz.exercise", n=names.index(name) + 1, total=len(names))
        task = Task(exercise, self._progress, heading, f"{self._sheet.name}/{name}")
        if isinstance(exercise.question, Goal):
            return Puzzle(task, exercise.question, self._voice)
        return Quiz(task, self._voice)

    def drill(self, topic: str, seed: str | int | None = None) -> Stage:
        """Endless questions on trump-order, follow-suit, overtaking, auction or payout."""
        tasks = drill(topic, read_seed(seed), self._progress)
        return Quiz(next(tasks), self._voice, more=tasks)

    def table(self, name: str) -> Table:
        """A live table on a prepared position."""
        entry = self._sheet.entry("table", name)
        with sheets.naming(f"Table {name!r}"):
            entry.allow(*GAME_KEYS, *ENDING_KEYS, *TABLE_KEYS, "notes")
            notes = entry.get("notes", dict[int, object]())
            said = {n: in_language(text, self._voice) for n, text in notes.items()}
            return Table(entry.game(), notes=said, **entry.some(*TABLE_KEYS))

    def picture(self, name: str) -> pictures.Still:
        """A row of cards with captions, or a whole position."""
        entry = self._sheet.entry("picture", name)
        with sheets.naming(f"Picture {name!r}"):
            entry.allow(*GAME_KEYS, *ENDING_KEYS, "cards", "captions")
            if "cards" not in entry.keys:
                return pictures.Still(pictures.picture(entry.game()))
            captions = [in_language(text, self._voice) for text in entry.keys.get("captions", [])]
            cards = read_cards(entry.keys["cards"])
            return pictures.Still(pictures.row(cards, captions, self._voice))

    def explore(self, name: str) -> ipywidgets.Widget:
        """Controls to try things out with, such as "trump-order" or "payouts"."""
        names = [module.name.replace("_", "-") for module in iter_modules(explorers.__path__)]
        if name not in names:
            raise ValueError(f"There are no controls named {name!r}. {suggestion(name, names)}")
        return import_module(f"{explorers.__name__}.{name.replace('-', '_')}").explorer(self._voice)

    def progress(self) -> ipywidgets.Widget:
        """Which exercises are solved. It keeps up as the learner answers."""
        view = ipywidgets.HTML()

        def refresh() -> None:
            view.value = overview(self._progress.read(), self._sheet, self._voice)

        self._progress.watchers[self._sheet.name] = refresh
        refresh()
        return view

    def __repr__(self) -> str:
        return f"Lesson({self._sheet.name!r})"


def _open(source: str | PathLike[str]) -> sheets.Sheet:
    names = sheets.shipped_names()
    if isinstance(source, str) and source in names:
        return sheets.shipped(source)
    path = Path(source)
    if not path.suffix and not path.exists():
        raise ValueError(f"There is no lesson {source!r}. {suggestion(source, names)}")
    return sheets.read_sheet(sheets.decode(sheets.read_file(path, sheets.LARGEST)))
