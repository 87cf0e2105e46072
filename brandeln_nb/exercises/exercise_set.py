"""An exercise file: TOML with named exercises, tables and pictures."""

import json
import re
import tomllib
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from brandeln_nb.exercises.exercise import Exercise, read_exercise
from brandeln_nb.exercises.fields import Fields, unknown
from brandeln_nb.exercises.files import decode, read_file
from brandeln_nb.exercises.nesting import check_depth, check_keys, too_deep
from brandeln_nb.exercises.question import Question
from brandeln_nb.i18n import Translator
from brandeln_nb.i18n.errors import input_error
from brandeln_nb.rules.codes import Format

VERSION = 1
LARGEST = 200_000  # Bytes; the largest lesson has a tenth of that.
MOST_EXERCISES = 200
EXERCISE_CODE = Format("BX", "exercises", version=1, longest=3 * LARGEST)
_STRAIGHT = str.maketrans("“”„‘’\u00a0", '"""\'\' ')


@dataclass(frozen=True, eq=False)
class ExerciseSet:
    name: str
    top: Fields
    exercises: dict[str, Exercise]

    def title(self, translator: Translator) -> str:
        return self.top.text("title", translator) or self.name

    @property
    def questions(self) -> dict[str, Question]:
        """By their tags."""
        return {each.question.tag: each.question for each in self.exercises.values()}

    @property
    def code(self) -> str:
        """The whole file but its comments, as compressed JSON."""
        text = json.dumps(self.top.keys, ensure_ascii=False, separators=(",", ":"), default=str)
        return EXERCISE_CODE.seal(int.from_bytes(zlib.compress(text.encode(), 9)))

    def fields(self, section: str, name: str) -> Fields:
        entries: dict[str, Any] = self.top.get(section, {})
        if not isinstance(name, str) or name not in entries:
            raise unknown(section, name, entries)
        if not isinstance(entries[name], dict):
            raise input_error("fault.heading", what=section)
        return Fields(entries[name], name)


@contextmanager
def naming(what: str, name: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise input_error("fault.in", what=what, name=name, causes=[error]) from None


def read_exercise_set(source: str, name: str | None = None) -> ExerciseSet:
    if len(source) > LARGEST:
        raise input_error("fault.large_sheet", kilobytes=LARGEST // 1000)
    return _exercise_set(Fields(_parse(re.sub(r"\r+\n?", "\n", source.lstrip("\ufeff")))), name)


def exercise_set_from_code(pasted: str) -> ExerciseSet:
    """The words of the message around the code do no harm."""
    number = EXERCISE_CODE.unseal(EXERCISE_CODE.within(pasted))
    try:
        data = number.to_bytes(-(-number.bit_length() // 8))
        top = Fields(dict(json.loads(zlib.decompressobj().decompress(data, 8 * LARGEST))))
    except RecursionError:
        raise too_deep() from None
    except (zlib.error, ValueError, TypeError):
        raise EXERCISE_CODE.damaged() from None
    return _exercise_set(top, None)


def _exercise_set(top: Fields, name: str | None) -> ExerciseSet:
    check_depth(top.keys)
    if (version := top.get("version", VERSION)) > VERSION:
        raise input_error("fault.newer_sheet", version=version)
    top.allow("version", "title", "exercise", "table", "picture")
    if isinstance(top.keys.get("exercise"), list):
        raise input_error("fault.heading", what="exercise")
    exercise_set = ExerciseSet(name or top.text("title", Translator()) or "Exercises", top, {})
    keys, faults = top.get("exercise", dict[str, Any]()), []
    if len(keys) > MOST_EXERCISES:
        raise input_error("fault.many_exercises", most=MOST_EXERCISES, n=len(keys))
    for key in keys:
        try:
            exercise_set.exercises[key] = read_exercise(exercise_set.fields("exercise", key))
        except ValueError as error:
            faults.append(input_error("fault.in", what="exercise", name=key, causes=[error]))
    if faults:
        raise input_error("fault.several", causes=faults)
    return exercise_set


def _parse(source: str) -> dict[str, Any]:
    faults = []
    # Word processors and phones curl the quotes as one types.
    for text in (source, source.translate(_STRAIGHT)):
        check_keys(text)
        try:
            return tomllib.loads(text)
        except RecursionError:
            raise too_deep() from None
        except tomllib.TOMLDecodeError as error:
            at = re.search(r"at line (\d+)", str(error))
            faults.append((int(at[1]) if at else source.count("\n") + 1, str(error)))
    line, detail = max(faults)  # Of the two readings, the one that got further.
    heading = re.match(r"\s*\[.*[^-.\w\[\]].*\]", source.split("\n")[line - 1], re.ASCII)
    raise input_error("fault.toml_name" if heading else "fault.toml", detail=detail)


def open_exercise_set(path: Path) -> ExerciseSet:
    return read_exercise_set(decode(read_file(path, LARGEST)))
