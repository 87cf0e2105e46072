"""Makes and names the files that a teacher hands out for one exercise set."""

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
    kind: str  # This is its key in the catalogue's section [handout].
    file: str
    text: str


def for_print(exercise_set: ExerciseSet, translator: Translator) -> list[Handout]:
    title = exercise_set.title(translator)
    return [
        _handout("worksheet", title, worksheet(exercise_set, translator), translator),
        _handout("key", title, answer_key(exercise_set, translator), translator),
        _handout("rule_card", "brandeln", rule_card(translator), translator),
    ]


def for_screen(exercise_set: ExerciseSet, translator: Translator) -> list[Handout]:
    title = exercise_set.title(translator)
    return [
        _handout("notebook", title, pupils_notebook(exercise_set, translator), translator),
        _handout("code", title, exercise_set.code + "\n", translator),
    ]


def source_file(exercise_set: ExerciseSet, translator: Translator) -> Handout:
    text = tomli_w.dumps(exercise_set.top.keys)
    return _handout("source", exercise_set.title(translator), text, translator)


def _handout(kind: str, title: str, text: str, translator: Translator) -> Handout:
    """Names the file by the title's letters and digits, which every system accepts."""
    stem = "-".join(re.findall(r"[^\W_]+", title.lower()))[:40] or "brandeln"
    return Handout(kind, f"{stem}-{translator.word('handout_file', kind)}", text)
