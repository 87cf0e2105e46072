"""The screens about a learner's answers: their list, handing in, and taking them elsewhere."""

import re
from dataclasses import dataclass, replace
from html import escape
from typing import Literal, Self

from brandeln_nb.course import overview
from brandeln_nb.course.addresses import collect_page
from brandeln_nb.course.class_deal import class_deal
from brandeln_nb.exercises.exercise_set import ExerciseSet
from brandeln_nb.exercises.shipped import course_questions
from brandeln_nb.i18n import Translator
from brandeln_nb.i18n.errors import error_message, input_error
from brandeln_nb.progress.changes import Change, FileMerged, LearnerOpened, RecordRestored
from brandeln_nb.progress.codes import HandIn, progress_code, read_name, read_progress_code
from brandeln_nb.progress.formats import NewerProgress, read_roster, whole_file
from brandeln_nb.progress.record import Questions, Record
from brandeln_nb.progress.roster import Roster, new_id
from brandeln_nb.render.qr import qr_code
from brandeln_nb.render.scene import (
    Download,
    Field,
    Form,
    Heading,
    Output,
    Row,
    Scene,
    Upload,
    Words,
)
from brandeln_nb.rules.refusal import Reason
from brandeln_nb.screens import frame
from brandeln_nb.screens.actions import Actions, Confirm, Files
from brandeln_nb.screens.screen import Outcome, Screen

# The progress code of more answers than this is long and slow, so it is made only on request.
MOST_ANSWERS_IN_AUTOMATIC_CODE = 200
LARGEST_FILE = 20_000_000  # Bytes. A year of daily use takes about half a million.
ACTIONS: Actions["Answers"] = Actions()


@dataclass(frozen=True, kw_only=True)
class Answers(Screen):
    """What all screens share that sum up a lesson or the course."""

    exercise_set: ExerciseSet
    wanted: Literal["code", "file"] | None = None  # These take time, so they are made on request.
    handed_in: int = 0  # The time at which the learner said that the work is theirs.

    actions = ACTIONS

    @property
    def questions(self) -> Questions:
        return {**course_questions(), **self.exercise_set.questions}

    def transfer_form(self) -> Form:
        """The file and the code that take progress to another computer, and how to load them."""
        say, answers = self.translator.say, self.record.answers
        has_code = 0 < len(answers) <= MOST_ANSWERS_IN_AUTOMATIC_CODE or self.wanted == "code"
        return Form(
            fields=[Field(say("answers.paste"), ACTIONS.button("load", self))],
            buttons=ACTIONS.offered(self, "save_progress", *[] if has_code else ["show_code"]),
            output=Output(say("answers.code"), progress_code(self.record)) if has_code else None,
            upload=Upload(say("transfer.load"), "load_file", LARGEST_FILE),
        )

    def saved_file(self) -> Download | None:
        if self.wanted != "file":
            return None
        text = whole_file(Roster((self.record,)), new_id(self.record.id))
        return Download("", self.translator.word("transfer", "file"), text)

    def for_next_learner(self) -> Self:
        return replace(self, handed_in=0, wanted=None)

    def _listed(self, translator: Translator) -> list[tuple[str, str]]:
        """Each link and each lesson of the scene as a text, with its address if it has one."""
        form = replace(self, translator=translator).scene().form or Form()
        rows = [*form.lessons, *(row for part in form.path for row in part.lessons)]
        counted = ((": ".join(filter(None, (row.title, row.count))), row.path) for row in rows)
        return [*((link.label, link.path) for link in form.links), *counted]

    def picture(self, translator: Translator) -> str:
        listed = ((escape(text), path) for text, path in self._listed(translator))
        lines = (f'<a href="{path}">{text}</a>' if path else text for text, path in listed)
        return f"<p>{'<br>'.join(lines)}</p>"

    def text(self, translator: Translator) -> str:
        return "\n".join(text for text, _ in self._listed(translator))


class ProgressList(Answers):
    """What is solved of a teacher's file, with the progress code."""

    def scene(self) -> Scene:
        row = overview.lesson_row(self.record, self.exercise_set, self.translator)
        heading = Heading(self.translator.say("progress.title"))
        form = replace(self.transfer_form(), lessons=[row])
        return Scene(Words(), question=heading, form=form, download=self.saved_file())


