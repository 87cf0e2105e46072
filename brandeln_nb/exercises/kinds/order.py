"""The learner puts cards in order, from the highest to the lowest."""

from dataclasses import dataclass
from itertools import combinations
from typing import ClassVar, Self

from brandeln_nb.exercises.display import CardRow, Display
from brandeln_nb.exercises.fields import Fields
from brandeln_nb.exercises.pressed import Pressed, why_it_beats
from brandeln_nb.exercises.question import Verdict, reason
from brandeln_nb.i18n import Translator
from brandeln_nb.i18n.errors import input_error
from brandeln_nb.progress.record import Answer
from brandeln_nb.rules.cards import Card, Cards, Suit, arranged
from brandeln_nb.rules.deal import HAND_SIZE
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.refusal import Reason
from brandeln_nb.rules.tricks import beats


@dataclass(frozen=True)
class Order(Pressed):
    cards: Cards
    trump: Suit | None
    topic = "trump-order"
    keys = ("cards", "trump")
    defaults: ClassVar = {"cards": (), "trump": "hearts"}

    @classmethod
    def read(cls, fields: Fields) -> Self:
        order = cls(fields.cards("cards", 2, HAND_SIZE), fields.trump())
        if order.is_right(order.solution[::-1]):
            raise input_error("fault.no_order")
        return order

    @classmethod
    def keys_at(cls, game: Game) -> dict[str, object]:
        # The cards are sorted alphabetically, because a hand as it is held would be the answer.
        cards = " ".join(sorted(game.hands[game.to_move])) if game.to_move else ()
        return {"cards": cards, "trump": str(game.trump or "none")}

    @property
    def case(self) -> str:
        return "promoted" if any(card.suit is self.trump for card in self.cards) else "plain"

    @property
    def options(self) -> Answer:
        return self.cards

    @property
    def solution(self) -> Answer:
        return tuple(arranged(self.cards, self.trump))

    @property
    def signature(self) -> str:
        return f"order {Cards(sorted(self.cards))} {self.trump}"

    def ask(self) -> Reason:
        return reason("ask.order" if self.trump else "ask.order_plain", trump=self.trump)

    def hints(self) -> tuple[Reason, Reason, Reason]:
        return (
            reason("hint.orders" if self.trump else "hint.plain_order"),
            reason("hint.highest", card=self.solution[0]),
            reason("hint.order", cards=self.solution),
        )

    def fits(self, answer: Answer) -> bool:
        return sorted(answer) == sorted(self.cards)

    def mark(self, answer: Answer) -> Verdict:
        """Two plain suits do not rank against each other, so several orders may be right."""
        for earlier, later in combinations(map(Card, answer), 2):
            if beats(later, earlier, self.trump):
                return Verdict(False, why_it_beats(later, earlier, self.trump))
        key = f"why.ordered_{self.case}" if self.trump else "why.no_trumps_ordered"
        return Verdict(True, reason(key))

    def prompt(self, picked: Answer, checked: bool, translator: Translator) -> str:
        return translator.say("quiz.so_far", cards=picked) if picked and not checked else ""

    def display(self, translator: Translator) -> Display:
        row = CardRow(translator.say("paper.number"), self.cards, task="order")
        return Display([row], self.trump)

    def answer_key(self, translator: Translator) -> tuple[str, str]:
        right, why = self.solution, super().answer_key(translator)[1]
        numbers = ", ".join(str(right.index(card) + 1) for card in self.cards)
        cards, pairs = self.answer_text(right, translator), combinations(self.cards, 2)
        if not all(beats(a, b, self.trump) or beats(b, a, self.trump) for a, b in pairs):
            why += " " + translator.say("paper.other_orders")
        return translator.phrase("paper.numbers", cards=cards, numbers=numbers) + ".", why


KIND = Order
