"""What every kind of exercise offers."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping
from dataclasses import replace
from functools import cached_property
from hashlib import sha256
from typing import ClassVar, NamedTuple, Self

from brandeln_nb.exercises.fields import Fields
from brandeln_nb.i18n import Translator
from brandeln_nb.progress.record import Answer
from brandeln_nb.rules.codes import digits
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.refusal import Reason
from brandeln_nb.rules.ruleset import Rules
from brandeln_nb.rules.seats import Seat


class Verdict(NamedTuple):
    right: bool
    why: Reason


def reason(key: str, **facts: object) -> Reason:
    return Reason(key, facts)


def rules_key(rules: Rules) -> str:
    """A key of the catalogue, and part of a signature."""
    return f"{'trump' if rules.must_trump else 'free'}_{rules.overtake}"


class Question(ABC):
    keys: ClassVar[tuple[str, ...]]  # In an exercise file, beside `kind` and the texts.
    defaults: ClassVar[
        Mapping[str, object]
    ]  # The keys that a teacher's maker offers, and their defaults.
    answered_by: ClassVar[str] = "pressing"  # Or by "playing" at a table.

    @classmethod
    @abstractmethod
    def read(cls, fields: Fields) -> Self: ...

    @classmethod
    @abstractmethod
    def keys_at(cls, game: Game) -> dict[str, object]:
        """The keys that ask about this moment of a deal. Only `read` judges whether they can."""

    def validate(self) -> None:  # noqa: B027
        """Makes the checks that are too slow for every reading, or that a stored file may fail."""

    @property
    def texts(self) -> tuple[object, ...]:
        """The author's texts that it holds, as they stand in the file."""
        return ()

    @property
    def worth_drilling(self) -> bool:
        """Whether it is worth asking in a drill."""
        return True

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

    def addressing(self, translator: Translator) -> Translator:
        """Says "you" to the learner's seat."""
        return replace(translator, you=Seat.SOUTH)

    def picture(self, translator: Translator) -> str:
        """HTML, for where widgets do not run."""
        return ""

    @abstractmethod
    def on_paper(self, translator: Translator) -> str:
        """HTML for a worksheet, with a place for the answer."""

    def answer_text(self, answer: Answer, translator: Translator) -> str:
        return ", ".join(map(translator.move, answer))

    def answer_key(self, translator: Translator) -> tuple[str, str]:
        """The answer and its reason, for a teacher."""
        why = self.mark(self.solution).why.sentence(translator)
        return f"{self.answer_text(self.solution, translator)}.", why

    def normalised(self, answer: Answer) -> Answer:
        """Without what makes no difference, such as the order of marking."""
        return answer

    def mistake_key(self, answer: Answer) -> Hashable:
        """The same for all wrong answers that a report should count as one."""
        return answer

    def describe_mistake(self, answer: Answer, pupils: int, translator: Translator) -> list[str]:
        """A report's sentences on the commonest wrong answer."""
        return [
            translator.phrase(
                "report.commonest", n=pupils, answer=self.answer_text(answer, translator)
            ),
            translator.phrase("report.told", why=self.mark(answer).why.sentence(translator)),
        ]
