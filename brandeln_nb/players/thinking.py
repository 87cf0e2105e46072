"""Choosing a move by trying it on deals that fit the view.

A deal can be played out in two ways. Perfect play, by the solver, credits everybody with seeing
all hands. Plain play, by the rules of thumb, misses the fine points. Real play lies between.
"""

from collections.abc import Sequence
from functools import cached_property
from itertools import islice
from math import fsum
from random import Random
from typing import NamedTuple

from brandeln_nb.players.heuristics import bidding, card_play
from brandeln_nb.players.sampling import playout
from brandeln_nb.players.sampling.comparison import MoveComparison
from brandeln_nb.players.sampling.deals import Deal, Deals
from brandeln_nb.players.sampling.inference import Evidence, Weighted, sifted
from brandeln_nb.players.sampling.knowledge import Knowledge, of_suit
from brandeln_nb.rules.auction import BETTEL, HOLD, PASS, STAKE, Bid
from brandeln_nb.rules.board import AUCTION, PLAY, Board, Move
from brandeln_nb.rules.cards import STRENGTH, SUITS, Card, Suit
from brandeln_nb.rules.view import View
from brandeln_nb.solver import exact
from brandeln_nb.solver.search import Search


class Style(NamedTuple):
    samples: int  # The most deals tried for one move.
    doubt: float  # The standard errors by which a move must beat the usual one.
    plain: float  # The share of plain play in a card's score.
    wary: float = 0  # The share of perfect defence in the chance of its own Bettel.
    rescues: float = 0  # The share of its contracts, lost in a trial, that it expects to make.
    hears_calls: bool = False
    reads_cards: bool = False
    thorough: bool = False  # It tries every legal move on every deal.


CLUB = Style(samples=24, doubt=1.0, plain=0.7)
EXPERT = Style(
    samples=96, doubt=0.3, plain=0.7, wary=0.3, rescues=0.15, hears_calls=True, reads_cards=True
)
# The coach does not take the learner, or anybody else, to play by the rules of thumb.
COACH = Style(samples=96, doubt=0, plain=0, hears_calls=True, thorough=True)

# Calls and trumps further than this from what the hand counts are not worth a trial.
_POINTS_SHORT, _BETTEL_DANGER, _POINTS_BEHIND = 8, 6, 6
_USUALLY_MADE = 0.7  # What a player who does not weigh the auction thinks of another's bid.
_TIE_BREAK_DEALS, _ODDS_DEALS = 12, 50
# A clear gap is so many standard errors, and enough to matter: in tokens, or in chance.
_ERRORS, _TOKENS, _CHANCE = 2.5, 1.0, 0.05


def usual(view: View) -> Move:
    """The move that the rules of thumb make."""
    if view.phase is PLAY:
        return card_play.card(view)
    return bidding.call(view) if view.phase is AUCTION else bidding.trumps(view)


