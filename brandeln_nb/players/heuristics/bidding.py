"""These rules of thumb choose a call in the auction, and name trumps.

The points are rounded from a logistic fit to deals that the rules of thumb played out.
"""

from collections.abc import Sequence
from functools import lru_cache

from brandeln_nb.rules.auction import BETTEL, HOLD, MORD, PASS, Bid, Call
from brandeln_nb.rules.board import Board
from brandeln_nb.rules.cards import PLAIN_ORDER, SUITS, Card, Suit
from brandeln_nb.rules.view import View
from brandeln_nb.solver.packed import bits

TRUMP_POINTS = {"J": 14, "7": 10, "A": 8, "K": 7, "Q": 7, "T": 7, "9": 7}
# With these points a bid is made about half the time. A trick is worth about six.
EVEN_CHANCE = {Bid.BRANDEL: 30, Bid.FOUR: 36, Bid.FIVE: 42, Bid.SIX: 49, MORD: 57}
MOST_POINTS = 99  # No hand has this many.
JUMP_MARGIN = 4  # Bidding more than necessary risks a safer stake, so it needs spare points.

BETTEL_DANGER = {"A": 5, "K": 2, "Q": 1, "J": 1, "T": 1, "9": 0, "7": 0}
SAFE_BETTEL = 1
RISKY_BETTEL = 2

# The expert counts thousands of hands for one move, so each suit's 128 holdings are counted once.
_RANKS = ["".join(rank for i, rank in enumerate(PLAIN_ORDER) if n & 64 >> i) for n in range(128)]


def call(view: View) -> Bid | Call:
    """Chooses a call by the first rule that applies, and passes if none does."""
    rules = (beg_with_low_cards, bid_what_you_count, bid_the_least, beg_rather_than_defend)
    return next((said for rule in rules if (said := rule(view))), PASS)


def call_without_bettel(view: View) -> Bid | Call:
    return bid_what_you_count(view) or bid_the_least(view) or PASS


def trumps(view: View) -> Suit:
    """Name the suit that gives your hand the most points."""
    return max(SUITS, key=points_by_suit(view.hand).__getitem__)


def beg_with_low_cards(view: View) -> Bid | None:
    """Bid Bettel when hardly a card can be made to win, unless you can count a Six."""
    six = EVEN_CHANCE[Bid.SIX] + JUMP_MARGIN
    safe = danger(view.hand) <= SAFE_BETTEL and best_points(view.hand) < six
    return BETTEL if safe and BETTEL in view.legal_moves else None


def bid_what_you_count(view: View) -> Bid | Call | None:
    """Go straight to the highest bid that you can afford: extra tricks pay nothing."""
    budget = best_points(view.hand) - JUMP_MARGIN
    return next((said for said, cost in reversed(_call_costs(view.board)) if cost <= budget), None)


def bid_the_least(view: View) -> Bid | Call | None:
    """With about an even chance, hold or make the lowest bid that you may."""
    budget = best_points(view.hand)
    return next((said for said, cost in _call_costs(view.board) if cost <= budget), None)


def beg_rather_than_defend(view: View) -> Bid | None:
    """Risk a doubtful Bettel rather than pay another player's bid."""
    worth_it = view.bid and danger(view.hand) <= RISKY_BETTEL
    return BETTEL if worth_it and BETTEL in view.legal_moves else None


def points_by_suit(hand: Sequence[Card]) -> dict[Suit, int]:
    held = _holdings(hand)
    side = sum(map(_side_points, held))
    return {suit: side + _gain_as_trumps(ranks) for suit, ranks in zip(SUITS, held, strict=True)}


def best_points(hand: Sequence[Card]) -> int:
    """Counts a hand's points with its best suit as trumps."""
    held = _holdings(hand)
    return sum(map(_side_points, held)) + max(map(_gain_as_trumps, held))


def points_implied(board: Board, said: Bid | Call) -> range:
    """Returns the range of points with which these rules make this call. It is not for Bettel."""
    costs = dict(_call_costs(board))
    least = min(costs.values(), default=MOST_POINTS)
    if said is PASS:
        return range(least)
    cost = costs[said]
    above = min((other for other in costs.values() if other > cost), default=MOST_POINTS)
    return range(cost if cost == least else cost + JUMP_MARGIN, above + JUMP_MARGIN)


def danger(hand: Sequence[Card]) -> int:
    """Rates a hand's risk in Bettel, after leading its worst card that can still be beaten."""
    held = _holdings(hand)
    return sum(map(_danger_of_keeping, held)) + min(map(_change_by_leading, held))


def _holdings(hand: Sequence[Card]) -> tuple[str, str, str, str]:
    """Lists the ranks held in each suit, from high to low."""
    held = bits(hand)
    return _RANKS[held & 127], _RANKS[held >> 7 & 127], _RANKS[held >> 14 & 127], _RANKS[held >> 21]


@lru_cache(maxsize=len(_RANKS))
def _gain_as_trumps(ranks: str) -> int:
    total = sum(TRUMP_POINTS[rank] for rank in ranks) + 3 * ("J" in ranks and "7" in ranks)
    return total - _side_points(ranks)


@lru_cache(maxsize=len(_RANKS))
def _side_points(ranks: str) -> int:
    if not ranks:
        return 1  # A void lets a low trump win.
    if "A" in ranks:
        return 9 if "K" in ranks else 6
    return 2 if "K" in ranks and len(ranks) > 1 else 0


@lru_cache(maxsize=len(_RANKS))
def _danger_of_keeping(ranks: str) -> int:
    # A void is a chance to throw a high card away.
    return sum(BETTEL_DANGER[rank] for rank in ranks) if ranks else -2


@lru_cache(maxsize=len(_RANKS))
def _change_by_leading(ranks: str) -> int:
    """Tells how the best first lead changes this suit's danger. A top card cannot be led."""
    leads = [rank for i, rank in enumerate(ranks) if rank != PLAIN_ORDER[i]]
    left = min((_danger_of_keeping(ranks.replace(lead, "")) for lead in leads), default=99)
    return left - _danger_of_keeping(ranks)


def _call_costs(board: Board) -> list[tuple[Bid | Call, int]]:
    """Lists the legal calls for a contract with trumps, lowest first, with the points needed."""
    legal = board.legal_moves(())
    bids = [(bid, cost) for bid, cost in EVEN_CHANCE.items() if bid in legal]
    return [(HOLD, EVEN_CHANCE[board.bid]), *bids] if board.bid and HOLD in legal else [*bids]
