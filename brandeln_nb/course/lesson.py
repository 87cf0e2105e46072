"""What a notebook's cells call: the exercises, tables and pictures of one file, by name."""

from html import escape
from importlib import import_module
from os import PathLike
from os.path import isfile
from pathlib import Path
from pkgutil import iter_modules

import ipywidgets

from brandeln_nb.course import explorers, overview
from brandeln_nb.course.answer_widgets import HandInWidget, ProgressWidget
from brandeln_nb.course.pager import pager, paste_box
from brandeln_nb.course.shipped import shipped, shipped_names
from brandeln_nb.exercises.drills import drill
from brandeln_nb.exercises.exercise_set import (
    ExerciseSet,
    exercise_set_from_code,
    naming,
    open_exercise_set,
)
from brandeln_nb.exercises.fields import ENDING_KEYS, GAME_KEYS, unknown
from brandeln_nb.exercises.kinds.play import Goal
from brandeln_nb.exercises.question import reason
from brandeln_nb.i18n import Translator
from brandeln_nb.i18n.errors import input_error
from brandeln_nb.progress.store import progress_in
from brandeln_nb.render import pictures
from brandeln_nb.rules.cards import PACK
from brandeln_nb.rules.codes import is_meant_as_code
from brandeln_nb.rules.deal import read_seed
from brandeln_nb.widgets.exercise.backup import BrowserBackup
from brandeln_nb.widgets.exercise.puzzle import Puzzle
from brandeln_nb.widgets.exercise.quiz import Quiz
from brandeln_nb.widgets.exercise.state import ExerciseState
from brandeln_nb.widgets.scene_widget import SceneWidget
from brandeln_nb.widgets.table.widget import Table

TABLE_KEYS = ("seats", "players", "open_hands", "hide")
BUTTON = (
    "display:inline-block;padding:4px 12px;border-radius:6px;background-color:#f2c65a;color:#1f232b"
)