class Thinker:
    """One seat's thoughts on its turn. Calls are scored in tokens, all else as a chance."""

    def __init__(self, view: View, style: Style, seed: int) -> None:
        self.view, self.style, self.seed = view, style, seed
        self.board = view.board
        self.usual = usual(view)
        # Sampled deals share many endings, so one search serves them all.
        self._search = Search(view.rules, bettel=view.phase is PLAY and view.bid is BETTEL)

    def choose(self) -> Move:
        moves = self.candidates()
        if len(moves) == 1:
            return self.usual
        if self.view.phase is PLAY and self.board.made is not None:
            return self._for_tricks(moves, self._deals())
        trial, best = self.trial, self.trial.best
        equals = [move for move in trial.running if not trial.beats(best, move)]
        if self.usual not in equals and not trial.beats(best, self.usual, self.style.doubt):
            return self.usual
        if self.view.phase is PLAY and equals[1:]:
            return self._for_tricks(equals, zip(trial.weights, trial.deals, strict=True))
        return equals[0]

    def value(self, move: Move) -> float:
        """The tokens that this seat expects from the deal, after a move that was tried."""
        if self.view.phase is AUCTION:
            return self.trial.mean(move)
        assert self.board.bid
        stakes = 3 if self.board.declarer is self.view.seat else 1
        return stakes * STAKE[self.board.bid] * (2 * self.chance(move) - 1)

    def chance(self, move: Move) -> float:
        """That this seat's side gets its way, after a card or a trump suit that was tried."""
        if self.board.made is not None:
            return float(self.board.made is (self.board.declarer is self.view.seat))
        return self.trial.mean(self.stand_in(move))

    def clearly_beats(self, move: Move, other: Move) -> bool:
        """Whether a move is better by more than the luck of the samples, and enough to matter."""
        if self.view.phase is PLAY and self.board.made is not None:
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
        phase = self.view.phase
        score = self._cards if phase is PLAY else self._calls if phase is AUCTION else self._trumps
        whole = len(self._fitting) <= self.style.samples
        moves, style = self.candidates(), self.style
        return MoveComparison(moves, self._deals(), score, style.samples, whole, style.thorough)

    def odds(self, bid: Bid, trump: Suit) -> float:
        """The chance of making a bid as declarer. Bettel ignores `trump`."""
        seat, named = self.view.seat, None if bid is BETTEL else trump
        board = self.board._replace(phase=PLAY, declarer=seat, bid=bid, trump=named)
        tried = [(w, self._chance(board, deal)) for w, deal in islice(self._deals(), _ODDS_DEALS)]
        return fsum(weight * chance for weight, chance in tried) / fsum(w for w, _ in tried)

    def _for_tricks(self, moves: list[Move], deals: Weighted) -> Move:
        """Where the bid does not depend on the card, play for tricks: others may yet go wrong."""
        cards = [move for move in moves if isinstance(move, Card)]
        tricks = MoveComparison(cards, deals, self._tricks, _TIE_BREAK_DEALS)
        cards = [card for card in cards if not tricks.beats(tricks.best, card, errors=1)]
        return exact.natural(self.board, cards, self.usual)

    @cached_property
    def _fitting(self) -> Deals:
        return Deals(self.view)

    def _deals(self) -> Weighted:
        fitting, chance, style = self._fitting, Random(self.seed), self.style
        deals: Weighted = ((1.0, deal) for deal in fitting.shuffled(chance))
        evidence, plenty = Evidence(self.view), len(fitting) / style.samples
        for_cards = min(plenty, 4) if style.reads_cards and self.board.plays else 1
        if style.hears_calls:
            deals = sifted(
                deals, evidence.of_calls, min(plenty / for_cards, 40 / for_cards), chance
            )
        if style.reads_cards:
            deals = sifted(deals, evidence.of_cards, for_cards, chance)
        return deals

    def _within_reach(self, call: Move) -> bool:
        hand = self.view.hand
        if call is PASS or call is BETTEL:
            return call is PASS or bidding.danger(hand) <= _BETTEL_DANGER
        needed = bidding.EVEN_CHANCE[Bid(self.board.bid or "" if call is HOLD else call)]
        return bidding.best_points(hand) + _POINTS_SHORT >= needed

    def _calls(self, deal: Deal, calls: Sequence[Move]) -> dict[Move, float]:
        tokens: dict[object, float] = {}  # Several calls may lead to one contract.
        scores = {}
        for call in calls:
            board = playout.contract(self.board.after(call), deal, self.view.seat)
            contract = board.declarer, board.bid
            if contract not in tokens:
                tokens[contract] = self._tokens(board, deal)
            scores[call] = tokens[contract]
        return scores

    def _tokens(self, board: Board, deal: Deal) -> float:
        if not board.bid:
            return 0
        if board.declarer is self.view.seat:
            fails = (1 - self._chance(board, deal)) * (1 - self.style.rescues)
            return 3 * STAKE[board.bid] * (1 - 2 * fails)
        made = playout.is_made(board, deal) if self.style.hears_calls else _USUALLY_MADE
        return STAKE[board.bid] * (1 - 2 * made)

    def _trumps(self, deal: Deal, suits: Sequence[Move]) -> dict[Move, float]:
        return {suit: self._chance(self.board.after(suit), deal) for suit in suits}

    def _chance(self, board: Board, deal: Deal) -> float:
        """That this seat makes its contract on a deal, before the first lead."""
        plain = playout.is_made(board, deal)
        if board.bid is not BETTEL:
            return (plain + exact.makes(board, deal, self._search)) / 2
        # Defenders who saw all hands would beat far too many, and beginners beat too few.
        wary = self.style.wary
        return plain + wary * (exact.makes_bettel(deal, self.view.seat) - plain) if wary else plain

    def _cards(self, deal: Deal, moves: Sequence[Move]) -> dict[Move, float]:
        cards = [move for move in moves if isinstance(move, Card)]
        perfect = exact.card_makes(self.board, deal, search=self._search, only=cards)
        scores: dict[Move, float] = {}
        for card in cards:
            made: float = perfect[card]
            if self.style.plain:
                made += self.style.plain * (playout.is_made(self.board, deal, card) - made)
            scores[card] = made if self.board.declarer is self.view.seat else 1 - made
        return scores

    def _tricks(self, deal: Deal, cards: Sequence[Card]) -> dict[Card, float]:
        solve = exact.card_avoids if self.board.bid is BETTEL else exact.card_values
        values = solve(self.board, deal, search=self._search, only=cards)
        sign = 1 if self.board.declarer is self.view.seat else -1
        return {card: sign * values[card] for card in cards}
