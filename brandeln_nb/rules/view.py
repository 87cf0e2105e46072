"""A deal as one seat knows it."""

from dataclasses import dataclass

from brandeln_nb.rules.auction import Bid
from brandeln_nb.rules.board import Board, Move, Phase
from brandeln_nb.rules.cards import Cards, Suit
from brandeln_nb.rules.describe import describe
from brandeln_nb.rules.ruleset import Rules
from brandeln_nb.rules.seats import Seat
from brandeln_nb.rules.spelled import Pictured
from brandeln_nb.rules.tricks import Trick


class Position(Pictured):
    """The names that a game and a view share. All of it is known to every seat."""

    __slots__ = ()
    _board: Board

    @property
    def board(self) -> Board:
        """All that is known to every seat. For this package's own use: it may change."""
        return self._board

    @property
    def phase(self) -> Phase:
        """auction, trumps, play or over."""
        return self._board.phase

    @property
    def to_move(self) -> Seat | None:
        """Whose turn it is; None when the deal is over."""
        return self._board.to_move

    @property
    def moves(self) -> tuple[Move, ...]:
        """Every move so far."""
        return tuple(move for _, move in self._board.history)

    @property
    def dealer(self) -> Seat:
        return self._board.dealer

    @property
    def rules(self) -> Rules:
        return self._board.rules

    @property
    def declarer(self) -> Seat | None:
        """In the auction, the high bidder so far."""
        return self._board.declarer

    @property
    def bid(self) -> Bid | None:
        """In the auction, the highest bid so far."""
        return self._board.bid

    @property
    def trump(self) -> Suit | None:
        """None until trumps are named, and in Bettel."""
        return self._board.trump

    @property
    def trick(self) -> Cards:
        """The cards now on the table, in playing order."""
        return self._board.trick

    @property
    def tricks(self) -> tuple[Trick, ...]:
        """The finished tricks, each with its cards and its winner."""
        return self._board.tricks

    @property
    def payouts(self) -> dict[Seat, int] | None:
        """The tokens that each seat wins or loses; None until the deal is over."""
        return self._board.payouts


@dataclass(frozen=True, repr=False)
class View(Position):
    """One hand and what is known to all. It holds no hidden card and no seed."""

    seat: Seat
    hand: Cards
    _board: Board

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        """Empty out of turn."""
        return self._board.legal_moves(self.hand) if self.to_move is self.seat else ()

    def __repr__(self) -> str:
        return describe(self._board, {self.seat: self.hand})
