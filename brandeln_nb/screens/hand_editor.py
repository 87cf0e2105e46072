"""Putting cards into hands, by pressing or typing them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

from brandeln_nb.i18n import Translator
from brandeln_nb.render.scene import Button, Row
from brandeln_nb.rules.cards import PACK, SUITS, Card, Cards
from brandeln_nb.screens.actions import choice


@dataclass(frozen=True)
class HandEditor:
    """A hand is named by its seat, or by a key of an exercise such as "trick"."""

    hands: Mapping[Any, Cards]
    chosen: str  # The hand that cards go into.

    def toggled(self, card: str) -> Cards:
        """The chosen hand after a press on that card, which adds the card or takes it back."""
        hand = self.hands[self.chosen]
        return Cards(c for c in hand if c != card) if card in hand else Cards((*hand, Card(card)))

    def holding(self, cards: Cards) -> Self:
        """Replaces the chosen hand. A card that lies in another hand moves here."""
        rest = {name: Cards(c for c in hand if c not in cards) for name, hand in self.hands.items()}
        return replace(self, hands=rest | {self.chosen: cards})

    def rows(self, translator: Translator, title: str = "") -> list[Row]:
        """A row to choose the hand ("hand_of"), and the pack in a row per suit ("hold_card")."""
        holders = {card: name for name, hand in self.hands.items() for card in hand}

        def button(card: Card) -> Button:
            on = holders.get(card) == self.chosen
            elsewhere = card in holders and not on
            return Button(translator.card(card), "hold_card", card, on=on, dim=elsewhere)

        suits = [
            Row(translator.word("suit", s).capitalize(), [button(c) for c in PACK if c.suit is s])
            for s in SUITS
        ]
        names = [(hand_name(hand, translator), hand) for hand in self.hands]
        return [choice(title, "hand_of", names, self.chosen), *suits] if len(names) > 1 else suits


def hand_name(hand: str, translator: Translator) -> str:
    return translator.word("seat" if hand in translator.section("seat") else "make_option", hand)
