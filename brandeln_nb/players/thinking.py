"""Chooses a move by trying the candidates on deals that fit what the seat has seen."""

from functools import cached_property
from random import Random

from brandeln_nb.players.bettel import policy
from brandeln_nb.players.heuristics import bidding, card_play
from brandeln_nb.players.sampling import playout
from brandeln_nb.players.sampling.comparison import MoveComparison
from brandeln_nb.players.sampling.deals import Deals
from brandeln_nb.players.sampling.inference import Evidence, Weighted, resampled
from brandeln_nb.players.sampling.knowledge import Knowledge, of_suit
from brandeln_nb.players.scoring import LEAST_BETTEL_CHANCE, Scorer
from brandeln_nb.players.styles import Style
from brandeln_nb.rules.auction import BETTEL, PASS, bid_of
from brandeln_nb.rules.board import AUCTION, PLAY, Move
from brandeln_nb.rules.cards import STRENGTH, SUITS, Card
from brandeln_nb.rules.payout import expected_tokens
from brandeln_nb.rules.view import View
from brandeln_nb.solver import exact
from brandeln_nb.solver.packed import bits

_MOST_POINTS_SHORT = 8  # A bid is not tried if the hand lacks more points than this.
_MOST_POINTS_BEHIND = 6  # A suit is not tried as trumps if the best suit leads it by more.
_TIE_BREAK_DEALS = 12
_MOST_DRAWS_PER_SAMPLE = 40
# To be clearly better, a move must lead by this many standard errors and by enough to matter.
_CLEAR_ERRORS, _CLEAR_TOKENS, _CLEAR_CHANCE = 2.5, 1.0, 0.05
_CLOSE_TOKENS, _CLOSE_CHANCE = 3.0, 0.15


def default_move(view: View) -> Move:
    """Returns the move that a playout would make. It needs no sampled deals."""
    if view.phase is PLAY:
        return policy.card(view) if view.bid is BETTEL else card_play.card(view)
    return playout.call(view) if view.phase is AUCTION else bidding.trumps(view)


