"""One-line codes with a kind, a version and a checksum, which survive being read aloud."""

import re
import unicodedata
import zlib
from collections.abc import Sequence
from typing import NamedTuple, TypeVar

T = TypeVar("T")

# Crockford's base 32: no I, L, O or U, so no two characters look alike.
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("ILO", "110")
_CHECK_LENGTH = 5


class Format(NamedTuple):
    """A code reads PREFIX, version, then groups of five: BG1-7ZK0M-…"""

    prefix: str
    name: str
    version: int
    longest: int

    def seal(self, number: int) -> str:
        body = _digits(number, -(-number.bit_length() // 5))
        body += self._checksum(body)
        groups = [body[i : i + 5] for i in range(0, len(body), 5)]
        return "-".join([f"{self.prefix}{self.version}", *groups])

    def unseal(self, code: object) -> int:
        if not isinstance(code, str):
            raise ValueError(f"A {self.name} code is a line of text, not {type(code).__name__}.")
        if len(code) > self.longest:
            raise ValueError(f"That is too long for a {self.name} code: over {self.longest} signs.")
        parts = re.fullmatch(rf"{self.prefix}(\d)(.*)", bare(code))
        if not parts:
            raise ValueError(
                f"That is not a {self.name} code: those begin with {self.prefix}{self.version}."
            )
        if int(parts[1]) > self.version:
            raise ValueError(
                f"This {self.name} code is of version {parts[1]}, from a newer release. "
                "Upgrade brandeln-nb to open it."
            )
        body, check = parts[2][:-_CHECK_LENGTH], parts[2][-_CHECK_LENGTH:]
        if int(parts[1]) < 1 or not set(body) <= set(ALPHABET) or check != self._checksum(body):
            raise self.damaged()
        return int("0" + "".join(f"{ALPHABET.index(sign):05b}" for sign in body), 2)

    def damaged(self) -> ValueError:
        return ValueError(
            f"This {self.name} code is mistyped or cut short: its checksum does not fit. "
            "Compare it with the original."
        )

    def _checksum(self, body: str) -> str:
        return _digits(zlib.crc32(f"{self.prefix}{self.version}{body}".encode()), _CHECK_LENGTH)


def bare(text: str) -> str:
    """Without the spaces, dashes, quoting and letter case that a code picks up on its way."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", text)).upper().translate(_LOOK_ALIKES)


def _digits(number: int, length: int) -> str:
    return "".join(ALPHABET[number >> 5 * place & 31] for place in reversed(range(length)))


class Packer:
    """Packs a series of choices into one number, each a digit in its own base."""

    def __init__(self) -> None:
        self.number, self._scale = 0, 1

    def put(self, choice: T, options: Sequence[T]) -> None:
        self.number += options.index(choice) * self._scale
        self._scale *= len(options)


class Unpacker:
    def __init__(self, number: int) -> None:
        self.number = number

    def take(self, options: Sequence[T]) -> T:
        self.number, index = divmod(self.number, len(options))
        return options[index]
