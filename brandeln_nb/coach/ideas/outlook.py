"""Adds to a `Turn` the facts that the coach needs to explain a card."""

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
        self.tricks_wanted = self.needed if self.declaring else self.spare + 1

    @cached_property
    def possible(self) -> dict[Seat, frozenset[Card]]:
        """Narrows the cards that each seat may hold by counting.

        If the cards that only some seats can hold fill their hands, those seats hold no others.
        """
        shown = Knowledge(self.view).possible
        possible = dict(shown)
        for seats in (*combinations(shown, 1), *combinations(shown, 2)):
            theirs = self.unseen.difference(*(shown[s] for s in shown if s not in seats))
            if len(theirs) == sum(map(self.view.board.cards_held, seats)):
                possible |= {seat: possible[seat] & theirs for seat in seats}
        return possible

    def held(self, suit: Suit | None) -> Cards:
        return arranged(of_suit(self.hand, suit), self.trump)

    def may_hold(self, seats: Iterable[Seat], cards: Iterable[Card]) -> list[Card]:
        possible = [self.possible[seat] for seat in seats]
        return [card for card in cards if any(card in each for each in possible)]

    def may_follow(self, suit: Suit) -> list[Seat]:
        return [seat for seat in self.to_come if not self.is_void(seat, suit)]

    def threats(self, card: Card) -> list[Card]:
        """Lists the cards that beat this one and that an opponent still to play may hold."""
        over = (other for other in self.unseen if beats(other, card, self.trump))
        return self.may_hold(self.opponents_to_come, arranged(over, self.trump))

    def differs(self, card: Card, other: Card) -> bool:
        """Tells whether the cards differ in suit, or an unseen or the winning card is between."""
        if card.suit is not other.suit or self.above(card) != self.above(other):
            return True
        return bool(self.winning) and (card in self.beating()) != (other in self.beating())

    def alternatives(self, card: Card) -> list[Card]:
        """Lists the legal cards that are not equivalent to this one, from high to low."""
        return [other for other in arranged(self.legal, self.trump) if self.differs(card, other)]

    def higher_alternative(self, card: Card) -> Card | None:
        """Returns the highest card of its suit that could be played instead and is higher."""
        alternatives = of_suit(self.alternatives(card), card.suit)
        return self.highest(c for c in alternatives if self.strength(c) > self.strength(card))

    def lower_alternative(self, card: Card) -> Card | None:
        """Returns the lowest card of its suit that could be played instead and is lower."""
        alternatives = of_suit(self.alternatives(card), card.suit)
        return self.lowest(c for c in alternatives if self.strength(c) < self.strength(card))
