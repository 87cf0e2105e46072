"""Packs four hands into one whole number, so that the search can work on bits.

A hand is 28 bits: four suits of seven places, with trumps last. A card is the number of its bit, so
a card that follows suit or trumps beats every card with a smaller number. A deal is four hands in a
row: seat 0 is the declarer, and seats 1 to 3 follow clockwise.

Ranks are relative. When a card is beaten or its trick is over, lower cards move up into its gap:
with the ace gone, the king is the ace. So endings that differ only in which cards are gone are the
same number, and two cards of a hand are equally good if their bits are neighbours.
"""

from collections.abc import Iterable

from brandeln_nb.rules.cards import PACK, STRENGTH, SUITS, Card, Suit

HAND = (1 << 28) - 1
SUIT = [127 << card // 7 * 7 for card in range(28)]  # For each card, the bits of its suit.
SIDE_SUITS, TRUMPS = (SUIT[0], SUIT[7], SUIT[14]), SUIT[21]
EVERY_SEAT = sum(1 << 28 * seat for seat in range(4))

# When a card is removed, the bits in LOWER[card] move up one place and those in STAYS[card] do not.
LOWER = [(SUIT[card] & (1 << card) - 1) * EVERY_SEAT for card in range(28)]
STAYS = [(HAND ^ 1 << card) * EVERY_SEAT ^ LOWER[card] for card in range(28)]


def card_numbers(trump: Suit | None) -> dict[Card, int]:
    suits = sorted(SUITS, key=lambda suit: suit is trump)
    return {card: 7 * suits.index(card.suit) + STRENGTH[trump][card] for card in PACK}


_BIT = {card: 1 << number for card, number in card_numbers(None).items()}


def bits(cards: Iterable[Card]) -> int:
    """Packs the cards into one hand, numbered as in a deal without trumps."""
    return sum(map(_BIT.__getitem__, cards))


def without(deal: int, cards: Iterable[int]) -> int:
    """Removes cards and closes their gaps. It goes from low to high, so that none moves first."""
    for card in sorted(cards):
        deal = deal & STAYS[card] | (deal & LOWER[card]) << 1
    return deal


# A holding is the cards of one suit in one hand. CHOICES lists a holding's cards from low to high.
# Neighbouring cards are equally good, so it lists only the highest card of each run.
CHOICES = {
    holding << start: tuple(start + place for place in range(7) if holding >> place & 3 == 1)
    for start in (0, 7, 14, 21)
    for holding in range(128)
}
