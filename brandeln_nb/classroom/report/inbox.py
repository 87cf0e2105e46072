"""Finds the hand-ins in documents, and what went wrong with those that cannot be read."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from pathlib import PurePath
from typing import NamedTuple

from brandeln_nb.classroom.report.documents import Document, read_documents
from brandeln_nb.exercises.exercise_set import (
    EXERCISE_CODE,
    ExerciseSet,
    exercise_set_from_code,
    naming,
    read_exercise_set,
)
from brandeln_nb.exercises.files import decode
from brandeln_nb.i18n import Translator
from brandeln_nb.i18n.errors import cause, input_error
from brandeln_nb.progress.codes import HAND_IN_CODE, PROGRESS_CODE, HandIn
from brandeln_nb.rules.codes import Format, bare
from brandeln_nb.rules.game_code import GAME_CODE

MOST_CODES = 10_000
_KINDS = (HAND_IN_CODE, PROGRESS_CODE, EXERCISE_CODE, GAME_CODE)
_DASH = r"[-‐-―−]"
_BREAK = r"(?:\n[> ]{0,8})?"
# A code that lost its beginning, and all that may still belong to a damaged one.
_HEADLESS = re.compile(rf"(?:{_DASH}{_BREAK}(?:[A-Za-z0-9]{_BREAK}){{5}}){{6}}")
_REST = re.compile(rf"(?:[^-‐-―−]{{0,12}}{_DASH})*")


class Place(NamedTuple):
    file: str
    unit: str
    n: int

    def told(self, translator: Translator) -> str:
        return translator.phrase(f"inbox.{self.unit}", file=self.file, n=self.n)


class Fault(NamedTuple):
    place: Place
    near: str  # A paste box shows no line numbers, and these words often name the sender.
    error: ValueError

    def told(self, translator: Translator) -> str:
        place = self.place.told(translator)
        return translator.phrase(
            "inbox.fault", place=place, near=self.near, cause=cause(self.error, translator)
        )


@dataclass
class Inbox:
    hand_ins: list[tuple[Place, HandIn]] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    exercise_sets: list[ExerciseSet] = field(default_factory=list)
    without_codes: list[str] = field(default_factory=list)
    # A reply quotes its code again, and a mail holds it both as text and as HTML.
    _seen: set[str] = field(default_factory=set)
    _count: int = 0

    def add(self, name: str, data: bytes) -> None:
        """An exercise file, or anything that holds codes."""
        if PurePath(name).suffix.lower() == ".toml":
            with naming("file", name):
                self.exercise_sets.append(read_exercise_set(decode(data)))
            return
        before = self._count
        for document in read_documents(name, data):
            self._search(document)
        if self._count == before:
            self.without_codes.append(name)

    def _search(self, document: Document) -> None:
        found = list(islice(_codes(document.text), MOST_CODES + 1))
        if self._count + len(found) > MOST_CODES:
            raise input_error("inbox.too_many", n=MOST_CODES)
        self._count += len(found)
        breaks = [match.start() for match in re.finditer("\n", document.text)]
        for offset, kind, code in found:
            place = Place(document.name, *document.place(bisect_right(breaks, offset) + 1))
            try:
                self._take(place, kind, code)
            except ValueError as error:
                self.faults.append(Fault(place, _near(document.text, offset), error))

    def _take(self, place: Place, kind: Format | None, code: str) -> None:
        if kind is None:
            raise input_error("inbox.headless")
        if kind is PROGRESS_CODE:
            raise input_error("inbox.progress_code")
        if (signs := bare(code)) in self._seen:
            return
        if kind is HAND_IN_CODE:
            self.hand_ins.append((place, HandIn.from_code(code)))
        elif kind is EXERCISE_CODE:
            self.exercise_sets.append(exercise_set_from_code(code))
        self._seen.add(signs)


def _near(text: str, offset: int) -> str:
    before = text[max(0, offset - 40) : offset]
    line = before.rpartition("\n")[2]
    words = ((line if line.strip("> ") else before) + text[offset : offset + 9]).split()
    return "".join(filter(str.isprintable, " ".join(words)))


def _codes(text: str) -> Iterator[tuple[int, Format | None, str]]:
    """Codes of all kinds in order, and with no kind, the groups of five that belong to none."""
    found = [(*each, kind) for kind in _KINDS for each in islice(kind.find(text), MOST_CODES + 1)]
    passed = whole_up_to = 0
    for offset, code, kind in sorted(found):
        if offset < whole_up_to:  # A wrapped line may begin like a code of another kind.
            continue
        yield from _headless(text, passed, offset)
        yield offset, kind, code
        passed = whole_up_to = offset + len(code)
        if len(bare(code)) == len(kind.prefix) + 1:
            passed = _skip(text, passed)
    yield from _headless(text, passed, len(text))


def _headless(text: str, start: int, end: int) -> Iterator[tuple[int, None, str]]:
    while match := _HEADLESS.search(text, start, end):
        if re.search(r"\d", match[0]):  # Or it is only words with hyphens.
            yield match.start(), None, match[0]
        start = _skip(text, match.end())


def _skip(text: str, start: int) -> int:
    rest = _REST.match(text, start, start + HAND_IN_CODE.longest)
    assert rest
    return rest.end()
