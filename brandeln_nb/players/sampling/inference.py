"""Which of the deals that fit are likely, given what the others chose to do.

The others are taken to be roughly as sensible as the rules of thumb. That is only a guess, so it
makes a deal less likely but never rules it out.
"""

from collections.abc import Callable, Iterator
from itertools import chain, islice
from math import fsum, prod
from random import Random

from brandeln_nb.players.bettel import play, policy
from brandeln_nb.players.heuristics import bidding, card_play
from brandeln_nb.players.sampling.deals import Deal
from brandeln_nb.rules.auction import BETTEL, Bid, Call
from brandeln_nb.rules.board import AUCTION, Board
from brandeln_nb.rules.cards import Card, arranged
from brandeln_nb.rules.seats import LEFT_OF, Seat
from brandeln_nb.rules.view import View
from brandeln_nb.solver.packed import bits

Weighted = Iterator[tuple[float, Deal]]

# How likely a hand is, by the points that it is away from its calls. No `**`: its last digit may
# differ between machines, and a seed must give the same game everywhere.
_BY_POINTS_OFF = [prod([0.4] * points) for points in range(40)]
_ODD_CARD = 0.25  # The same, for each card that the rules of thumb would not have played.
_SOUND_BETTEL, _WILD_BETTEL = 0.45, 0.002  # The chance that explains a Bettel; the least weight.
_LEAST_KEPT = 0.5  # Of the average chance to be kept. So sifting takes at most twice as long.


class Evidence:
    """The other seats' choices so far."""

    def __init__(self, view: View) -> None:
        self._trump, self._declarer = view.trump, view.declarer
        self._shown: dict[Seat, tuple[int, int]] = {}  # The least and most points, by its calls.
        self._beggar: Seat | None = None
        self._turns: list[tuple[Board, Seat, Card]] = []
        self._bettel_turns: list[tuple[play.Known, Seat, Card]] = []
        self._played: dict[Seat, list[Card]] = {}
        for board, seat, move in _replayed(view.board):
            if seat is view.seat:
                continue
            if move is BETTEL:
                self._beggar = seat
            elif isinstance(move, Bid | Call):
                shown = bidding.points_shown(board, move)
                least, most = self._shown.get(seat, (shown[0], shown[-1]))
                self._shown[seat] = max(least, shown[0]), min(most, shown[-1])
            elif isinstance(move, Card):
                if board.bid is BETTEL:
                    self._bettel_turns.append((play.known_on(board), seat, move))
                else:
                    self._turns.append((board, seat, move))
                self._played.setdefault(seat, []).append(move)

    def of_calls(self, deal: Deal) -> float:
        """How well the hands suit the auction and the trumps named, from 1 down towards 0."""
        off = 0
        for seat, (least, most) in self._shown.items():
            hand = self._dealt(deal, seat)
            best = bidding.best_points(hand)
            off += max(least - best, best - most, 0)
            if seat is self._declarer and self._trump:
                off += best - bidding.points_by_suit(hand)[self._trump]
        return _BY_POINTS_OFF[min(off, len(_BY_POINTS_OFF) - 1)] * self.of_bettel(deal)

    def of_bettel(self, deal: Deal) -> float:
        """How well the beggar's hand suits a Bettel, if another seat has bid one."""
        if not self._beggar:
            return 1
        share = min(policy.chance(bits(self._dealt(deal, self._beggar))) / _SOUND_BETTEL, 1)
        return max(share * share * share, _WILD_BETTEL)

    def of_cards(self, deal: Deal) -> float:
        """How well the hands suit the cards played from them."""
        weight, hands = 1.0, {seat: self._dealt(deal, seat) for seat in self._played}
        for known, seat, card in self._bettel_turns:
            weight *= policy.likelihood(known, bits(hands[seat]), play.NUMBER[card])
            hands[seat].remove(card)
        for board, seat, card in self._turns:
            hand = hands[seat]
            if len(board.duty(hand)[1]) > 1:
                usual = card_play.card(View(seat, arranged(hand), board))
                weight *= 1 if usual is card else _ODD_CARD
            hand.remove(card)
        return weight

    def _dealt(self, deal: Deal, seat: Seat) -> list[Card]:
        return deal[seat] + self._played.get(seat, [])


def sifted(
    deals: Weighted, likelihood: Callable[[Deal], float], tries: float, chance: Random
) -> Weighted:
    """Weigh the deals, and keep about one in `tries`: mostly the likely ones.

    A deal below the bar is kept by lot, and then stands in for those dropped. So averages over
    the deals kept are averages over them all.
    """
    weighed = ((weight * likelihood(deal), deal) for weight, deal in deals)
    if tries <= 1:
        yield from weighed
        return
    first = list(islice(weighed, int(8 * tries)))
    weights = [weight for weight, _ in first]
    bar = min(max(weights), tries * fsum(weights) / len(weights))
    for weight, deal in chain(first, weighed):
        # One very likely deal among the first sets the bar far too high, so each gets some chance.
        kept = min(max(weight / bar, _LEAST_KEPT / tries), 1)
        if chance.random() < kept:
            yield weight / kept, deal


def _replayed(now: Board) -> Iterator[tuple[Board, Seat, object]]:
    """Each move so far, with the board on which it was made."""
    if now.calls:
        board = Board(now.dealer, now.rules, AUCTION, LEFT_OF[now.dealer])
    else:  # An ending, or no move yet.
        won = sum(trick.winner is now.declarer for trick in now.tricks)
        board = now._replace(taken=now.taken - won, trick=arranged(()), tricks=(), history=())
    for seat, move in now.history:
        board = board._replace(to_move=seat)
        yield board, seat, move
        board = board.after(move)
