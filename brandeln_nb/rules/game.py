"""One deal of Brandeln, as a value that never changes."""

from collections.abc import Iterable, Mapping
from typing import Any

from brandeln_nb.i18n import spellings
from brandeln_nb.i18n.errors import input_error
from brandeln_nb.rules import game_code
from brandeln_nb.rules.auction import BETTEL, Bid
from brandeln_nb.rules.board import AUCTION, MOVES, PLAY, Board, Move, read_move
from brandeln_nb.rules.cards import Card, Cards, Suit, arranged
from brandeln_nb.rules.deal import (
    HAND_SIZE,
    deal,
    deal_around,
    read_hands,
    read_seed,
    read_some_hands,
)
from brandeln_nb.rules.describe import describe
from brandeln_nb.rules.refusal import IllegalMove, refusal
from brandeln_nb.rules.ruleset import Rules, read_rules
from brandeln_nb.rules.seats import LEFT_OF, SEATS, Seat, read_seat
from brandeln_nb.rules.view import Position, View

TypedHands = Mapping[Any, str | Iterable[str]]


class Game(Position):
    """Begin with `Game.deal`, `Game.from_hands`, `Game.ending` or `Game.from_code`."""

    __slots__ = ("_board", "_dealt", "_hands", "_legal", "_start")
    _start: Board
    _dealt: dict[Seat, Cards]  # In dealing order, which only the table's packets show.
    _hands: dict[Seat, Cards]
    _legal: tuple[Move, ...]

    def __init__(self, *args: object, **kwargs: object) -> None:
        raise TypeError("Begin a game with Game.deal(), Game.from_hands() or Game.ending().")

    @classmethod
    def deal(
        cls,
        seed: str | int | None = None,
        dealer: str = "N",
        rules: str | Rules = "pierer-1857",
        *,
        given: TypedHands | None = None,
    ) -> "Game":
        """Shuffle and deal. A seed gives the same cards everywhere; with none, a fresh deal.

        `given`, such as {"S": "JH 7H"}, puts those cards there, and the seed deals the rest.
        """
        start = _opening(dealer, rules)
        if given is None:
            return _begin(start, deal(read_seed(seed), start.dealer))
        return _begin(start, deal_around(read_some_hands(given), read_seed(seed), start.dealer))

    @classmethod
    def from_hands(
        cls, hands: TypedHands, dealer: str = "N", rules: str | Rules = "pierer-1857"
    ) -> "Game":
        """A deal of four given hands, such as {"N": "JH 7H AH KH 9C TS QD", ...}."""
        dealt = read_hands(hands)
        for seat, hand in dealt.items():
            if len(hand) != HAND_SIZE:
                raise input_error("fault.hand_size", who=seat, n=len(hand))
        return _begin(_opening(dealer, rules), dealt)

    @classmethod
    def ending(
        cls,
        hands: TypedHands,
        *,
        declarer: str,
        bid: str | int,
        trump: str | None = None,
        leader: str | None = None,
        taken: int = 0,
        dealer: str = "N",
        rules: str | Rules = "pierer-1857",
    ) -> "Game":
        """The last 1 to 7 tricks of a deal in which the declarer has already `taken` some."""
        dealt, contract = read_hands(hands), read_move(bid)
        sizes = {len(hand) for hand in dealt.values()}
        if len(sizes) > 1:
            counts = ", ".join(f"{seat} {len(hand)}" for seat, hand in dealt.items())
            raise input_error("fault.uneven", counts=counts)
        gone = HAND_SIZE - sizes.pop()
        if not 0 <= gone < HAND_SIZE:
            raise input_error("fault.ending_size")
        if not isinstance(contract, Bid):
            raise input_error("fault.bid", typed=bid)
        if contract is BETTEL and trump is not None:
            raise input_error("fault.bettel_trump")
        if contract is not BETTEL and trump is None:
            raise input_error("fault.no_trump")
        if type(taken) is not int or not 0 <= taken <= gone:
            raise input_error("fault.taken_gone", gone=gone, typed=taken)
        start = _opening(dealer, rules)._replace(
            phase=PLAY,
            to_move=read_seat(declarer if leader is None else leader),
            pack=frozenset(card for hand in dealt.values() for card in hand),
            declarer=read_seat(declarer),
            bid=contract,
            trump=None if trump is None else Suit(spellings.suit(trump)),
            taken=taken,
        )
        return _begin(start, dealt)

    @classmethod
    def from_code(cls, code: str) -> "Game":
        """The game that `game.code` stands for."""
        return game_code.decode(code, cls)

    @property
    def code(self) -> str:
        """This position on one line. It holds every hand, so it is no secret."""
        return game_code.encode(self, self._start)

    @property
    def hands(self) -> dict[Seat, Cards]:
        """The cards that each seat still holds."""
        return self._hands.copy()

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        return self._legal

    def play(self, *moves: str | int) -> "Game":
        """A new game with these moves made. `IllegalMove` names the rule that forbids one.

        A text that is not one move is read as a line of them: "3 pass pass".
        """
        game = self
        for typed in moves:
            if isinstance(typed, str) and (move := MOVES.get(typed)):
                game = game._after(move)
            else:
                game = game.play(*spellings.moves(typed))
        return game

    def at(self, moves_made: int) -> "Game":
        """This game as it stood after so many moves. A negative number takes moves back."""
        moves = self.moves
        if not isinstance(moves_made, int) or abs(moves_made) > len(moves):
            raise ValueError(
                f"This game has {len(moves)} moves, so it has no point {moves_made!r}."
            )
        return _begin(self._start, self._dealt).play(*moves[:moves_made])

    def view(self, seat: str) -> View:
        """What one seat knows."""
        viewer = read_seat(seat)
        return View(viewer, self._hands[viewer], self._board)

    def _after(self, move: Move) -> "Game":
        seat, hands = self._board.to_move, self._hands
        if not seat or move not in self._legal:
            reason = refusal(self._board, hands[seat] if seat else (), move)
            raise input_error(reason.key, IllegalMove, you=seat, **reason.facts)
        if isinstance(move, Card):
            kept, hands = [*hands[seat]], hands.copy()
            kept.remove(move)
            hands[seat] = Cards(kept)
        return _game(self._start, self._dealt, self._board.after(move), hands)

    def _identity(self) -> object:
        return self._board, tuple(self._hands.values())

    def __eq__(self, other: object) -> bool:
        return self._identity() == other._identity() if isinstance(other, Game) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._identity())

    def __reduce__(self) -> tuple[Any, ...]:
        return Game.from_code, (self.code,)

    def __repr__(self) -> str:
        return describe(self._board, self._hands)


