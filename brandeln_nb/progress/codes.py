"""The hand-in code and the progress code. Both hold answers, and no marks.

Version 2 is written, or version 3 for a hand-in with a game. Version 1 is read for good. The lists
of options here are part of the formats: never change them.
"""

import io
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from brandeln_nb.i18n.errors import input_error
from brandeln_nb.progress.record import LONGEST_WORD, WORDS, Answer, Attempts, Record
from brandeln_nb.rules.codes import ALPHABET, Format, Packer, Unpacker, version_of
from brandeln_nb.rules.game_code import GAME_CODE

HAND_IN_CODE = Format("BH", "hand_in", version=3, longest=40_000)
PROGRESS_CODE = Format("BP", "progress", version=2, longest=2_000_000)
LONGEST_NAME = 60

_WITHOUT_GAME = HAND_IN_CODE._replace(version=2)  # Earlier releases can read it.
_GAME = GAME_CODE._replace(version=1)  # A hand-in holds the number of such a code.
_YES_NO = (False, True)
_BYTE, _COUNT = range(256), range(2**12)
# The time's 35 bits go in two parts, because in Pyodide a length must fit in 31.
_LOW, _HIGH, _MINUTES = range(2**20), range(2**15), range(2**27)
_LENGTHS, _TRIES, _HINTS = range(29), range(16), range(4)
_TRIES_OR_HINTS = (*_TRIES, -1, -2, -3)  # Below 0: so many hints, and no answer yet.
_WORD_OR_TEXT = (*WORDS, None)  # After None, the word is spelled out.
_TAG, _ID = 5, 6
# Packing one number takes quadratic time, so a progress code has one for every few answers.
_BLOCK = 4

Answers = Mapping[str, Attempts | None]


