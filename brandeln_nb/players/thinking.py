"""Choosing a move by trying it on deals that fit the view."""

from functools import cached_property
from random import Random

from brandeln_nb.players.bettel import policy
from brandeln_nb.players.heuristics import bidding, card_play
from brandeln_nb.players.sampling import playout
from brandeln_nb.players.sampling.comparison import MoveComparison
from brandeln_nb.players.sampling.deals import Deals
from brandeln_nb.players.sampling.inference import Evidence, Weighted, sifted
from brandeln_nb.players.sampling.knowledge import Knowledge, of_suit
from brandeln_nb.players.scoring import Scorer
from brandeln_nb.players.styles import Style
from brandeln_nb.rules.auction import BETTEL, PASS, bid_of
from brandeln_nb.rules.board import AUCTION, PLAY, Move
from brandeln_nb.rules.cards import STRENGTH, SUITS, Card
from brandeln_nb.rules.payout import expected_tokens
from brandeln_nb.rules.view import View
from brandeln_nb.solver import exact
from brandeln_nb.solver.packed import bits

# Calls and trumps further than this from what the hand counts are not worth a trial.
_POINTS_SHORT, _BETTEL_CHANCE, _POINTS_BEHIND = 8, 0.3, 6
_TIE_BREAK_DEALS = 12
_DRAWS = 40  # For each of a style's `samples`, at most so many deals are weighed.
# A clear gap is so many standard errors, and enough to matter: in tokens, or in chance.
_ERRORS, _TOKENS, _CHANCE = 2.5, 1.0, 0.05


def usual(view: View) -> Move:
    """The move that plain play makes, which needs no trial."""
    if view.phase is PLAY:
        return policy.card(view) if view.bid is BETTEL else card_play.card(view)
    return playout.call(view) if view.phase is AUCTION else bidding.trumps(view)


class Thinker:
    """One seat's thoughts on its turn. Calls are scored in tokens, all else as a chance."""

    def __init__(self, view: View, style: Style, seed: int) -> None:
        self.view, self.style, self.seed = view, style, seed
        self.board = view.board
        self.usual = usual(view)
        self._scorer = Scorer(view, style)
        in_bettel = view.phase is PLAY and view.bid is BETTEL
        self._samples = style.bettel_samples if in_bettel else style.samples

    def choose(self) -> Move:
        return self._choice

    def value(self, move: Move) -> float:
        """The tokens that this seat expects from the deal, after a move that was tried."""
        if self.view.phase is AUCTION:
            return self.trial.mean(move)
        assert self.board.bid
        declaring = self.board.declarer is self.view.seat
        return expected_tokens(self.board.bid, self.chance(move), declaring)

    def chance(self, move: Move) -> float:
        """That this seat's side gets its way, after a card or a trump suit that was tried."""
        if self.board.made is not None:
            return float(self.board.made is (self.board.declarer is self.view.seat))
        return self.trial.mean(self.stand_in(move))

    def clearly_beats(self, move: Move, other: Move) -> bool:
        """Whether a move is better by more than the luck of the samples, and enough to matter."""
        if self.board.made is not None:
            return False
        enough = _TOKENS if self.view.phase is AUCTION else _CHANCE
        return self.trial.beats(self.stand_in(move), self.stand_in(other), _ERRORS, enough)

    def candidates(self) -> list[Move]:
        """The moves worth trying, with the usual one first."""
        view, moves = self.view, self.view.legal_moves
        if view.phase is PLAY:
            worthy = [self.stand_in(move) for move in moves]
        elif self.style.thorough:
            worthy = list(moves)
        elif view.phase is AUCTION:
            worthy = [move for move in moves if self._within_reach(move)]
        else:
            points = bidding.points_by_suit(view.hand)
            least = max(points.values()) - _POINTS_BEHIND
            worthy = [s for s in SUITS if points[s] >= least and of_suit(view.hand, s)]
        return list(dict.fromkeys([self.usual, *worthy]))

    def stand_in(self, move: Move) -> Move:
        """Cards with no live card between them are alike, so one is tried for all."""
        if not isinstance(move, Card):
            return move
        strength = STRENGTH[self.board.trump]
        others = [*Knowledge(self.view).out(move.suit), *of_suit(self.board.trick, move.suit)]

        def place(card: Card) -> int:
            return sum(strength[other] > strength[card] for other in others)

        alike = [c for c in of_suit(self.view.hand, move.suit) if place(c) == place(move)]
        return exact.natural(self.board, alike, self.usual)

    @cached_property
    def trial(self) -> MoveComparison[Move]:
        whole, most = len(self._fitting) <= self._samples, self._samples
        deals = self._deals() if whole else self._affordable(self._deals(), self.style.work)
        moves, score = self.candidates(), self._scorer.scores
        return MoveComparison(moves, deals, score, most, whole, self.style.thorough)

    @cached_property
    def _choice(self) -> Move:
        moves = self.candidates()
        if len(moves) == 1:
            return self.usual
        if self.board.made is not None:
            return self._for_tricks(moves, self._deals())
        trial, best = self.trial, self.trial.best
        equals = [move for move in trial.running if not trial.beats(best, move)]
        if self.usual not in equals and not trial.beats(best, self.usual, self.style.doubt):
            return self.usual
        if self.view.phase is PLAY and equals[1:]:
            return self._for_tricks(equals, self._tried())
        return equals[0]

    def _for_tricks(self, moves: list[Move], deals: Weighted) -> Move:
        """Where the bid does not depend on the card, play for tricks: others may yet go wrong."""
        cards = [move for move in moves if isinstance(move, Card)]
        deals = self._affordable(deals, self.style.work // 4)
        tricks = MoveComparison(cards, deals, self._scorer.tricks, _TIE_BREAK_DEALS)
        cards = [card for card in cards if not tricks.beats(tricks.best, card, errors=1)]
        return exact.natural(self.board, cards, self.usual)

    def _affordable(self, deals: Weighted, work: int) -> Weighted:
        """The first of these deals, until so much work has gone into them."""
        limit = self._scorer.work + work
        for weighted in deals:
            yield weighted
            if self._scorer.work >= limit:
                return

    def _tried(self) -> Weighted:
        return zip(self.trial.weights, self.trial.deals, strict=True)

    @cached_property
    def _fitting(self) -> Deals:
        return Deals(self.view)

    def _deals(self) -> Weighted:
        fitting, chance, style = self._fitting, Random(self.seed), self.style
        deals: Weighted = ((1.0, deal) for deal in fitting.shuffled(chance))
        evidence = Evidence(self.view)
        tries = min(len(fitting), _DRAWS * style.samples) / self._samples
        reads = style.reads_bettel if self.board.bid is BETTEL else style.reads_cards
        for_cards = min(tries, 4) if reads and self.board.plays else 1
        if style.hears_calls or self.board.bid is BETTEL:
            likelihood = evidence.of_calls if style.hears_calls else evidence.of_bettel
            deals = sifted(deals, likelihood, tries / for_cards, chance)
        if reads:
            deals = sifted(deals, evidence.of_cards, for_cards, chance)
        return deals

    def _within_reach(self, call: Move) -> bool:
        hand = self.view.hand
        if call is PASS or call is BETTEL:
            return call is PASS or policy.chance(bits(hand)) >= _BETTEL_CHANCE
        needed = bidding.EVEN_CHANCE[bid_of(call, self.board.bid)]
        return bidding.best_points(hand) + _POINTS_SHORT >= needed