class Thinker:
    """Compares one seat's moves on one turn: calls in tokens, and other moves by their chance."""

    def __init__(self, view: View, style: Style, seed: int) -> None:
        self.view, self.style, self.seed = view, style, seed
        self.board = view.board
        self.default_move = default_move(view)
        self._scorer = Scorer(view, style)
        in_bettel = view.phase is PLAY and view.bid is BETTEL
        self._samples = style.bettel_samples if in_bettel else style.samples
        self._work_limit = style.bettel_work_limit if in_bettel else style.work_limit

    def choose(self) -> Move:
        cards = [move for move in self.best_moves if isinstance(move, Card)]
        return exact.natural(self.board, cards, self.default_move) if cards else self.best_moves[0]

    def value(self, move: Move) -> float:
        """Returns the tokens that this seat expects from the deal after one of the candidates."""
        if self.view.phase is AUCTION:
            return self.comparison.mean(move)
        assert self.board.bid
        declaring = self.board.declarer is self.view.seat
        return expected_tokens(self.board.bid, self.chance(move), declaring)

    def chance(self, move: Move) -> float:
        """Returns the chance that this seat's side wins after a candidate card or trump suit."""
        if self.board.made is not None:
            return float(self.board.made is (self.board.declarer is self.view.seat))
        return self.comparison.mean(self.representative(move))

    def clearly_beats(self, move: Move, other: Move) -> bool:
        """Tells whether a move is better by more than sampling noise, and enough to matter."""
        if self.board.made is not None:
            return False
        enough = _CLEAR_TOKENS if self.view.phase is AUCTION else _CLEAR_CHANCE
        move, other = self.representative(move), self.representative(other)
        return self.comparison.beats(move, other, _CLEAR_ERRORS, enough)

    def is_close(self, move: Move, other: Move) -> bool:
        """Tells whether two values are near each other. A wide gap can be mere noise too."""
        if self.view.phase is AUCTION:
            return abs(self.value(move) - self.value(other)) <= _CLOSE_TOKENS
        return abs(self.chance(move) - self.chance(other)) <= _CLOSE_CHANCE

    def is_sound(self, move: Move) -> bool:
        """Tells whether no other move clearly beats this one."""
        return not any(self.clearly_beats(other, move) for other in self.view.legal_moves)

    def nothing_matters(self) -> bool:
        """Tells whether all moves did alike in every deal. In an even guess, they do not."""
        first, *others = self.comparison.scores.values()
        return all(scores == first for scores in others)

    def candidates(self) -> list[Move]:
        """Lists the moves worth trying, with the default move first."""
        view, moves = self.view, self.view.legal_moves
        if view.phase is PLAY:
            worth_trying = [self.representative(move) for move in moves]
        elif self.style.tries_every_move:
            worth_trying = list(moves)
        elif view.phase is AUCTION:
            worth_trying = [move for move in moves if self._is_worth_trying(move)]
        else:
            points = bidding.points_by_suit(view.hand)
            least = max(points.values()) - _MOST_POINTS_BEHIND
            worth_trying = [s for s in SUITS if points[s] >= least and of_suit(view.hand, s)]
        return list(dict.fromkeys([self.default_move, *worth_trying]))

    def representative(self, move: Move) -> Move:
        """Returns the card that is tried for all the cards that are equivalent to this one.

        Cards of a suit are equivalent if no unseen card and no card of the trick lies between them.
        """
        if not isinstance(move, Card):
            return move
        strength = STRENGTH[self.board.trump]
        others = [*Knowledge(self.view).out(move.suit), *of_suit(self.board.trick, move.suit)]

        def place(card: Card) -> int:
            return sum(strength[other] > strength[card] for other in others)

        alike = [c for c in of_suit(self.view.hand, move.suit) if place(c) == place(move)]
        return exact.natural(self.board, alike, self.default_move)

    def try_a_deal(self) -> bool:
        """Does one small piece of the comparison. It returns False once no deal is left to try."""
        comparison = self._comparison_so_far
        try:
            return comparison.try_a_deal()
        except BaseException:
            del self._comparison_so_far  # If a cell is interrupted, the next call must begin anew.
            raise

    @cached_property
    def comparison(self) -> MoveComparison[Move]:
        while self.try_a_deal():
            pass
        return self._comparison_so_far

    @cached_property
    def _comparison_so_far(self) -> MoveComparison[Move]:
        deals, most = self._sample_deals(), self._samples
        if not (exhaustive := len(self._possible_deals) <= most):
            deals = self._until_work_limit(deals, self._work_limit)
        moves, score = self.candidates(), self._scorer.scores
        return MoveComparison(moves, deals, score, most, exhaustive, self.style.tries_every_move)

    @cached_property
    def best_moves(self) -> list[Move]:
        """Lists the moves that this seat likes best and has no reason to choose between."""
        moves = self.candidates()
        if len(moves) == 1:
            return moves
        if self.board.made is not None:
            return self._best_for_tricks(moves, self._sample_deals())
        comparison, best = self.comparison, self.comparison.best
        equals = [move for move in comparison.remaining if not comparison.beats(best, move)]
        default, errors = self.default_move, self.style.errors_to_deviate
        if default not in equals and not comparison.beats(best, default, errors):
            return [default]
        if self.view.phase is PLAY and equals[1:]:
            compared = zip(comparison.weights, comparison.deals, strict=True)
            return self._best_for_tricks(equals, compared)
        return equals

    def _best_for_tricks(self, moves: list[Move], deals: Weighted) -> list[Move]:
        """Keeps the cards that win most tricks, for use when the bid does not depend on them."""
        cards = [move for move in moves if isinstance(move, Card)]
        deals = self._until_work_limit(deals, self._work_limit // 4)
        tricks = MoveComparison(cards, deals, self._scorer.tricks, _TIE_BREAK_DEALS).finish()
        return [card for card in cards if not tricks.beats(tricks.best, card, errors=1)]

    def _until_work_limit(self, deals: Weighted, work: int) -> Weighted:
        """Yields these deals until scoring them has cost this much work."""
        limit = self._scorer.work + work
        for weighted in deals:
            yield weighted
            if self._scorer.work >= limit:
                return

    @cached_property
    def _possible_deals(self) -> Deals:
        return Deals(self.view)

    def _sample_deals(self) -> Weighted:
        possible, chance, style = self._possible_deals, Random(self.seed), self.style
        deals: Weighted = ((1.0, deal) for deal in possible.shuffled(chance))
        evidence = Evidence(self.view, style.trusts_beggars and self.view.phase is AUCTION)
        tries = min(len(possible), _MOST_DRAWS_PER_SAMPLE * style.samples) / self._samples
        bettel = self.board.bid is BETTEL
        infers_from_cards = style.infers_from_bettel_cards if bettel else style.infers_from_cards
        for_cards = min(tries, 4) if infers_from_cards and self.board.plays else 1
        if style.infers_from_calls or bettel:
            likelihood = evidence.of_calls if style.infers_from_calls else evidence.of_bettel
            deals = resampled(deals, likelihood, tries / for_cards, chance)
        if infers_from_cards:
            deals = resampled(deals, evidence.of_cards, for_cards, chance)
        return deals

    def _is_worth_trying(self, call: Move) -> bool:
        hand = self.view.hand
        if call is PASS or call is BETTEL:
            return call is PASS or policy.chance(bits(hand)) >= LEAST_BETTEL_CHANCE
        needed = bidding.EVEN_CHANCE[bid_of(call, self.board.bid)]
        return bidding.best_points(hand) + _MOST_POINTS_SHORT >= needed


class ThinkerWithoutBettel(Thinker):
    """Compares only the calls other than Bettel."""

    def __init__(self, view: View, style: Style, seed: int) -> None:
        super().__init__(view, style, seed)
        if self.default_move is BETTEL:
            self.default_move = bidding.call_without_bettel(view)

    def candidates(self) -> list[Move]:
        return [move for move in super().candidates() if move is not BETTEL]
