"""What a notebook's cells call: the exercises, tables and pictures of one file, by name."""

from collections.abc import Callable
from html import escape
from importlib import import_module
from os import PathLike
from os.path import isfile
from pathlib import Path
from pkgutil import iter_modules
from typing import Any, Self

import ipywidgets

from brandeln_nb.course import explorers, overview
from brandeln_nb.course.answer_widgets import hand_in_widget, progress_widget
from brandeln_nb.course.pager import Pager, paste_box
from brandeln_nb.course.shipped import shipped, shipped_names, shipped_study, study_names
from brandeln_nb.exercises.drills import drill
from brandeln_nb.exercises.exercise_set import (
    ExerciseSet,
    exercise_set_from_code,
    open_exercise_set,
    read_exercise_set,
)
from brandeln_nb.exercises.fields import ENDING_KEYS, GAME_KEYS, Fields, unknown
from brandeln_nb.exercises.question import reason
from brandeln_nb.i18n import Translator
from brandeln_nb.i18n.errors import input_error, told_in
from brandeln_nb.progress.folder import translations_files
from brandeln_nb.progress.store import progress_here
from brandeln_nb.render import pictures
from brandeln_nb.rules.cards import PACK
from brandeln_nb.rules.codes import is_meant_as_code
from brandeln_nb.rules.deal import read_seed
from brandeln_nb.rules.game import Game
from brandeln_nb.study.markup import with_names
from brandeln_nb.study.tree import Study
from brandeln_nb.widgets.exercise.puzzle import puzzle
from brandeln_nb.widgets.exercise.quiz import quiz
from brandeln_nb.widgets.exercise.state import ExerciseState
from brandeln_nb.widgets.frame import for_learner
from brandeln_nb.widgets.scene_widget import SceneWidget
from brandeln_nb.widgets.table.widget import Table, in_lesson

WIDGETS: dict[str, Callable[[ExerciseState], SceneWidget[Any]]] = {
    "pressing": quiz,
    "playing": puzzle,
}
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
        pack: str | None = None,
    ) -> None:
        with told_in(Translator(language=language)):
            self._exercise_set = _open(source)
        self._progress = progress_here()
        for file in translations_files(self._progress.path.parent):
            self._progress.take_in(file, overview.questions() | self._exercise_set.questions)
        self._translator = for_learner(language, pack, self._progress.read())

    @classmethod
    def from_text(cls, toml: str, *, language: str = "en", pack: str | None = None) -> Self:
        """The text of an exercise file, kept in a notebook's cell."""
        with told_in(Translator(language=language)):
            if not isinstance(toml, str):
                raise input_error("fault.not_text", what="lesson", given=type(toml).__name__)
            return cls(read_exercise_set(toml), language=language, pack=pack)

    @classmethod
    def from_teacher(cls, *, language: str = "en", pack: str | None = None) -> ipywidgets.Widget:
        """A box for a teacher's exercise code. It opens the exercises, with "Hand in" below."""

        def open_code(pasted: str) -> list[ipywidgets.Widget]:
            lesson = cls(exercise_set_from_code(pasted), language=language, pack=pack)
            drawn, tables = (
                lesson._exercise_set.top.get(s, dict[str, object]()) for s in ("picture", "table")
            )
            stills = [ipywidgets.HTML(lesson.picture(name).html) for name in drawn]
            return [*stills, *map(lesson.table, tables), lesson.exercises(), lesson.hand_in()]

        return paste_box(open_code, Translator(language=language))

    def exercise(self, name: str) -> SceneWidget[Any]:
        """An exercise that marks itself."""
        return self._exercise(name, self._translator)

    def _exercise(self, name: str, translator: Translator) -> SceneWidget[Any]:
        self._exercise_set.fields("exercise", name)
        names, exercise = list(self._exercise_set.exercises), self._exercise_set.exercises[name]
        state = ExerciseState(
            translator=translator,
            store=self._progress,
            known=self._exercise_set.questions,
            exercise=exercise,
            heading=reason("quiz.exercise", n=names.index(name) + 1, total=len(names)),
        )
        return WIDGETS[exercise.question.answered_by](state)

    def exercises(self) -> ipywidgets.Widget:
        """All the exercises, one at a time, beginning with the first that is not yet solved."""
        if not self._exercise_set.exercises:
            raise input_error("fault.no_exercises", name=self._exercise_set.name)
        return Pager(self._exercise_set.exercises, self._exercise, self._progress, self._translator)

    def drill(self, topic: str, seed: str | int | None = None) -> SceneWidget[Any]:
        """Endless questions on trump-order, follow-suit, overtaking, auction or payout."""
        drawn = enumerate(drill(topic, read_seed(seed), self._progress), 1)
        more = ((reason("quiz.drill", topic=topic, n=n), exercise) for n, exercise in drawn)
        heading, first = next(more)
        state = ExerciseState(
            translator=self._translator,
            store=self._progress,
            exercise=first,
            heading=heading,
            counts=False,
        )
        return quiz(state, more)

    def table(self, name: str) -> Table:
        """A live table on a prepared position."""
        fields = self._exercise_set.fields("table", name)
        with told_in(self._translator), self._exercise_set.locating_errors("table", name):
            fields.allow(*GAME_KEYS, *ENDING_KEYS, *TABLE_KEYS, "notes", "study")
            fields.get("open_hands", False)  # The text "false" would count as true.
            options = fields.some(*TABLE_KEYS, "notes")
            language = self._translator.language
            pack = None if self._translator.any_pack else self._translator.pack
            table = Table(_given(fields), **options, language=language, pack=pack)
        return in_lesson(table, f"table {name}")

    def picture(self, name: str) -> pictures.Still:
        """A row of cards with captions, or a whole position."""
        fields = self._exercise_set.fields("picture", name)
        with told_in(self._translator), self._exercise_set.locating_errors("picture", name):
            fields.allow(*GAME_KEYS, *ENDING_KEYS, "cards", "captions")
            if "cards" not in fields.keys:
                game = fields.game()
                return pictures.Still(pictures.position(game.board, game.hands, self._translator))
            captions = [
                with_names(self._translator.choose(text), self._translator)
                for text in fields.get("captions", list[object]())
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

    def progress(self) -> SceneWidget[Any]:
        """Which exercises are solved, and the code that takes the answers to another computer."""
        return progress_widget(self._exercise_set, self._progress, self._translator)

    def go_on(self) -> pictures.Still:
        """A link to the lesson where the learner stopped. A newcomer sees nothing."""
        way = overview.go_on(self._progress.read(), self._translator)
        link = way and f'<a href="{way.path}" style="{BUTTON}">{escape(way.label)}</a>'
        return pictures.Still(link or "<span></span>")

    def hand_in(self) -> SceneWidget[Any]:
        """Asks for a name, and gives a code that holds this lesson's answers."""
        return hand_in_widget(self._exercise_set, self._progress, self._translator)

    def __repr__(self) -> str:
        return f"Lesson({self._exercise_set.name!r})"


def main_line(fields: Fields) -> Game:
    given = _given(fields)
    return given.lines[0] if isinstance(given, Study) else given


def _given(fields: Fields) -> Game | Study:
    """A table's `study` is a text, or the name of one of the course's."""
    if "study" not in fields.keys:
        return fields.game()
    if clash := fields.some(*GAME_KEYS, *ENDING_KEYS):
        raise input_error("fault.clash", name=min(clash), other="study")
    if "[" in (study := fields.get("study", "")):
        return Study.from_text(study)
    if study not in study_names():
        raise unknown("study", study, study_names())
    return shipped_study(study)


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
