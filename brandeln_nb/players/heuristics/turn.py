"""Describes a turn to play a card, in the terms that the rules of thumb use."""

from collections.abc import Callable, Iterable

from brandeln_nb.players.sampling.knowledge import Knowledge, of_suit
from brandeln_nb.rules.auction import TRICKS_NEEDED
from brandeln_nb.rules.cards import STRENGTH, Card, Suit
from brandeln_nb.rules.seats import ROUND_FROM, SEATS
from brandeln_nb.rules.tricks import beats
from brandeln_nb.rules.view import View


class Turn(Knowledge):
    def __init__(self, view: View) -> None:
        super().__init__(view)
        board = view.board
        assert board.declarer
        assert board.bid
        self.seat = view.seat
        self.hand, self.trick, self.trump = view.hand, board.trick, board.trump
        self.declarer, self.declaring = board.declarer, board.declarer is view.seat
        self.legal = board.duty(view.hand)[1]
        self.trumps = of_suit(self.legal, self.trump)
        self.side_cards = [card for card in self.legal if card.suit is not self.trump]
        self.needed = TRICKS_NEEDED[board.bid] - board.taken  # The declarer needs these tricks.
        self.spare = board.tricks_left - self.needed  # The declarer may still lose these tricks.
        others = [seat for seat in SEATS if seat is not view.seat]
        self.opponents = others if self.declaring else [board.declarer]
        self.to_come = ROUND_FROM[view.seat][1 : 4 - len(self.trick)]
        self.opponents_to_come = [seat for seat in self.to_come if seat in self.opponents]
        best = board.winning_play if self.trick else None
        self.winner, self.winning = best[0] if best else None, best[1] if best else None

    def length(self, suit: Suit | None) -> int:
        return len(of_suit(self.hand, suit))

    def strength(self, card: Card) -> int:
        return STRENGTH[self.trump][card]

    def lowest(self, cards: Iterable[Card]) -> Card | None:
        return min(cards, key=self.strength, default=None)

    def highest(self, cards: Iterable[Card]) -> Card | None:
        return max(cards, key=self.strength, default=None)

    def beating(self) -> list[Card]:
        """Lists the legal cards that beat the card now winning the trick."""
        return [c for c in self.legal if not self.winning or beats(c, self.winning, self.trump)]

    def is_likely_to_win(self, card: Card) -> bool:
        """Assumes that each opponent to come follows suit, unless it is known to be void."""
        led = (self.trick or [card])[0].suit
        return not any(
            beats(other, card, self.trump)
            for seat in self.opponents_to_come
            for other in of_suit(self.possible[seat], led) or self.possible[seat]
        )

    def opponents_may_trump(self) -> bool:
        return not all(self.is_void(seat, self.trump) for seat in self.opponents)

    def is_guarded(self, card: Card) -> bool:
        """Tells whether the hand has a lower card to give up to each higher one that is out."""
        lower = sum(self.strength(c) < self.strength(card) for c in of_suit(self.hand, card.suit))
        return self.above(card) <= lower


# A rule of thumb gives a legal card, or None where it does not apply.
Rule = Callable[[Turn], Card | None]
