"""The point count that says whether a hand should beg. The lesson and the coach both use it.

The numbers were fitted to Bettels that the learned weights played out with the cards hidden.
`tests/benchmarks/bettel_points.py` checks them on other deals.
"""

from collections import Counter
from collections.abc import Sequence

from brandeln_nb.rules.auction import BETTEL, STAKE
from brandeln_nb.rules.cards import Card

RANK_POINTS = {"7": 0, "9": 1, "T": 2, "J": 3, "Q": 4, "K": 5, "A": 10}
# Each card of a suit beyond the third takes five points off.
SHORT_SUIT, LONG_CARD_POINTS = 3, 5
LIMIT = 14  # A hand with this many points or fewer does better to beg than to pass.

PASS_TOKENS = -2.3  # What a pass earns on average among `club` players.
BREAK_EVEN = 0.5 + PASS_TOKENS / (6 * STAKE[BETTEL])  # With this chance, Bettel earns the same.


def points(hand: Sequence[Card]) -> int:
    return sum(RANK_POINTS[card.rank] for card in hand) - _long_suit_discount(hand)


def written_sum(hand: Sequence[Card]) -> str:
    """Writes the count out in the order of the cards, such as "5 + 4 + 1 + 0 − 5 = 5"."""
    added = " + ".join(str(RANK_POINTS[card.rank]) for card in hand)
    discount = _long_suit_discount(hand)
    return f"{added}{f' − {discount}' if discount else ''} = {points(hand)}"


def _long_suit_discount(hand: Sequence[Card]) -> int:
    longest = max(Counter(card.suit for card in hand).values())
    return LONG_CARD_POINTS * max(longest - SHORT_SUIT, 0)
