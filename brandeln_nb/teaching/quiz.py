"""The widget for a question that is answered by pressing cards and buttons."""

from collections.abc import Iterator
from dataclasses import replace

from brandeln_nb.table.felt import button, hint_buttons
from brandeln_nb.table.stage import Stage
from brandeln_nb.teaching import layouts, memory, stills
from brandeln_nb.teaching.question import Answer, Verdict, reason
from brandeln_nb.teaching.quiz_questions import Allowed, Winner
from brandeln_nb.teaching.task import Task
from brandeln_nb.words import Voice


class Quiz(Stage):
    """Shows one task, or as a drill, one after another from `more`."""

    def __init__(self, task: Task, voice: Voice, more: Iterator[Task] | None = None) -> None:
        self._more = more
        self._begin(task)
        super().__init__(voice)
        self._draw()

    def _begin(self, task: Task) -> None:
        self._task = task
        self._picked: Answer = ()
        self._verdict: Verdict | None = None
        self._checked: Answer | None = None

    def _start_afresh(self) -> None:
        self._begin(replace(self._task, hints=0))
        self._draw()

    def _press(self, action: object, value: object, current: bool) -> None:
        question = self._task.exercise.question
        if action == "pick":
            if (picked := layouts.pick(question, self._picked, value)) is self._picked:
                return
            self._picked, self._verdict = picked, None
            if isinstance(question, Winner):
                self._check()
        elif action == "check":
            self._check()
        elif action == "hint":
            self._task.hint()
        elif action == "next" and self._more and current:
            self._begin(next(self._more))
        else:
            if action in memory.ACTIONS and self._task.memory:
                self._task.memory.press(self, action, value)
            return
        self._draw()

    def _check(self) -> None:
        question = self._task.exercise.question
        if not question.fits(self._picked):
            self._verdict = Verdict(False, reason("quiz.unfinished"))
            return
        self._verdict = question.mark(self._picked)
        if self._picked != self._checked:
            self._checked = self._picked
            self._task.submit(self._picked)

    def _draw(self) -> None:
        task, question = self._task, self._task.exercise.question
        voice = self._voice if isinstance(question, Winner) else replace(self._voice, you="S")
        right = bool(self._verdict and self._verdict.right)
        actions = [] if right else hint_buttons(task.hints, voice)
        if not right and not isinstance(question, Winner):
            actions.insert(0, button(voice.word("action", "check"), "check", main=True))
        if self._more:
            actions.append(button(voice.word("action", "next"), "next", main=right))
        scene = layouts.layout(question, self._picked, voice)
        scene |= task.parts(voice, question.hints(), self._verdict)
        too_few = isinstance(question, Allowed) and set() < set(self._picked) < set(
            question.solution
        )
        if self._verdict and too_few:
            scene["prompt"] = voice.say("quiz.too_few")
        self._show(scene | {"actions": actions, "more": {"rows": self._settings()}})

    def _picture(self) -> str:
        return stills.exercise(self._task.exercise, self._voice)

    def __repr__(self) -> str:
        return self._task.exercise.asked(self._voice)
