"""A question that is answered by pressing cards and buttons, alone or as one of a drill."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

from brandeln_nb.exercises.exercise import Exercise
from brandeln_nb.exercises.pressed import Pressed
from brandeln_nb.exercises.question import Verdict, reason
from brandeln_nb.progress.record import ALL_HINTS, Answer
from brandeln_nb.render.scene import Button, Scene
from brandeln_nb.rules.refusal import Reason
from brandeln_nb.widgets.actions import Actions, hint_button
from brandeln_nb.widgets.exercise.state import ExerciseState
from brandeln_nb.widgets.scene_widget import SceneWidget

Drill = Iterator[tuple[Reason, Exercise]]


@dataclass(frozen=True, kw_only=True)
class QuizState(ExerciseState):
    drill: Drill | None = None
    picked: Answer = ()
    checked: Answer | None = None
    verdict: Verdict | None = None

    @property
    def asked(self) -> Pressed:
        assert isinstance(self.exercise.question, Pressed)
        return self.exercise.question

    @property
    def right(self) -> bool:
        return bool(self.verdict and self.verdict.right)

    def afresh(self) -> Self:
        return replace(self, hints=0, picked=(), checked=None, verdict=None)

    def presented(self, on: bool) -> Self:
        return replace(self.afresh(), presenting=on)


ACTIONS: Actions[QuizState] = Actions()


@ACTIONS.add(takes=str)
def pick(state: QuizState, value: str) -> QuizState:
    if (picked := state.asked.pick(state.picked, value)) is state.picked:
        return state
    state = replace(state, picked=picked, verdict=None)
    return check(state, None) if state.asked.checks_at_once else state


@ACTIONS.add(takes=str)
def enter(state: QuizState, text: str) -> QuizState:
    return check(replace(state, picked=state.asked.typed(text, state.translator)), None)


@ACTIONS.add(when=lambda s: not (s.right or s.asked.checks_at_once), place="side", main=True)
def check(state: QuizState, _: object) -> QuizState:
    if not state.asked.fits(state.picked):
        return replace(state, verdict=Verdict(False, reason("quiz.unfinished")))
    if state.picked != state.checked:
        state.submit(state.picked)
    return replace(state, checked=state.picked, verdict=state.asked.mark(state.picked))


@ACTIONS.add()
def hint(state: QuizState, _: object) -> QuizState:
    """A class sees the answer on the cards."""
    state = state.hinted()
    shown = state.presenting and state.hints == ALL_HINTS
    return check(replace(state, picked=state.asked.solution), None) if shown else state


@ACTIONS.add("next", when=lambda state: state.drill, timely=True)
def next_question(state: QuizState, _: object) -> QuizState:
    assert state.drill
    heading, exercise = next(state.drill)
    return replace(state.afresh(), heading=heading, exercise=exercise)


def scene(state: QuizState) -> Scene:
    question, translator = state.asked, state.asked.addressing(state.translator)
    actions = ACTIONS.buttons("side", state)
    if not state.right:
        actions.append(hint_button(state.hints, state))
    if state.drill:
        actions.append(Button(translator.word("action", "next"), "next", main=state.right))
    prompt = question.prompt(state.picked, bool(state.verdict), translator)
    how = question.how(translator)
    return Scene(
        state.words(translator, how, prompt, state.verdict, question.hints, actions),
        question=state.question(translator),
        felt=question.felt(state.picked, translator),
        answer=question.form(state.picked, translator),
    )


def quiz(state: ExerciseState, drill: Drill | None = None) -> SceneWidget[QuizState]:
    return SceneWidget(QuizState(**vars(state), drill=drill), ACTIONS, scene)
