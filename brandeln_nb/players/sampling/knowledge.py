"""Works out what a seat knows for certain about the cards that it cannot see."""

from collections.abc import Iterable
from functools import cached_property, lru_cache

from brandeln_nb.rules.auction import Bid
from brandeln_nb.rules.cards import PACK, STRENGTH, SUITS, Card, Suit, arranged
from brandeln_nb.rules.ruleset import Rules
from brandeln_nb.rules.seats import ROUND_FROM, SEATS, Seat
from brandeln_nb.rules.tricks import duty, winning_card
from brandeln_nb.rules.view import View

_HIGH_TO_LOW = {
    trump: {suit: [c for c in arranged(PACK, trump) if c.suit is suit] for suit in (*SUITS, None)}
    for trump in STRENGTH
}
_ABOVE = {
    trump: {card: frozenset(cards[:i]) for cards in suits.values() for i, card in enumerate(cards)}
    for trump, suits in _HIGH_TO_LOW.items()
}


class Knowledge:
    """`possible[seat]` holds the unseen cards that another seat's own plays do not rule out.

    Calls are ignored, because a player may bid anything with any hand.
    """

    def __init__(self, view: View) -> None:
        board = view.board
        self._board, self._seat = board, view.seat
        self.unseen = board.pack.difference(
            view.hand, board.trick, *[t.cards for t in board.tricks]
        )

    @cached_property
    def possible(self) -> dict[Seat, frozenset[Card]]:
        board = self._board
        possible = {seat: self.unseen for seat in SEATS if seat is not self._seat}
        tricks = [(trick.leader, trick.cards) for trick in board.tricks]
        if board.trick:
            tricks.append((board.history[-len(board.trick)][0], board.trick))
        for leader, cards in tricks:
            for place, ruled_out in _ruled_out_by_trick(cards, board.trump, board.bid, board.rules):
                if (seat := ROUND_FROM[leader][place]) in possible:
                    possible[seat] -= ruled_out
        return possible

    def out(self, suit: Suit | None) -> list[Card]:
        """Lists the cards of a suit that the other three hold between them, from high to low."""
        return [card for card in _HIGH_TO_LOW[self._board.trump][suit] if card in self.unseen]

    def above(self, card: Card) -> int:
        """Counts the higher cards of this suit that the others hold."""
        return len(self.unseen & _ABOVE[self._board.trump][card])

    def higher(self, card: Card) -> list[Card]:
        """Returns the higher cards of its suit that the others hold, from high to low."""
        return self.out(card.suit)[: self.above(card)]

    def lower(self, card: Card) -> list[Card]:
        """Returns the lower cards of its suit that the others hold, from high to low."""
        return self.out(card.suit)[self.above(card) :]

    def is_top(self, card: Card) -> bool:
        return not self.above(card)

    def may_hold_above(self, seat: Seat, card: Card) -> bool:
        """Tells whether another seat may hold a higher card of this suit."""
        return not self.possible[seat].isdisjoint(_ABOVE[self._board.trump][card])

    def is_void(self, seat: Seat, suit: Suit | None) -> bool:
        """Tells whether another seat is known to hold no card of this suit."""
        return self.possible[seat].isdisjoint(_HIGH_TO_LOW[None][suit])


def of_suit(cards: Iterable[Card], suit: Suit | None) -> list[Card]:
    return [card for card in cards if card.suit is suit]


@lru_cache(maxsize=1024)
def _ruled_out_by_trick(
    cards: tuple[Card, ...], trump: Suit | None, bid: Bid | None, rules: Rules
) -> list[tuple[int, frozenset[Card]]]:
    """Lists each place in a trick with the cards that its player cannot have held."""
    found = []
    for place in range(1, len(cards)):
        # Only the suit led and the winning card matter, so many tricks share a cache entry.
        led_and_winning = cards[0], winning_card(cards[:place], trump)
        if ruled_out := _ruled_out_by_card(cards[place], led_and_winning, trump, bid, rules):
            found.append((place, ruled_out))
    return found


@lru_cache(maxsize=2048)
def _ruled_out_by_card(
    card: Card, trick: tuple[Card, ...], trump: Suit | None, bid: Bid | None, rules: Rules
) -> frozenset[Card]:
    """Returns the cards that would have made it illegal to play `card`, had the player held one.

    Asking `duty` covers voids, missing trumps and missing higher cards under any rules.
    """
    binding = *_HIGH_TO_LOW[None][trick[0].suit], *_HIGH_TO_LOW[None][trump]
    return frozenset(
        other for other in binding if card not in duty((card, other), trick, trump, bid, rules)[1]
    )
