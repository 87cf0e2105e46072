"""What one learner has done. Marks are never stored: the engine gives them afresh."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Protocol

MOST_TRIES = 15
ALL_HINTS = 3
LONGEST_ANSWER = 28
LONGEST_WORD = 40
MOST_KEPT = {"deal": 50, "game": 100}  # Past that the oldest go, unless they are annotated.
# Codes number these words, so never change them.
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


Known = Mapping[str, Question]  # By tag. They tell a right answer from a wrong one.


@dataclass(frozen=True)
class Attempts:
    """`best` is the first right answer, or else the latest. With no tries, only hints were seen."""

    first: Answer
    best: Answer
    tries: int
    hints: int
    time: int = 0  # Of the latest, in seconds since 1970; 0 if it is not known.


UNTRIED = Attempts((), (), 0, 0)


class Kept(NamedTuple):
    """A value of None stays behind for a while, or an older copy would bring the thing back."""

    time: float
    value: Any

    @property
    def annotated(self) -> bool:
        return isinstance(self.value, dict) and bool(self.value.get("annotated"))


@dataclass
class Record:
    answers: dict[str, Attempts] = field(default_factory=dict)  # By the question's tag.
    misses: dict[str, int] = field(default_factory=dict)  # By "topic/case", less what is mended.
    kept: dict[str, Kept] = field(default_factory=dict)  # By "deal:", "game:" or "setting:".
    id: str = ""
    name: str = ""
    seen: int = 0  # The time of the latest press, to the minute.

    @property
    def answered(self) -> int:
        return sum(attempts.tries > 0 for attempts in self.answers.values())

    @property
    def has_work(self) -> bool:
        return bool(self.answers or self.of_kind("deal") or self.of_kind("game"))

    @property
    def blank(self) -> bool:
        return not (self.name or self.answers or self.misses or self.kept)

    def solved(self, question: Question) -> bool:
        return question.is_right(self.answers.get(question.tag, UNTRIED).best)

    def hint(self, question: Question, seen: int) -> None:
        before = self.answers.get(question.tag, UNTRIED)
        if seen > before.hints and not self.solved(question):
            self.answers[question.tag] = replace(before, hints=seen, time=int(time.time()))

    def note(self, question: Question, answer: Answer) -> None:
        if not self.solved(question):
            before = self.answers.get(question.tag, UNTRIED)
            first, tries = before.first or answer, min(before.tries + 1, MOST_TRIES)
            hints = max(before.hints, self.kept.get(f"hints:{question.tag}", Kept(0, 0)).value)
            self.answers[question.tag] = Attempts(first, answer, tries, hints, int(time.time()))

    def practise(self, question: Question, answer: Answer) -> None:
        case = f"{question.topic}/{question.case}"
        missed = self.misses.get(case, 0) + (-1 if question.is_right(answer) else 2)
        self.misses[case] = max(0, min(missed, 6))

    def keep(self, key: str, value: object) -> None:
        self.kept.pop(key, None)  # Their order decides where a coarse clock cannot.
        self.kept[key] = Kept(time.time(), value)
        if (kind := key.partition(":")[0]) in MOST_KEPT:
            plain = [k for k, each in self.of_kind(kind).items() if not each.annotated]
            for oldest in plain[: -MOST_KEPT[kind]]:
                del self.kept[oldest]

    def of_kind(self, kind: str) -> dict[str, Kept]:
        """The oldest first."""
        kept = [(key, each) for key, each in self.kept.items() if key.startswith(f"{kind}:")]
        return dict(sorted(kept, key=lambda pair: pair[1].time))

    def lacking(self, other: "Record", known: Known) -> dict[str, Attempts]:
        """These answers as the other's would change them. Nothing solved becomes unsolved."""
        merged = {
            tag: _better(self.answers.get(tag, UNTRIED), theirs, known.get(tag))
            for tag, theirs in other.answers.items()
            if theirs != self.answers.get(tag)
        }
        return {tag: each for tag, each in merged.items() if each != self.answers.get(tag)}

    def merge(self, other: "Record", known: Known) -> None:
        self.answers |= self.lacking(other, known)
        self.misses = other.misses | self.misses
        self.name = self.name or other.name
        for key, theirs in other.kept.items():
            if key not in self.kept or theirs.time > self.kept[key].time:
                self.kept[key] = theirs


def _better(ours: Attempts, theirs: Attempts, question: Question | None) -> Attempts:
    if question and question.is_right(ours.best):
        return ours
    if question and question.is_right(theirs.best):
        return theirs if theirs.time <= ours.time else _with_hints(theirs, ours)
    # Unmarked, ours may be right, unless theirs went on from it.
    went_on = theirs.tries > ours.tries and ours.first in ((), theirs.first)
    return _with_hints(theirs, ours) if went_on or ours == UNTRIED else _with_hints(ours, theirs)


def _with_hints(attempts: Attempts, other: Attempts) -> Attempts:
    return replace(attempts, hints=max(attempts.hints, other.hints))
