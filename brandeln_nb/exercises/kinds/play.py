"""The learner plays cards to reach a goal, and the other three play perfectly."""

from collections.abc import Hashable
from dataclasses import dataclass, field, replace
from typing import ClassVar, Self

from brandeln_nb.exercises.display import Display, Position, cards_gone
from brandeln_nb.exercises.fields import ENDING_KEYS, GAME_KEYS, Fields
from brandeln_nb.exercises.question import Question, Verdict, reason, rules_key
from brandeln_nb.i18n import Translator
from brandeln_nb.i18n.errors import input_error
from brandeln_nb.players.perfect import perfect_card
from brandeln_nb.progress.record import Answer
from brandeln_nb.rules.auction import BETTEL, TRICKS_NEEDED
from brandeln_nb.rules.board import OVER, PLAY
from brandeln_nb.rules.cards import Card
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.refusal import Reason
from brandeln_nb.rules.seats import ROUND_FROM, Seat, read_seat
from brandeln_nb.solver.exact import solve


@dataclass(frozen=True)
class Goal(Question):
    """The answer is every card played from `game` on. `tricks` replaces the bid's own goal."""

    game: Game
    seat: Seat = field()  # It does not inherit the default.
    tricks: int | None
    open_hands: bool
    keys = (*GAME_KEYS, *ENDING_KEYS, "seat", "tricks", "open_hands")
    defaults: ClassVar = {
        "hands": dict.fromkeys("SWNE", ()),
        "bid": "3",
        "trump": "hearts",
        "declarer": "S",
        "taken": 0,
        "leader": "S",
        "seat": "S",
        "open_hands": True,
        "rules": "pierer-1857",
    }

    @classmethod
    def read(cls, fields: Fields) -> Self:
        game = fields.game()
        if game.phase is not PLAY:
            raise input_error("fault.not_in_play", phase=game.phase)
        tricks = fields.get("tricks", 0) if "tricks" in fields.keys else None
        if tricks is not None and game.bid is BETTEL:
            raise input_error("fault.bettel_tricks")
        return cls(game, read_seat(fields.get("seat", "S")), tricks, fields.get("open_hands", True))

    def validate(self) -> None:
        """Checks that the learner can reach the goal, and can also miss it."""
        if not self.is_right(self.solution):
            raise input_error("fault.unreachable")
        if not self.can_be_missed(self.game, set()):
            raise input_error("fault.unmissable")

    @property
    def topic(self) -> str:
        return "overtaking" if self.game.bid is BETTEL else "card-play"

    @property
    def case(self) -> str:
        return "declare" if self.seat is self.game.declarer else "defend"

    @property
    def signature(self) -> str:
        # If game codes get a version 2, this must still be a code of version 1.
        return f"play {self.game.code} {self.seat} {self.tricks}"

    def reached(self, value: int) -> bool:
        """Tells whether a result meets the goal. `value` is the result as `solve` gives it."""
        bid = self.game.bid
        assert bid
        if self.tricks is not None:
            return value >= self.tricks if self.case == "declare" else value <= self.tricks
        made = value >= (1 if bid is BETTEL else TRICKS_NEEDED[bid])
        return made == (self.case == "declare")

    def good_cards(self, game: Game) -> list[Card]:
        """Returns the legal cards after which best play still reaches the goal."""
        return [card for card, value in solve(game).items() if self.reached(value)]

    def next_turn(self, game: Game) -> Game:
        """Lets the others play perfectly until it is the learner's turn."""
        while game.to_move not in (self.seat, None):
            game = game.play(perfect_card(game))
        return game

    @property
    def solution(self) -> Answer:
        return self.played_out(self.game)

    def played_out(self, game: Game) -> Answer:
        while game.to_move:
            game = game.play(perfect_card(game))
        return game.moves[len(self.game.moves) :]

    def can_be_missed(self, game: Game, seen: set[object]) -> bool:
        game = self.next_turn(game)
        position = (*game.hands.values(), game.trick, game.board.taken)
        if not game.to_move or position in seen:
            return False
        seen.add(position)
        good = self.good_cards(game)
        if len(good) < len(game.legal_moves):
            return True
        return any(self.can_be_missed(game.play(card), seen) for card in good)

    def ask(self) -> Reason:
        goal = "bid" if self.tricks is None else "tricks"
        facts = self.game.board._asdict() | {"n": self.tricks}
        return Reason(f"ask.{self.case}_{goal}", facts)

    def hints(self, game: Game | None = None) -> tuple[Reason, Reason, Reason]:
        game = self.next_turn(game or self.game)
        if not game.to_move or not (good := self.good_cards(game)):
            return (reason("hint.go_back"),) * 3
        suits = {Card(card).suit for card in game.legal_moves}
        look = reason("hint.suit", suit=good[0].suit) if len(suits) > 1 else reason("hint.try_each")
        if game.trick:
            winner, winning = game.board.winning_play
            look = reason("hint.trick", winner=winner, winning=winning, look=look)
        return self._first_hint(game), look, reason("hint.play", cards=good)

    def _first_hint(self, game: Game) -> Reason:
        if len(game.legal_moves) == 1:
            return reason("hint.forced")
        if game.bid is BETTEL:
            return reason(f"hint.{self.case}_bettel{'_follow' if game.trick else ''}")
        taken, left = game.board.taken, game.board.tricks_left
        gains = range(left + 1)
        counts = [taken + (n if self.case == "declare" else left - n) for n in gains]
        needed = next(n for n in gains if self.reached(counts[n]))
        return reason(f"hint.{self.case}", needed=needed, left=left)

    def fits(self, answer: Answer) -> bool:
        try:
            return self.game.play(*answer).phase is OVER
        except ValueError:
            return False

    def is_right(self, answer: Answer) -> bool:
        if not self.fits(answer):
            return False
        end = self.game.play(*answer).board
        return self.reached(not end.taken if end.bid is BETTEL else end.taken)

    def after_mistake(self, answer: Answer) -> Game | None:
        """Returns the game just after the first card with which the learner lost the goal."""
        game = self.game
        for card in answer:
            if game.to_move is self.seat and card not in self.good_cards(game):
                return game.play(card)
            game = game.play(card)
        return None

    def after_success(self, answer: Answer) -> Game | None:
        """Returns the game just after the trick that secured the goal, whatever is played next."""
        game = self.game
        for card in answer:
            game = game.play(card)
            taken, left = game.board.taken, game.board.tricks_left
            ends = (not n if game.bid is BETTEL else n for n in (taken, taken + left))
            if all(map(self.reached, ends)):
                return game
        return None

    def mark(self, answer: Answer) -> Verdict:
        if self.is_right(answer):
            return Verdict(True, reason("why.reached"))
        if not (lost := self.after_mistake(answer)):
            return Verdict(False, reason("why.missed"))
        trick = len(lost.tricks) + bool(lost.trick)
        return Verdict(False, reason("why.slipped", card=lost.moves[-1], n=trick))

    def display(self, translator: Translator) -> Display:
        game, board, say = self.game, self.game.board, translator.say
        hands = {s: hand for s, hand in game.hands.items() if self.open_hands or s is self.seat}
        facts = [  # All rule books play Bettel alike, so none is named for it.
            say("felt.trumps" if game.trump else "felt.no_trumps", trump=game.trump) + ".",
            say("paper.taken", declarer=board.declarer, n=board.taken),
            say("paper.turns", seats=", ".join(map(translator.seat, ROUND_FROM[self.seat]))),
            translator.word("book", rules_key(game.rules)) if game.trump else "",
            "" if self.open_hands else cards_gone(board, translator),
        ]
        return Display(
            position=Position(board, hands, self.seat),
            facts=[" ".join(filter(None, facts))],
            field=say("paper.card_now"),
            lines=say("paper.plan"),
        )

    def on_paper(self, translator: Translator) -> str:
        """Nobody plays against a sheet of paper, so it shows the pupil's first turn."""
        return Question.on_paper(replace(self, game=self.next_turn(self.game)), translator)

    def answer_key(self, translator: Translator) -> tuple[str, str]:
        game = self.next_turn(self.game)
        good = self.good_cards(game)
        key = "paper.any_card" if len(good) == len(game.legal_moves) else "hint.play"
        tricks = []
        for trick in self.game.play(*self.solution).tricks[len(game.tricks) :]:
            wins = translator.phrase("position.wins", who=trick.winner)
            tricks.append(f"{' '.join(map(translator.card, trick.cards))} ({wins})")
        line = translator.say("paper.line", tricks="; ".join(tricks))
        return translator.say(key, cards=good), line

    def mistake_key(self, answer: Answer) -> Hashable:
        """All lines of play that lose the goal with the same card count as one mistake."""
        return self.after_mistake(answer)

    def describe_mistake(self, answer: Answer, pupils: int, translator: Translator) -> list[str]:
        facts = self.mark(answer).why.facts
        if "card" not in facts:
            return []
        return [translator.say("report.slip", n=pupils, card=facts["card"], trick=facts["n"])]


KIND = Goal
