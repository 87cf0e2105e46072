"""Two widgets with no cards: the learner's progress, and handing in."""

import time
from dataclasses import dataclass, replace
from html import escape
from typing import Self

from brandeln_nb.course.overview import go_on, is_start, lesson_row, neighbours
from brandeln_nb.exercises.exercise_set import ExerciseSet
from brandeln_nb.i18n import Translator
from brandeln_nb.progress.codes import HandIn, progress_code, read_name, read_progress_code
from brandeln_nb.progress.record import Record
from brandeln_nb.progress.roll import new_id
from brandeln_nb.progress.store import Progress
from brandeln_nb.render.scene import (
    Button,
    Field,
    Form,
    Heading,
    LessonRow,
    Output,
    Row,
    Scene,
    Words,
)
from brandeln_nb.rules.refusal import Reason
from brandeln_nb.widgets import frame
from brandeln_nb.widgets.actions import Actions
from brandeln_nb.widgets.scene_widget import SceneWidget
from brandeln_nb.widgets.state import State


@dataclass(frozen=True, kw_only=True)
class AnswersState(State):
    store: Progress
    exercise_set: ExerciseSet
    listed: list[ExerciseSet]
    handed_in: int = 0  # The time at which the learner said that the work is theirs.

    @property
    def record(self) -> Record:
        return self.store.record

    def rows(self, translator: Translator) -> list[LessonRow]:
        return [
            lesson_row(self.record, each, translator, each is self.exercise_set)
            for each in self.listed
        ]

    def afresh(self) -> Self:
        return replace(self, handed_in=0)

    def picture(self, translator: Translator) -> str:
        lines = []
        for row in self.rows(translator):
            title = (
                f'<a href="{row.path}">{escape(row.title)}</a>' if row.path else escape(row.title)
            )
            lines.append(": ".join(filter(None, (title, row.count))))
        return f"<p>{'<br>'.join(lines)}</p>"

    def text(self, translator: Translator) -> str:
        rows = ((row.title, row.count) for row in self.rows(translator))
        return "\n".join(": ".join(filter(None, row)) for row in rows)


ACTIONS: Actions[AnswersState] = Actions()


@ACTIONS.add(takes=str)
def load(state: AnswersState, code: str) -> AnswersState:
    """A code with another's name opens that learner's record, and adds nothing to this one."""
    other, store = read_progress_code(code), state.store
    own = store.roll.find(other.id)
    named = other.name and other.name.casefold() != state.record.name.casefold()
    if own is not state.record and (own or named):
        n = len((own or Record()).lacking(other, state.known))
        frame.open_record(store, replace(other, id=other.id or new_id()), state)
    else:
        n = len(state.record.lacking(other, state.known))
        store.change_roll(lambda roll: roll.take_over(other, state.known))
    return replace(state, said=Reason("answers.restored", {"n": n}))


@ACTIONS.add(when=lambda state: state.record.name, main=True)
def hand_in_mine(state: AnswersState, _: object) -> AnswersState:
    return replace(state, handed_in=int(time.time()))


@ACTIONS.add(when=lambda state: not state.record.name, takes=str, main=True)
def hand_in(state: AnswersState, typed: str) -> AnswersState:
    """After a pause, the answers that are here may be those of whoever sat here before."""

    def claim(state: AnswersState) -> AnswersState:
        return replace(hand_in_mine(frame.name(state, typed), None), said=None)

    name, given = read_name(typed), state.record.answers
    times = sorted(
        [time.time(), *(given[tag].time for tag in state.exercise_set.questions if tag in given)]
    )
    earlier = max(
        (n for n in range(1, len(times)) if times[n] - times[n - 1] > frame.PAUSE), default=0
    )
    if earlier:
        question = Reason("answers.earlier", {"name": name, "n": earlier})
        return state.asking(
            question, claim, "mine", "not_mine", lambda s: frame.someone_else(s, None)
        )
    return claim(state)


def _moving(state: AnswersState) -> Form:
    """What takes the answers to another computer."""
    say, record = state.translator.say, state.record
    return Form(
        fields=[Field(say("answers.paste"), ACTIONS.button("load", state))],
        output=Output(say("answers.code"), progress_code(record)) if record.answers else None,
    )


def _progress_scene(state: AnswersState) -> Scene:
    translator, moving = state.translator, _moving(state)
    heading, rows = Heading(translator.say("progress.title")), state.rows(translator)
    if is_start(state.exercise_set):  # It is for choosing a lesson, so the codes wait under "More".
        form = Form(lessons=rows, go_on=go_on(state.record, translator))
        return Scene(Words(), question=heading, form=form, more=moving)
    form = Form((), moving.fields, _clearing(state), moving.output, rows)
    return Scene(Words(), question=heading, form=form)


def _hand_in_scene(state: AnswersState) -> Scene:
    translator, record, say = state.translator, state.record, state.translator.say
    answers = {tag: record.answers.get(tag) for tag in state.exercise_set.questions}
    rows, clearing = state.rows(translator), _clearing(state)
    if state.handed_in:
        # Of a pupil's codes the latest counts, so a new answer makes a later one.
        latest = max([state.handed_in, *(each.time for each in answers.values() if each)])
        code = HandIn(record.name, latest, answers, record.id).code
        output = Output(say("answers.own_code", name=record.name), code)
        buttons = [frame.FRAME.button("someone_else", state), *clearing]
        story, form = "ready", Form(buttons=buttons, output=output, lessons=rows)
    elif record.name:
        buttons = [ACTIONS.button("hand_in_mine", state), frame.FRAME.button("someone_else", state)]
        question = Row(say("learner.still", name=record.name), buttons)
        story, form = "confirm", Form([question], buttons=clearing, lessons=rows)
    else:
        field = Field(say("answers.name"), ACTIONS.button("hand_in", state))
        story, form = "invite", Form(fields=[field], buttons=clearing, lessons=rows)
    told = say(f"answers.{story}")
    if untried := sum(not (each and each.tries) for each in answers.values()):
        told += " " + say("answers.untried", n=untried)
    # The progress code lies under "More", so that nobody sends it in by mistake.
    return Scene(
        Words(told), question=Heading(say("answers.hand_in")), form=form, more=_moving(state)
    )


def _clearing(state: AnswersState) -> list[Button]:
    return [frame.FRAME.button("clear", state)] if state.record.answers else []


def _state(
    exercise_set: ExerciseSet, listed: list[ExerciseSet], store: Progress, translator: Translator
) -> AnswersState:
    known = {tag: each for one in neighbours(exercise_set) for tag, each in one.questions.items()}
    return AnswersState(
        translator=translator, store=store, known=known, exercise_set=exercise_set, listed=listed
    )


def progress_widget(
    exercise_set: ExerciseSet, store: Progress, translator: Translator
) -> SceneWidget[AnswersState]:
    state = _state(exercise_set, neighbours(exercise_set), store, translator)
    return SceneWidget(state, ACTIONS, _progress_scene)


def hand_in_widget(
    exercise_set: ExerciseSet, store: Progress, translator: Translator
) -> SceneWidget[AnswersState]:
    state = _state(exercise_set, [exercise_set], store, translator)
    return SceneWidget(state, ACTIONS, _hand_in_scene)
