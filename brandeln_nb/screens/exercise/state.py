"""What the screens of all exercises share: their place in a series, hints, and marks."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple, Self

from brandeln_nb.exercises.bank.drill import BankDrill
from brandeln_nb.exercises.decision import Decision
from brandeln_nb.exercises.drills import Drill
from brandeln_nb.exercises.exercise import Exercise
from brandeln_nb.exercises.exercise_set import ExerciseSet
from brandeln_nb.exercises.fields import Fields
from brandeln_nb.exercises.kinds.play import Goal
from brandeln_nb.exercises.path import tasks_done
from brandeln_nb.exercises.question import Verdict
from brandeln_nb.i18n import Translator
from brandeln_nb.progress.changes import Answered, HintsSeen, MistakesListed
from brandeln_nb.progress.record import ALL_HINTS, Answer, Dated, Questions, Record
from brandeln_nb.render.scene import Button, Heading, Row, Styled, Words
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.refusal import Reason
from brandeln_nb.screens.actions import Actions, onward_button
from brandeln_nb.screens.screen import Outcome, Screen
from brandeln_nb.screens.table.saving import reporting_damage

# The actions that lead to another exercise. The screens of all exercises have them.
NAVIGATION: Actions[Any] = Actions()


class InSet(NamedTuple):
    """The exercise is the one at `place` (from 0) in a lesson or a teacher's file."""

    exercise_set: ExerciseSet
    place: int
    paged: bool = False  # The screen leads to the set's other exercises.


class Mistake(NamedTuple):
    """The move that follows `n` others, in the game with that code."""

    code: str
    n: int


class Retry(NamedTuple):
    """The exercise is the one at `place` among those that My mistakes asks again."""

    listed: tuple[InSet | Mistake, ...]
    place: int = 0
    missed: bool = False  # It went wrong again, so it will come back.


# With None, the exercise's author is trying it out.
Series = InSet | Drill | BankDrill | Retry | None


@dataclass(frozen=True, kw_only=True)
class ExerciseState(Screen):
    exercise: Exercise
    series: Series = None
    hints: int = 0

    @property
    def questions(self) -> Questions:
        return self.series.exercise_set.questions if isinstance(self.series, InSet) else {}

    @property
    def paged(self) -> InSet | None:
        return self.series if isinstance(self.series, InSet) and self.series.paged else None

    @property
    def at_first_position(self) -> bool:
        """An author's hint speaks of the first position, and of no later one."""
        return True

    @cached_property
    def addressing(self) -> Translator:
        """A translator that says "you" for the learner's seat."""
        return self.exercise.question.addressing(self.translator)

    def restarted(self) -> Self:
        """The exercise as it was before the first press."""
        raise NotImplementedError

    def after_projector_switch(self) -> Self:
        """The class must not see the learner's answer, nor the learner keep that of the class."""
        return self.restarted()

    def for_next_learner(self) -> Screen:
        if self.paged:
            return pager(self.paged.exercise_set, self.record, self.translator)
        if isinstance(self.series, Retry):
            return _next_mistake(self, ())
        return self.restarted()

    def hinted(self) -> Outcome[Self]:
        state = replace(self, hints=min(self.hints + 1, ALL_HINTS))
        seen = HintsSeen(self.exercise.question, state.hints)
        return Outcome(state, (seen,) if isinstance(self.series, InSet) else ())

    def answered(self, answer: Answer) -> Outcome[Self]:
        question, series = self.exercise.question, self.series
        answered = Answered(
            question, answer, isinstance(series, Drill) or isinstance(question, Decision)
        )
        known = question.is_right(answer) and self.hints < ALL_HINTS  # The last hint gives it away.
        if isinstance(series, BankDrill):
            return Outcome(replace(self, series=series.after_answer(known)), (answered,))
        if not isinstance(series, Retry) or series.missed:
            return Outcome(self, (answered,))
        if known:
            return Outcome(self, (answered, self._put_right(series.listed[series.place])))
        return Outcome(replace(self, series=series._replace(missed=True)), (answered,))

    def _put_right(self, asked: InSet | Mistake) -> MistakesListed:
        if isinstance(asked, InSet):
            return MistakesListed(self.exercise.question.tag, ())
        listed = self.record.mistakes.get(asked.code, Dated(0, ())).value
        return MistakesListed(asked.code, tuple(n for n in listed if n != asked.n))

    def heading(self) -> Heading:
        exercise, translator, say = self.exercise, self.addressing, self.addressing.say
        match self.series:
            case InSet(exercise_set, n):
                place = say("quiz.exercise", n=n + 1, total=len(exercise_set.exercises))
            case Retry(listed, n):
                asked, source = listed[n], translator.phrase("practise.own_game")
                if isinstance(asked, InSet):
                    source = asked.exercise_set.title(translator)
                place = say("practise.again", n=n + 1, total=len(listed), title=source)
            case Drill(topic=topic, n=n) | BankDrill(topic=topic, n=n):
                place = say("quiz.drill", topic=topic, n=n)
            case None:
                place = say("make.as_pupil")
        title = " · ".join(filter(None, [place, exercise.fields.text("title", translator)]))
        return Heading(title, exercise.asked(translator), say("quiz.solved") if self.solved else "")

    def next_step(self, right: bool) -> list[Button]:
        """The button that leads on. It is the main one after a right answer."""
        series = self.series
        if isinstance(series, InSet):
            all_solved = right and all(tasks_done(self.record, series.exercise_set))
            if all_solved or not series.paged:
                return [replace(onward_button(self, all_solved), main=right)]
        return [replace(each, main=right) for each in NAVIGATION.offered(self, "next_page", "next")]

    @property
    def solved(self) -> bool | None:
        """Whether the learner has solved it, now or earlier. None if it is not in a lesson."""
        in_lesson = isinstance(self.series, InSet)
        return self.record.solved(self.exercise.question) if in_lesson else None

    def pager_row(self) -> Row | None:
        """A button for each exercise of the set."""
        if not (paged := self.paged):
            return None
        numbers = [
            Button(str(n + 1), "page", n, on=n == paged.place, grade="good" if solved else None)
            for n, solved in enumerate(tasks_done(self.record, paged.exercise_set))
        ]
        return Row(self.translator.say("answers.pager"), numbers)

    def engine_hints(self) -> Sequence[Reason]:
        return self.exercise.question.hints()

    def words(
        self, story: str, prompt: str, verdict: Verdict | None, actions: list[Button]
    ) -> Words:
        """Adds the latest hint as a note. A verdict takes the place of the story."""
        fields, translator, note = self.exercise.fields, self.addressing, ""
        if verdict and verdict.right:
            note = fields.text("why", translator)
        elif self.hints:
            first = self.hints == 1 and self.at_first_position
            own = fields.text("hint", translator) if first else ""
            text = own or self.engine_hints()[self.hints - 1].sentence(translator)
            note = f"{translator.say('quiz.hint', n=self.hints)} {text}"
        styled = [Styled(note)] if note else []
        if not verdict:
            return Words(story, prompt, styled, None, actions)
        mark = translator.say("quiz.right" if verdict.right else "quiz.wrong")
        story = f"{mark} {verdict.why.sentence(translator)}"
        return Words(story, prompt, styled, "right" if verdict.right else "wrong", actions)

    def _pictured(self) -> list[Exercise]:
        """Where no widget runs, nobody can turn the pages, so all of them are shown."""
        return list(self.paged.exercise_set.exercises.values()) if self.paged else [self.exercise]

    def picture(self, translator: Translator) -> str:
        return "".join(each.picture(translator) for each in self._pictured())

    def text(self, translator: Translator) -> str:
        return "\n".join(each.asked(translator) for each in self._pictured())


