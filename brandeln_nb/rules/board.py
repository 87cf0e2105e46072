"""What everybody at the table knows, and how a move changes it."""

from collections.abc import Sequence
from typing import NamedTuple

from brandeln_nb.i18n import spellings
from brandeln_nb.rules import auction, payout
from brandeln_nb.rules.auction import BETTEL, BIDS, PASS, Bid, Call
from brandeln_nb.rules.cards import CARDS, PACK, SUITS, Card, Cards, Suit
from brandeln_nb.rules.ruleset import Rules
from brandeln_nb.rules.seats import LEFT_OF, ROUND_FROM, SEATS, Seat
from brandeln_nb.rules.spelled import Spelled
from brandeln_nb.rules.tricks import Duty, Trick, duty, winning_card

Move = Card | Bid | Call | Suit
MOVES: dict[str, Move] = {**CARDS, **{move: move for move in (*BIDS, *Call, *SUITS)}}


class Phase(Spelled):
    AUCTION = "auction"
    TRUMPS = "trumps"
    PLAY = "play"
    OVER = "over"


AUCTION, TRUMPS, PLAY, OVER = Phase
_NO_CARDS = Cards()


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
    trick: Cards = _NO_CARDS
    tricks: tuple[Trick, ...] = ()
    history: tuple[tuple[Seat, Move], ...] = ()

    @property
    def calls(self) -> list[tuple[Seat, Bid | Call]]:
        return [(seat, move) for seat, move in self.history if isinstance(move, Bid | Call)]

    @property
    def plays(self) -> list[tuple[Seat, Card]]:
        return [(seat, move) for seat, move in self.history if isinstance(move, Card)]

    @property
    def trick_plays(self) -> list[tuple[Seat, Card]]:
        """The cards of the unfinished trick, each with the seat that played it."""
        return self.plays[4 * len(self.tricks) :]

    @property
    def winning_play(self) -> tuple[Seat, Card]:
        """The seat and the card that are winning the trick on the table."""
        card = winning_card(self.trick, self.trump)
        return self.history[self.trick.index(card) - len(self.trick)][0], card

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
            return tuple(duty(hand, self.trick, self.trump, self.bid, self.rules)[1])
        if self.phase is AUCTION and self.to_move:
            return auction.legal_calls(self.to_move, self.bid, self.declarer, self.dealer)
        return SUITS if self.phase is TRUMPS else ()

    def after(self, move: Move) -> "Board":
        """The move is taken on trust: `Game.play` checks it."""
        seat = self.to_move
        assert seat
        if isinstance(move, Card):
            return self._lay(seat, move)
        if isinstance(move, Suit):
            return self._replace(history=(*self.history, (seat, move)), trump=move, phase=PLAY)
        return self._hear(seat, move)

    def _lay(self, seat: Seat, card: Card) -> "Board":
        # Most moves are cards, and `_replace` takes three times as long as building afresh.
        dealer, rules, phase, _, pack, declarer, bid, trump, taken, trick, tricks, history = self
        history += ((seat, card),)
        trick = Cards((*trick, card))
        to_move: Seat | None = LEFT_OF[seat]
        if len(trick) == 4:
            leader = LEFT_OF[seat]
            winner = ROUND_FROM[leader][trick.index(winning_card(trick, trump))]
            trick, tricks = _NO_CARDS, (*tricks, Trick(trick, leader, winner))
            taken += winner is declarer
            phase, to_move = (OVER, None) if self.tricks_left == 1 else (PLAY, winner)
        return Board(
            dealer, rules, phase, to_move, pack, declarer, bid, trump, taken, trick, tricks, history
        )

    def _hear(self, seat: Seat, call: Bid | Call) -> "Board":
        declarer = self.declarer if call is PASS else seat
        bid = self.bid if call is PASS else auction.bid_of(call, self.bid)
        history = (*self.history, (seat, call))
        passed = {speaker for speaker, said in history if said is PASS}
        speaker = auction.next_speaker(seat, bid, passed)
        phase = AUCTION if speaker else OVER if not bid else PLAY if bid is BETTEL else TRUMPS
        to_move = speaker or declarer
        return Board(
            self.dealer, self.rules, phase, to_move, self.pack, declarer, bid, history=history
        )
