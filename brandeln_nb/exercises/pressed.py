"""What the kinds share that are answered by pressing cards and buttons, or by typing."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, replace

from brandeln_nb.exercises.question import Question, Verdict, reason
from brandeln_nb.i18n import Translator
from brandeln_nb.progress.record import Answer
from brandeln_nb.render.scene import Button, Felt, Form, Sprite
from brandeln_nb.rules.board import MOVES, Board
from brandeln_nb.rules.cards import Card, Cards, Suit
from brandeln_nb.rules.refusal import Reason, refusal


class Pressed(Question):
    checks_at_once = False  # Or the learner presses "Check".

    @abstractmethod
    def felt(self, picked: Answer, translator: Translator) -> Felt | None: ...

    def form(self, picked: Answer, translator: Translator) -> Form | None:
        """Under the felt: buttons that send "pick", or a field that sends "enter"."""
        return None

    @abstractmethod
    def how(self, translator: Translator) -> str:
        """What to press."""

    def pick(self, picked: Answer, value: object) -> Answer:
        """The answer after a press. Anything that is not on offer changes nothing."""
        return picked

    def typed(self, text: str, translator: Translator) -> Answer:
        """The answer in a field. A ValueError asks again, and costs no try."""
        return ()

    def prompt(self, picked: Answer, checked: bool, translator: Translator) -> str:
        """A remark on the answer so far."""
        return ""


@dataclass(frozen=True)
class Allowed(Pressed):
    """Mark every move that the rules allow."""

    board: Board
    hand: Cards

    @property
    @abstractmethod
    def options(self) -> Answer: ...

    @property
    def solution(self) -> Answer:
        legal = self.board.legal_moves(self.hand)
        return tuple(move for move in self.options if move in legal)

    @property
    def facts(self) -> dict[str, object]:
        return self.board._asdict() | {"who": self.board.to_move}

    def fits(self, answer: Answer) -> bool:
        return bool(answer) and set(answer) <= set(self.options)

    def mark(self, answer: Answer) -> Verdict:
        if forbidden := [move for move in answer if move not in self.solution]:
            return Verdict(False, refusal(self.board, self.hand, MOVES[forbidden[0]]))
        right = set(answer) == set(self.solution)
        return Verdict(right, Reason(f"why.{self.case}", self.facts))

    def pick(self, picked: Answer, value: object) -> Answer:
        return toggled(picked, value) if value in self.options else picked

    def prompt(self, picked: Answer, checked: bool, translator: Translator) -> str:
        too_few = checked and set() < set(picked) < set(self.solution)
        return translator.say("quiz.too_few") if too_few else ""

    def normalised(self, answer: Answer) -> Answer:
        return tuple(option for option in self.options if option in answer)


def toggled(picked: Answer, value: object) -> Answer:
    return tuple(p for p in picked if p != value) if value in picked else (*picked, str(value))


def pressable(
    cards: Iterable[Sprite], picked: Answer | None, translator: Translator
) -> list[Sprite]:
    def button(card: str) -> Button:
        on = None if picked is None else card in picked
        return Button(translator.card_name(card), "pick", card, on=on)

    return [replace(card, button=button(card.key)) for card in cards]


def why_it_beats(higher: Card, lower: Card, trump: Suit | None) -> Reason:
    key = "why.trump_beats"
    if higher.suit is lower.suit:
        key = "why.trump_order" if higher.suit is trump else "why.plain_order"
    return reason(key, higher=higher, lower=lower, suit=higher.suit)
