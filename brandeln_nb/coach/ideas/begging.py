"""Finds the ideas that apply the point count for Bettel, and the reasons to go against it."""

from brandeln_nb.coach.bettel_points import LIMIT, RANK_POINTS, points, written_sum
from brandeln_nb.coach.ideas.idea import Idea, idea
from brandeln_nb.players.heuristics.bidding import trumps
from brandeln_nb.players.sampling.knowledge import of_suit
from brandeln_nb.rules.auction import BETTEL, PASS, STAKE, Bid
from brandeln_nb.rules.board import Move
from brandeln_nb.rules.cards import SUITS, Card, Cards, arranged
from brandeln_nb.rules.view import View


def by_points(view: View, call: Move) -> Idea:
    """Gives the hand's points. If the call goes against them, it says what they leave out."""
    low = points(view.hand) <= LIMIT
    if call is BETTEL:
        found = idea("beg_hand") if low else _reason_to_beg(view)
    else:
        found = _reason_not_to_beg(view, call) if low else idea("beg_too_high")
    return idea(found.key, sum=written_sum(view.hand), limit=LIMIT, **found.facts)


def counts_points(found: Idea | None) -> bool:
    return bool(found and "limit" in found.facts)


def _reason_to_beg(view: View) -> Idea:
    hand = view.hand
    if lone := [card for card in hand if card.rank in "KQJT" and not _beside(card, hand)]:
        card = max(lone, key=lambda card: RANK_POINTS[card.rank])
        return idea("beg_anyway_void", card=card, suit=card.suit)
    if guarded := [card for card in hand if card.rank in "KQJ" and _beside(card, hand) & {*"97"}]:
        return idea("beg_anyway_guarded", cards=guarded, n=len(guarded))
    if view.bid and view.bid is not Bid.BRANDEL:
        return idea("beg_anyway_stake", declarer=view.declarer, bid=view.bid, n=STAKE[view.bid])
    return idea("beg_anyway_rough")


def _reason_not_to_beg(view: View, call: Move) -> Idea:
    hand = view.hand
    if call is not PASS:
        suit = trumps(view)
        return idea("beg_not_trumps", suit=suit, cards=arranged(of_suit(hand, suit), suit))
    aces = [card for card in hand if card.rank == "A"]
    if aces and all(of_suit(hand, suit) for suit in SUITS):
        return idea("beg_not_ace", card=aces[0])
    bare = [card for card in hand if card.rank in "AKQJT" and "7" not in _beside(card, hand)]
    return idea("beg_not_bare", cards=bare) if bare[1:] else idea("beg_not_rough")


def _beside(card: Card, hand: Cards) -> set[str]:
    """Returns the ranks of the hand's other cards in this card's suit."""
    return {other.rank for other in of_suit(hand, card.suit) if other != card}
