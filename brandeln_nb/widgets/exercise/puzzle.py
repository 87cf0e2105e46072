"""The table for an exercise that is played out against the best defence."""

from dataclasses import replace

from brandeln_nb.exercises.kinds.play import Goal
from brandeln_nb.i18n import Translator
from brandeln_nb.players.perfect import perfect_card
from brandeln_nb.progress.record import Answer
from brandeln_nb.render.felt import Part, hint_buttons
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.view import View
from brandeln_nb.widgets.exercise import backup
from brandeln_nb.widgets.exercise.state import ExerciseState
from brandeln_nb.widgets.table.scene import Scene
from brandeln_nb.widgets.table.state import TableState
from brandeln_nb.widgets.table.widget import Table

# All else would change the position or the opponents, or give the answer away.
PLAYING = ("move", "tick", "seek", "autoplay", "again", "play_out")


class Puzzle(Table):
    def __init__(self, exercise_state: ExerciseState, goal: Goal, translator: Translator) -> None:
        self._exercise_state, self._goal = exercise_state, goal
        self._submitted: set[Answer] = set()
        # With a goal of its own, the bid and its payout would only mislead.
        hide = "" if goal.tricks is None else "stakes"
        super().__init__(
            goal.game,
            goal.seat,
            self._best,
            goal.open_hands,
            hide=hide,
            language=translator.language,
            pack=translator.pack,
        )
        self._set_state(replace(self._state, repeats=True))

    def _best(self, view: View) -> str:
        """These players see every hand, so that only a sound line reaches the goal."""
        return perfect_card(self._goal.game.at(0).play(*view.moves))

    def _press(self, action: object, value: object, current: bool) -> None:
        if action == "hint":
            self._exercise_state.hint()
            self._set_state(self._state)
        elif action in backup.ACTIONS and self._exercise_state.backup:
            self._exercise_state.backup.press(self, action, value)
        elif action in PLAYING:
            super()._press(action, value, current)

    def _set_state(self, state: TableState) -> None:
        given = len(self._goal.game.moves)
        if len(state.step.game.moves) < given or state.step.dealing:
            state = state.seek_turn(given)
        if state.step.game != self._state.step.game:
            self._exercise_state.hints = 0
            self._hand_in(state.step.game)
        super()._set_state(state)

    def _hand_in(self, game: Game) -> None:
        """A card that loses the goal counts at once, whether or not the line is played out."""
        slip = self._goal.slip(game.moves[len(self._goal.game.moves) :])
        answer = self._goal.played_out(slip) if slip else self._answer(game)
        if answer and answer not in self._submitted:
            self._submitted.add(answer)
            self._exercise_state.submit(answer)

    def _start_afresh(self) -> None:
        self._submitted, self._exercise_state.hints = set(), 0
        self._set_state(self._state.again())

    def _answer(self, game: Game) -> Answer:
        return () if game.to_move else game.moves[len(self._goal.game.moves) :]

    def _around(self) -> Part:
        return {"more": {"rows": self._settings()}}

    def _felt(self) -> Part:
        scene, state = Scene(self._state, self._translator).data(), self._state
        game, translator = state.step.game, replace(self._translator, you=self._goal.seat)
        answer = self._answer(game) if state.index == state.last else ()
        verdict = self._goal.mark(answer) if answer else None
        hints = self._goal.hints(game) if self._exercise_state.hints else ()
        actions = scene["actions"] + (
            hint_buttons(self._exercise_state.hints, translator) if game.to_move else []
        )
        parts = self._exercise_state.parts(translator, hints, verdict)
        return scene | parts | {"switches": [], "actions": actions, "ledger": None}

    def _picture(self) -> str:
        return self._exercise_state.exercise.picture(self._translator)
