"""Which cards may be played to a trick, and which wins it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from brandeln_nb.rules.auction import BETTEL, Bid
from brandeln_nb.rules.cards import STRENGTH, Card, Cards, Suit
from brandeln_nb.rules.ruleset import Rules
from brandeln_nb.rules.seats import Seat
from brandeln_nb.rules.spelled import Pictured

Duty = Literal["lead", "follow", "overtake", "trump", "overtrump", "free"]


@dataclass(frozen=True, slots=True)
class Trick(Pictured):
    cards: Cards
    leader: Seat
    winner: Seat

    def __str__(self) -> str:
        return f"{self.cards}, led by {self.leader}, won by {self.winner}"


def beats(card: Card, winning: Card, trump: Suit | None) -> bool:
    """A card beats a lower one of its suit, and a trump beats every other suit."""
    if card.suit is winning.suit:
        return STRENGTH[trump][card] > STRENGTH[trump][winning]
    return card.suit is trump


def winning_card(trick: Sequence[Card], trump: Suit | None) -> Card:
    winning = trick[0]
    for card in trick[1:]:
        if beats(card, winning, trump):
            winning = card
    return winning


def must_overtake(bid: Bid | None, rules: Rules) -> bool:
    return bid is BETTEL or rules.overtake == "always"


def duty(
    hand: Sequence[Card], trick: Sequence[Card], trump: Suit | None, bid: Bid | None, rules: Rules
) -> tuple[Duty, Sequence[Card]]:
    """The rule that binds this hand, and the cards that it allows."""
    if not trick:
        return "lead", hand
    led = trick[0].suit
    following = binding = [card for card in hand if card.suit is led]
    if not following and rules.must_trump:
        binding = [card for card in hand if card.suit is trump]
    if not binding:
        return "free", hand
    if must_overtake(bid, rules):
        winning = winning_card(trick, trump)
        if higher := [card for card in binding if beats(card, winning, trump)]:
            return "overtake" if following else "overtrump", higher
    return "follow" if following else "trump", binding
