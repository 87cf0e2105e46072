"""What a seat can work out for certain about the cards that it cannot see."""

from collections.abc import Iterable
from functools import lru_cache

from brandeln_nb.rules.auction import Bid
from brandeln_nb.rules.cards import PACK, STRENGTH, Card, Suit
from brandeln_nb.rules.ruleset import Rules
from brandeln_nb.rules.seats import SEATS, Seat
from brandeln_nb.rules.tricks import duty
from brandeln_nb.rules.view import View, board_of


class Knowledge:
    """`possible[seat]` is the unseen cards that another seat's own plays do not rule out.

    Bids are left out: they are hints, and a player may bid anything.
    """

    def __init__(self, view: View) -> None:
        board = board_of(view)
        plays = board.plays
        played = [card for _, card in plays]
        self._strength = STRENGTH[board.trump]
        self.unseen = board.pack.difference(view.hand, played)
        self.possible = {seat: self.unseen for seat in SEATS if seat is not view.seat}
        for i, (seat, card) in enumerate(plays):
            if seat is not view.seat:
                trick = tuple(played[i - i % 4 : i])
                self.possible[seat] -= _denied(card, trick, board.trump, board.bid, board.rules)

    def out(self, suit: Suit | None) -> list[Card]:
        """The cards of a suit that the other three hold between them, high to low."""
        return sorted(of_suit(self.unseen, suit), key=self._strength.__getitem__, reverse=True)

    def above(self, card: Card) -> int:
        """How many higher cards of this suit the others hold."""
        strength = self._strength
        return sum(strength[other] > strength[card] for other in of_suit(self.unseen, card.suit))

    def is_top(self, card: Card) -> bool:
        return not self.above(card)

    def is_void(self, seat: Seat, suit: Suit | None) -> bool:
        """Whether another seat is known to hold no card of this suit."""
        return not of_suit(self.possible[seat], suit)


def of_suit(cards: Iterable[Card], suit: Suit | None) -> list[Card]:
    return [card for card in cards if card.suit is suit]


@lru_cache(maxsize=8192)
def _denied(
    card: Card, trick: tuple[Card, ...], trump: Suit | None, bid: Bid | None, rules: Rules
) -> frozenset[Card]:
    """The cards that would have made it illegal to play `card`, had the player held one.

    Asking `duty` covers voids, missing trumps and missing higher cards under any rules.
    """
    return frozenset(
        other for other in PACK if card not in duty((card, other), trick, trump, bid, rules)[1]
    )
