"""Scores a seat's moves on one deal: a call in tokens, and any other move as a chance to win.

A deal is finished in two ways. The solver plays perfectly, as if everybody saw all hands. A playout
(`playout.py`) follows simple rules and misses the fine points. Real play lies between the two.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice
from random import Random

from brandeln_nb.players.bettel import policy
from brandeln_nb.players.bettel.play import PublicFacts, public_facts
from brandeln_nb.players.heuristics import bidding
from brandeln_nb.players.sampling import playout
from brandeln_nb.players.sampling.deals import Deal, Deals
from brandeln_nb.players.styles import Style
from brandeln_nb.rules.auction import BETTEL, STAKE, TRICKS_NEEDED, Bid
from brandeln_nb.rules.board import AUCTION, PLAY, Board, Move
from brandeln_nb.rules.cards import Card
from brandeln_nb.rules.payout import expected_tokens
from brandeln_nb.rules.view import View
from brandeln_nb.solver import exact
from brandeln_nb.solver.packed import bits
from brandeln_nb.solver.search import Search

LEAST_BETTEL_CHANCE = 0.3  # A hand with a lower chance is not worth a close look.
_USUALLY_MADE = 0.7  # A style that ignores calls assumes that others' bids succeed this often.
_WORK_PER_TRICK = 7  # A trick of a playout takes as long as this many of the solver's positions.


class Scorer:
    def __init__(self, view: View, style: Style) -> None:
        self.view, self.board, self.style = view, view.board, style
        # Sampled deals share many endings, so one search serves them all.
        self._search = Search(view.rules, bettel=view.phase is PLAY and view.bid is BETTEL)
        self._tricks_played_out = 0

    @property
    def work(self) -> int:
        """Measures the effort so far. It counts and does not time, so all machines agree."""
        return sum(map(len, self._search.cache)) + _WORK_PER_TRICK * self._tricks_played_out

    def scores(self, deal: Deal, moves: Sequence[Move]) -> dict[Move, float]:
        if self.board.phase is PLAY:
            return self._score_cards(deal, [move for move in moves if isinstance(move, Card)])
        if self.board.phase is AUCTION:
            return self._score_calls(deal, moves)
        return {suit: self._chance_to_make(self.board.after(suit), deal) for suit in moves}

    def _chance_to_make(self, board: Board, deal: Deal, tricks: int | None = None) -> float:
        """Estimates this seat's chance to make its bid. `tricks` are those won in a playout."""
        assert board.bid
        if board.bid is BETTEL:
            deals = [deal, *islice(self._extra_deals, self.style.extra_bettel_deals)]
            made = sum(self._is_made_in_playout(board, each) for each in deals) / len(deals)
            return made if made == 1 else made * (1 - self.style.catch_rate)
        needed = TRICKS_NEEDED[board.bid]
        in_playout = self._is_made_in_playout(board, deal) if tricks is None else tricks >= needed
        made = (in_playout + exact.makes(board, deal, self._search)) / 2
        return made + self.style.rescue_rate * (1 - made)

    @cached_property
    def _extra_deals(self) -> Iterator[Deal]:
        """Yields more deals for this seat's Bettel, whose 42 tokens magnify any noise.

        They ignore the others' calls, which hardly change a Bettel's chance.
        """
        hand = bits(self.view.hand)
        if policy.chance(hand) >= LEAST_BETTEL_CHANCE:
            yield from Deals(self.view).shuffled(Random(hand))

    def tricks(self, deal: Deal, cards: Sequence[Card]) -> dict[Card, float]:
        """Scores cards by the tricks of perfect play. A higher score is better for this seat."""
        values = exact.card_values(self.board, deal, search=self._search, only=cards)
        sign = 1 if self.board.declarer is self.view.seat else -1
        return {card: sign * values[card] for card in cards}

    def _score_calls(self, deal: Deal, calls: Sequence[Move]) -> dict[Move, float]:
        """Scores calls in tokens. The seat passes afterwards, so no later overbid is counted."""
        seat = self.view.seat
        boards = {call: playout.contract(self.board.after(call), deal, seat) for call in calls}
        # Several calls may lead to one contract, and one playout serves all this seat's bids.
        contracts = {(board.declarer, board.bid): board for board in boards.values()}
        own = next((b for b in contracts.values() if b.declarer is seat and b.trump), None)
        tricks = own and self._play_out(own._replace(bid=self._likely_bid), deal, to_end=True).taken
        tokens = {key: self._tokens(board, deal, tricks) for key, board in contracts.items()}
        return {call: tokens[board.declarer, board.bid] for call, board in boards.items()}

    @cached_property
    def _likely_bid(self) -> Bid:
        points = bidding.best_points(self.view.hand)
        return min(bidding.EVEN_CHANCE, key=lambda bid: abs(bidding.EVEN_CHANCE[bid] - points))

    def _tokens(self, board: Board, deal: Deal, tricks: int | None) -> float:
        if not board.bid:
            return 0
        if board.declarer is self.view.seat:
            return expected_tokens(board.bid, self._chance_to_make(board, deal, tricks))
        plays_it_out = self.style.infers_from_calls or board.bid is BETTEL
        made = self._is_made_in_playout(board, deal) if plays_it_out else _USUALLY_MADE
        if board.bid is not BETTEL:
            made += self.style.others_rescue_rate * (1 - made)
        return STAKE[board.bid] * (1 - 2 * made)

    def _score_cards(self, deal: Deal, cards: list[Card]) -> dict[Move, float]:
        board = self.board
        assert board.declarer
        share = self.style.bettel_playout_share if board.bid is BETTEL else self.style.playout_share
        made = dict.fromkeys(cards, 0.0)
        if share < 1:
            perfect = exact.card_makes(board, deal, search=self._search, only=cards)
            made = {card: (1 - share) * perfect[card] for card in cards}
        for card in cards if share else ():
            if board.bid is BETTEL:
                made[card] += share * playout.bettel(self._public_facts, board.declarer, deal, card)
            else:
                made[card] += share * bool(self._play_out(board, deal, card).made)
        declaring = board.declarer is self.view.seat
        return {card: made[card] if declaring else 1 - made[card] for card in cards}

    @cached_property
    def _public_facts(self) -> PublicFacts:
        return public_facts(self.board)

    def _is_made_in_playout(self, board: Board, deal: Deal) -> bool:
        assert board.declarer
        if board.bid is BETTEL:
            return playout.bettel(PublicFacts(), board.declarer, deal)
        return bool(self._play_out(board, deal).made)

    def _play_out(
        self, board: Board, deal: Deal, card: Card | None = None, to_end: bool = False
    ) -> Board:
        end = playout.with_trumps(board, deal, card, to_end)
        self._tricks_played_out += len(end.tricks) - len(board.tricks)
        return end
