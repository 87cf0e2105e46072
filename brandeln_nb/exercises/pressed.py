"""What the kinds share that are answered by pressing cards and buttons."""

from abc import abstractmethod
from dataclasses import dataclass

from brandeln_nb.exercises.question import Question, Verdict, reason
from brandeln_nb.i18n import Translator
from brandeln_nb.progress.record import Answer
from brandeln_nb.render.felt import Part, button
from brandeln_nb.rules.board import MOVES, Board
from brandeln_nb.rules.cards import Card, Cards, Suit
from brandeln_nb.rules.refusal import Reason, refusal


class Pressed(Question):
    checks_at_once = False  # Or the learner presses "Check".

    @abstractmethod
    def layout(self, picked: Answer, translator: Translator) -> Part:
        """How it lies on the felt."""

    @abstractmethod
    def pick(self, picked: Answer, value: object) -> Answer:
        """The answer after a press. Anything that is not on offer changes nothing."""

    def too_few(self, picked: Answer) -> bool:
        return False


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

    def too_few(self, picked: Answer) -> bool:
        return set() < set(picked) < set(self.solution)

    def tidied(self, answer: Answer) -> Answer:
        return tuple(option for option in self.options if option in answer)


def toggled(picked: Answer, value: object) -> Answer:
    return tuple(p for p in picked if p != value) if value in picked else (*picked, str(value))


def pressable(cards: list[Part], picked: Answer | None, translator: Translator) -> list[Part]:
    for card in cards:
        state = {} if picked is None else {"on": card["face"] in picked}
        card["button"] = button(translator.card_name(card["face"]), "pick", card["face"], **state)
    return cards


def trumps_panel(trump: Suit | None, translator: Translator) -> Part:
    title = translator.say("felt.trumps" if trump else "felt.no_trumps", trump=trump)
    return {"title": title, "suit": trump and trump.letter, "ranks": [], "caption": ""}


def why_it_beats(higher: Card, lower: Card, trump: Suit | None) -> Reason:
    key = "why.trump_beats"
    if higher.suit is lower.suit:
        key = "why.trump_order" if higher.suit is trump else "why.plain_order"
    return reason(key, higher=higher, lower=lower, suit=higher.suit)
