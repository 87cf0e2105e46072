"""Finds the ideas for a call, and for naming trumps."""

from collections.abc import Iterator
from itertools import takewhile

from brandeln_nb.coach.bettel_points import LIMIT, points
from brandeln_nb.coach.ideas.begging import by_points
from brandeln_nb.coach.ideas.idea import Idea, idea
from brandeln_nb.players.heuristics.bidding import trumps
from brandeln_nb.players.sampling.knowledge import of_suit
from brandeln_nb.rules.auction import BETTEL, PASS, STAKE, TRICKS_NEEDED, bid_of
from brandeln_nb.rules.board import Move
from brandeln_nb.rules.cards import PACK, SUITS, Card, Cards, Suit, arranged
from brandeln_nb.rules.view import View

_NEAR_MISS = 5  # A hand with no other bid is told its Bettel points up to this far over the limit.


def ideas(view: View, move: Move) -> Iterator[Idea]:
    if isinstance(move, Suit):
        return _names_trumps(view, move)
    if move is PASS and view.bid is BETTEL:
        return iter([idea("pass_bettel", declarer=view.declarer)])
    return _calls(view, move)


def contrast(view: View, call: Move, worse: Move) -> Idea | None:
    """Finds an idea that speaks for one call and against a worse one."""
    if BETTEL in (call, worse):
        return by_points(view, call)
    if PASS not in (call, worse):
        bid, other = bid_of(call, view.bid), bid_of(worse, view.bid)
        if STAKE[bid] > STAKE[other]:
            return idea(
                "bid_more", bid=bid, other=other, more=3 * STAKE[bid], less=3 * STAKE[other]
            )
    if view.bid is BETTEL:
        return next(ideas(view, call), None)
    shared = {each.key for each in _counts_tricks(view, worse)}
    return next((each for each in _counts_tricks(view, call) if each.key not in shared), None)


def _calls(view: View, call: Move) -> Iterator[Idea]:
    """Yields a call's ideas, with Bettel's point count first if the hand invites begging."""
    of_tricks = [] if call is BETTEL else list(_counts_tricks(view, call))
    too_weak = any(each.key == "pass_poor" for each in of_tricks)
    tempting = points(view.hand) <= LIMIT + _NEAR_MISS * too_weak
    if call is BETTEL or (tempting and BETTEL in view.legal_moves):
        yield by_points(view, call)
    yield from of_tricks


def as_trumps(view: View, suit: Suit) -> Cards:
    return arranged(of_suit(view.hand, suit), suit)


def _top_trumps(view: View, suit: Suit) -> list[Card]:
    return list(takewhile(view.hand.__contains__, arranged(of_suit(PACK, suit), suit)))


def _counts_tricks(view: View, call: Move) -> Iterator[Idea]:
    suit = trumps(view)
    cards, top = as_trumps(view, suit), _top_trumps(view, suit)
    aces = [card for card in view.hand if card.rank == "A" and card.suit is not suit]
    counted = [*cards, *aces]
    if call is PASS:
        bids = (bid_of(other, view.bid) for other in view.legal_moves if other is not PASS)
        least = min(TRICKS_NEEDED[bid] for bid in bids if bid is not BETTEL)
        if len(counted) < least:
            yield idea("pass_poor", suit=suit, cards=counted, n=len(counted), needed=least)
        elif not top:
            yield idea("pass_no_top", suit=suit, cards=cards, top=Card(f"J{suit.letter}"))
        return
    needed = TRICKS_NEEDED[bid_of(call, view.bid)]
    if len(top) >= needed:
        yield idea("count_sure", suit=suit, cards=top, n=len(top))
    if len(counted) >= needed:
        yield idea("count_tricks", suit=suit, cards=counted, n=len(counted), needed=needed)


def _names_trumps(view: View, suit: Suit) -> Iterator[Idea]:
    cards = as_trumps(view, suit)
    if all(len(as_trumps(view, other)) < len(cards) for other in SUITS if other is not suit):
        yield idea("longest_suit", suit=suit, cards=cards, n=7 - len(cards))
    if promoted := [card for card in cards if card.rank in "J7"]:
        yield idea("top_trumps", suit=suit, cards=promoted, n=len(promoted))
