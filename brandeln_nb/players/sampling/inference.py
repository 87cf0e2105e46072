"""Weighs the possible deals by how well they explain the other seats' calls and cards.

It assumes that the others play roughly by the rules of thumb. That is only a guess, so it makes a
deal less likely but never rules it out.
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

# A hand's weight falls with each point by which it misses the range that its calls imply. `**` is
# avoided: its last digit may differ between machines, and a seed must give one game everywhere.
_WEIGHT_BY_POINTS_OFF = [prod([0.4] * points) for points in range(40)]
_UNEXPECTED_CARD_WEIGHT = 0.25  # This applies to each card that the rules of thumb would not play.
_SOUND_BETTEL_CHANCE = 0.45  # A hand with this chance fully explains a bid of Bettel.
_TRUSTED_BETTEL_CHANCE = 0.5  # `club` seldom begs with less.
_LEAST_BETTEL_WEIGHT = 0.002
_LEAST_KEPT = 0.5  # A deal gets at least this share of the average chance to be kept.


class Evidence:
    """Collects the other seats' moves. Each method rates a deal from near 0 up to 1."""

    def __init__(self, view: View, trusts_beggars: bool = False) -> None:
        self._trusts_beggars = trusts_beggars
        self._trump, self._declarer = view.trump, view.declarer
        self._point_ranges: dict[Seat, tuple[int, int]] = {}  # Calls imply these ranges.
        self._beggar: Seat | None = None
        self._turns: list[tuple[Board, Seat, Card]] = []
        self._bettel_turns: list[tuple[play.PublicFacts, Seat, Card]] = []
        self._played: dict[Seat, list[Card]] = {}
        for board, seat, move in _replayed(view.board):
            if seat is view.seat:
                continue
            if move is BETTEL:
                self._beggar = seat
            elif isinstance(move, Bid | Call):
                implied = bidding.points_implied(board, move)
                least, most = self._point_ranges.get(seat, (implied[0], implied[-1]))
                self._point_ranges[seat] = max(least, implied[0]), min(most, implied[-1])
            elif isinstance(move, Card):
                if board.bid is BETTEL:
                    self._bettel_turns.append((play.public_facts(board), seat, move))
                else:
                    self._turns.append((board, seat, move))
                self._played.setdefault(seat, []).append(move)

    def of_calls(self, deal: Deal) -> float:
        """Rates how well the hands explain the auction and the trumps named."""
        off = 0
        for seat, (least, most) in self._point_ranges.items():
            hand = self._starting_hand(deal, seat)
            best = bidding.best_points(hand)
            off += max(least - best, best - most, 0)
            if seat is self._declarer and self._trump:
                off += best - bidding.points_by_suit(hand)[self._trump]
        off = min(off, len(_WEIGHT_BY_POINTS_OFF) - 1)
        return _WEIGHT_BY_POINTS_OFF[off] * self.of_bettel(deal)

    def of_bettel(self, deal: Deal) -> float:
        """Rates how well the beggar's hand explains its bid, if another seat has bid Bettel."""
        if not self._beggar:
            return 1
        chance = policy.chance(bits(self._starting_hand(deal, self._beggar)))
        if self._trusts_beggars:
            return 1 if chance >= _TRUSTED_BETTEL_CHANCE else _LEAST_BETTEL_WEIGHT
        share = min(chance / _SOUND_BETTEL_CHANCE, 1)
        return max(share * share * share, _LEAST_BETTEL_WEIGHT)

    def of_cards(self, deal: Deal) -> float:
        """Rates how well the hands explain the cards played from them."""
        weight, hands = 1.0, {seat: self._starting_hand(deal, seat) for seat in self._played}
        for facts, seat, card in self._bettel_turns:
            weight *= policy.likelihood(facts, bits(hands[seat]), play.NUMBER[card])
            hands[seat].remove(card)
        for board, seat, card in self._turns:
            hand = hands[seat]
            if len(board.duty(hand)[1]) > 1:
                usual = card_play.card(View(seat, arranged(hand), board))
                weight *= 1 if usual is card else _UNEXPECTED_CARD_WEIGHT
            hand.remove(card)
        return weight

    def _starting_hand(self, deal: Deal, seat: Seat) -> list[Card]:
        return deal[seat] + self._played.get(seat, [])


def resampled(
    deals: Weighted, likelihood: Callable[[Deal], float], tries: float, chance: Random
) -> Weighted:
    """Weighs the deals by their likelihood, and keeps about one in `tries`, mostly likely ones.

    A deal below the threshold is kept at random, and its weight then grows to make up for those
    that were dropped. So an average over the deals kept estimates the average over them all.
    """
    weighed = ((weight * likelihood(deal), deal) for weight, deal in deals)
    if tries <= 1:
        yield from weighed
        return
    first = list(islice(weighed, int(8 * tries)))
    weights = [weight for weight, _ in first]
    threshold = min(max(weights), tries * fsum(weights) / len(weights))
    for weight, deal in chain(first, weighed):
        # The chance has a floor, because one very likely deal can set the threshold far too high.
        kept = min(max(weight / threshold, _LEAST_KEPT / tries), 1)
        if chance.random() < kept:
            yield weight / kept, deal


def _replayed(now: Board) -> Iterator[tuple[Board, Seat, object]]:
    """Yields each move so far, with the board on which it was made and its seat."""
    if now.calls:
        board = Board(now.dealer, now.rules, AUCTION, LEFT_OF[now.dealer])
    else:  # The game is an ending, or no move has been made.
        won = sum(trick.winner is now.declarer for trick in now.tricks)
        board = now._replace(taken=now.taken - won, trick=arranged(()), tricks=(), history=())
    for seat, move in now.history:
        board = board._replace(to_move=seat)
        yield board, seat, move
        board = board.after(move)
