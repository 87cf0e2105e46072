"""Makes a question from an exercise's keys, and proves it sound."""

from collections.abc import Callable
from dataclasses import dataclass

from brandeln_nb.rules.auction import BETTEL, Bid
from brandeln_nb.rules.board import AUCTION, PLAY, Board, read_move
from brandeln_nb.rules.cards import Cards, Suit
from brandeln_nb.rules.deal import HAND_SIZE
from brandeln_nb.rules.ruleset import read_rules
from brandeln_nb.rules.seats import ROUND_FROM, Seat, read_seat
from brandeln_nb.rules.view import board_of
from brandeln_nb.teaching.entry import ENDING_KEYS, GAME_KEYS, Entry, unknown
from brandeln_nb.teaching.goal import Goal
from brandeln_nb.teaching.question import Question
from brandeln_nb.teaching.quiz_questions import Calls, Order, Payout, Playable, Winner
from brandeln_nb.words import Voice, spellings
from brandeln_nb.words.faults import unusable

TEXTS = ("title", "question", "hint", "why")


@dataclass(frozen=True)
class Exercise:
    entry: Entry
    question: Question

    def asked(self, voice: Voice) -> str:
        """The author's words come first; the position is always stated by the engine."""
        return f"{self.entry.text('question', voice)} {self.question.ask().sentence(voice)}".strip()


def read_exercise(entry: Entry) -> Exercise:
    kind = str(entry.need("kind")).strip().casefold()
    if kind not in KINDS:
        raise unknown("kind", kind, KINDS)
    read, keys = KINDS[kind]
    entry.allow("kind", *TEXTS, *keys)
    for key in TEXTS:
        entry.text(key, Voice())
    return Exercise(entry, read(entry))


def prove(question: Question) -> None:
    """Apart from reading, because it searches: a goal must be open to success and to failure."""
    if not isinstance(question, Goal):
        return
    if not question.is_right(question.solution):
        raise unusable("fault.unreachable")
    if not question.can_be_missed(question.game, set()):
        raise unusable("fault.unmissable")


def _trump(entry: Entry) -> Suit | None:
    trump = entry.need("trump")
    return None if str(trump).casefold() in ("none", "bettel") else Suit(spellings.suit(trump))


def _order(entry: Entry) -> Question:
    question = Order(entry.cards("cards", 2, HAND_SIZE), _trump(entry))
    if question.is_right(question.solution[::-1]):
        raise unusable("fault.no_order")
    return question


def _winner(entry: Entry) -> Question:
    return Winner(entry.cards("trick", 4, 4), _trump(entry), read_seat(entry.get("leader", "W")))


def _playable(entry: Entry) -> Question:
    trick, trump = entry.cards("trick", 1, 3), _trump(entry)
    seats = ROUND_FROM[Seat.SOUTH][-len(trick) :]
    board = Board(Seat.NORTH, read_rules(entry.rules()), PLAY, Seat.SOUTH)._replace(
        bid=Bid.BRANDEL if trump else BETTEL,
        trump=trump,
        trick=trick,
        history=tuple(zip(seats, trick, strict=True)),
    )
    return Playable(board, entry.cards("hand", 2, HAND_SIZE, taken=trick))


def _calls(entry: Entry) -> Question:
    game = Entry({"seed": 0} | entry.some("dealer", "moves")).game()
    if game.phase is not AUCTION:
        raise unusable("fault.auction_over")
    return Calls(board_of(game), Cards())


def _payout(entry: Entry) -> Question:
    bid, taken = read_move(entry.need("bid")), entry.need("taken")
    if not isinstance(bid, Bid):
        raise unusable("fault.bid", typed=bid)
    if type(taken) is not int or not 0 <= taken <= HAND_SIZE:
        raise unusable("fault.taken", typed=taken)
    return Payout(read_seat(entry.get("declarer", "S")), bid, taken)


def _goal(entry: Entry) -> Question:
    game = entry.game()
    if game.phase is not PLAY:
        raise unusable("fault.not_in_play", phase=game.phase)
    tricks = entry.get("tricks", 0) if "tricks" in entry.keys else None
    if tricks is not None and game.bid is BETTEL:
        raise unusable("fault.bettel_tricks")
    return Goal(game, read_seat(entry.get("seat", "S")), tricks, entry.get("open_hands", True))


KINDS: dict[str, tuple[Callable[[Entry], Question], tuple[str, ...]]] = {
    "order": (_order, ("cards", "trump")),
    "winner": (_winner, ("trick", "trump", "leader")),
    "playable": (_playable, ("hand", "trick", "trump", "rules")),
    "calls": (_calls, ("dealer", "moves")),
    "payout": (_payout, ("declarer", "bid", "taken")),
    "play": (_goal, (*GAME_KEYS, *ENDING_KEYS, "seat", "tricks", "open_hands")),
}