class Lesson:
    """A lesson of the course, by its name, or a teacher's exercises, by their path or code."""

    def __init__(
        self,
        source: str | PathLike[str] | ExerciseSet,
        *,
        language: str = "en",
        pack: str = "french",
    ) -> None:
        self._exercise_set = _open(source)
        self._translator = Translator(language=language, pack=pack)
        # Each language's start page shows the answers to the same lessons.
        folder = overview.course_folder() if overview.is_start(self._exercise_set) else None
        self._progress = progress_in((folder or Path()).resolve())

    @classmethod
    def from_teacher(cls, *, language: str = "en", pack: str = "french") -> ipywidgets.Widget:
        """A box for a teacher's exercise code. It opens the exercises, with "Hand in" below."""

        def open_code(pasted: str) -> list[ipywidgets.Widget]:
            lesson = cls(exercise_set_from_code(pasted), language=language, pack=pack)
            drawn, tables = (
                lesson._exercise_set.top.get(s, dict[str, object]()) for s in ("picture", "table")
            )
            stills = [ipywidgets.HTML(lesson.picture(name).html) for name in drawn]
            return [*stills, *map(lesson.table, tables), lesson.exercises(), lesson.hand_in()]

        return paste_box(open_code, Translator(language=language))

    def exercise(self, name: str) -> SceneWidget:
        """An exercise that marks itself."""
        self._exercise_set.fields("exercise", name)
        names, exercise = list(self._exercise_set.exercises), self._exercise_set.exercises[name]
        heading = reason("quiz.exercise", n=names.index(name) + 1, total=len(names))
        exercise_state = ExerciseState(
            exercise,
            self._progress,
            heading,
            BrowserBackup(self._progress, self._exercise_set.questions),
        )
        goal, translator = exercise.question, self._translator
        widget = (
            Puzzle(exercise_state, goal, translator)
            if isinstance(goal, Goal)
            else Quiz(exercise_state, translator)
        )
        self._progress.subscribe("restore", widget._draw)
        self._progress.subscribe("clear", widget._start_afresh)
        return widget

    def exercises(self) -> ipywidgets.Widget:
        """All the exercises, one at a time, beginning with the first that is not yet solved."""
        if not (every := self._exercise_set.exercises):
            raise input_error("fault.no_exercises", name=self._exercise_set.name)
        names, record = list(every), self._progress.read()
        titles = [each.fields.text("title", self._translator) for each in every.values()]
        unsolved = (n for n, name in enumerate(names) if not record.solved(every[name].question))
        return pager(titles, lambda n: self.exercise(names[n]), next(unsolved, 0))

    def drill(self, topic: str, seed: str | int | None = None) -> SceneWidget:
        """Endless questions on trump-order, follow-suit, overtaking, auction or payout."""
        states = (
            ExerciseState(exercise, self._progress, reason("quiz.drill", topic=topic, n=n))
            for n, exercise in enumerate(drill(topic, read_seed(seed), self._progress), 1)
        )
        return Quiz(next(states), self._translator, more=states)

    def table(self, name: str) -> Table:
        """A live table on a prepared position."""
        fields = self._exercise_set.fields("table", name)
        with naming("table", name):
            fields.allow(*GAME_KEYS, *ENDING_KEYS, *TABLE_KEYS, "notes")
            fields.get("open_hands", False)  # The text "false" would count as true.
            options = fields.some(*TABLE_KEYS, "notes")
            return Table(
                fields.game(),
                **options,
                language=self._translator.language,
                pack=self._translator.pack,
            )

    def picture(self, name: str) -> pictures.Still:
        """A row of cards with captions, or a whole position."""
        fields = self._exercise_set.fields("picture", name)
        with naming("picture", name):
            fields.allow(*GAME_KEYS, *ENDING_KEYS, "cards", "captions")
            if "cards" not in fields.keys:
                game = fields.game()
                return pictures.Still(pictures.position(game.board, game.hands, self._translator))
            captions = [
                self._translator.choose(text) for text in fields.get("captions", list[object]())
            ]
            cards = fields.cards("cards", 1, len(PACK))
            return pictures.Still(pictures.row(cards, captions, self._translator))

    def explore(self, name: str) -> ipywidgets.Widget:
        """Controls to try things out with, such as "trump-order" or "payouts"."""
        names = [module.name.replace("_", "-") for module in iter_modules(explorers.__path__)]
        if name not in names:
            raise unknown("explorer", name, names)
        return import_module(f"{explorers.__name__}.{name.replace('-', '_')}").explorer(
            self._translator
        )

    def progress(self) -> SceneWidget:
        """Which exercises are solved, and the code that takes the answers to another computer."""
        return ProgressWidget(self._exercise_set, self._progress, self._translator)

    def go_on(self) -> pictures.Still:
        """A link to the lesson where the learner stopped. A newcomer sees nothing."""
        way = overview.go_on(self._progress.read(), self._translator)
        link = way and f'<a href="{way["link"]}" style="{BUTTON}">{escape(way["label"])}</a>'
        return pictures.Still(link or "<span></span>")

    def hand_in(self) -> SceneWidget:
        """Asks for a name, and gives a code that holds this lesson's answers."""
        return HandInWidget(self._exercise_set, self._progress, self._translator)

    def __repr__(self) -> str:
        return f"Lesson({self._exercise_set.name!r})"


def _open(source: str | PathLike[str] | ExerciseSet) -> ExerciseSet:
    if isinstance(source, ExerciseSet):
        return source
    names = shipped_names()
    if isinstance(source, str) and source in names:
        return shipped(source)
    is_file = isinstance(source, str) and (source.endswith(".toml") or isfile(source))
    if isinstance(source, str) and is_meant_as_code(source) and not is_file:
        return exercise_set_from_code(source)
    if not isinstance(source, str | PathLike) or not (Path(source).suffix or isfile(source)):
        raise unknown("lesson", source, names)
    return open_exercise_set(Path(source))
