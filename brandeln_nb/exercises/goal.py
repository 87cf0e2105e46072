"""The question that is answered by playing: reach a goal against the best play."""

from dataclasses import dataclass

from brandeln_nb.exercises.question import Question, Verdict, reason
from brandeln_nb.players.perfect import perfect_card
from brandeln_nb.progress.record import Answer
from brandeln_nb.rules.auction import BETTEL, TRICKS_NEEDED
from brandeln_nb.rules.board import OVER
from brandeln_nb.rules.cards import Card
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.refusal import Reason
from brandeln_nb.rules.seats import Seat
from brandeln_nb.rules.view import board_of
from brandeln_nb.solver.exact import solve


@dataclass(frozen=True)
class Goal(Question):
    """The answer is every card played from `game` on. `tricks` replaces the bid's own goal."""

    game: Game
    seat: Seat
    tricks: int | None
    open_hands: bool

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
        """`value` is as `solve` gives it."""
        bid = self.game.bid
        assert bid
        if self.tricks is not None:
            return value >= self.tricks if self.case == "declare" else value <= self.tricks
        made = value >= (1 if bid is BETTEL else TRICKS_NEEDED[bid])
        return made == (self.case == "declare")

    def good_cards(self, game: Game) -> list[Card]:
        """Those after which best play reaches the goal."""
        return [card for card, value in solve(game).items() if self.reached(value)]

    def next_turn(self, game: Game) -> Game:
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
        position = (*game.hands.values(), game.trick, board_of(game).taken)
        if not game.to_move or position in seen:
            return False
        seen.add(position)
        good = self.good_cards(game)
        if len(good) < len(game.legal_moves):
            return True
        return any(self.can_be_missed(game.play(card), seen) for card in good)

    def ask(self) -> Reason:
        goal = "bid" if self.tricks is None else "tricks"
        facts = board_of(self.game)._asdict() | {"n": self.tricks}
        return Reason(f"ask.{self.case}_{goal}", facts)

    def hints(self, game: Game | None = None) -> tuple[Reason, Reason, Reason]:
        game = self.next_turn(game or self.game)
        if not game.to_move or not (good := self.good_cards(game)):
            return (reason("hint.go_back"),) * 3
        suits = {Card(card).suit for card in game.legal_moves}
        return (
            reason(f"hint.{self.case}{'_bettel' if game.bid is BETTEL else ''}"),
            reason("hint.suit", suit=good[0].suit) if len(suits) > 1 else reason("hint.try_each"),
            reason("hint.play", cards=good),
        )

    def fits(self, answer: Answer) -> bool:
        try:
            return self.game.play(*answer).phase is OVER
        except ValueError:
            return False

    def is_right(self, answer: Answer) -> bool:
        if not self.fits(answer):
            return False
        end = board_of(self.game.play(*answer))
        return self.reached(not end.taken if end.bid is BETTEL else end.taken)

    def slip(self, answer: Answer) -> Game | None:
        """The game just after the learner's first card that gave the goal away."""
        game = self.game
        for card in answer:
            if game.to_move is self.seat and card not in self.good_cards(game):
                return game.play(card)
            game = game.play(card)
        return None

    def mark(self, answer: Answer) -> Verdict:
        if self.is_right(answer):
            return Verdict(True, reason("why.reached"))
        if not (slip := self.slip(answer)):
            return Verdict(False, reason("why.missed"))
        trick = len(slip.tricks) + bool(slip.trick)
        return Verdict(False, reason("why.slipped", card=slip.moves[-1], n=trick))
