"""One exercise in one learner's hands: its hints so far, and its marks."""

from dataclasses import dataclass

from brandeln_nb.rules.refusal import Reason
from brandeln_nb.table.felt import Part
from brandeln_nb.teaching.exercise import Exercise
from brandeln_nb.teaching.memory import Memory
from brandeln_nb.teaching.progress import Progress
from brandeln_nb.teaching.question import Answer, Verdict
from brandeln_nb.teaching.record import Record
from brandeln_nb.words import Voice


@dataclass
class Task:
    exercise: Exercise
    progress: Progress
    heading: Reason
    memory: Memory | None = None  # None in a drill, whose answers only steer the next question.
    hints: int = 0
    unkept: bool = False

    def hint(self) -> None:
        self.hints = min(self.hints + 1, 3)
        question, seen = self.exercise.question, self.hints
        if self.memory:
            self.progress.change(lambda record: record.hint(question, seen))

    def submit(self, answer: Answer) -> None:
        question = self.exercise.question

        def change(record: Record) -> None:
            record.practise(question, answer)
            if self.memory:
                record.note(question, answer)

        self.progress.change(change)
        self.unkept = True

    def parts(self, voice: Voice, hints: tuple[Reason, ...], verdict: Verdict | None) -> Part:
        """What every exercise adds to its scene."""
        entry, trouble = self.exercise.entry, self.progress.trouble
        solved = self.memory and self.progress.read().solved(self.exercise.question)
        title = [self.heading.sentence(voice), entry.text("title", voice)]
        parts: Part = {
            "question": {
                "title": " · ".join(filter(None, title)),
                "text": self.exercise.asked(voice),
                "solved": voice.say("quiz.solved") if solved else "",
            },
            "note": "",
            "warning": trouble.sentence(voice) if trouble else "",
        }
        if self.memory:
            parts |= self.memory.parts(voice)
        if self.memory and self.unkept:
            parts |= self.memory.keep([self.exercise.question.tag])
            self.unkept = False
        if verdict:
            word = "right" if verdict.right else "wrong"
            story = f"{voice.say(f'quiz.{word}')} {verdict.why.sentence(voice)}"
            parts |= {"verdict": word, "story": story, "prompt": ""}
        if verdict and verdict.right:
            parts["note"] = entry.text("why", voice)
        elif self.hints:
            own = entry.text("hint", voice) if self.hints == 1 else ""
            text = own or hints[self.hints - 1].sentence(voice)
            parts["note"] = f"{voice.say('quiz.hint', n=self.hints)} {text}"
        return parts
