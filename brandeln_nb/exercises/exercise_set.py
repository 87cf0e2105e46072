"""An exercise file: TOML with named exercises, tables and pictures."""

import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from brandeln_nb.exercises.exercise import Exercise, read_exercise
from brandeln_nb.exercises.fields import Fields, unknown
from brandeln_nb.exercises.files import decode, read_file
from brandeln_nb.exercises.question import Question
from brandeln_nb.exercises.source import Source, check_depth, too_deep
from brandeln_nb.i18n import Translator
from brandeln_nb.i18n.errors import input_error
from brandeln_nb.rules.codes import Format

VERSION = 1
LARGEST = 200_000  # In bytes. The largest lesson has a tenth of that.
MOST_EXERCISES = 200
EXERCISE_CODE = Format("BX", "exercises", version=1, longest=3 * LARGEST)


@dataclass(frozen=True, eq=False)
class ExerciseSet:
    name: str
    top: Fields  # The whole file, from its top-level keys down.
    exercises: dict[str, Exercise]
    source: Source

    def title(self, translator: Translator) -> str:
        return self.top.text("title", translator) or self.name

    @property
    def questions(self) -> dict[str, Question]:
        """Maps each question's tag to the question."""
        return {each.question.tag: each.question for each in self.exercises.values()}

    @property
    def code(self) -> str:
        """The exercise code, which holds the whole file except its comments as compressed JSON."""
        text = json.dumps(self.top.keys, ensure_ascii=False, separators=(",", ":"), default=str)
        return EXERCISE_CODE.seal(int.from_bytes(zlib.compress(text.encode(), 9)))

    def names(self, section: str) -> list[str]:
        return list(self.top.get(section, dict[str, object]()))

    def fields(self, section: str, name: str) -> Fields:
        entries: dict[str, Any] = self.top.get(section, {})
        if not isinstance(name, str) or name not in entries:
            raise unknown(section, name, entries)
        if not isinstance(entries[name], dict):
            raise input_error("fault.heading", what=section)
        return Fields(entries[name], name)

    def located_error(self, section: str, name: str, error: ValueError) -> ValueError:
        """Adds the name of the exercise, table or picture to an error, and quotes its line."""
        named = input_error("fault.in", what=section, name=name, causes=[error])
        return self.source.quoting(self.source.line_of(error, section, name), named)

    @contextmanager
    def locating_errors(self, section: str, name: str) -> Iterator[None]:
        try:
            yield
        except ValueError as error:
            raise self.located_error(section, name, error) from None


@contextmanager
def errors_in(what: str, name: str) -> Iterator[None]:
    """Says in every ValueError where it arose, for example in which file."""
    try:
        yield
    except ValueError as error:
        raise input_error("fault.in", what=what, name=name, causes=[error]) from None


def read_exercise_set(text: str, name: str | None = None) -> ExerciseSet:
    if len(text) > LARGEST:
        raise input_error("fault.large_sheet", kilobytes=LARGEST // 1000)
    source = Source(text)
    return _read_keys(source.parse(), name, source)


def exercise_set_from_code(pasted: str) -> ExerciseSet:
    """Reads an exercise code. Any other text that was pasted with it is ignored."""
    number = EXERCISE_CODE.unseal(EXERCISE_CODE.within(pasted))
    try:
        data = number.to_bytes(-(-number.bit_length() // 8))
        keys = dict(json.loads(zlib.decompressobj().decompress(data, 8 * LARGEST)))
    except RecursionError:
        raise too_deep() from None
    except (zlib.error, ValueError, TypeError):
        raise EXERCISE_CODE.damaged() from None
    return _read_keys(keys, None, Source())


def _read_keys(keys: dict[str, Any], name: str | None, source: Source) -> ExerciseSet:
    check_depth(keys)
    try:
        top = _read_top_level(keys)
        exercise_set = ExerciseSet(
            name or top.text("title", Translator()) or "Exercises", top, {}, source
        )
    except ValueError as error:
        raise source.quoting(source.line_of(error), error) from None
    faults = []
    for key in top.keys.get("exercise", ()):
        try:
            exercise_set.exercises[key] = read_exercise(exercise_set.fields("exercise", key))
        except ValueError as error:
            faults.append(exercise_set.located_error("exercise", key, error))
    if faults:
        raise input_error("fault.several", causes=faults)
    return exercise_set


def _read_top_level(keys: dict[str, Any]) -> Fields:
    top = Fields(keys)
    if (version := top.get("version", VERSION)) > VERSION:
        raise input_error("fault.newer_sheet", version=version)
    if "kind" in top.keys:
        raise input_error("fault.no_heading", name="kind")
    for key, value in top.keys.items():
        unnamed = isinstance(value, dict) and isinstance(value.get("kind"), str)
        if unnamed or (key == "exercise" and isinstance(value, list)):
            raise input_error("fault.heading", what="exercise", name=key)
    top.allow("version", "title", "exercise", "table", "picture")
    if (n := len(top.get("exercise", dict[str, Any]()))) > MOST_EXERCISES:
        raise input_error("fault.many_exercises", most=MOST_EXERCISES, n=n)
    return top


def open_exercise_set(path: Path) -> ExerciseSet:
    return read_exercise_set(decode(read_file(path, LARGEST)))
