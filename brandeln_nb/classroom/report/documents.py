"""Holds the text that was read from a file, a mail or a chat, and helpers for the readers."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from html.parser import HTMLParser
from typing import NamedTuple

from brandeln_nb.exercises.exercise_set import errors_in
from brandeln_nb.exercises.files import decode
from brandeln_nb.i18n.errors import input_error
from brandeln_nb.rules.codes import GAP

LARGEST = 5_000_000  # This limits the bytes in a file, and the characters in a workbook's cells.


class Document(NamedTuple):
    name: str
    text: str
    row_ends: Sequence[int] | None = None  # For a table, this holds each row's last line.

    def place(self, line: int) -> tuple[str, int]:
        if self.row_ends is None:
            return "line", line
        return "row", bisect_left(self.row_ends, line) + 1


class Submission(NamedTuple):
    """A file, a mail or one person's messages. The report names it if it holds no hand-in."""

    name: str
    documents: Sequence[Document] = ()
    has_pictures: bool = False
    has_attachments: bool = False  # They follow as separate submissions.
    error: ValueError | None = None


def too_large(name: str, largest: int = LARGEST) -> ValueError:
    return input_error("inbox.too_large", file=name, megabytes=largest // 10**6)


def unreadable(name: str) -> ValueError:
    return input_error("inbox.unreadable", file=name)


def decode_text(name: str, data: bytes) -> str:
    """Returns the text of a file. A PDF, a picture or another binary file is refused."""
    if len(data) > LARGEST:
        raise too_large(name)
    if data.startswith((b"%PDF", b"\xff\xd8\xff")) or b"\0\0\0" in data:
        raise unreadable(name)
    with errors_in("file", name):
        return decode(data)


def unix_newlines(text: str) -> str:
    return re.sub(r"\r+\n?", "\n", text)


def shortened(text: str, most: int = 80) -> str:
    """Returns the text as one short, printable line for the report."""
    words = " ".join(text.split())
    return "".join(filter(str.isprintable, words[:most])) + "…" * (len(words) > most)


class _TextCollector(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        self._line = 1

    def handle_data(self, data: str) -> None:
        line = self.getpos()[0]
        self.parts += ["\n" * (line - self._line) or GAP, data]
        self._line = line + data.count("\n")


def without_markup(name: str, html: str) -> str:
    """Replaces each HTML tag by the line breaks within it, or else by `GAP`."""
    words = _TextCollector()
    try:
        words.feed(html)
        words.close()
    except AssertionError:  # The parser raises this for an unknown "<![".
        raise unreadable(name) from None
    return "".join(words.parts)
