"""Finds the deal of an exercise file whose result a hand-in carries."""

from contextlib import suppress
from functools import lru_cache

from brandeln_nb.course.positions import lesson_table
from brandeln_nb.exercises.exercise_set import ExerciseSet
from brandeln_nb.i18n import Translator
from brandeln_nb.rules.board import AUCTION
from brandeln_nb.screens.table.setup import Setup


@lru_cache(32)
def class_deal(exercise_set: ExerciseSet) -> Setup | None:
    """The first table at which one person plays a whole deal against the computers."""
    for name in exercise_set.names("table"):
        with suppress(ValueError):  # A faulty table is reported where it is shown.
            setup = lesson_table(exercise_set, name, Translator()).setup
            game = setup.match.game
            if len(setup.people) == 1 and game.phase is AUCTION and not game.moves:
                return setup
    return None
