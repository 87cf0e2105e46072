"""Takes the hand-ins out of parcels, and accounts for each mail, row and file that gave none."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice, pairwise
from pathlib import Path
from typing import NamedTuple

from brandeln_nb.classroom.report.documents import Document, Parcel, shortened
from brandeln_nb.classroom.report.search import Found, codes_in
from brandeln_nb.classroom.report.tables import is_heading
from brandeln_nb.classroom.report.unpacking import unpack
from brandeln_nb.exercises.exercise_set import (
    EXERCISE_CODE,
    ExerciseSet,
    exercise_set_from_code,
    naming,
    read_exercise_set,
)
from brandeln_nb.i18n import Translator
from brandeln_nb.i18n.errors import cause, input_error
from brandeln_nb.progress.codes import HAND_IN_CODE, PROGRESS_CODE, HandIn
from brandeln_nb.rules.codes import bare, plain

MOST_CODES = 10_000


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


Searched = list[tuple[Document, list[Found]]]
# What a mail, row or file gave, from the least to the most that speaks for it.
NO_CODE, OTHER_CODE, EXERCISES, REPEAT, TOLD = range(5)


class Outcome(NamedTuple):
    rank: int
    name: str = ""  # In the hand-in that was repeated.

    @property
    def key(self) -> str:
        return {NO_CODE: "no_code", REPEAT: "repeat"}.get(self.rank, "other_code")


@dataclass
class Inbox:
    hand_ins: list[tuple[Place, HandIn]] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)  # Bad codes, and rows that gave nothing.
    exercise_sets: list[ExerciseSet] = field(default_factory=list)
    fruitless: list[ValueError] = field(default_factory=list)  # Why a parcel gave nothing.
    # A reply quotes its code again, and a mail holds it both as text and as HTML.
    _seen: dict[str, Outcome] = field(default_factory=dict)
    _count: int = 0

    def add(self, name: str, source: str | bytes | Path) -> None:
        """An exercise file, or anything that holds codes. After an error, none of it counts."""
        searched, count = [], self._count
        for parcel in unpack(name, source):
            searched.append((parcel, found := _search(parcel, MOST_CODES - count + 1)))
            if (count := count + sum(len(codes) for _, codes in found)) > MOST_CODES:
                raise input_error("inbox.too_many", n=MOST_CODES)
        self._count = count
        for parcel, found in searched:
            if parcel.error:
                self.fruitless.append(parcel.error)
            elif not _is_exercise_file(parcel):
                self._take_parcel(parcel, found, named_by_teacher=parcel.name == name)
            else:
                try:
                    with naming("file", parcel.name):
                        self.exercise_sets.append(read_exercise_set(parcel.documents[0].text))
                except ValueError as error:
                    if parcel.name == name:
                        raise
                    self.fruitless.append(error)

    def _take_parcel(self, parcel: Parcel, searched: Searched, named_by_teacher: bool) -> None:
        outcome, told = Outcome(NO_CODE), set[str]()
        for document, codes in searched:
            outcome = max(outcome, self._take_document(document, codes, told))
            told |= {bare(document.text[found.start : found.end]) for found in codes}
        if outcome.rank == TOLD or (outcome.rank == EXERCISES and named_by_teacher):
            return
        if outcome.rank == NO_CODE and parcel.pictures:
            self.fruitless.append(input_error("inbox.picture", file=parcel.name))
        elif outcome.rank != NO_CODE or not parcel.enclosures:
            error = input_error(f"inbox.{outcome.key}", file=parcel.name, name=outcome.name)
            self.fruitless.append(error)

    def _take_document(self, document: Document, codes: list[Found], told: set[str]) -> Outcome:
        """`told` are the codes in the parcel's other documents, such as a mail's HTML twin."""
        breaks = [match.start() for match in re.finditer("\n", document.text)]
        by_row: dict[int, Outcome] = {}
        faults = []
        for found in codes:
            unit, first = document.place(bisect_right(breaks, found.start) + 1)
            _, last = document.place(bisect_right(breaks, found.end - 1) + 1)
            place = Place(document.name, unit, first)
            try:
                outcome = self._take_code(place, found)
            except ValueError as error:
                outcome, last = Outcome(TOLD), first  # Its end is a guess, and excuses no row.
                if unit == "row" or bare(document.text[found.start : found.end]) not in told:
                    faults.append(Fault(place, _near(document.text, found.start), error))
            for n in range(first, last + 1):
                by_row[n] = max(outcome, by_row.get(n, outcome))
        if by_row:  # A table with no code at all is named once, as a whole.
            faults += _fruitless_rows(document, by_row)
        self.faults += sorted(faults, key=lambda fault: fault.place.n)
        return Outcome(TOLD) if faults else max(by_row.values(), default=Outcome(NO_CODE))

    def _take_code(self, place: Place, found: Found) -> Outcome:
        if found.kind is None:
            raise input_error("inbox.headless")
        if found.kind is PROGRESS_CODE:
            raise input_error("inbox.progress_code")
        if (signs := bare(found.code)) in self._seen:
            return self._seen[signs]
        if found.kind is HAND_IN_CODE:
            self.hand_ins.append((place, hand_in := HandIn.from_code(found.code)))
            self._seen[signs] = Outcome(REPEAT, hand_in.name)
            return Outcome(TOLD)
        if found.kind is EXERCISE_CODE:
            self.exercise_sets.append(exercise_set_from_code(found.code))
            return self._seen.setdefault(signs, Outcome(EXERCISES))
        return Outcome(OTHER_CODE)


def _is_exercise_file(parcel: Parcel) -> bool:
    return parcel.name.lower().endswith(".toml") and bool(parcel.documents)


def _search(parcel: Parcel, most: int) -> Searched:
    if _is_exercise_file(parcel):
        return []
    documents = (each._replace(text=plain(each.text)) for each in parcel.documents)
    return [(each, list(islice(codes_in(each.text, most), most))) for each in documents]


def _fruitless_rows(document: Document, by_row: dict[int, Outcome]) -> Iterator[Fault]:
    lines, first_code = document.text.split("\n"), min(by_row)
    for n, (start, end) in enumerate(pairwise((0, *(document.row_ends or ()))), 1):
        outcome, row = by_row.get(n, Outcome(NO_CODE)), "\n".join(lines[start:end])
        is_empty = not row.strip('",;|\t\n ')
        if outcome.rank != TOLD and not is_empty and not (n < first_code and is_heading(row)):
            error = input_error(f"inbox.row_{outcome.key}", name=outcome.name)
            yield Fault(Place(document.name, "row", n), shortened(row, 100).rstrip("…"), error)


def _near(text: str, offset: int) -> str:
    before = text[max(0, offset - 60) : offset]
    line = before.rpartition("\n")[2]
    return shortened((line if line.strip("> ") else before[-40:]) + text[offset : offset + 9])
