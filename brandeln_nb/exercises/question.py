"""The base class of every kind of exercise."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping
from dataclasses import replace
from functools import cached_property
from hashlib import sha256
from typing import ClassVar, NamedTuple, Self

from brandeln_nb.exercises.display import Display, draw_on_paper, draw_picture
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
    """Names a rule set in message keys and in signatures, so the names must never change."""
    return f"{'trump' if rules.must_trump else 'free'}_{rules.overtake}"


class Question(ABC):
    keys: ClassVar[tuple[str, ...]]  # The keys that a file may give, beside `kind` and the texts.
    defaults: ClassVar[Mapping[str, object]]  # The keys that the maker offers, with first values.
    seat: Seat | None = Seat.SOUTH  # The learner sits here, or only watches if it is None.

    @classmethod
    @abstractmethod
    def read(cls, fields: Fields) -> Self: ...

    @classmethod
    def keys_at(cls, game: Game) -> dict[str, object]:
        """Returns the keys of an exercise on this position. `read` may still refuse them."""
        return {"code": game.code, "seat": str(game.to_move or Seat.SOUTH)}

    def validate(self) -> None:  # noqa: B027
        """Runs the checks that `read` skips, because they are slow or would refuse an old file."""

    @property
    def texts(self) -> tuple[object, ...]:
        """The author's texts within the question, such as choices, as the file gives them."""
        return ()

    @property
    def worth_drilling(self) -> bool:
        """Is false for a position that would teach nothing in a drill."""
        return True

    @property
    @abstractmethod
    def topic(self) -> str:
        """The name of the rule that the question practises."""

    @property
    @abstractmethod
    def case(self) -> str:
        """The case of that rule that applies here. Drills repeat the cases that were missed."""

    @property
    @abstractmethod
    def solution(self) -> Answer:
        """One right answer. There may be others."""

    @property
    @abstractmethod
    def signature(self) -> str:
        """Spells out all that decides the answer. Stored answers depend on it: never change it."""

    @cached_property
    def tag(self) -> str:
        """Names the question in stored answers, however it is retitled, reworded or moved."""
        return digits(int.from_bytes(sha256(self.signature.encode()).digest()), 5)

    @abstractmethod
    def ask(self) -> Reason: ...

    @abstractmethod
    def hints(self) -> tuple[Reason, Reason, Reason]:
        """Returns three hints, which give the rule, then where to look, and then the answer."""

    @abstractmethod
    def fits(self, answer: Answer) -> bool:
        """Tells whether this is a complete answer to the question, be it right or wrong."""

    @abstractmethod
    def mark(self, answer: Answer) -> Verdict:
        """Judges an answer and says why. The answer must be one that `fits`."""

    def is_right(self, answer: Answer) -> bool:
        return self.fits(answer) and self.mark(answer).right

    def addressing(self, translator: Translator) -> Translator:
        """Returns a translator that says "you" for the learner's seat."""
        return replace(translator, you=self.seat)

    @abstractmethod
    def display(self, translator: Translator) -> Display:
        """Describes what is shown. The widget, the picture and the worksheet are drawn from it."""

    def picture(self, translator: Translator) -> str:
        """Returns HTML for hosts in which widgets do not run."""
        return draw_picture(self.display(translator), translator)

    def on_paper(self, translator: Translator) -> str:
        """Returns HTML for a worksheet, with a place for the answer."""
        return draw_on_paper(self.display(translator), translator)

    def answer_text(self, answer: Answer, translator: Translator) -> str:
        return ", ".join(map(translator.move, answer))

    def answer_key(self, translator: Translator) -> tuple[str, str]:
        """Returns the right answer and the reason for it, as a teacher's key prints them."""
        why = self.mark(self.solution).why.sentence(translator)
        return f"{self.answer_text(self.solution, translator)}.", why

    def normalised(self, answer: Answer) -> Answer:
        """Removes what makes no difference from an answer, such as the order of marking."""
        return answer

    def mistake_key(self, answer: Answer) -> Hashable:
        """Returns the same value for all wrong answers that a report should count as one."""
        return answer

    def describe_mistake(self, answer: Answer, pupils: int, translator: Translator) -> list[str]:
        """Returns the report's sentences about the commonest wrong answer."""
        text = self.answer_text(answer, translator)
        return [
            translator.phrase("report.commonest", n=pupils, answer=text),
            translator.phrase("report.told", why=self.mark(answer).why.sentence(translator)),
        ]