class HandingIn(Answers):
    def scene(self) -> Scene:
        record, say = self.record, self.translator.say
        answers = {tag: record.answers.get(tag) for tag in self.exercise_set.questions}
        form = Form(lessons=[overview.lesson_row(record, self.exercise_set, self.translator)])
        someone_else = frame.FRAME.button("someone_else", self)
        deal = class_deal(self.exercise_set)
        first_line = record.finished_tables.get(deal.finish_key) if deal else None
        if self.handed_in:
            finished_at, game = first_line or (0, "")
            # Of a pupil's codes the latest counts, so new work makes a later one.
            times = [self.handed_in, int(finished_at), *(a.time for a in answers.values() if a)]
            output = self._output(HandIn(record.name, max(times), answers, record.id, game).code)
            story = "ready_to_scan" if output.qr and self.site else "ready"
            form = replace(form, output=output, buttons=[someone_else])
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
        if deal and not first_line:
            told += " " + say("answers.unplayed")
        # The progress code lies under "More", so that nobody sends it in by mistake.
        heading = Heading(say("answers.hand_in"))
        more, download = self.transfer_form(), self.saved_file()
        return Scene(Words(told), question=heading, form=form, more=more, download=download)

    def _output(self, code: str) -> Output:
        """On the site, the QR code and Share give a link that adds the code to a teacher's list."""
        translator, name = self.translator, self.record.name
        title = translator.say("answers.own_code", name=name)
        shared = f"{self.site}{collect_page(translator.language)}#{code}" if self.site else code
        stem = "-".join([translator.word("answers", "file"), *re.findall(r"[^\W_]+", name)])
        output = Output(title, code, shared, f"{stem}.txt")
        try:
            return replace(output, qr=qr_code(shared, name))
        except ValueError as error:
            return replace(output, title=f"{error_message(error, translator)} {title}")


@ACTIONS.add(when=lambda state: state.record.answers)
def show_code(state: Answers, _: object) -> Answers:
    return replace(state, wanted="code")


@ACTIONS.add(when=lambda state: not state.record.blank)
def save_progress(state: Answers, _: object) -> Outcome[Answers]:
    notice = Reason("transfer.saved", {"file": state.translator.word("transfer", "file")})
    return Outcome(replace(state, wanted="file"), (), notice)


@ACTIONS.add()
def downloaded(state: Answers, _: object) -> Outcome[Answers]:
    """The browser sends this once it has the file, so that later scenes need not carry it."""
    return save_progress(state, None)._replace(state=replace(state, wanted=None))


@ACTIONS.add(when=lambda state: state.progress, takes=str)
def load(state: Answers, code: str) -> Outcome[Answers]:
    change, answers, _ = _merge(state, read_progress_code(code))
    return Outcome(state, (change,), Reason("answers.restored", {"n": answers}))


@ACTIONS.add(when=lambda state: state.progress, takes=Files)
def load_file(state: Answers, files: Files) -> Outcome[Answers]:
    """A folder's own progress file can be loaded too. Its other learners are added here."""
    if len(data := files[0][1]) > LARGEST_FILE:
        raise input_error("transfer.large", most=LARGEST_FILE // 10**6)
    try:
        learners = [
            replace(r, name=r.name and read_name(r.name)) for r in read_roster(data).learners
        ]
    except ValueError as error:
        key = "transfer.newer" if isinstance(error, NewerProgress) else "transfer.foreign"
        raise input_error(key) from None
    change, answers, games = _merge(state, learners[0])
    others = FileMerged(Roster(tuple(learners[1:])), state.questions)
    return Outcome(
        state, (change, others), Reason("transfer.loaded", {"n": answers, "games": games})
    )


def _merge(state: Answers, other: Record) -> tuple[Change, int, int]:
    """The change that takes `other` in, and the numbers of answers and games that it brings.

    Work under another's name opens that learner's record, and adds nothing to the open one.
    """
    assert state.progress
    questions, owner = state.questions, state.progress.roster.find(other.id)
    named = other.name and other.name.casefold() != state.record.name.casefold()
    change: Change = RecordRestored(other, questions)
    if owner is not state.record and (owner or named):
        change = LearnerOpened(replace(other, id=other.id or new_id(state.seed)), questions)
    own = state.record if isinstance(change, RecordRestored) else owner or Record()
    new_games = other.saved_games.keys() - own.games.keys()
    return change, len(own.answers_gained(other, questions)), len(new_games)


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
