"""Three screens about a learner's answers: where to go on, the progress list, and handing in."""

from dataclasses import dataclass, replace
from html import escape
from typing import Self

from brandeln_nb.course import overview
from brandeln_nb.exercises.exercise_set import ExerciseSet
from brandeln_nb.i18n import Translator
from brandeln_nb.progress.changes import LearnerOpened, RecordRestored
from brandeln_nb.progress.codes import HandIn, progress_code, read_name, read_progress_code
from brandeln_nb.progress.record import Questions, Record
from brandeln_nb.progress.roster import new_id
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
from brandeln_nb.screens import frame
from brandeln_nb.screens.actions import Actions, Confirm
from brandeln_nb.screens.screen import Outcome, Screen

# The progress code of more answers than this is long and slow, so it is made only on request.
MOST_ANSWERS_IN_AUTOMATIC_CODE = 200
ACTIONS: Actions["Answers"] = Actions()


@dataclass(frozen=True, kw_only=True)
class GoOn(Screen):
    """A link to the lesson where the learner stopped. A newcomer sees nothing."""

    def scene(self) -> Scene:
        link = overview.go_on(self.record, self.translator)
        return Scene(Words(), "go-on", form=Form(go_on=link) if link else None)

    def picture(self, translator: Translator) -> str:
        link = overview.go_on(self.record, translator)
        return f'<a href="{link.path}">{escape(link.label)}</a>' if link else "<span></span>"

    def text(self, translator: Translator) -> str:
        link = overview.go_on(self.record, translator)
        return link.label if link else ""


@dataclass(frozen=True, kw_only=True)
class Answers(Screen):
    """What the progress list and handing in share."""

    exercise_set: ExerciseSet
    code_wanted: bool = False
    handed_in: int = 0  # The time at which the learner said that the work is theirs.

    @property
    def actions(self) -> Actions["Answers"]:
        return ACTIONS

    @property
    def listed(self) -> list[ExerciseSet]:
        return overview.listed_with(self.exercise_set)

    @property
    def questions(self) -> Questions:
        listed = overview.listed_with(self.exercise_set)
        return {tag: question for each in listed for tag, question in each.questions.items()}

    def rows(self, translator: Translator) -> list[LessonRow]:
        return [
            overview.lesson_row(self.record, each, translator, each is self.exercise_set)
            for each in self.listed
        ]

    def code_form(self) -> Form:
        """The progress code, which takes the answers to another computer, and a box for one."""
        say, answers = self.translator.say, self.record.answers
        form = Form(fields=[Field(say("answers.paste"), ACTIONS.button("load", self))])
        if len(answers) > MOST_ANSWERS_IN_AUTOMATIC_CODE and not self.code_wanted:
            return replace(form, buttons=[ACTIONS.button("show_code", self)])
        code = Output(say("answers.code"), progress_code(self.record)) if answers else None
        return replace(form, output=code)

    def clear_button(self) -> list[Button]:
        return [frame.FRAME.button("clear", self)] if self.record.answers else []

    def for_next_learner(self) -> Self:
        return replace(self, handed_in=0, code_wanted=False)

    def picture(self, translator: Translator) -> str:
        lines = []
        for row in self.rows(translator):
            title = escape(row.title)
            title = f'<a href="{row.path}">{title}</a>' if row.path else title
            lines.append(": ".join(filter(None, (title, row.count))))
        return f"<p>{'<br>'.join(lines)}</p>"

    def text(self, translator: Translator) -> str:
        rows = ((row.title, row.count) for row in self.rows(translator))
        return "\n".join(": ".join(filter(None, row)) for row in rows)


