"""A question of judgement: the learner makes one move, and cannot see the other hands."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Self

from brandeln_nb.coach.hints import first_hints
from brandeln_nb.coach.ideas.fitting import contrast
from brandeln_nb.coach.ideas.idea import Idea, Said
from brandeln_nb.exercises.display import Display, Position, calls_so_far, cards_gone
from brandeln_nb.exercises.fields import Fields
from brandeln_nb.exercises.question import Question, Verdict, reason
from brandeln_nb.i18n import Translator
from brandeln_nb.players.thinking import Thinker
from brandeln_nb.players.values import coach_for
from brandeln_nb.progress.record import Answer
from brandeln_nb.rules.board import PLAY, Move, read_move
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.refusal import Reason
from brandeln_nb.rules.seats import Seat
from brandeln_nb.rules.view import View


@dataclass(frozen=True)
class Decision(Question):
    game: Game
    seat: Seat = field()  # It does not inherit the default.
    worth: Mapping[Move, float]  # The tokens to expect after each legal move.
    accepted: frozenset[Move]

    @classmethod
    def read(cls, fields: Fields) -> Self:
        """The coach judges the position that the fields give."""
        game = fields.game()
        assert game.to_move
        return cls.judged(game, coach_for(game.view(game.to_move)))

    @classmethod
    def judged(cls, game: Game, coach: Thinker) -> Self:
        """Accepts the moves that the review would not call mistakes."""
        worth = {move: round(coach.value(move), 1) for move in game.legal_moves}
        return cls(game, coach.view.seat, worth, frozenset(filter(coach.is_sound, worth)))

    @cached_property
    def view(self) -> View:
        return self.game.view(self.seat)

    @cached_property
    def ranked(self) -> list[Move]:
        """The legal moves, from the best to the worst."""
        return sorted(self.worth, key=lambda move: (move not in self.accepted, -self.worth[move]))

    @property
    def wrong(self) -> list[Move]:
        return self.ranked[len(self.accepted) :]

    @cached_property
    def best(self) -> Move:
        """The best of the accepted moves that an idea explains, or else the best of all."""
        return next(filter(self.idea_for, self.ranked[: len(self.accepted)]), self.ranked[0])

    def idea_for(self, move: Move) -> Idea | None:
        """Finds the idea that sets an accepted move apart from the best of the wrong ones."""
        return contrast(self.view, move, self.wrong[0]) if self.wrong else None

    @property
    def topic(self) -> str:
        return "card-play" if self.game.phase is PLAY else "bidding"

    @property
    def case(self) -> str:
        return idea.key if (idea := self.idea_for(self.best)) else "other"

    @property
    def solution(self) -> Answer:
        return (self.best,)

    @property
    def signature(self) -> str:
        return f"decision {self.game.code}"

    def ask(self) -> Reason:
        if self.game.phase is not PLAY:
            return reason(f"decision.{self.game.phase}")
        side = "declare" if self.seat is self.game.declarer else "defend"
        key = f"decision.{side}" if self.game.trump else f"decision.{side}_bettel"
        return reason(key, declarer=self.game.declarer, bid=self.game.bid)

    @cached_property
    def hint_steps(self) -> tuple[Said, Said, Said]:
        return *first_hints(self.view, self.best, self.idea_for(self.best)), self.explain(self.best)

    def hints(self) -> tuple[Reason, Reason, Reason]:
        think, look, answer = self.hint_steps
        return think.reason, look.reason, answer.reason

    def fits(self, answer: Answer) -> bool:
        return len(answer) == 1 and answer[0] in self.worth

    def mark(self, answer: Answer) -> Verdict:
        move = read_move(answer[0])
        return Verdict(move in self.accepted, self.explain(move).reason)

    def explain(self, move: Move) -> Said:
        """Says how this answer compares with the best move, and gives the idea if there is one."""
        if move not in self.accepted:
            key, idea = "better", contrast(self.view, self.best, move)
        elif idea := self.idea_for(move):
            key = "best" if len(self.accepted) == 1 else "among_best"
        else:
            key, idea = "among_best" if move == self.best else "as_good", self.idea_for(self.best)
        facts = {"move": self._named(move), "best": self._named(self.best)}
        told = reason(f"decision.{key}", **facts)
        return idea.explain(self.view, "review.with_idea", gap=told) if idea else Said(told)

    def _named(self, move: Move) -> Reason:
        return reason(f"decision.move_in_{self.game.phase}", move=move)

    def display(self, translator: Translator) -> Display:
        board = self.game.board
        facts = [calls_so_far(board, translator), cards_gone(board, translator)]
        return Display(
            position=Position(board, {self.seat: self.view.hand}, self.seat), facts=facts
        )
