"""Putting cards into hands, by pressing or typing them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from brandeln_nb.i18n import Translator
from brandeln_nb.render.scene import Button, Row
from brandeln_nb.rules.cards import PACK, SUITS, Card, Cards


@dataclass(frozen=True)
class HandEditor:
    """A hand is named by its seat, or by a key of an exercise such as "trick"."""

    hands: Mapping[str, Cards]
    chosen: str  # The hand that cards go into.

    def toggled(self, card: str) -> Cards:
        """The chosen hand after a press on that card, which adds the card or takes it back."""
        hand = self.hands[self.chosen]
        return Cards(c for c in hand if c != card) if card in hand else Cards((*hand, Card(card)))

    def holding(self, cards: Cards) -> Self:
        """Replaces the chosen hand. A card that lies in another hand moves here."""
        rest = {name: Cards(c for c in hand if c not in cards) for name, hand in self.hands.items()}
        return replace(self, hands=rest | {self.chosen: cards})

    def rows(self, translator: Translator) -> list[Row]:
        """The whole pack as buttons, a row for each suit. They send the action "hold_card"."""
        holders = {card: name for name, hand in self.hands.items() for card in hand}

        def button(card: Card) -> Button:
            on = holders.get(card) == self.chosen
            elsewhere = card in holders and not on
            return Button(translator.card(card), "hold_card", card, on=on, dim=elsewhere)

        return [
            Row(translator.word("suit", s).capitalize(), [button(c) for c in PACK if c.suit is s])
            for s in SUITS
        ]
