"""What everybody at the table knows, and how a move changes it."""

from collections.abc import Sequence
from typing import NamedTuple

from brandeln_nb.rules import auction, payout
from brandeln_nb.rules.auction import BETTEL, BIDS, HOLD, PASS, Bid, Call
from brandeln_nb.rules.cards import CARDS, PACK, SUITS, Card, Cards, Suit
from brandeln_nb.rules.ruleset import Rules
from brandeln_nb.rules.seats import LEFT_OF, ROUND_FROM, SEATS, Seat
from brandeln_nb.rules.spelled import Spelled
from brandeln_nb.rules.tricks import Duty, Trick, duty, winning_card
from brandeln_nb.words import spellings

Move = Card | Bid | Call | Suit
MOVES: dict[str, Move] = {**CARDS, **{move: move for move in (*BIDS, *Call, *SUITS)}}


class Phase(Spelled):
    AUCTION = "auction"
    TRUMPS = "trumps"
    PLAY = "play"
    OVER = "over"


AUCTION, TRUMPS, PLAY, OVER = Phase


def read_move(typed: object) -> Move:
    return (isinstance(typed, str) and MOVES.get(typed)) or MOVES[spellings.move(typed)]


class Board(NamedTuple):
    dealer: Seat
    rules: Rules
    phase: Phase
    to_move: Seat | None
    pack: frozenset[Card] = frozenset(PACK)  # Fewer in an ending.
    declarer: Seat | None = None
    bid: Bid | None = None
    trump: Suit | None = None
    taken: int = 0
    trick: Cards = Cards()
    tricks: tuple[Trick, ...] = ()
    history: tuple[tuple[Seat, Move], ...] = ()

    @property
    def calls(self) -> list[tuple[Seat, Bid | Call]]:
        return [(seat, move) for seat, move in self.history if isinstance(move, Bid | Call)]

    @property
    def plays(self) -> list[tuple[Seat, Card]]:
        return [(seat, move) for seat, move in self.history if isinstance(move, Card)]

    @property
    def tricks_left(self) -> int:
        return len(self.pack) // 4 - len(self.tricks)

    @property
    def made(self) -> bool | None:
        """Whether the bid is made, as soon as the tricks taken settle it."""
        return payout.settled(self.bid, self.taken, self.tricks_left) if self.bid else None

    @property
    def payouts(self) -> dict[Seat, int] | None:
        if self.phase is not OVER:
            return None
        if not (self.declarer and self.bid):
            return dict.fromkeys(SEATS, 0)
        return payout.payouts(self.declarer, self.bid, bool(self.made))

    def cards_held(self, seat: Seat) -> int:
        return len(self.pack) // 4 - sum(player is seat for player, _ in self.plays)

    def duty(self, hand: Sequence[Card]) -> tuple[Duty, Sequence[Card]]:
        return duty(hand, self.trick, self.trump, self.bid, self.rules)

    def legal_moves(self, hand: Sequence[Card]) -> tuple[Move, ...]:
        """For the player to move, who holds `hand`."""
        if self.phase is PLAY:
            return tuple(self.duty(hand)[1])
        if self.phase is AUCTION and self.to_move:
            return auction.legal_calls(self.to_move, self.bid, self.declarer, self.dealer)
        return SUITS if self.phase is TRUMPS else ()

    def after(self, move: Move) -> "Board":
        """The move is taken on trust: `Game.play` checks it."""
        seat = self.to_move
        assert seat
        history = (*self.history, (seat, move))
        if isinstance(move, Card):
            trick = Cards((*self.trick, move))
            if len(trick) < 4:
                return self._replace(history=history, trick=trick, to_move=LEFT_OF[seat])
            return self._replace(history=history)._gather(trick, leader=LEFT_OF[seat])
        if isinstance(move, Suit):
            return self._replace(history=history, trump=move, phase=PLAY)
        return self._replace(history=history)._hear(seat, move)

    def _gather(self, cards: Cards, leader: Seat) -> "Board":
        winner = ROUND_FROM[leader][cards.index(winning_card(cards, self.trump))]
        last = self.tricks_left == 1
        return self._replace(
            trick=Cards(),
            tricks=(*self.tricks, Trick(cards, leader, winner)),
            taken=self.taken + (winner is self.declarer),
            phase=OVER if last else PLAY,
            to_move=None if last else winner,
        )

    def _hear(self, seat: Seat, call: Bid | Call) -> "Board":
        declarer = self.declarer if call is PASS else seat
        bid = self.bid if call is PASS or call is HOLD else Bid(call)
        passed = {speaker for speaker, said in self.history if said is PASS}
        if speaker := auction.next_speaker(seat, bid, passed):
            return self._replace(declarer=declarer, bid=bid, to_move=speaker)
        phase = OVER if not bid else PLAY if bid is BETTEL else TRUMPS
        return self._replace(declarer=declarer, bid=bid, to_move=declarer, phase=phase)
