"""Collects the hand-ins, and records each mail, row and file that holds none."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice, pairwise
from pathlib import Path
from typing import NamedTuple

from brandeln_nb.classroom.report.documents import Document, Submission, shortened
from brandeln_nb.classroom.report.search import Found, codes_in
from brandeln_nb.classroom.report.tables import is_heading
from brandeln_nb.classroom.report.unpacking import unpack
from brandeln_nb.exercises.exercise_set import (
    EXERCISE_CODE,
    ExerciseSet,
    errors_in,
    exercise_set_from_code,
    read_exercise_set,
)
from brandeln_nb.i18n import Translator
from brandeln_nb.i18n.errors import error_message, input_error
from brandeln_nb.progress.codes import HAND_IN_CODE, PROGRESS_CODE, HandIn
from brandeln_nb.rules.codes import bare, plain

MOST_CODES = 10_000


class Place(NamedTuple):
    file: str
    unit: str
    n: int

    def describe(self, translator: Translator) -> str:
        return translator.phrase(f"inbox.{self.unit}", file=self.file, n=self.n)


class PlacedHandIn(NamedTuple):
    place: Place
    hand_in: HandIn


class Fault(NamedTuple):
    place: Place
    near: str  # A paste box shows no line numbers, and these words often name the sender.
    error: ValueError

    def describe(self, translator: Translator) -> str:
        place = self.place.describe(translator)
        return translator.phrase(
            "inbox.fault", place=place, near=self.near, cause=error_message(self.error, translator)
        )


Searched = list[tuple[Document, list[Found]]]
# A mail, row or file gets the highest of these ranks that one of its codes has. REPORTED means
# that the report already shows it, as a new hand-in or as a fault.
NO_CODE, OTHER_CODE, EXERCISES, REPEAT, REPORTED = range(5)


class Outcome(NamedTuple):
    """Says what a code, a row or a whole submission added to the inbox."""

    rank: int
    name: str = ""  # For a repeated hand-in, this is the pupil's name.

    @property
    def key(self) -> str:
        return {NO_CODE: "no_code", REPEAT: "repeat"}.get(self.rank, "other_code")


@dataclass
class Inbox:
    hand_ins: list[PlacedHandIn] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)  # These are bad codes and rows without one.
    exercise_sets: list[ExerciseSet] = field(default_factory=list)
    errors: list[ValueError] = field(default_factory=list)  # Each explains one submission.
    # A reply quotes its code again, and a mail holds it both as text and as HTML.
    _seen: dict[str, Outcome] = field(default_factory=dict)
    _count: int = 0

    def add(self, name: str, source: str | bytes | Path) -> None:
        """Adds an exercise file, or a source of codes. If this raises, nothing was added."""
        searched, count = [], self._count
        for submission in unpack(name, source):
            searched.append((submission, found := _search(submission, MOST_CODES - count + 1)))
            if (count := count + sum(len(codes) for _, codes in found)) > MOST_CODES:
                raise input_error("inbox.too_many", n=MOST_CODES)
        self._count = count
        for submission, found in searched:
            if submission.error:
                self.errors.append(submission.error)
            elif not _is_exercise_file(submission):
                self._add_submission(submission, found, named_by_teacher=submission.name == name)
            else:
                try:
                    with errors_in("file", submission.name):
                        self.exercise_sets.append(read_exercise_set(submission.documents[0].text))
                except ValueError as error:
                    if submission.name == name:
                        raise
                    self.errors.append(error)

    def _add_submission(
        self, submission: Submission, searched: Searched, named_by_teacher: bool
    ) -> None:
        outcome, earlier = Outcome(NO_CODE), set[str]()
        for document, codes in searched:
            outcome = max(outcome, self._add_document(document, codes, earlier))
            earlier |= {bare(document.text[found.start : found.end]) for found in codes}
        if outcome.rank == REPORTED or (outcome.rank == EXERCISES and named_by_teacher):
            return
        if outcome.rank == NO_CODE and submission.has_pictures:
            self.errors.append(input_error("inbox.picture", file=submission.name))
        elif outcome.rank != NO_CODE or not submission.has_attachments:
            error = input_error(f"inbox.{outcome.key}", file=submission.name, name=outcome.name)
            self.errors.append(error)

    def _add_document(self, document: Document, codes: list[Found], earlier: set[str]) -> Outcome:
        """Adds a document's codes. `earlier` holds those found in other parts of the same mail."""
        breaks = [match.start() for match in re.finditer("\n", document.text)]
        by_row: dict[int, Outcome] = {}
        faults = []
        for found in codes:
            unit, first = document.place(bisect_right(breaks, found.start) + 1)
            _, last = document.place(bisect_right(breaks, found.end - 1) + 1)
            place = Place(document.name, unit, first)
            try:
                outcome = self._add_code(place, found)
            except ValueError as error:
                # A damaged code's end is uncertain, so it counts only for its first row.
                outcome, last = Outcome(REPORTED), first
                if unit == "row" or bare(document.text[found.start : found.end]) not in earlier:
                    faults.append(Fault(place, _text_before(document.text, found.start), error))
            for n in range(first, last + 1):
                by_row[n] = max(outcome, by_row.get(n, outcome))
        if by_row:  # A table with no code at all is named once, as a whole.
            faults += _rows_without_hand_in(document, by_row)
        self.faults += sorted(faults, key=lambda fault: fault.place.n)
        return Outcome(REPORTED) if faults else max(by_row.values(), default=Outcome(NO_CODE))

    def _add_code(self, place: Place, found: Found) -> Outcome:
        if found.kind is None:
            raise input_error("inbox.headless")
        if found.kind is PROGRESS_CODE:
            raise input_error("inbox.progress_code")
        if (code := bare(found.code)) in self._seen:
            return self._seen[code]
        if found.kind is HAND_IN_CODE:
            hand_in = HandIn.from_code(found.code)
            self.hand_ins.append(PlacedHandIn(place, hand_in))
            self._seen[code] = Outcome(REPEAT, hand_in.name)
            return Outcome(REPORTED)
        if found.kind is EXERCISE_CODE:
            self.exercise_sets.append(exercise_set_from_code(found.code))
            return self._seen.setdefault(code, Outcome(EXERCISES))
        return Outcome(OTHER_CODE)


def _is_exercise_file(submission: Submission) -> bool:
    return submission.name.lower().endswith(".toml") and bool(submission.documents)


def _search(submission: Submission, most: int) -> Searched:
    if _is_exercise_file(submission):
        return []
    documents = (each._replace(text=plain(each.text)) for each in submission.documents)
    return [(each, list(islice(codes_in(each.text, most), most))) for each in documents]


def _rows_without_hand_in(document: Document, by_row: dict[int, Outcome]) -> Iterator[Fault]:
    lines, first_code = document.text.split("\n"), min(by_row)
    for n, (start, end) in enumerate(pairwise((0, *(document.row_ends or ()))), 1):
        outcome, row = by_row.get(n, Outcome(NO_CODE)), "\n".join(lines[start:end])
        is_empty = not row.strip('",;|\t\n ')
        if outcome.rank != REPORTED and not is_empty and not (n < first_code and is_heading(row)):
            error = input_error(f"inbox.row_{outcome.key}", name=outcome.name)
            yield Fault(Place(document.name, "row", n), shortened(row, 100).rstrip("…"), error)


def _text_before(text: str, offset: int) -> str:
    before = text[max(0, offset - 60) : offset]
    line = before.rpartition("\n")[2]
    return shortened((line if line.strip("> ") else before[-40:]) + text[offset : offset + 9])