def dealing_order(game: Game) -> dict[Seat, Cards]:
    return game._dealt


def with_hands(board: Board, hands: Mapping[Seat, Iterable[Card]]) -> Game:
    """The game at this board in which the seats still hold these cards. They are taken on trust."""
    held, plays = {seat: arranged(hands[seat]) for seat in SEATS}, board.plays
    dealt = {s: Cards((*held[s], *(card for who, card in plays if who is s))) for s in SEATS}
    start = _opening(board.dealer, board.rules)
    if board.bid and not board.calls:  # An ending begins with its contract.
        start = board._replace(
            phase=PLAY,
            to_move=plays[0][0] if plays else board.to_move,
            taken=board.taken - sum(trick.winner is board.declarer for trick in board.tricks),
            trick=Cards(),
            tricks=(),
            history=(),
        )
    return _game(start, dealt, board, held)


def _opening(dealer: str, rules: str | Rules) -> Board:
    seat = read_seat(dealer)
    return Board(seat, read_rules(rules), AUCTION, to_move=LEFT_OF[seat])


def _begin(start: Board, dealt: dict[Seat, Cards]) -> Game:
    return _game(start, dealt, start, {seat: arranged(hand) for seat, hand in dealt.items()})


def _game(start: Board, dealt: dict[Seat, Cards], board: Board, hands: dict[Seat, Cards]) -> Game:
    game = object.__new__(Game)
    game._start, game._dealt, game._board, game._hands = start, dealt, board, hands
    game._legal = board.legal_moves(hands[board.to_move]) if board.to_move else ()
    return game


def most_moves(game: Game) -> int:
    """That this game can have when it is over."""
    if not game.to_move:
        return len(game.moves)
    # No auction has more calls: each bid can be held three times. Naming trumps is one move.
    before_play = len(game.moves) if game.phase is PLAY else 6 * 4 + 3 + 1
    return before_play + sum(map(len, game.hands.values()))
