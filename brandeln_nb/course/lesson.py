"""What a notebook's cells call: the exercises, tables and pictures of one file, by name."""

from dataclasses import replace
from os import PathLike
from os.path import isfile
from pathlib import Path
from typing import Any, Self

from brandeln_nb.course.answers import HandingIn, ProgressList
from brandeln_nb.course.explorers import explorer
from brandeln_nb.course.home import ClosingCard, FirstChoice, Home
from brandeln_nb.course.overview import name_in_course
from brandeln_nb.course.paste_box import PasteBox
from brandeln_nb.course.positions import lesson_picture, lesson_table
from brandeln_nb.exercises.contents import START
from brandeln_nb.exercises.drills import start_drill
from brandeln_nb.exercises.exercise_set import (
    ExerciseSet,
    exercise_set_from_code,
    open_exercise_set,
    read_exercise_set,
)
from brandeln_nb.exercises.fields import unknown
from brandeln_nb.exercises.shipped import course_questions, shipped, shipped_names
from brandeln_nb.i18n import Translator
from brandeln_nb.i18n.errors import errors_in_language, input_error
from brandeln_nb.progress.folder import translations_files
from brandeln_nb.progress.keeper import RecordKeeper, current_keeper
from brandeln_nb.render.pictures import Still
from brandeln_nb.rules.codes import is_meant_as_code
from brandeln_nb.rules.deal import read_seed
from brandeln_nb.screens.controller import Controller
from brandeln_nb.screens.exercise.state import InSet, from_drill, from_set, pager
from brandeln_nb.screens.frame import cell_translator
from brandeln_nb.screens.screen import Screen
from brandeln_nb.screens.table.modes import ChoosingPractice
from brandeln_nb.screens.table.screen import table_screen
from brandeln_nb.screens.table.setup import read_setup


class LessonScreens:
    """`Lesson` without Jupyter. Where that gives a widget, this gives the screen's controller."""

    def __init__(
        self,
        source: str | PathLike[str] | ExerciseSet,
        *,
        language: str = "en",
        pack: str | None = None,
    ) -> None:
        self._translator = cell_translator(language, pack)
        with errors_in_language(self._translator):
            self._exercise_set = _open(source)
        self._keeper = current_keeper()
        for file in translations_files(self._keeper.file.path.parent):
            self._keeper.merge_file(file, course_questions() | self._exercise_set.questions)

    @staticmethod
    def _run(screen: Screen, keeper: RecordKeeper) -> Any:
        """Each host overrides this, to show the screen in its own way."""
        return Controller(screen, keeper)

    @classmethod
    def from_text(cls, toml: str, *, language: str = "en", pack: str | None = None) -> Self:
        """The lesson of an exercise file's text, which can then stand in a notebook's cell."""
        with errors_in_language(Translator(language=language)):
            if not isinstance(toml, str):
                raise input_error("fault.not_text", what="lesson", given=type(toml).__name__)
            return cls(read_exercise_set(toml), language=language, pack=pack)

    @classmethod
    def from_teacher(cls, *, language: str = "en", pack: str | None = None) -> Any:
        """A box for a teacher's exercise code. It opens the exercises, with "Hand in" below."""
        return cls._run(PasteBox(translator=cell_translator(language, pack)), current_keeper())

    def exercise(self, name: str) -> Any:
        """An exercise that marks itself."""
        self._exercise_set.fields("exercise", name)  # It refuses an unknown name.
        series = InSet(self._exercise_set, list(self._exercise_set.exercises).index(name))
        return self._run(from_set(series, self._translator), self._keeper)

    def exercises(self) -> Any:
        """All the exercises, one at a time, beginning with the first that is not yet solved."""
        if not self._exercise_set.exercises:
            raise input_error("fault.no_exercises", name=self._exercise_set.name)
        screen = pager(self._exercise_set, self._keeper.read(), self._translator)
        return self._run(screen, self._keeper)

    def drill(self, topic: str, seed: str | int | None = None) -> Any:
        """Endless questions on a rule, or on judgement with the other hands hidden.

        The topics are trump-order, follow-suit, overtaking, auction, payout, bidding and card-play.
        """
        drill = start_drill(topic, read_seed(seed))
        return self._run(from_drill(drill, self._keeper.read(), self._translator), self._keeper)

    def table(self, name: str) -> Any:
        """A live table on a prepared position."""
        return self._run(lesson_table(self._exercise_set, name, self._translator), self._keeper)

    def picture(self, name: str) -> Still:
        """A row of cards with captions, or a whole position."""
        translator = self._translator
        if translator.any_pack:
            translator = replace(translator, pack=self._keeper.read(repair=False).pack)
        return lesson_picture(self._exercise_set, name, translator)

    def explore(self, name: str) -> Any:
        """Controls to try things out with, such as "trump-order" or "payouts"."""
        return self._run(explorer(name, self._translator), self._keeper)

    def progress(self) -> Any:
        """The card that closes a lesson. For a teacher's file, it lists what is solved."""
        kinds = {START: FirstChoice, "": ProgressList}
        kind = kinds.get(name_in_course(self._exercise_set), ClosingCard)
        screen = kind(exercise_set=self._exercise_set, translator=self._translator)
        return self._run(screen, self._keeper)

    def go_on(self) -> Any:
        """Continue, Play and Practise, with the path below. A newcomer sees nothing."""
        returning = self._keeper.read().has_work
        home = Home(
            exercise_set=self._exercise_set, translator=self._translator, returning=returning
        )
        return self._run(home, self._keeper)

    def practise(self) -> Any:
        """The drills, the puzzles, a deal for each role, and My mistakes."""
        table = table_screen(read_setup(), self._translator)
        return self._run(replace(table, mode=ChoosingPractice()), self._keeper)

    def hand_in(self) -> Any:
        """Asks for a name, and gives a code that holds this lesson's answers."""
        screen = HandingIn(exercise_set=self._exercise_set, translator=self._translator)
        return self._run(screen, self._keeper)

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