class HandIn(NamedTuple):
    name: str
    time: int  # Seconds since 1970, by the clock of the pupil's kernel.
    answers: Answers  # Every exercise's tag; None if it was not tried.
    learner: str = ""  # The id of the pupil's record. Version 1 has none.
    game: str = ""  # The code of the first line that the pupil finished in the lesson's deal.

    @property
    def code(self) -> str:
        packer = Packer()
        packer.put(self.time % len(_LOW), _LOW)
        packer.put(self.time // len(_LOW), _HIGH)
        _put_text(packer, read_name(self.name))
        _put_id(packer, self.learner)
        if self.game:
            _put_bytes(packer, _as_bytes(_GAME.unseal(self.game)))
        _put_answers(packer, self.answers.items(), dated=False)
        return (HAND_IN_CODE if self.game else _WITHOUT_GAME).seal(packer.number)

    @classmethod
    def from_code(cls, code: object) -> "HandIn":
        unpacker = Unpacker(HAND_IN_CODE.unseal(code))
        time = unpacker.take(_LOW) + unpacker.take(_HIGH) * len(_LOW)
        name, game = _take_text(unpacker), ""
        if version_of(code) == 1:
            learner, answers = "", _take_first_version(unpacker, HAND_IN_CODE)
        else:
            learner = _take_id(unpacker)
            if version_of(code) == 3:
                game = _GAME.seal(int.from_bytes(_take_bytes(unpacker), "little"))
            answers = _take_answers(unpacker, HAND_IN_CODE, dated=False)
        return cls(read_name(name), time, answers, learner, game)


def read_name(typed: str) -> str:
    shown = "".join(sign for sign in " ".join(typed.split()) if sign.isprintable())
    name = unicodedata.normalize("NFC", shown).strip()
    if not 0 < len(name) <= LONGEST_NAME:
        raise input_error(
            "answers.name_long" if name else "answers.name_missing", longest=LONGEST_NAME
        )
    return name


def progress_code(record: Record) -> str:
    answers, packers = list(record.answers.items()), [Packer()]
    _put_id(packers[0], record.id)
    _put_text(packers[0], record.name and read_name(record.name))
    for start in range(0, len(answers), _BLOCK):
        packers.append(Packer())
        _put_answers(packers[-1], answers[start : start + _BLOCK], dated=True)
    blocks = (_as_bytes(packer.number) for packer in packers)
    joined = b"".join(len(block).to_bytes(2, "little") + block for block in blocks)
    return PROGRESS_CODE.seal(int.from_bytes(joined, "little"))


def read_progress_code(code: object) -> Record:
    """Reads a progress code. Any other text that was pasted with it is ignored."""
    code = PROGRESS_CODE.within(code)
    number = PROGRESS_CODE.unseal(code)
    if version_of(code) == 1:
        return Record(_tried(_take_first_version(Unpacker(number), PROGRESS_CODE)))
    blocks = _blocks(number)
    head = next(blocks, Unpacker(0))
    learner, name = _take_id(head), _take_text(head)
    answers: dict[str, Attempts] = {}
    for block in blocks:
        answers |= _tried(_take_answers(block, PROGRESS_CODE, dated=True))
    return Record(answers, id=learner, name=name and read_name(name))


def _tried(answers: Answers) -> dict[str, Attempts]:
    return {tag: attempts for tag, attempts in answers.items() if attempts}


def _as_bytes(number: int) -> bytes:
    return number.to_bytes(-(-number.bit_length() // 8), "little")


def _blocks(number: int) -> Iterator[Unpacker]:
    joined = io.BytesIO(_as_bytes(number))
    while size := joined.read(2):
        yield Unpacker(int.from_bytes(joined.read(int.from_bytes(size, "little")), "little"))


def _put_bytes(packer: Packer, data: bytes) -> None:
    for byte in (len(data), *data):
        packer.put(byte, _BYTE)


def _take_bytes(unpacker: Unpacker) -> bytes:
    return bytes(unpacker.take(_BYTE) for _ in range(unpacker.take(_BYTE)))


def _put_text(packer: Packer, text: str) -> None:
    _put_bytes(packer, text.encode())


def _take_text(unpacker: Unpacker) -> str:
    return _take_bytes(unpacker).decode(errors="replace")


def _put_id(packer: Packer, learner: str) -> None:
    if len(learner) not in (0, _ID) or not set(learner) <= set(ALPHABET):
        raise ValueError(f"A learner's id is {_ID} signs of {ALPHABET}, not {learner!r}.")
    packer.put(bool(learner), _YES_NO)
    for sign in learner:
        packer.put(sign, ALPHABET)


def _take_id(unpacker: Unpacker) -> str:
    return _take_signs(unpacker, _ID * unpacker.take(_YES_NO))


def _take_signs(unpacker: Unpacker, length: int) -> str:
    return "".join(unpacker.take(ALPHABET) for _ in range(length))


def _put_answers(
    packer: Packer, answers: Iterable[tuple[str, Attempts | None]], dated: bool
) -> None:
    for tag, attempts in answers:
        for sign in tag:
            packer.put(sign, ALPHABET)
        attempts = attempts or Attempts((), (), 0, 0)
        packer.put(min(attempts.tries, _TRIES[-1]) or -attempts.hints, _TRIES_OR_HINTS)
        if dated:  # A wrong clock must not cost the answers.
            packer.put(max(0, min(attempts.time // 60, _MINUTES[-1])), _MINUTES)
        if attempts.tries:
            packer.put(attempts.hints, _HINTS)
            packer.put(changed := attempts.first != attempts.best, _YES_NO)
            for answer in (attempts.first, attempts.best)[: 1 + changed]:
                _put_answer(packer, answer)
    packer.put(True, _YES_NO)  # The end is where only this 1 is left, so no count limits them.


def _take_answers(unpacker: Unpacker, kind: Format, dated: bool) -> Answers:
    take = unpacker.take
    answers: dict[str, Attempts | None] = {}
    while unpacker.number > 1:
        tag, tries = _take_signs(unpacker, _TAG), take(_TRIES_OR_HINTS)
        time = 60 * take(_MINUTES) if dated else 0
        if tries > 0:
            hints, changed = take(_HINTS), take(_YES_NO)
            given = [_take_answer(unpacker, kind) for _ in range(1 + changed)]
            answers[tag] = Attempts(given[0], given[-1], tries, hints, time)
        else:
            answers[tag] = Attempts((), (), 0, -tries, time) if tries else None
    if not unpacker.number:
        raise kind.damaged()
    return answers


def _put_answer(packer: Packer, answer: Answer) -> None:
    if len(answer) not in _LENGTHS or any(len(word) > LONGEST_WORD for word in answer):
        raise input_error("code.long_answer", words=_LENGTHS[-1], longest=LONGEST_WORD)
    packer.put(len(answer), _LENGTHS)
    for word in answer:
        packer.put(word if word in WORDS else None, _WORD_OR_TEXT)
        if word not in WORDS:
            _put_text(packer, word)


def _take_answer(unpacker: Unpacker, kind: Format) -> Answer:
    length = unpacker.take(_LENGTHS)
    answer = tuple(unpacker.take(_WORD_OR_TEXT) or _take_text(unpacker) for _ in range(length))
    if any(len(word) > LONGEST_WORD for word in answer):
        raise kind.damaged()
    return answer


def _take_first_version(unpacker: Unpacker, kind: Format) -> Answers:
    take = unpacker.take
    answers: dict[str, Attempts | None] = {}
    for _ in range(take(_COUNT)):
        tag = _take_signs(unpacker, _TAG)
        answers[tag] = None
        if tries := take(_TRIES):
            hints, changed = take(_HINTS), take(_YES_NO)
            given = [tuple(take(WORDS) for _ in range(take(_LENGTHS))) for _ in range(1 + changed)]
            answers[tag] = Attempts(given[0], given[-1], tries, hints)
    if unpacker.number:
        raise kind.damaged()
    return answers
