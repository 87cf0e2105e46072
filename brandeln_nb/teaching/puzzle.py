"""The table for an exercise that is played out against the best defence."""

from dataclasses import replace

from brandeln_nb.rules.game import Game
from brandeln_nb.rules.view import View
from brandeln_nb.strategy.perfect import perfect_card
from brandeln_nb.table.felt import Part, hint_buttons
from brandeln_nb.table.scene import Scene
from brandeln_nb.table.sitting import Sitting
from brandeln_nb.table.widget import Table
from brandeln_nb.teaching import memory, stills
from brandeln_nb.teaching.goal import Goal
from brandeln_nb.teaching.question import Answer
from brandeln_nb.teaching.task import Task
from brandeln_nb.words import Voice

# All else would change the position or the opponents, or give the answer away.
PLAYING = ("move", "tick", "seek", "autoplay", "again", "play_out")


class Puzzle(Table):
    def __init__(self, task: Task, goal: Goal, voice: Voice) -> None:
        self._task, self._goal = task, goal
        self._submitted: set[Answer] = set()
        # With a goal of its own, the bid and its payout would only mislead.
        hide = "" if goal.tricks is None else "stakes"
        super().__init__(
            goal.game,
            goal.seat,
            self._best,
            goal.open_hands,
            hide=hide,
            language=voice.language,
            pack=voice.pack,
        )
        self._sit(replace(self._sitting, repeats=True))

    def _best(self, view: View) -> str:
        """These players see every hand, so that only a sound line reaches the goal."""
        return perfect_card(self._goal.game.at(0).play(*view.moves))

    def _press(self, action: object, value: object, current: bool) -> None:
        if action == "hint":
            self._task.hint()
            self._sit(self._sitting)
        elif action in memory.ACTIONS and self._task.memory:
            self._task.memory.press(self, action, value)
        elif action in PLAYING:
            super()._press(action, value, current)

    def _sit(self, sitting: Sitting) -> None:
        given = len(self._goal.game.moves)
        if len(sitting.step.game.moves) < given or sitting.step.dealing:
            sitting = sitting.seek_turn(given)
        if sitting.step.game != self._sitting.step.game:
            self._task.hints = 0
            self._hand_in(sitting.step.game)
        super()._sit(sitting)

    def _hand_in(self, game: Game) -> None:
        """A card that loses the goal counts at once, whether or not the line is played out."""
        slip = self._goal.slip(game.moves[len(self._goal.game.moves) :])
        answer = self._goal.played_out(slip) if slip else self._answer(game)
        if answer and answer not in self._submitted:
            self._submitted.add(answer)
            self._task.submit(answer)

    def _start_afresh(self) -> None:
        self._submitted, self._task.hints = set(), 0
        self._sit(self._sitting.again())

    def _answer(self, game: Game) -> Answer:
        return () if game.to_move else game.moves[len(self._goal.game.moves) :]

    def _around(self) -> Part:
        return {"more": {"rows": self._settings()}}

    def _felt(self) -> Part:
        scene, sitting = Scene(self._sitting, self._voice).data(), self._sitting
        game, voice = sitting.step.game, replace(self._voice, you=self._goal.seat)
        answer = self._answer(game) if sitting.index == sitting.last else ()
        verdict = self._goal.mark(answer) if answer else None
        hints = self._goal.hints(game) if self._task.hints else ()
        actions = scene["actions"] + (hint_buttons(self._task.hints, voice) if game.to_move else [])
        parts = self._task.parts(voice, hints, verdict)
        return scene | parts | {"switches": [], "actions": actions, "ledger": None}

    def _picture(self) -> str:
        return stills.exercise(self._task.exercise, self._voice)