class ProgressList(Answers):
    def scene(self) -> Scene:
        translator, codes = self.translator, self.code_form()
        heading, rows = Heading(translator.say("progress.title")), self.rows(translator)
        if overview.is_start(self.exercise_set):
            # The start page is for choosing a lesson, so the codes wait under "More".
            form = Form(lessons=rows, go_on=overview.go_on(self.record, translator))
            return Scene(Words(), question=heading, form=form, more=codes)
        form = replace(codes, lessons=rows, buttons=[*codes.buttons, *self.clear_button()])
        return Scene(Words(), question=heading, form=form)


class HandingIn(Answers):
    @property
    def listed(self) -> list[ExerciseSet]:
        return [self.exercise_set]

    def scene(self) -> Scene:
        record, say = self.record, self.translator.say
        answers = {tag: record.answers.get(tag) for tag in self.exercise_set.questions}
        form = Form(buttons=self.clear_button(), lessons=self.rows(self.translator))
        someone_else = frame.FRAME.button("someone_else", self)
        if self.handed_in:
            # Of a pupil's codes the latest counts, so a new answer makes a later one.
            latest = max([self.handed_in, *(each.time for each in answers.values() if each)])
            code = HandIn(record.name, latest, answers, record.id).code
            output = Output(say("answers.own_code", name=record.name), code)
            story, form = (
                "ready",
                replace(form, output=output, buttons=[someone_else, *form.buttons]),
            )
        elif record.name:
            buttons = [ACTIONS.button("hand_in_mine", self), someone_else]
            question = Row(say("learner.still", name=record.name), buttons)
            story, form = "confirm", replace(form, rows=[question])
        else:
            field = Field(say("answers.name"), ACTIONS.button("hand_in", self))
            story, form = "invite", replace(form, fields=[field])
        told = say(f"answers.{story}")
        if untried := sum(not (each and each.tries) for each in answers.values()):
            told += " " + say("answers.untried", n=untried)
        # The progress code lies under "More", so that nobody sends it in by mistake.
        heading = Heading(say("answers.hand_in"))
        return Scene(Words(told), question=heading, form=form, more=self.code_form())


@ACTIONS.add()
def show_code(state: Answers, _: object) -> Answers:
    return replace(state, code_wanted=True)


@ACTIONS.add(when=lambda state: state.progress, takes=str)
def load(state: Answers, code: str) -> Outcome[Answers]:
    """A code with another's name opens that learner's record, and adds nothing to this one."""
    assert state.progress
    other, questions = read_progress_code(code), state.questions
    owner = state.progress.roster.find(other.id)
    named = other.name and other.name.casefold() != state.record.name.casefold()
    if owner is not state.record and (owner or named):
        gained = (owner or Record()).answers_gained(other, questions)
        opened = LearnerOpened(replace(other, id=other.id or new_id(state.seed)), questions)
        return Outcome(state, (opened,), Reason("answers.restored", {"n": len(gained)}))
    gained = state.record.answers_gained(other, questions)
    restored = RecordRestored(other, questions)
    return Outcome(state, (restored,), Reason("answers.restored", {"n": len(gained)}))


@ACTIONS.add(when=lambda state: state.record.name, main=True)
def hand_in_mine(state: Answers, _: object) -> Answers:
    return replace(state, handed_in=int(state.now))


def _ask_whose_answers(state: Answers, typed: str) -> Confirm | None:
    """After a pause, the earlier answers may be those of whoever sat here before."""
    name, given = read_name(typed), state.record.answers
    times = sorted(
        [state.now, *(given[t].time for t in state.exercise_set.questions if t in given)]
    )
    pauses = (n for n in range(1, len(times)) if times[n] - times[n - 1] > frame.PAUSE)
    question = Reason("answers.earlier", {"name": name, "n": (earlier := max(pauses, default=0))})
    return Confirm(question, "mine", "not_mine", otherwise="someone_else") if earlier else None


@ACTIONS.add(when=lambda s: not s.record.name, takes=str, confirm=_ask_whose_answers, main=True)
def hand_in(state: Answers, typed: str) -> Outcome[Answers]:
    return Outcome(hand_in_mine(state, None), frame.name(state, typed).changes)
