"""What a seat knows for certain on its turn to play a card."""

from collections.abc import Iterable
from functools import cached_property
from itertools import combinations

from brandeln_nb.players.heuristics.turn import Turn
from brandeln_nb.players.sampling.knowledge import Knowledge, of_suit
from brandeln_nb.rules.cards import Card, Cards, Suit, arranged
from brandeln_nb.rules.seats import ROUND_FROM, Seat
from brandeln_nb.rules.tricks import beats
from brandeln_nb.rules.view import View


class Outlook(Turn):
    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.view = view
        self.partners = [seat for seat in ROUND_FROM[view.seat][1:] if seat not in self.opponents]
        self.wanted = self.needed if self.declaring else self.spare + 1  # Tricks, by this side.

    @cached_property
    def possible(self) -> dict[Seat, frozenset[Card]]:
        """Also counts: seats that are filled by cards which nobody else can hold have no others."""
        shown = Knowledge(self.view).possible
        possible = dict(shown)
        for seats in (*combinations(shown, 1), *combinations(shown, 2)):
            theirs = self.unseen.difference(*(shown[s] for s in shown if s not in seats))
            if len(theirs) == sum(map(self.view.board.cards_held, seats)):
                possible |= {seat: possible[seat] & theirs for seat in seats}
        return possible

    def held(self, suit: Suit | None) -> Cards:
        return arranged(of_suit(self.hand, suit), self.trump)

    def higher(self, card: Card) -> list[Card]:
        """The cards of its suit that are out and above it, from high to low."""
        return self.out(card.suit)[: self.above(card)]

    def may_hold(self, seats: Iterable[Seat], cards: Iterable[Card]) -> list[Card]:
        possible = [self.possible[seat] for seat in seats]
        return [card for card in cards if any(card in each for each in possible)]

    def may_follow(self, suit: Suit) -> list[Seat]:
        return [seat for seat in self.to_come if not self.is_void(seat, suit)]

    def threats(self, card: Card) -> list[Card]:
        """The cards that beat it, and that an opponent who is still to play may hold."""
        over = (other for other in self.unseen if beats(other, card, self.trump))
        return self.may_hold(self.behind, arranged(over, self.trump))

    def differs(self, card: Card, other: Card) -> bool:
        """Cards of one suit are alike unless a card that is out, or winning, lies between them."""
        if card.suit is not other.suit or self.above(card) != self.above(other):
            return True
        return bool(self.winning) and (card in self.beating()) != (other in self.beating())

    def rivals(self, card: Card) -> list[Card]:
        """The legal cards that would be a different choice, from high to low."""
        return [other for other in arranged(self.legal, self.trump) if self.differs(card, other)]

    def spared(self, card: Card) -> Card | None:
        """The highest of the higher cards of its suit that could be played instead."""
        rivals = of_suit(self.rivals(card), card.suit)
        return self.highest(c for c in rivals if self.strength(c) > self.strength(card))

    def reserve(self, card: Card) -> Card | None:
        """The lowest of the lower cards of its suit that could be played instead."""
        rivals = of_suit(self.rivals(card), card.suit)
        return self.lowest(c for c in rivals if self.strength(c) < self.strength(card))
