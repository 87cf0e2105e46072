"""A question that is answered by pressing cards and buttons, alone or as one of a drill."""

from dataclasses import dataclass, replace
from typing import Self

from brandeln_nb.exercises.display import draw_felt, draw_form
from brandeln_nb.exercises.pressed import Pressed
from brandeln_nb.exercises.question import Verdict, reason
from brandeln_nb.progress.record import ALL_HINTS, Answer
from brandeln_nb.render.scene import Scene
from brandeln_nb.screens.actions import Actions, hint_button
from brandeln_nb.screens.exercise.state import NAVIGATION, ExerciseState
from brandeln_nb.screens.screen import Outcome

ACTIONS: Actions["Quiz"] = Actions(NAVIGATION)


@dataclass(frozen=True, kw_only=True)
class Quiz(ExerciseState):
    picked: Answer = ()
    checked: Answer | None = None  # The last answer that was marked.
    verdict: Verdict | None = None

    actions = ACTIONS

    @property
    def question(self) -> Pressed:
        assert isinstance(self.exercise.question, Pressed)
        return self.exercise.question

    @property
    def right(self) -> bool:
        return bool(self.verdict and self.verdict.right)

    def restarted(self) -> Self:
        return replace(self, hints=0, picked=(), checked=None, verdict=None)

    def scene(self) -> Scene:
        question, translator = self.question, self.addressing
        actions = ACTIONS.buttons("side", self)
        if self.right:
            actions += self.next_step(right=True)
        else:  # A drill's question may be skipped.
            actions += [hint_button(self.hints, self), *ACTIONS.offered(self, "next")]
        prompt = question.prompt(self.picked, bool(self.verdict), translator)
        display = question.display(translator)
        return Scene(
            self.words(question.instruction(translator), prompt, self.verdict, actions),
            question=self.heading(),
            felt=draw_felt(display, self.picked, translator),
            answer=draw_form(display, self.picked, translator),
            pager=self.pager_row(),
            solved=self.solved,
        )


@ACTIONS.add(takes=str)
def pick(state: Quiz, value: str) -> Quiz | Outcome[Quiz]:
    if (picked := state.question.pick(state.picked, value)) is state.picked:
        return state
    state = replace(state, picked=picked, verdict=None)
    return check(state, None) if state.question.checks_at_once else state


@ACTIONS.add(takes=str)
def enter(state: Quiz, text: str) -> Quiz | Outcome[Quiz]:
    return check(replace(state, picked=state.question.typed(text, state.translator)), None)


@ACTIONS.add(when=lambda s: not (s.right or s.question.checks_at_once), place="side", main=True)
def check(state: Quiz, _: object) -> Quiz | Outcome[Quiz]:
    """Checking the same answer twice counts as one try."""
    if not state.question.fits(state.picked):
        return replace(state, verdict=Verdict(False, reason("quiz.unfinished")))
    marked = replace(state, checked=state.picked, verdict=state.question.mark(state.picked))
    return marked if state.picked == state.checked else marked.answered(state.picked)


@ACTIONS.add()
def hint(state: Quiz, _: object) -> Quiz | Outcome[Quiz]:
    """On a projector, the last hint shows the answer on the cards."""
    hinted = state.hinted()
    if state.presenting and hinted.state.hints == ALL_HINTS:
        return check(replace(hinted.state, picked=state.question.solution), None)
    return hinted
