"""What a learner has answered. Marks are never stored: the engine gives them afresh."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any, Protocol

from brandeln_nb.rules.codes import ALPHABET

VERSION = 1
MOST_TRIES = 15
LONGEST_ANSWER = 28
# All that an answer can be made of. Codes number these words, so never change them.
WORDS = (
    *(rank + suit for suit in "CSHD" for rank in "AKQJT97"),
    *("pass", "hold", "bettel", "mord", "defenders", "declarer"),
    *map(str, (3, 4, 5, 6, 7, 8, 9, 12, 15, 18, 21, 24)),
)


Answer = tuple[str, ...]


class Question(Protocol):
    """What the record needs to know of a question."""

    @property
    def tag(self) -> str: ...
    @property
    def topic(self) -> str: ...
    @property
    def case(self) -> str: ...
    def is_right(self, answer: Answer) -> bool: ...


@dataclass(frozen=True)
class Attempts:
    """`best` is the first right answer, or else the latest. With no tries, hints were seen."""

    first: Answer
    best: Answer
    tries: int
    hints: int
    time: int = 0  # Of the latest attempt, in seconds since 1970; 0 if unknown.


@dataclass
class Record:
    answers: dict[str, Attempts] = field(default_factory=dict)  # By the question's tag.
    misses: dict[str, int] = field(default_factory=dict)  # By "topic/case", less what is mended.
    hints: dict[str, int] = field(default_factory=dict)  # By tag, seen before any answer too.
    id: str = ""  # Six signs of ALPHABET, which tell two learners of one name apart.
    name: str = ""

    def hint(self, question: Question, seen: int) -> None:
        self.hints[question.tag] = max(self.hints.get(question.tag, 0), seen)

    def practise(self, question: Question, answer: Answer) -> None:
        case = f"{question.topic}/{question.case}"
        missed = self.misses.get(case, 0) + (-1 if question.is_right(answer) else 2)
        self.misses[case] = max(0, min(missed, 6))

    def note(self, question: Question, answer: Answer) -> None:
        if not self.solved(question):
            before = self.answers.get(question.tag, Attempts(answer, answer, 0, 0))
            tries = min(before.tries + 1, MOST_TRIES)
            self.answers[question.tag] = Attempts(
                before.first, answer, tries, max(before.hints, self.hints.get(question.tag, 0))
            )

    def clear(self) -> None:
        self.answers, self.misses, self.hints = {}, {}, {}

    def solved(self, question: Question) -> bool:
        return question.tag in self.answers and question.is_right(self.answers[question.tag].best)

    def lacking(self, other: "Record", known: Mapping[str, Question]) -> dict[str, Attempts]:
        """The other's answers that would add to these. No solved exercise becomes unsolved."""
        return {
            tag: attempts
            for tag, attempts in other.answers.items()
            if tag not in self.answers
            or (tag in known and other.solved(known[tag]) and not self.solved(known[tag]))
        }

    def dumps(self) -> str:
        data = asdict(self)
        del data["id"], data["name"]
        for attempts in data["answers"].values():
            del attempts["time"]
        return json.dumps({"version": VERSION, **data}, separators=(",", ":"))

    @classmethod
    def loads(cls, text: str | bytes) -> "Record":
        try:
            data = json.loads(text)
            if data["version"] > VERSION:
                raise NewerProgress(f"This progress is of version {data['version']}.")
            return cls(
                {tag: _attempts(tag, **each) for tag, each in data["answers"].items()},
                {case: max(0, min(int(missed), 6)) for case, missed in data["misses"].items()},
                {tag: max(0, min(int(seen), 3)) for tag, seen in data.get("hints", {}).items()},
            )
        except (TypeError, KeyError, AttributeError, OverflowError, RecursionError) as error:
            raise ValueError("This progress is damaged.") from error


class NewerProgress(ValueError):
    pass


def _attempts(tag: str, first: Any, best: Any, tries: Any, hints: Any) -> Attempts:
    named = len(tag) == 5 and set(tag) <= set(ALPHABET)
    worded = {*first, *best} <= set(WORDS) and max(len(first), len(best)) <= LONGEST_ANSWER
    if not (named and worded and 0 < int(tries) <= MOST_TRIES and 0 <= int(hints) <= 3):
        raise ValueError("This progress is damaged.")
    return Attempts(tuple(first), tuple(best), int(tries), int(hints))
