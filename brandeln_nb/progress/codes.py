"""Version 1 of the hand-in code and of the progress code. Both hold answers, and no marks."""

import unicodedata
from collections.abc import Mapping
from typing import NamedTuple

from brandeln_nb.i18n.errors import input_error
from brandeln_nb.progress.record import LONGEST_ANSWER, MOST_TRIES, WORDS, Attempts, Record
from brandeln_nb.rules.codes import ALPHABET, Format, Packer, Unpacker

HAND_IN_CODE = Format("BH", "hand_in", version=1, longest=40_000)
PROGRESS_CODE = Format("BP", "progress", version=1, longest=100_000)
LONGEST_NAME = 60

_YES_NO = (False, True)
_BYTE, _COUNT = range(256), range(2**12)
# The time's 35 bits go in two parts, because in Pyodide a length must fit in 31.
_LOW, _HIGH = range(2**20), range(2**15)
_LENGTHS, _TRIES, _HINTS = range(LONGEST_ANSWER + 1), range(MOST_TRIES + 1), range(4)


class HandIn(NamedTuple):
    name: str
    time: int  # Seconds since 1970, by the clock of the pupil's kernel.
    answers: Mapping[str, Attempts | None]  # Every exercise's tag; None if it was not tried.

    @property
    def code(self) -> str:
        packer, name = Packer(), read_name(self.name).encode()
        packer.put(self.time % len(_LOW), _LOW)
        packer.put(self.time // len(_LOW), _HIGH)
        for byte in (len(name), *name):
            packer.put(byte, _BYTE)
        _put_answers(packer, self.answers)
        return HAND_IN_CODE.seal(packer.number)

    @classmethod
    def from_code(cls, code: object) -> "HandIn":
        unpacker = Unpacker(HAND_IN_CODE.unseal(code))
        time = unpacker.take(_LOW) + unpacker.take(_HIGH) * len(_LOW)
        name = bytes(unpacker.take(_BYTE) for _ in range(unpacker.take(_BYTE)))
        answers = _take_answers(unpacker, HAND_IN_CODE)
        return cls(read_name(name.decode(errors="replace")), time, answers)


def read_name(typed: str) -> str:
    shown = "".join(sign for sign in " ".join(typed.split()) if sign.isprintable())
    name = unicodedata.normalize("NFC", shown).strip()
    if not 0 < len(name) <= LONGEST_NAME:
        raise input_error("desk.name_long" if name else "desk.name_missing", longest=LONGEST_NAME)
    return name


def progress_code(record: Record) -> str:
    packer = Packer()
    _put_answers(packer, record.answers)
    return PROGRESS_CODE.seal(packer.number)


def read_progress_code(code: object) -> Record:
    answers = _take_answers(Unpacker(PROGRESS_CODE.unseal(code)), PROGRESS_CODE)
    return Record({tag: attempts for tag, attempts in answers.items() if attempts})


def _put_answers(packer: Packer, answers: Mapping[str, Attempts | None]) -> None:
    packer.put(len(answers), _COUNT)
    for tag, attempts in answers.items():
        for sign in tag:
            packer.put(sign, ALPHABET)
        packer.put(attempts.tries if attempts else 0, _TRIES)
        if attempts:
            packer.put(attempts.hints, _HINTS)
            packer.put(changed := attempts.first != attempts.best, _YES_NO)
            for answer in (attempts.first, attempts.best)[: 1 + changed]:
                packer.put(len(answer), _LENGTHS)
                for word in answer:
                    packer.put(word, WORDS)


def _take_answers(unpacker: Unpacker, kind: Format) -> dict[str, Attempts | None]:
    take = unpacker.take
    answers: dict[str, Attempts | None] = {}
    for _ in range(take(_COUNT)):
        tag = "".join(take(ALPHABET) for _ in range(5))
        answers[tag] = None
        if tries := take(_TRIES):
            hints, changed = take(_HINTS), take(_YES_NO)
            given = [tuple(take(WORDS) for _ in range(take(_LENGTHS))) for _ in range(1 + changed)]
            answers[tag] = Attempts(given[0], given[-1], tries, hints)
    if unpacker.number:
        raise kind.damaged()
    return answers
