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
_WITHOUT_PREFIX = re.compile(rf"(?:{DASH}{_BREAK}(?:[A-Za-z0-9]{_BREAK}){{5}}){{4}}")
_PIECE = re.compile(r'([\s>=]{0,20})([^\s>=,;"|]+)')
_OPEN_END = re.compile(rf"\w|{DASH}")
_GROUP = 5
_WIDEST = 100  # No mail program wraps its lines later than this.


class Found(NamedTuple):
    start: int
    end: int
    kind: Format | None  # This is None if the code lost its beginning.
    code: str  # For a damaged code, this is only its prefix and version.


def codes_in(text: str, most: int) -> Iterator[Found]:
    """Yields the codes in order of position, and at most `most` of each kind."""
    starts = [(*each, kind) for kind in _KINDS for each in islice(kind.find(text), most)]
    starts.sort(key=lambda each: each[0])
    # A wrapped line of a damaged code may begin with BH7, but hardly with a version that exists.
    certain_starts = [start for start, code, kind in starts if version_of(code) <= kind.version]
    certain_starts.append(len(text))
    position = 0
    for start, code, kind in starts:
        if start < position:  # A wrapped line may begin like a code of another kind.
            continue
        yield from _codes_without_prefix(text, position, start)
        position = start + len(code)
        if not kind.is_whole(code):
            position = _damaged_end(
                text, position, certain_starts[bisect_right(certain_starts, start)]
            )
        yield Found(start, position, kind, code)
    yield from _codes_without_prefix(text, position, len(text))


def _codes_without_prefix(text: str, start: int, limit: int) -> Iterator[Found]:
    while match := _WITHOUT_PREFIX.search(text, start, limit):
        start = max(match.end(), _damaged_end(text, match.start(), limit))
        if re.search(r"\d", match[0]):  # Without a digit, these are just hyphenated words.
            yield Found(match.start(), start, None, "")


def _damaged_end(text: str, start: int, limit: int) -> int:
    """Estimates where a damaged code ends, so that the next code is reported separately.

    The code continues after white space only if the characters on both sides form one group of
    five, and after a line break only if the line looks as if a mail program had wrapped it.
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
