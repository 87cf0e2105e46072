"""The exercise being made: its keys so far, and the check whether they make a valid exercise."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import lru_cache
from secrets import token_hex
from typing import Any, NamedTuple, Self

from brandeln_nb.exercises.exercise import KINDS, TEXTS, Exercise, read_exercise
from brandeln_nb.exercises.fields import Fields
from brandeln_nb.exercises.figures import read_figures
from brandeln_nb.exercises.question import Question
from brandeln_nb.i18n import Translator
from brandeln_nb.i18n.errors import error_message, facts_of, key_of

NUMBERS = ("answer", "tolerance")


@dataclass(frozen=True)
class Draft:
    """An unfinished exercise. Its numbers are kept as typed, in the teacher's language."""

    name: str
    keys: Mapping[str, Any]

    @classmethod
    def new(cls, kind: str) -> Self:
        """Starts a draft. Its random name tells apart two questions with one stated answer."""
        return cls(f"{kind}-{token_hex(3)}", {"kind": kind, **KINDS[kind].defaults})

    @classmethod
    def of(cls, exercise: Exercise, translator: Translator) -> Self:
        fields = exercise.fields
        numbers = {
            key: translator.number(n if isinstance(n, str) else f"{Decimal(str(n)):f}")
            for key, n in fields.some(*NUMBERS).items()
        }
        return cls(
            fields.name, fields.keys | numbers | {"kind": fields.keys["kind"].strip().casefold()}
        )

    @property
    def kind(self) -> type[Question]:
        return KINDS[self.keys["kind"]]

    def having(self, **keys: object) -> Self:
        return replace(self, keys={**self.keys, **keys})

    def without(self, *keys: str) -> Self:
        return replace(self, keys={key: v for key, v in self.keys.items() if key not in keys})

    def exercise(self, translator: Translator) -> Exercise:
        keys = {key: value for key, value in self.keys.items() if value != ""}
        numbers = {key: read_figures(keys[key], translator) for key in NUMBERS if key in keys}
        # Through JSON, as if it came from a file: the tuples of the defaults become lists.
        return read_exercise(Fields(json.loads(json.dumps(keys | numbers)), self.name))


class Finding(NamedTuple):
    sound: bool
    text: str  # The answer and its reason, or else what is wrong.


def judged(draft: Draft, translator: Translator) -> Finding:
    # An ending takes a while to prove, and no text but an empty one changes the outcome.
    texts = {key: "…" for key in TEXTS if draft.keys.get(key)}
    return _judged(json.dumps(draft.having(**texts).keys), translator)


@lru_cache(maxsize=512)
def _judged(keys: str, translator: Translator) -> Finding:
    try:
        question = Draft("", json.loads(keys)).exercise(translator).question
        question.validate()
    except ValueError as error:
        return Finding(False, fault_message(error, translator))
    answer, why = question.answer_key(replace(translator, you=None))
    return Finding(True, translator.phrase("make.sound", answer=answer, why=why).strip())


def fault_message(error: ValueError, translator: Translator) -> str:
    """Rewords an error that names a key of the file, because the maker shows no keys."""
    key, facts = key_of(error).partition(".")[2], facts_of(error)
    if key not in translator.section("make_fault"):
        return error_message(error, translator)
    return translator.say(f"make_fault.{key}", **facts | {"what": facts.get("name")})
