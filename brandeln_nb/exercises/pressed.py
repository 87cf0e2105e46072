"""Base classes for questions that are answered by pressing cards and buttons, or by typing."""

from dataclasses import dataclass

from brandeln_nb.exercises.question import Question, Verdict, reason
from brandeln_nb.i18n import Translator
from brandeln_nb.progress.record import Answer
from brandeln_nb.rules.board import MOVES, Board
from brandeln_nb.rules.cards import Card, Cards, Suit
from brandeln_nb.rules.refusal import Reason, refusal


class Pressed(Question):
    checks_at_once = False  # If true, one press is the whole answer, and it is marked at once.

    @property
    def options(self) -> Answer:
        """The values that a press can pick."""
        return ()

    def instruction(self, translator: Translator) -> str:
        """Tells the learner what to press. The message has the name of the kind's module."""
        return translator.say(f"quiz.{self.__module__.rpartition('.')[2]}")

    def pick(self, picked: Answer, value: object) -> Answer:
        """Returns the answer after a press. A value that is not on offer changes nothing."""
        if value not in self.options:
            return picked
        if self.checks_at_once:
            return (str(value),)
        return tuple(p for p in picked if p != value) if value in picked else (*picked, str(value))

    def fits(self, answer: Answer) -> bool:
        complete = len(answer) == 1 if self.checks_at_once else bool(answer)
        return complete and set(answer) <= set(self.options)

    def typed(self, text: str, translator: Translator) -> Answer:
        """Reads a typed answer. After a ValueError the learner types again, and loses no try."""
        return ()

    def prompt(self, picked: Answer, checked: bool, translator: Translator) -> str:
        """Returns a remark on the answer so far, which is shown after the instruction."""
        return ""


@dataclass(frozen=True)
class Allowed(Pressed):
    """A question in which the learner marks every move that the rules allow."""

    board: Board
    hand: Cards

    @property
    def solution(self) -> Answer:
        legal = self.board.legal_moves(self.hand)
        return tuple(move for move in self.options if move in legal)

    @property
    def facts(self) -> dict[str, object]:
        return self.board._asdict() | {"who": self.board.to_move}

    def mark(self, answer: Answer) -> Verdict:
        if forbidden := [move for move in answer if move not in self.solution]:
            return Verdict(False, refusal(self.board, self.hand, MOVES[forbidden[0]]))
        right = set(answer) == set(self.solution)
        return Verdict(right, Reason(f"why.{self.case}", self.facts))

    def prompt(self, picked: Answer, checked: bool, translator: Translator) -> str:
        too_few = checked and set() < set(picked) < set(self.solution)
        return translator.say("quiz.too_few") if too_few else ""

    def normalised(self, answer: Answer) -> Answer:
        return tuple(option for option in self.options if option in answer)


def why_it_beats(higher: Card, lower: Card, trump: Suit | None) -> Reason:
    key = "why.trump_beats"
    if higher.suit is lower.suit:
        key = "why.trump_order" if higher.suit is trump else "why.plain_order"
        key = key if trump else "why.no_trumps_order"
    return reason(key, higher=higher, lower=lower, suit=higher.suit)
