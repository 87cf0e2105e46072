"""Finds the codes in a text: whole ones, damaged ones, and those that lost their beginning."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from brandeln_nb.exercises.exercise_set import EXERCISE_CODE
from brandeln_nb.progress.codes import HAND_IN_CODE, PROGRESS_CODE
from brandeln_nb.rules.codes import DASH, GAP, Format, version_of
from brandeln_nb.rules.game_code import GAME_CODE

_KINDS = (HAND_IN_CODE, PROGRESS_CODE, EXERCISE_CODE, GAME_CODE)
_BREAK = rf"(?: ?[\n{GAP}][>\s]{{0,8}}+)?+"
_HEADLESS = re.compile(rf"(?:{DASH}{_BREAK}(?:[A-Za-z0-9]{_BREAK}){{5}}){{4}}")
_PIECE = re.compile(r'([\s>=]{0,20})([^\s>=,;"|]+)')
_OPEN_END = re.compile(rf"\w|{DASH}")
_GROUP = 5
_WIDEST = 100  # No mail program wraps its lines later than this.


class Found(NamedTuple):
    start: int
    end: int
    kind: Format | None  # None if it lost its beginning.
    code: str  # Of a damaged code, only as much as is needed to refuse it.


def codes_in(text: str, most: int) -> Iterator[Found]:
    """In order. Of each kind, no more than `most` are looked for."""
    starts = [(*each, kind) for kind in _KINDS for each in islice(kind.find(text), most)]
    starts.sort(key=lambda each: each[0])
    # A wrapped line of a damaged code may begin with BH7, but hardly with a version that exists.
    sure = [start for start, code, kind in starts if version_of(code) <= kind.version]
    sure.append(len(text))
    passed = 0
    for start, code, kind in starts:
        if start < passed:  # A wrapped line may begin like a code of another kind.
            continue
        yield from _headless(text, passed, start)
        passed = start + len(code)
        if not kind.is_whole(code):
            passed = _end(text, passed, sure[bisect_right(sure, start)])
        yield Found(start, passed, kind, code)
    yield from _headless(text, passed, len(text))


def _headless(text: str, start: int, limit: int) -> Iterator[Found]:
    while match := _HEADLESS.search(text, start, limit):
        start = max(match.end(), _end(text, match.start(), limit))
        if re.search(r"\d", match[0]):  # Or it is only words with hyphens.
            yield Found(match.start(), start, None, "")


def _end(text: str, start: int, limit: int) -> int:
    """Where a damaged code ends, with no checksum to tell, so that the next is a fault of its own.

    It goes on past a gap only if the signs on both sides make up one group, and past the end of a
    line only if that line looks wrapped.
    """
    end = line_start = start
    group, wrapped_at = _GROUP, 0
    while piece := _PIECE.match(text, end, limit):
        gap, (first, *more) = piece[1], re.split(DASH, piece[2])
        group += len(first)
        if gap and not (group == _GROUP if more else group <= _GROUP and first.isalnum()):
            break
        if gap and not _OPEN_END.match(text, end - 1):
            break
        if "\n" in gap:
            width = len(text[max(0, end - _WIDEST) : end].rpartition("\n")[2])
            is_full = end - line_start + _GROUP >= wrapped_at and width + _GROUP >= len(piece[2])
            if width == _WIDEST or not is_full:
                break
            wrapped_at, line_start = end - line_start, piece.start(2)
        end, group = piece.end(), len(more[-1]) if more else group
    return end
