"""Checks a study's text against the limits, and makes errors that name a line of it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from brandeln_nb.i18n.errors import input_error

MOST_BYTES = 1_000_000
MOST_MOVES = 10_000
MOST_LEVELS = 50

_SURROGATE = re.compile("[\ud800-\udfff]")  # A lone surrogate cannot be saved as UTF-8.
# Web pages and chats slip in these invisible characters, such as the zero-width space.
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff]")
# A note and a tag's value are the author's own text, and keep every character.
_OWN_TEXT = re.compile(r"""(\{(?:\\.|[^\\}])*+|"(?:\\.|[^"\\\n])*+"?)""", re.DOTALL)


def without_invisible(text: str) -> str:
    return _INVISIBLE.sub("", text)


def with_plain_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def check_characters(text: str) -> None:
    if _SURROGATE.search(text):
        raise input_error("notation.broken")


def shortened(typed: str) -> str:
    return typed if len(typed) <= 40 else f"{typed[:40]}…"


class Source:
    """The text being read. A `place` is an offset into it, which an error turns into a line."""

    def __init__(self, text: object) -> None:
        if not isinstance(text, str):
            raise input_error("notation.not_text", given=type(text).__name__)
        # Measured with plain line ends, so that saving on Windows takes no study over the limit.
        self.text = with_plain_line_ends(text[: 2 * MOST_BYTES + 2].removeprefix("\ufeff"))
        if broken := _SURROGATE.search(self.text):
            raise self.error(broken.start(), "broken")
        if len(data := self.text.encode()) > MOST_BYTES:
            raise self.error(len(data[:MOST_BYTES].decode(errors="ignore")), "too_large")
        parts = _OWN_TEXT.split(self.text)
        parts[::2] = map(without_invisible, parts[::2])
        self.text = "".join(parts)

    def error(self, place: int, key: str, /, **facts: object) -> ValueError:
        return self.located(place, input_error(f"notation.{key}", **facts))

    def located(self, place: int, error: ValueError) -> ValueError:
        line = self.text.count("\n", 0, place) + 1
        return input_error("notation.line", type(error), n=line, causes=[error])

    @contextmanager
    def at(self, place: int) -> Iterator[None]:
        try:
            yield
        except ValueError as error:
            raise self.located(place, error) from None
