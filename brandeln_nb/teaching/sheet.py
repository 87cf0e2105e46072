"""An exercise file: TOML with named exercises, tables and pictures."""

import codecs
import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from brandeln_nb.teaching.entry import Entry, suggestion
from brandeln_nb.teaching.exercise import Exercise, read_exercise
from brandeln_nb.words import Voice

VERSION = 1
LARGEST = 200_000  # Bytes; the largest lesson has a tenth of that.
LESSONS = files(__package__) / "lessons"
_STRAIGHT = str.maketrans("“”„‘’\u00a0", '"""\'\' ')


@dataclass(frozen=True, eq=False)
class Sheet:
    name: str  # What progress and hand-ins know it by.
    source: str
    top: Entry
    exercises: dict[str, Exercise]

    def title(self, voice: Voice) -> str:
        return self.top.text("title", voice) or self.name

    def entry(self, section: str, name: str) -> Entry:
        entries: dict[str, Any] = self.top.get(section, {})
        if name not in entries:
            raise ValueError(f"There is no {section} {name!r} here. {suggestion(name, entries)}")
        if not isinstance(entries[name], dict):
            raise ValueError(f"Give each {section} a name in its heading: [{section}.my-name].")
        return Entry(entries[name])


@contextmanager
def naming(what: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise ValueError(f"{what}: {error}") from None


def read_sheet(source: str, name: str | None = None) -> Sheet:
    if len(source) > LARGEST:
        raise ValueError(f"That is too large for an exercise file: over {LARGEST // 1000} kB.")
    source = re.sub(r"\r+\n?", "\n", source.lstrip("\ufeff"))
    top = Entry(_parse(source))
    if (version := top.get("version", VERSION)) > VERSION:
        raise ValueError(
            f"This exercise file is of version {version}, from a newer release. "
            "Upgrade brandeln-nb to open it."
        )
    top.allow("version", "title", "exercise", "table", "picture")
    if isinstance(top.keys.get("exercise"), list):
        raise ValueError("Give each exercise a name in its heading: [exercise.my-name].")
    sheet = Sheet(name or top.text("title", Voice()) or "Exercises", source, top, {})
    faults = []
    for key in top.get("exercise", dict[str, Any]()):
        try:
            sheet.exercises[key] = read_exercise(sheet.entry("exercise", key))
        except ValueError as error:
            faults.append(f"Exercise {key!r}: {error}")
    if faults:
        raise ValueError("\n".join(faults))
    return sheet


def _parse(source: str) -> dict[str, Any]:
    # Word processors and phones curl the quotes as one types.
    for text in (source, source.translate(_STRAIGHT)):
        try:
            return tomllib.loads(text)
        except (tomllib.TOMLDecodeError, RecursionError) as error:
            fault = error
    raise ValueError(f"This is not valid TOML: {fault}.")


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
        raise ValueError(f"Cannot read {path}: {error.strerror}.") from None
    if len(data) > largest:
        raise ValueError(f"{path} is too large: over {largest // 1000:,} kB.")
    return data


def shipped_names() -> list[str]:
    return sorted(p.name.removesuffix(".toml") for p in LESSONS.iterdir() if p.name[-5:] == ".toml")


@cache
def shipped(name: str) -> Sheet:
    return read_sheet((LESSONS / f"{name}.toml").read_text("utf-8"), name)
