"""One exercise in one learner's hands: its hints so far, and its marks."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Self

from brandeln_nb.exercises.exercise import Exercise
from brandeln_nb.exercises.question import Verdict
from brandeln_nb.i18n import Translator
from brandeln_nb.progress.record import ALL_HINTS, Answer, Record
from brandeln_nb.render.scene import Button, Heading, Styled, Words
from brandeln_nb.rules.refusal import Reason
from brandeln_nb.widgets.state import State


@dataclass(frozen=True, kw_only=True)
class ExerciseState(State):
    exercise: Exercise
    heading: Reason
    counts: bool = True  # A drill's answers only steer its next question.
    hints: int = 0

    @property
    def at_first_position(self) -> bool:
        """An author's hint speaks of this position, and of no later one."""
        return True

    def hinted(self) -> Self:
        question, seen = self.exercise.question, min(self.hints + 1, ALL_HINTS)
        if self.progress and self.counts:
            self.progress.change(lambda record: record.hint(question, seen))
        return replace(self, hints=seen)

    def submit(self, answer: Answer) -> None:
        question = self.exercise.question

        def change(record: Record) -> None:
            record.practise(question, answer)
            if self.counts:
                record.note(question, answer)

        if self.progress:
            self.progress.change(change)

    def question(self, translator: Translator) -> Heading:
        exercise, progress = self.exercise, self.progress
        solved = progress and self.counts and progress.record.solved(exercise.question)
        title = [self.heading.sentence(translator), exercise.fields.text("title", translator)]
        return Heading(
            " · ".join(filter(None, title)),
            exercise.asked(translator),
            translator.say("quiz.solved") if solved else "",
        )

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

    def picture(self, translator: Translator) -> str:
        return self.exercise.picture(translator)

    def text(self, translator: Translator) -> str:
        return self.exercise.asked(translator)
