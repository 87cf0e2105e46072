"""Makes a question from an exercise's keys, and proves it sound."""

from collections.abc import Callable
from dataclasses import dataclass

from brandeln_nb.exercises.fields import ENDING_KEYS, GAME_KEYS, Fields, unknown
from brandeln_nb.exercises.goal import Goal
from brandeln_nb.exercises.question import Question
from brandeln_nb.exercises.quiz_questions import Calls, Order, Payout, Playable, Winner
from brandeln_nb.i18n import Translator, spellings
from brandeln_nb.i18n.errors import input_error
from brandeln_nb.rules.auction import BETTEL, Bid
from brandeln_nb.rules.board import AUCTION, PLAY, Board, read_move
from brandeln_nb.rules.cards import Cards, Suit
from brandeln_nb.rules.deal import HAND_SIZE
from brandeln_nb.rules.ruleset import read_rules
from brandeln_nb.rules.seats import ROUND_FROM, Seat, read_seat
from brandeln_nb.rules.view import board_of

TEXTS = ("title", "question", "hint", "why")


@dataclass(frozen=True)
class Exercise:
    fields: Fields
    question: Question

    def asked(self, translator: Translator) -> str:
        """The author's words come first; the position is always stated by the engine."""
        own = self.fields.text("question", translator)
        return f"{own} {self.question.ask().sentence(translator)}".strip()


def read_exercise(fields: Fields) -> Exercise:
    kind = str(fields.need("kind")).strip().casefold()
    if kind not in KINDS:
        raise unknown("kind", kind, KINDS)
    read, keys = KINDS[kind]
    fields.allow("kind", *TEXTS, *keys)
    for key in TEXTS:
        fields.text(key, Translator())
    return Exercise(fields, read(fields))


def prove(question: Question) -> None:
    """Apart from reading, because it searches: a goal must be open to success and to failure."""
    if not isinstance(question, Goal):
        return
    if not question.is_right(question.solution):
        raise input_error("fault.unreachable")
    if not question.can_be_missed(question.game, set()):
        raise input_error("fault.unmissable")


def _trump(fields: Fields) -> Suit | None:
    trump = fields.need("trump")
    return None if str(trump).casefold() in ("none", "bettel") else Suit(spellings.suit(trump))


def _order(fields: Fields) -> Question:
    question = Order(fields.cards("cards", 2, HAND_SIZE), _trump(fields))
    if question.is_right(question.solution[::-1]):
        raise input_error("fault.no_order")
    return question


def _winner(fields: Fields) -> Question:
    return Winner(fields.cards("trick", 4, 4), _trump(fields), read_seat(fields.get("leader", "W")))


def _playable(fields: Fields) -> Question:
    trick, trump = fields.cards("trick", 1, 3), _trump(fields)
    seats = ROUND_FROM[Seat.SOUTH][-len(trick) :]
    board = Board(Seat.NORTH, read_rules(fields.rules()), PLAY, Seat.SOUTH)._replace(
        bid=Bid.BRANDEL if trump else BETTEL,
        trump=trump,
        trick=trick,
        history=tuple(zip(seats, trick, strict=True)),
    )
    return Playable(board, fields.cards("hand", 2, HAND_SIZE, taken=trick))


def _calls(fields: Fields) -> Question:
    game = Fields({"seed": 0} | fields.some("dealer", "moves")).game()
    if game.phase is not AUCTION:
        raise input_error("fault.auction_over")
    return Calls(board_of(game), Cards())


def _payout(fields: Fields) -> Question:
    bid, taken = read_move(fields.need("bid")), fields.need("taken")
    if not isinstance(bid, Bid):
        raise input_error("fault.bid", typed=bid)
    if type(taken) is not int or not 0 <= taken <= HAND_SIZE:
        raise input_error("fault.taken", typed=taken)
    return Payout(read_seat(fields.get("declarer", "S")), bid, taken)


def _goal(fields: Fields) -> Question:
    game = fields.game()
    if game.phase is not PLAY:
        raise input_error("fault.not_in_play", phase=game.phase)
    tricks = fields.get("tricks", 0) if "tricks" in fields.keys else None
    if tricks is not None and game.bid is BETTEL:
        raise input_error("fault.bettel_tricks")
    return Goal(game, read_seat(fields.get("seat", "S")), tricks, fields.get("open_hands", True))


KINDS: dict[str, tuple[Callable[[Fields], Question], tuple[str, ...]]] = {
    "order": (_order, ("cards", "trump")),
    "winner": (_winner, ("trick", "trump", "leader")),
    "playable": (_playable, ("hand", "trick", "trump", "rules")),
    "calls": (_calls, ("dealer", "moves")),
    "payout": (_payout, ("declarer", "bid", "taken")),
    "play": (_goal, (*GAME_KEYS, *ENDING_KEYS, "seat", "tricks", "open_hands")),
}
