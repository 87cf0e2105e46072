"""One exercise in one learner's hands: its hints so far, and its marks."""

from dataclasses import dataclass

from brandeln_nb.exercises.exercise import Exercise
from brandeln_nb.exercises.question import Verdict
from brandeln_nb.i18n import Translator
from brandeln_nb.progress.record import Answer, Record
from brandeln_nb.progress.store import Progress
from brandeln_nb.render.felt import Part
from brandeln_nb.rules.refusal import Reason
from brandeln_nb.widgets.exercise.backup import BrowserBackup


@dataclass
class ExerciseState:
    exercise: Exercise
    progress: Progress
    heading: Reason
    backup: BrowserBackup | None = (
        None  # None in a drill, whose answers only steer the next question.
    )
    hints: int = 0
    unkept: bool = False

    def hint(self) -> None:
        self.hints = min(self.hints + 1, 3)
        question, seen = self.exercise.question, self.hints
        if self.backup:
            self.progress.change(lambda record: record.hint(question, seen))

    def submit(self, answer: Answer) -> None:
        question = self.exercise.question

        def change(record: Record) -> None:
            record.practise(question, answer)
            if self.backup:
                record.note(question, answer)

        self.progress.change(change)
        self.unkept = True

    def parts(
        self, translator: Translator, hints: tuple[Reason, ...], verdict: Verdict | None
    ) -> Part:
        """What every exercise adds to its scene."""
        fields, trouble = self.exercise.fields, self.progress.trouble
        solved = self.backup and self.progress.read().solved(self.exercise.question)
        title = [self.heading.sentence(translator), fields.text("title", translator)]
        parts: Part = {
            "question": {
                "title": " · ".join(filter(None, title)),
                "text": self.exercise.asked(translator),
                "solved": translator.say("quiz.solved") if solved else "",
            },
            "note": "",
            "warning": trouble.sentence(translator) if trouble else "",
        }
        if self.backup:
            parts |= self.backup.parts(translator)
        if self.backup and self.unkept:
            parts |= self.backup.keep([self.exercise.question.tag])
            self.unkept = False
        if verdict:
            word = "right" if verdict.right else "wrong"
            story = f"{translator.say(f'quiz.{word}')} {verdict.why.sentence(translator)}"
            parts |= {"verdict": word, "story": story, "prompt": ""}
        if verdict and verdict.right:
            parts["note"] = fields.text("why", translator)
        elif self.hints:
            own = fields.text("hint", translator) if self.hints == 1 else ""
            text = own or hints[self.hints - 1].sentence(translator)
            parts["note"] = f"{translator.say('quiz.hint', n=self.hints)} {text}"
        return parts
