"""The table for an exercise that is played out against the best defence."""

from dataclasses import dataclass, replace
from typing import Any, Self

from brandeln_nb.exercises.kinds.play import Goal
from brandeln_nb.exercises.question import Verdict
from brandeln_nb.players.perfect import perfect_card
from brandeln_nb.progress.record import Answer
from brandeln_nb.render.scene import Scene
from brandeln_nb.rules.match import Match
from brandeln_nb.rules.seats import SEATS
from brandeln_nb.rules.view import View
from brandeln_nb.study.tree import Study
from brandeln_nb.widgets.actions import Actions, hint_button
from brandeln_nb.widgets.exercise.state import ExerciseState
from brandeln_nb.widgets.table import actions as table_actions
from brandeln_nb.widgets.table import scene as table_scene
from brandeln_nb.widgets.table.felt import TableFelt
from brandeln_nb.widgets.table.state import TableState
from brandeln_nb.widgets.table.widget import GameWidget

# All else would change the position or the opponents, or give the answer away.
PLAYING = ("move", "tick", "seek", "autoplay", "again", "play_out", "reveal")
ACTIONS: Actions[Any] = Actions({name: table_actions.ACTIONS[name] for name in PLAYING})


@dataclass(frozen=True, kw_only=True)
class PuzzleState(ExerciseState, TableState):
    goal: Goal
    submitted: frozenset[Answer] = frozenset()

    @property
    def repeats(self) -> bool:
        return True

    @property
    def answer(self) -> Answer:
        """The cards played since the exercise began."""
        return self.step.game.moves[len(self.goal.game.moves) :]

    @property
    def at_first_position(self) -> bool:
        since = self.step.game.board.history[len(self.goal.game.moves) :]
        return all(seat is not self.goal.seat for seat, _ in since)

    @property
    def verdict(self) -> Verdict | None:
        """A success is told once its trick is taken, and a failure when the line is played out."""
        if self.step.kind != "full" and (won := self.goal.after_success(self.answer)):
            return self.goal.mark(self.goal.played_out(won))
        over = not self.step.game.to_move and self.index == self.last
        return self.goal.mark(self.answer) if over else None

    def played_on_from(self, before: Self) -> Self:
        """A goal that is lost or won counts at once, whether or not the line is played out."""
        state, given = self, len(self.goal.game.moves)
        if len(state.step.game.moves) < given or state.step.dealing:
            state = state.seek(state.turn_after(given))
        if state.step.game == before.step.game:
            return state
        decided = state.goal.after_mistake(state.answer) or state.goal.after_success(state.answer)
        answer = state.goal.played_out(decided) if decided else state.answer
        if not state.goal.fits(answer) or answer in state.submitted:
            return replace(state, hints=0)
        state.submit(answer)
        return replace(state, hints=0, submitted=state.submitted | {answer})

    def afresh(self) -> Self:
        return replace(self.as_given(), hints=0, submitted=frozenset())

    def presented(self, on: bool) -> Self:
        """The forward key plays the solution, so the class's line is not the learner's."""
        return TableState.presented(self.afresh(), on)


@ACTIONS.add()
def hint(state: PuzzleState, _: object) -> PuzzleState:
    return state.hinted()


def scene(state: PuzzleState) -> Scene:
    goal, game, table = state.goal, state.step.game, TableFelt(state, state.mover)
    translator = goal.addressing(state.translator)
    verdict, actions = state.verdict, ACTIONS.buttons("side", state)
    if game.to_move and not verdict:
        actions.append(hint_button(state.hints, state))
    story, prompt = table_scene.story(table), table_scene.prompt(table)
    return Scene(
        state.words(translator, story, prompt, verdict, lambda: goal.hints(game), actions),
        table_scene.phase(state),
        state.question(translator),
        table_scene.timeline(state, table_scene.seat_switches(state)),
        table.felt(ACTIONS.buttons("centre", state), with_ledger=False),
        tick=table_scene.tick(state),
    )


def puzzle(state: ExerciseState) -> GameWidget[PuzzleState]:
    goal = state.exercise.question
    assert isinstance(goal, Goal)

    def best(view: View) -> str:
        """These players see every hand, so that only a sound line reaches the goal."""
        return perfect_card(goal.game.at(0).play(*view.moves))

    match = Match(goal.game, "")
    table = PuzzleState(
        **vars(state),
        goal=goal,
        given=match,
        people=(goal.seat,),
        players=dict.fromkeys(SEATS, best),
        open_hands=goal.open_hands,
        # With a goal of its own, the bid and its payout would only mislead.
        hide=frozenset(() if goal.tricks is None else ["stakes"]),
        match=match,
        study=Study(goal.game),
        given_study=Study(goal.game),
        opening=Study(goal.game),
    )
    return GameWidget(table, ACTIONS, scene, lambda before, now: now.played_on_from(before))
