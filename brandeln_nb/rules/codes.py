"""One-line codes with a kind, a version and a checksum, which survive being read aloud."""

import html
import re
import unicodedata
import zlib
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

from brandeln_nb.i18n.errors import input_error

T = TypeVar("T")

# Crockford's base 32: no I, L, O or U, so no two characters look alike.
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("ILO", "110")
_CHECK_LENGTH = 5
# Only the signs of a code count, since Japanese and Chinese put no space between it and a word.
_SIGN = "[0-9A-Za-z０-９Ａ-Ｚａ-ｚ]"
_WORD = re.compile(f"{_SIGN}+")
_WORD_START = f"(?-i:(?<!{_SIGN})|(?<=[a-z])(?=B))"
DASH = "[-‐-―−ー\xad]"  # With a Japanese keyboard's, and the soft hyphen.
GAP = "\v"  # Stands for markup: white space, but neither a new line nor a space between words.
_INVISIBLE = re.compile("[\u034f\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufeff]")
_BREAK = re.compile(r"(?i:</?w?br ?/?>)|\\[nr]")  # As HTML and JSON spell it.

_CODE_LIKE = re.compile(r"\bB[GHPX]\d-|^(?=.*\d).*(\W\w{5}\b){3}", re.IGNORECASE)


class Format(NamedTuple):
    """A code reads PREFIX, version, then groups of five: BG1-7ZK0M-…"""

    prefix: str
    name: str  # Its key in the catalogue's section [kind].
    version: int
    longest: int

    def seal(self, number: int) -> str:
        body = digits(number, -(-number.bit_length() // 5))
        body += self._checksum(self.version, body)
        groups = [body[i : i + 5] for i in range(0, len(body), 5)]
        code = "-".join([f"{self.prefix}{self.version}", *groups])
        if len(code) > self.longest:  # It could never be opened.
            raise input_error("code.too_long", kind=self.name, longest=self.longest)
        return code

    def unseal(self, code: object) -> int:
        if not isinstance(code, str):
            raise input_error("code.not_text", kind=self.name, given=type(code).__name__)
        if len(code) > self.longest:
            raise input_error("code.too_long", kind=self.name, longest=self.longest)
        parts = re.fullmatch(rf"{self.prefix}([1-9])(.*)", bare(code))
        if not parts:
            starts = "/".join(f"{self.prefix}{n + 1}" for n in range(self.version))
            raise input_error("code.other", kind=self.name, start=starts)
        if int(parts[1]) > self.version:
            raise input_error("code.newer", kind=self.name, version=parts[1])
        body, check = parts[2][:-_CHECK_LENGTH], parts[2][-_CHECK_LENGTH:]
        if not set(body) <= set(ALPHABET) or check != self._checksum(int(parts[1]), body):
            raise self.damaged()
        return int("0" + "".join(f"{ALPHABET.index(sign):05b}" for sign in body), 2)

    def find(self, text: str) -> Iterator[tuple[int, str]]:
        """Each code in a mail or a chat, with its place. `unseal` tells what ails a bad one."""
        gap = r"[\s>=\xad]{0,20}"  # What wrapping and quoting put between two signs.
        start = (
            rf"{_WORD_START}{gap.join(self.prefix)}{gap}\d(?={gap}{DASH}|\w{{20}}|( \w{{5}}){{3}} )"
        )
        starts = list(re.finditer(start, text, re.IGNORECASE))
        passed = 0
        for n, match in enumerate(starts):
            if match.start() >= passed:
                # A wrapped line of one code may look like the start of the next, so look past it.
                beyond = starts[n + 2].start() if n + 2 < len(starts) else len(text)
                passed = self._end(text, match.end(), min(beyond, match.start() + self.longest))
                yield match.start(), text[match.start() : passed]

    def within(self, pasted: object) -> object:
        """The one such code among other words, or else something that `unseal` will refuse."""
        if not isinstance(pasted, str) or len(pasted) > self.longest:
            return pasted
        found = [code for _, code in self.find(plain(pasted))]
        whole = {bare(code): code for code in found if self.is_whole(code)}
        if len(whole) > 1:
            raise input_error("code.several", kind=self.name, n=len(whole))
        return next(iter((*whole.values(), *found, pasted)))

    def is_whole(self, found: str) -> bool:
        """Of a damaged code, `find` gives only the prefix and version."""
        return len(bare(found)) > len(self.prefix) + 1

    def _end(self, text: str, start: int, limit: int) -> int:
        """A code ends at the first word after which its checksum fits."""
        crc, last = zlib.crc32(f"{self.prefix}{text[start - 1]}".encode()), ""
        for word in _WORD.finditer(text, start, limit):
            signs = last + bare(word[0])
            crc, last = zlib.crc32(signs[:-_CHECK_LENGTH].encode(), crc), signs[-_CHECK_LENGTH:]
            if last == digits(crc, _CHECK_LENGTH):
                return word.end()
        return start

    def damaged(self) -> ValueError:
        return input_error("code.damaged", kind=self.name)

    def _checksum(self, version: int, body: str) -> str:
        return digits(zlib.crc32(f"{self.prefix}{version}{body}".encode()), _CHECK_LENGTH)


def is_meant_as_code(text: str) -> bool:
    """A code of any kind, whole or damaged, as against a word or a file's name."""
    return bool(_CODE_LIKE.search(text) or re.match(r"B[GHPX]\d\w{5}", bare(text)))


def version_of(code: object) -> int:
    """Of a code that has been found or unsealed."""
    return int(bare(str(code))[2])


def plain(text: str) -> str:
    """Undoes what forms and keyboards do to a code, and keeps the lines as they are."""
    lines = (html.unescape(line).replace("\n", " ") for line in text.split("\n"))
    text = unicodedata.normalize("NFKC", "\n".join(lines) if "&" in text else text)
    return _BREAK.sub(GAP, _INVISIBLE.sub("", text))


def bare(text: str) -> str:
    """Without the spaces, dashes, quoting and letter case that a code picks up on its way."""
    letters = re.sub(r"[\W_ー]", "", unicodedata.normalize("NFKC", text))
    return letters.upper().translate(_LOOK_ALIKES)


def digits(number: int, length: int) -> str:
    """The lowest `length` digits."""
    bits = f"{number:0{5 * length}b}"[-5 * length :]
    return "".join(ALPHABET[int(bits[i : i + 5], 2)] for i in range(0, 5 * length, 5))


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
