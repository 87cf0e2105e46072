"""The files that a teacher hands out, made from one exercise file."""

import re
from typing import NamedTuple

import tomli_w

from brandeln_nb.classroom.handouts.answer_key import answer_key
from brandeln_nb.classroom.handouts.notebook import pupils_notebook
from brandeln_nb.classroom.handouts.rule_card import rule_card
from brandeln_nb.classroom.handouts.worksheet import worksheet
from brandeln_nb.exercises.exercise_set import ExerciseSet
from brandeln_nb.i18n import Translator


class Handout(NamedTuple):
    kind: str  # Its key in the catalogue's section [handout].
    file: str
    text: str


def stem(exercise_set: ExerciseSet, translator: Translator) -> str:
    """A file name from the title, which any system accepts."""
    return (
        "-".join(re.findall(r"[^\W_]+", exercise_set.title(translator).lower()))[:40] or "brandeln"
    )


def for_print(exercise_set: ExerciseSet, translator: Translator) -> list[Handout]:
    return [
        _named(
            "worksheet",
            worksheet(exercise_set, translator),
            stem(exercise_set, translator),
            translator,
        ),
        _named(
            "key", answer_key(exercise_set, translator), stem(exercise_set, translator), translator
        ),
        _named("rule_card", rule_card(translator), "brandeln", translator),
    ]


def for_screen(exercise_set: ExerciseSet, translator: Translator) -> list[Handout]:
    return [
        _named(
            "notebook",
            pupils_notebook(exercise_set, translator),
            stem(exercise_set, translator),
            translator,
        ),
        _named("code", exercise_set.code + "\n", stem(exercise_set, translator), translator),
    ]


def source_file(exercise_set: ExerciseSet, translator: Translator) -> Handout:
    text = tomli_w.dumps(exercise_set.top.keys)
    return _named("source", text, stem(exercise_set, translator), translator)


def _named(kind: str, text: str, start: str, translator: Translator) -> Handout:
    return Handout(kind, f"{start}-{translator.word('handout_file', kind)}", text)
