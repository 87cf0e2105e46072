"""An exercise file: TOML with named exercises, tables and pictures."""

import codecs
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
from brandeln_nb.teaching.questions import Question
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
        if name not in entries:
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
    # Word processors and phones curl the quotes as one types.
    for text in (source, source.translate(_STRAIGHT)):
        try:
            return tomllib.loads(text)
        except (tomllib.TOMLDecodeError, RecursionError) as error:
            fault = error
    raise unusable("fault.toml", detail=fault)


def decode(data: bytes) -> str:
    """Text as editors and spreadsheets save it: UTF-8, UTF-16 or Windows' Western encoding."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    if b"\0" in data[:2]:
        return data.decode("utf-16-le" if data[0] else "utf-16-be", "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def read_file(path: Path, largest: int) -> bytes:
    try:
        with path.expanduser().open("rb") as file:
            data = file.read(largest + 1)
    except OSError as error:
        raise unusable("fault.file", file=path, detail=error.strerror) from None
    if len(data) > largest:
        raise unusable("fault.large_file", file=path, kilobytes=largest // 1000)
    return data


def shipped_names() -> list[str]:
    return sorted(p.name.removesuffix(".toml") for p in LESSONS.iterdir() if p.name[-5:] == ".toml")


@cache
def shipped(name: str) -> Sheet:
    return read_sheet((LESSONS / f"{name}.toml").read_text("utf-8"), name)
