"""The table for an exercise that is played out against the best defence."""

from dataclasses import dataclass, replace
from typing import Any, Self

from brandeln_nb.exercises.exercise import Exercise
from brandeln_nb.exercises.kinds.play import Goal
from brandeln_nb.exercises.question import Verdict
from brandeln_nb.players.perfect import PerfectPlayer
from brandeln_nb.progress.record import Answer
from brandeln_nb.render.scene import Button, Scene
from brandeln_nb.rules.refusal import Reason
from brandeln_nb.screens.actions import Actions, hint_button
from brandeln_nb.screens.exercise.state import NAVIGATION, ExerciseState
from brandeln_nb.screens.screen import Outcome
from brandeln_nb.screens.table import scene as table_scene
from brandeln_nb.screens.table.actions import IN_AN_EXERCISE
from brandeln_nb.screens.table.actions.deal import again
from brandeln_nb.screens.table.felt import TableFelt
from brandeln_nb.screens.table.setup import read_setup
from brandeln_nb.screens.table.state import TableState

ACTIONS: Actions[Any] = Actions(NAVIGATION | IN_AN_EXERCISE)
ACTIONS.add(when=lambda state: state.verdict)(again)


@dataclass(frozen=True, kw_only=True)
class Puzzle(ExerciseState, TableState):
    submitted: frozenset[Answer] = frozenset()  # Playing a line again is no new try.

    @classmethod
    def of(cls, exercise: Exercise, **fields: Any) -> Self:
        goal = exercise.question
        assert isinstance(goal, Goal)
        # With a goal of its own, the bid and its payout would only mislead.
        hide = () if goal.tricks is None else "stakes"
        setup = read_setup(
            goal.game, goal.seat, PerfectPlayer(goal.game), goal.open_hands, hide=hide
        )
        return cls.new(setup, exercise=exercise, **fields)

    actions = ACTIONS

    @property
    def goal(self) -> Goal:
        assert isinstance(self.exercise.question, Goal)
        return self.exercise.question

    @property
    def answer(self) -> Answer:
        """The cards played since the exercise began."""
        return self.deal.game.moves[len(self.goal.game.moves) :]

    @property
    def at_first_position(self) -> bool:
        since = self.deal.game.board.history[len(self.goal.game.moves) :]
        return all(seat is not self.goal.seat for seat, _ in since)

    @property
    def verdict(self) -> Verdict | None:
        """A success is told once its trick is taken, and a failure when the line is played out."""
        deal, goal = self.deal, self.goal
        if deal.step.kind != "full" and (won := goal.after_success(self.answer)):
            return goal.mark(goal.played_out(won))
        return goal.mark(self.answer) if not deal.game.to_move and deal.index == deal.last else None

    def after_action(self, before: Self) -> Self | Outcome[Self]:
        """A goal that is lost or won counts at once, whether or not the line is played out."""
        state, goal, given = self, self.goal, len(self.goal.game.moves)
        if len(state.deal.game.moves) < given or state.deal.step.dealing:
            state = state.showing(state.deal.seek(state.deal.turn_after(given)))
        if state.deal.game == before.deal.game:
            return state
        decided = goal.after_mistake(state.answer) or goal.after_success(state.answer)
        answer = goal.played_out(decided) if decided else state.answer
        if not goal.fits(answer) or answer in state.submitted:
            return replace(state, hints=0)
        state, changes, *_ = state.answered(answer)
        return Outcome(replace(state, hints=0, submitted=state.submitted | {answer}), changes)

    def restarted(self) -> Self:
        return replace(self.as_given(), hints=0, submitted=frozenset())

    def after_projector_switch(self) -> Self:
        """The forward key plays the solution, so the line of the class is not the learner's."""
        return TableState.after_projector_switch(self.restarted())

    def engine_hints(self) -> tuple[Reason, ...]:
        return self.goal.hints(self.deal.game)

    def scene(self) -> Scene:
        verdict, actions = self.verdict, ACTIONS.buttons("side", self)
        if verdict:
            label = self.translator.word("action", "try_again")
            retry = Button(label, "again", main=not verdict.right)
            actions = [retry, *self.next_step(verdict.right)]
        elif self.deal.game.to_move:
            actions.append(hint_button(self.hints, self))
        table = TableFelt(self, self.mover)
        words = self.words(table_scene.story(table), table_scene.prompt(table), verdict, actions)
        scene = table_scene.exercise_scene(table, words, self.heading())
        return replace(scene, pager=self.pager_row(), solved=self.solved)


@ACTIONS.add()
def hint(state: Puzzle, _: object) -> Outcome[Puzzle]:
    return state.hinted()
