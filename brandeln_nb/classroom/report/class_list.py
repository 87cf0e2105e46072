"""A teacher's list of her class, and who on it has not handed in."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from brandeln_nb.classroom.report.documents import LARGEST, shortened
from brandeln_nb.classroom.report.tables import NAME_HEADING, cells, workbook
from brandeln_nb.exercises.exercise_set import naming
from brandeln_nb.exercises.files import decode, read_file
from brandeln_nb.i18n.errors import input_error

MOST_PUPILS = 1000
_HEADING = re.compile(rf"{NAME_HEADING.pattern}|pupils?|students?|schüler(\W?in(nen)?)?", re.I)


class Roll(NamedTuple):
    missing: list[str]  # As the list has them.
    unlisted: list[str]  # As the pupils typed them.
    guessed: list[tuple[str, str]]  # A typed name, and the only one on the list that it fits.


def open_class_list(path: Path) -> list[str]:
    data = read_file(path, LARGEST)
    with naming("file", str(path)):
        if data.startswith(b"PK\3\4"):
            return read_class_list("\n".join(sheet.text for sheet in workbook(str(path), data)))
        return read_class_list(decode(data))


def read_class_list(text: str) -> list[str]:
    """A pupil a line, or all on one line. Of a table with headings, only the names are kept."""
    rows = [cells(line) for line in text.lstrip("\ufeff").splitlines() if re.search(r"\w", line)]
    if len(rows) == 1:
        rows = [[name] for name in rows[0]]
    counts = Counter(cell for row in rows for cell in row)

    def name_columns(row: list[str]) -> list[int]:
        """A word that comes again, such as "Student", is a role and no heading."""
        return [n for n, cell in enumerate(row) if _HEADING.fullmatch(cell) and counts[cell] == 1]

    if heads := next(filter(name_columns, rows[:6]), None):
        columns, rows = name_columns(heads), rows[rows.index(heads) + 1 :]
        # A longer row has a comma in a name, so its columns cannot be trusted.
        rows = [[row[n] for n in columns] if len(row) == len(heads) else row for row in rows]
    names = [re.sub(r"^(\d+[.)]|[-•*]) ", "", " ".join(" ".join(row).split())) for row in rows]
    names = [shortened(name) for name in names if name]
    if not 0 < len(names) <= MOST_PUPILS:
        raise input_error("report.class_size", most=MOST_PUPILS, n=len(names))
    return names


def call_roll(listed: Sequence[str], typed: Sequence[str]) -> Roll:
    """A doubtful name ticks nobody off: better a question too many than a pupil forgotten."""
    waiting, others = [(name, _words(name)) for name in listed], []
    for name in typed:
        words = _words(name)
        if same := next((entry for entry in waiting if entry[1] == words), None):
            waiting.remove(same)
        else:
            others.append((name, words))
    everyone = [(name, _words(name)) for name in listed]
    fits = [[entry for entry in everyone if _fits(words, entry[1])] for _, words in others]
    unlisted, guessed = [], []
    for (name, _), fitting in zip(others, fits, strict=True):
        if len(fitting) == 1 and fitting[0] in waiting and fits.count(fitting) == 1:
            waiting.remove(fitting[0])
            guessed.append((name, fitting[0][0]))
        else:
            unlisted.append(name)
    return Roll([name for name, _ in waiting], unlisted, guessed)


def _words(name: str) -> list[str]:
    """In any order, letter case and spelling of accents, so that "Müller, Zoë" is "zoe mueller"."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    bare = "".join(sign for sign in letters if not unicodedata.combining(sign))
    words = re.findall(r"\d+|[^\W\d_]+", re.sub(r"(?<=[aou])e", "", bare))
    return sorted(word.lstrip("0") or "0" for word in words)


def _fits(typed: list[str], listed: list[str]) -> bool:
    """One name is a part of the other, where an initial may stand for a word."""
    return _is_part(typed, listed) or _is_part(listed, typed)


def _is_part(part: list[str], whole: list[str]) -> bool:
    left = list(whole)
    for word in sorted(part, key=len, reverse=True):
        same = [each for each in left if word == each or (word.isalpha() and word == each[0])]
        if not same:
            return False
        left.remove(same[0])
    return bool(part)
