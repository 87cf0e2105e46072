"""What the screens of all exercises share: their place in a series, hints, and marks."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

from brandeln_nb.exercises.drills import Drill
from brandeln_nb.exercises.exercise import Exercise
from brandeln_nb.exercises.exercise_set import ExerciseSet
from brandeln_nb.exercises.question import Verdict
from brandeln_nb.i18n import Translator
from brandeln_nb.progress.changes import Answered, HintsSeen
from brandeln_nb.progress.record import ALL_HINTS, Answer, Questions, Record
from brandeln_nb.render.scene import Button, Heading, Row, Styled, Words
from brandeln_nb.rules.refusal import Reason
from brandeln_nb.screens.actions import Actions
from brandeln_nb.screens.screen import Outcome, Screen

# Both the quiz and the puzzle have these actions.
PAGER: Actions[Any] = Actions()


class InSet(NamedTuple):
    """The exercise is the one at `place` (from 0) in a lesson or a teacher's file."""

    exercise_set: ExerciseSet
    place: int
    paged: bool = False  # The screen leads to the set's other exercises.


@dataclass(frozen=True, kw_only=True)
class ExerciseState(Screen):
    exercise: Exercise
    series: InSet | Drill | None = None  # With None, its author is trying it out.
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

    def restarted(self) -> Self:
        """The exercise as it was before the first press."""
        return replace(self, hints=0)

    def for_next_learner(self) -> Screen:
        paged = self.paged
        return (
            pager(paged.exercise_set, self.record, self.translator) if paged else self.restarted()
        )

    def hinted(self) -> Outcome[Self]:
        state = replace(self, hints=min(self.hints + 1, ALL_HINTS))
        seen = HintsSeen(self.exercise.question, state.hints)
        return Outcome(state, (seen,) if isinstance(self.series, InSet) else ())

    def answered(self, answer: Answer) -> Outcome[Self]:
        in_drill = isinstance(self.series, Drill)
        return Outcome(self, (Answered(self.exercise.question, answer, in_drill),))

    def heading(self, translator: Translator) -> Heading:
        exercise, series, say = self.exercise, self.series, translator.say
        if isinstance(series, InSet):
            total = len(series.exercise_set.exercises)
            place = say("quiz.exercise", n=series.place + 1, total=total)
        else:
            place = say("quiz.drill", topic=series.topic, n=series.n) if series else ""
        title = [place or say("make.as_pupil"), exercise.fields.text("title", translator)]
        solved = isinstance(series, InSet) and self.record.solved(exercise.question)
        return Heading(
            " · ".join(filter(None, title)),
            exercise.asked(translator),
            say("quiz.solved") if solved else "",
        )

    @property
    def solved(self) -> bool | None:
        """Whether the learner has solved it, now or earlier. None if it is not in a lesson."""
        return (
            self.record.solved(self.exercise.question) if isinstance(self.series, InSet) else None
        )

    def pager_row(self) -> Row | None:
        """Previous, a button for each exercise, and Next."""
        if not (paged := self.paged):
            return None
        exercises, say = paged.exercise_set.exercises.values(), self.translator.say
        numbers = [
            Button(str(n + 1), "page", n, on=n == paged.place, grade="good" if solved else None)
            for n, solved in enumerate(self.record.solved(each.question) for each in exercises)
        ]
        previous, following = (
            Button(say(f"answers.{a}"), f"{a}_page") for a in ("previous", "next")
        )
        return Row(say("answers.pager"), [previous, *numbers, following])

    def words(
        self,
        translator: Translator,
        story: str,
        prompt: str,
        verdict: Verdict | None,
        hints: Callable[[], Sequence[Reason]],
        actions: Sequence[Button],
    ) -> Words:
        fields, note = self.exercise.fields, ""
        if verdict and verdict.right:
            note = fields.text("why", translator)
        elif self.hints:
            first = self.hints == 1 and self.at_first_position
            own = fields.text("hint", translator) if first else ""
            text = own or hints()[self.hints - 1].sentence(translator)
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


def exercise_screen(
    exercise: Exercise, series: InSet | Drill | None, translator: Translator
) -> ExerciseState:
    """A puzzle if the exercise is played out at a table, and otherwise a quiz."""
    from brandeln_nb.screens.exercise import puzzle, quiz  # They build on this module.

    make = puzzle.Puzzle.of if exercise.question.answered_by == "playing" else quiz.Quiz
    return make(exercise=exercise, series=series, translator=translator)


def from_set(series: InSet, translator: Translator) -> ExerciseState:
    exercise = list(series.exercise_set.exercises.values())[series.place]
    return exercise_screen(exercise, series, translator)


def pager(exercise_set: ExerciseSet, record: Record, translator: Translator) -> ExerciseState:
    """All exercises of the set, one at a time, beginning with the first that is not solved."""
    solved = [record.solved(each.question) for each in exercise_set.exercises.values()]
    return from_set(InSet(exercise_set, solved.index(min(solved)), paged=True), translator)


@PAGER.add(takes=lambda s: range(len(s.paged.exercise_set.exercises)) if s.paged else ())
def page(state: ExerciseState, place: int) -> ExerciseState:
    assert state.paged
    series = state.paged._replace(place=int(place) % len(state.paged.exercise_set.exercises))
    return replace(
        from_set(series, state.translator), presenting=state.presenting
    ).after_projector_switch()


@PAGER.add(when=lambda state: state.paged)
def previous_page(state: Any, _: object) -> ExerciseState:
    return page(state, state.paged.place - 1)


@PAGER.add(when=lambda state: state.paged)
def next_page(state: Any, _: object) -> ExerciseState:
    return page(state, state.paged.place + 1)
