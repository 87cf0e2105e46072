"""What a seat's moves come to on one deal. Calls are scored in tokens, all else as a chance.

A deal can be played out in two ways. Perfect play, by the solver, credits everybody with seeing
all hands. Plain play (`playout.py`) misses the fine points. Real play lies between.
"""

from collections.abc import Sequence
from functools import cached_property

from brandeln_nb.players.bettel.play import Known, known_on
from brandeln_nb.players.heuristics import bidding
from brandeln_nb.players.sampling import playout
from brandeln_nb.players.sampling.deals import Deal
from brandeln_nb.players.styles import Style
from brandeln_nb.rules.auction import BETTEL, STAKE, TRICKS_NEEDED, Bid
from brandeln_nb.rules.board import AUCTION, PLAY, Board, Move
from brandeln_nb.rules.cards import Card
from brandeln_nb.rules.payout import expected_tokens
from brandeln_nb.rules.view import View
from brandeln_nb.solver import exact
from brandeln_nb.solver.search import Search

_USUALLY_MADE = 0.7  # What a player who does not weigh the auction thinks of another's bid.
_PLAIN_TRICK = 7  # A trick of plain play takes as long as so many of the solver's positions.


class Scorer:
    def __init__(self, view: View, style: Style) -> None:
        self.view, self.board, self.style = view, view.board, style
        # Sampled deals share many endings, so one search serves them all.
        self._search = Search(view.rules, bettel=view.phase is PLAY and view.bid is BETTEL)
        self._plain_tricks = 0

    @property
    def work(self) -> int:
        """The effort so far. It is counted and not timed, so that any machine chooses alike."""
        return sum(map(len, self._search.known)) + _PLAIN_TRICK * self._plain_tricks

    def scores(self, deal: Deal, moves: Sequence[Move]) -> dict[Move, float]:
        if self.board.phase is PLAY:
            return self._cards(deal, [move for move in moves if isinstance(move, Card)])
        if self.board.phase is AUCTION:
            return self._calls(deal, moves)
        return {suit: self.declares(self.board.after(suit), deal) for suit in moves}

    def declares(self, board: Board, deal: Deal, tricks: int | None = None) -> float:
        """The chance that this seat makes its contract. `tricks` are its own in plain play."""
        assert board.bid
        if board.bid is BETTEL:
            return self._plainly_made(board, deal)
        needed = TRICKS_NEEDED[board.bid]
        plain = self._plainly_made(board, deal) if tricks is None else tricks >= needed
        made = (plain + exact.makes(board, deal, self._search)) / 2
        return made + self.style.rescues * (1 - made)

    def tricks(self, deal: Deal, cards: Sequence[Card]) -> dict[Card, float]:
        """For this seat's side, with perfect play."""
        values = exact.card_values(self.board, deal, search=self._search, only=cards)
        sign = 1 if self.board.declarer is self.view.seat else -1
        return {card: sign * values[card] for card in cards}

    def _calls(self, deal: Deal, calls: Sequence[Move]) -> dict[Move, float]:
        """Each call is taken as the seat's last word, so none is blamed for a later overbid."""
        seat = self.view.seat
        boards = {call: playout.contract(self.board.after(call), deal, seat) for call in calls}
        # Several calls may lead to one contract, and one plain play serves all own bids.
        contracts = {(board.declarer, board.bid): board for board in boards.values()}
        own = next((b for b in contracts.values() if b.declarer is seat and b.trump), None)
        tricks = own and self._plainly(own._replace(bid=self._aim), deal, to_end=True).taken
        tokens = {key: self._tokens(board, deal, tricks) for key, board in contracts.items()}
        return {call: tokens[board.declarer, board.bid] for call, board in boards.items()}

    @cached_property
    def _aim(self) -> Bid:
        points = bidding.best_points(self.view.hand)
        return min(bidding.EVEN_CHANCE, key=lambda bid: abs(bidding.EVEN_CHANCE[bid] - points))

    def _tokens(self, board: Board, deal: Deal, tricks: int | None) -> float:
        if not board.bid:
            return 0
        if board.declarer is self.view.seat:
            return expected_tokens(board.bid, self.declares(board, deal, tricks))
        weighs = self.style.hears_calls or board.bid is BETTEL
        made = self._plainly_made(board, deal) if weighs else _USUALLY_MADE
        return STAKE[board.bid] * (1 - 2 * made)

    def _cards(self, deal: Deal, cards: list[Card]) -> dict[Move, float]:
        board = self.board
        assert board.declarer
        share = self.style.learned if board.bid is BETTEL else self.style.plain
        made = dict.fromkeys(cards, 0.0)
        if share < 1:
            perfect = exact.card_makes(board, deal, search=self._search, only=cards)
            made = {card: (1 - share) * perfect[card] for card in cards}
        for card in cards if share else ():
            if board.bid is BETTEL:
                made[card] += share * playout.bettel(self._known, board.declarer, deal, card)
            else:
                made[card] += share * bool(self._plainly(board, deal, card).made)
        declaring = board.declarer is self.view.seat
        return {card: made[card] if declaring else 1 - made[card] for card in cards}

    @cached_property
    def _known(self) -> Known:
        return known_on(self.board)

    def _plainly_made(self, board: Board, deal: Deal) -> bool:
        """From the first lead."""
        assert board.declarer
        if board.bid is BETTEL:
            return playout.bettel(Known(), board.declarer, deal)
        return bool(self._plainly(board, deal).made)

    def _plainly(
        self, board: Board, deal: Deal, card: Card | None = None, to_end: bool = False
    ) -> Board:
        end = playout.with_trumps(board, deal, card, to_end)
        self._plain_tricks += len(end.tricks) - len(board.tricks)
        return end
