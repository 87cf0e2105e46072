"""An exercise file: TOML with named exercises, tables and pictures."""

import json
import re
import tomllib
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from brandeln_nb.rules.codes import Format
from brandeln_nb.teaching.entry import Entry, unknown
from brandeln_nb.teaching.exercise import Exercise, read_exercise
from brandeln_nb.teaching.files import decode, read_file
from brandeln_nb.teaching.question import Question
from brandeln_nb.words import Voice
from brandeln_nb.words.faults import unusable

VERSION = 1
LARGEST = 200_000  # Bytes; the largest lesson has a tenth of that.
MOST_EXERCISES = 200
EXERCISE_CODE = Format("BX", "exercises", version=1, longest=3 * LARGEST)
LESSONS = files(__package__) / "lessons"
_STRAIGHT = str.maketrans("“”„‘’\u00a0", '"""\'\' ')


@dataclass(frozen=True, eq=False)
class Sheet:
    name: str
    top: Entry
    exercises: dict[str, Exercise]

    def title(self, voice: Voice) -> str:
        return self.top.text("title", voice) or self.name

    @property
    def questions(self) -> dict[str, Question]:
        """By their tags."""
        return {each.question.tag: each.question for each in self.exercises.values()}

    @property
    def code(self) -> str:
        """The whole file but its comments, as compressed JSON."""
        text = json.dumps(self.top.keys, ensure_ascii=False, separators=(",", ":"), default=str)
        return EXERCISE_CODE.seal(int.from_bytes(zlib.compress(text.encode(), 9)))

    def entry(self, section: str, name: str) -> Entry:
        entries: dict[str, Any] = self.top.get(section, {})
        if not isinstance(name, str) or name not in entries:
            raise unknown(section, name, entries)
        if not isinstance(entries[name], dict):
            raise unusable("fault.heading", what=section)
        return Entry(entries[name])


@contextmanager
def naming(what: str, name: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise unusable("fault.in", what=what, name=name, causes=[error]) from None


def read_sheet(source: str, name: str | None = None) -> Sheet:
    if len(source) > LARGEST:
        raise unusable("fault.large_sheet", kilobytes=LARGEST // 1000)
    return _sheet(Entry(_parse(re.sub(r"\r+\n?", "\n", source.lstrip("\ufeff")))), name)


def sheet_from_code(pasted: str) -> Sheet:
    """The words of the message around the code do no harm."""
    found = EXERCISE_CODE.find(pasted) if len(pasted) <= EXERCISE_CODE.longest else iter(())
    number = EXERCISE_CODE.unseal(next(found, (0, pasted))[1])
    try:
        data = number.to_bytes(-(-number.bit_length() // 8))
        top = Entry(dict(json.loads(zlib.decompressobj().decompress(data, 8 * LARGEST))))
    except (zlib.error, ValueError, TypeError, RecursionError):
        raise EXERCISE_CODE.damaged() from None
    return _sheet(top, None)


def _sheet(top: Entry, name: str | None) -> Sheet:
    if (version := top.get("version", VERSION)) > VERSION:
        raise unusable("fault.newer_sheet", version=version)
    top.allow("version", "title", "exercise", "table", "picture")
    if isinstance(top.keys.get("exercise"), list):
        raise unusable("fault.heading", what="exercise")
    sheet = Sheet(name or top.text("title", Voice()) or "Exercises", top, {})
    keys, faults = top.get("exercise", dict[str, Any]()), []
    if len(keys) > MOST_EXERCISES:
        raise unusable("fault.many_exercises", most=MOST_EXERCISES, n=len(keys))
    for key in keys:
        try:
            sheet.exercises[key] = read_exercise(sheet.entry("exercise", key))
        except ValueError as error:
            faults.append(unusable("fault.in", what="exercise", name=key, causes=[error]))
    if faults:
        raise unusable("fault.several", causes=faults)
    return sheet


def _parse(source: str) -> dict[str, Any]:
    faults = []
    # Word processors and phones curl the quotes as one types.
    for text in (source, source.translate(_STRAIGHT)):
        try:
            return tomllib.loads(text)
        except (tomllib.TOMLDecodeError, RecursionError) as error:
            at = re.search(r"at line (\d+)", str(error))
            faults.append((int(at[1]) if at else source.count("\n") + 1, str(error)))
    line, detail = max(faults)  # Of the two readings, the one that got further.
    heading = re.match(r"\s*\[.*[^-.\w\[\]].*\]", source.split("\n")[line - 1], re.ASCII)
    raise unusable("fault.toml_name" if heading else "fault.toml", detail=detail)


def open_sheet(path: Path) -> Sheet:
    return read_sheet(decode(read_file(path, LARGEST)))


def shipped_names() -> list[str]:
    return sorted(p.name.removesuffix(".toml") for p in LESSONS.iterdir() if p.name[-5:] == ".toml")


@cache
def shipped(name: str) -> Sheet:
    return read_sheet((LESSONS / f"{name}.toml").read_text("utf-8"), name)