def exercise_screen(exercise: Exercise, series: Series, translator: Translator) -> ExerciseState:
    """Picks the screen by the way in which the exercise is answered."""
    from brandeln_nb.screens.exercise import deciding, puzzle, quiz  # They build on this module.

    if isinstance(exercise.question, Goal):
        return puzzle.Puzzle.of(exercise, series=series, translator=translator)
    if isinstance(exercise.question, Decision):
        return deciding.Deciding.of(exercise, series=series, translator=translator)
    return quiz.Quiz(exercise=exercise, series=series, translator=translator)


def from_set(series: InSet | Retry, translator: Translator) -> ExerciseState:
    asked = series.listed[series.place] if isinstance(series, Retry) else series
    if isinstance(asked, InSet):
        exercise = list(asked.exercise_set.exercises.values())[asked.place]
    else:
        with reporting_damage():
            fields = Fields({"code": Game.from_code(asked.code).at(asked.n).code})
            exercise = Exercise(fields, Decision.read(fields))
    return exercise_screen(exercise, series, translator)


def from_drill(drill: Drill | BankDrill, record: Record, translator: Translator) -> ExerciseState:
    """The drill's next question."""
    series, exercise = drill.next_question(record.misses)
    return exercise_screen(exercise, series, translator)


def pager(exercise_set: ExerciseSet, record: Record, translator: Translator) -> ExerciseState:
    """All exercises of the set, one at a time, beginning with the first that is not solved."""
    solved = tasks_done(record, exercise_set)
    return from_set(InSet(exercise_set, solved.index(min(solved)), paged=True), translator)


def _next_mistake(state: ExerciseState, asked: tuple[InSet | Mistake, ...]) -> Screen:
    from brandeln_nb.screens.exercise.mistakes import next_mistake  # It builds on this module.

    return next_mistake(state.record, asked, state.translator)


def _in_place_of(state: ExerciseState, screen: ExerciseState) -> ExerciseState:
    """Puts the next exercise on the projector if the last one was there."""
    return replace(screen, presenting=state.presenting).after_projector_switch()


@NAVIGATION.add(takes=lambda s: range(len(s.paged.exercise_set.exercises)) if s.paged else ())
def page(state: ExerciseState, place: int) -> ExerciseState:
    assert state.paged
    return _in_place_of(state, from_set(state.paged._replace(place=int(place)), state.translator))


@NAVIGATION.add(
    "next", when=lambda s: isinstance(s.series, Drill | BankDrill), needs_current_revision=True
)
def next_question(state: ExerciseState, _: object) -> ExerciseState:
    assert isinstance(state.series, Drill | BankDrill)
    return _in_place_of(state, from_drill(state.series, state.record, state.translator))


@NAVIGATION.add(when=lambda state: state.paged or isinstance(state.series, Retry))
def next_page(state: ExerciseState, _: object) -> Screen:
    """Opens the next mistake or, in a set, the next exercise that is not solved, if any."""
    if isinstance(series := state.series, Retry):
        if series.place + 1 == len(series.listed):
            return _next_mistake(state, series.listed)
        following = Retry(series.listed, series.place + 1)
        return _in_place_of(state, from_set(following, state.translator))
    assert state.paged
    solved, here = tasks_done(state.record, state.paged.exercise_set), state.paged.place
    later = [(here + n) % len(solved) for n in range(1, len(solved))] or [here]
    return page(state, min(later, key=solved.__getitem__))
