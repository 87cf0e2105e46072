"""The widget for a question that is answered by pressing cards and buttons."""

from collections.abc import Iterator
from dataclasses import replace

from brandeln_nb.exercises.pressed import Pressed
from brandeln_nb.exercises.question import Verdict, reason
from brandeln_nb.i18n import Translator
from brandeln_nb.progress.record import Answer
from brandeln_nb.render.felt import button, hint_buttons
from brandeln_nb.widgets.exercise import backup
from brandeln_nb.widgets.exercise.state import ExerciseState
from brandeln_nb.widgets.scene_widget import SceneWidget


class Quiz(SceneWidget):
    """Shows one exercise, or as a drill, one after another from `more`."""

    def __init__(
        self,
        exercise_state: ExerciseState,
        translator: Translator,
        more: Iterator[ExerciseState] | None = None,
    ) -> None:
        self._more = more
        self._begin(exercise_state)
        super().__init__(translator)
        self._draw()

    def _begin(self, exercise_state: ExerciseState) -> None:
        question = exercise_state.exercise.question
        assert isinstance(question, Pressed)
        self._exercise_state, self._question = exercise_state, question
        self._picked: Answer = ()
        self._verdict: Verdict | None = None
        self._checked: Answer | None = None

    def _start_afresh(self) -> None:
        self._begin(replace(self._exercise_state, hints=0))
        self._draw()

    def _press(self, action: object, value: object, current: bool) -> None:
        question = self._question
        if action == "pick":
            if (picked := question.pick(self._picked, value)) is self._picked:
                return
            self._picked, self._verdict = picked, None
            if question.checks_at_once:
                self._check()
        elif action == "check":
            self._check()
        elif action == "hint":
            self._exercise_state.hint()
        elif action == "next" and self._more and current:
            self._begin(next(self._more))
        else:
            if action in backup.ACTIONS and self._exercise_state.backup:
                self._exercise_state.backup.press(self, action, value)
            return
        self._draw()

    def _check(self) -> None:
        question = self._question
        if not question.fits(self._picked):
            self._verdict = Verdict(False, reason("quiz.unfinished"))
            return
        self._verdict = question.mark(self._picked)
        if self._picked != self._checked:
            self._checked = self._picked
            self._exercise_state.submit(self._picked)

    def _draw(self) -> None:
        exercise_state, question = self._exercise_state, self._question
        translator = question.addressing(self._translator)
        right = bool(self._verdict and self._verdict.right)
        actions = [] if right else hint_buttons(exercise_state.hints, translator)
        if not right and not question.checks_at_once:
            actions.insert(0, button(translator.word("action", "check"), "check", main=True))
        if self._more:
            actions.append(button(translator.word("action", "next"), "next", main=right))
        scene = question.layout(self._picked, translator)
        scene |= exercise_state.parts(translator, question.hints(), self._verdict)
        if self._verdict and question.too_few(self._picked):
            scene["prompt"] = translator.say("quiz.too_few")
        self._show(scene | {"actions": actions, "more": {"rows": self._settings()}})

    def _picture(self) -> str:
        return self._exercise_state.exercise.picture(self._translator)

    def __repr__(self) -> str:
        return self._exercise_state.exercise.asked(self._translator)
