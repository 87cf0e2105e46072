"""What every kind of question offers. The engine marks it: no answer is stored."""

from abc import ABC, abstractmethod
from functools import cached_property
from hashlib import sha256
from typing import NamedTuple

from brandeln_nb.progress.record import Answer
from brandeln_nb.rules.codes import digits
from brandeln_nb.rules.refusal import Reason


class Verdict(NamedTuple):
    right: bool
    why: Reason


def reason(key: str, **facts: object) -> Reason:
    return Reason(key, facts)


class Question(ABC):
    @property
    @abstractmethod
    def topic(self) -> str:
        """The rule that it practises."""

    @property
    @abstractmethod
    def case(self) -> str:
        """Which side of that rule it shows. Drills come back to the cases that went wrong."""

    @property
    @abstractmethod
    def solution(self) -> Answer:
        """One right answer."""

    @property
    @abstractmethod
    def signature(self) -> str:
        """All that decides the answer. Progress and hand-ins rest on it: never change it."""

    @cached_property
    def tag(self) -> str:
        """Names the question in stored answers, however it is retitled, reworded or moved."""
        return digits(int.from_bytes(sha256(self.signature.encode()).digest()), 5)

    @abstractmethod
    def ask(self) -> Reason: ...

    @abstractmethod
    def hints(self) -> tuple[Reason, Reason, Reason]:
        """The rule, where to look, the answer."""

    @abstractmethod
    def fits(self, answer: Answer) -> bool:
        """Whether this is a complete answer to this question, right or wrong."""

    @abstractmethod
    def mark(self, answer: Answer) -> Verdict:
        """For an answer that fits."""

    def is_right(self, answer: Answer) -> bool:
        return self.fits(answer) and self.mark(answer).right
