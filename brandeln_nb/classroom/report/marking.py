"""Marks a class's answers to one set. A code holds only answers, so the engine marks them here."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from brandeln_nb.classroom.report.matching import without_accents
from brandeln_nb.classroom.report.ranking import rank
from brandeln_nb.exercises.exercise_set import ExerciseSet
from brandeln_nb.exercises.question import Question
from brandeln_nb.progress.codes import HandIn
from brandeln_nb.progress.record import Answer, Attempts

FIRST, LATER, SHOWN, WRONG, UNTRIED = "first", "later", "shown", "wrong", "untried"
ALL_HINTS = 3  # The third hint is the answer.


class Pupil(NamedTuple):
    hand_in: HandIn
    marks: tuple[str, ...]

    @property
    def at_first(self) -> int:
        return self.marks.count(FIRST)

    @property
    def solved(self) -> int:
        return sum(mark in (FIRST, LATER, SHOWN) for mark in self.marks)


class Miss(NamedTuple):
    """Counts the pupils who tried an exercise, and those who were wrong at first or gave up."""

    n: int
    name: str
    missed: int
    tried: int
    commonest: Answer  # `given_by` pupils made this mistake.
    given_by: int


class Marked:
    def __init__(
        self,
        exercise_set: ExerciseSet,
        hand_ins: Iterable[HandIn],
        remarks: Mapping[str, str],
        missing: Sequence[str],
    ) -> None:
        self.exercise_set = exercise_set
        self.remarks = remarks  # These are the warnings about each pupil's marks, by name.
        self.missing = missing  # These pupils are on the class list and did not hand in.
        self.questions = [exercise.question for exercise in exercise_set.exercises.values()]
        # Cache the marking: many pupils give the same answer, and checking an ending is slow.
        self._is_right = cache(lambda n, answer: self.questions[n].is_right(answer))
        self.pupils = [
            Pupil(each, tuple(self._mark(n, each) for n in range(len(self.questions))))
            for each in sorted(hand_ins, key=lambda each: (without_accents(each.name), each.name))
        ]
        self.ranking = rank(exercise_set, [pupil.hand_in for pupil in self.pupils])

    def _attempts(self, n: int, hand_in: HandIn) -> Attempts | None:
        return hand_in.answers.get(self.questions[n].tag)

    def _mark(self, n: int, hand_in: HandIn) -> str:
        if not (attempts := self._attempts(n, hand_in)) or not attempts.tries:
            return UNTRIED
        if not self._is_right(n, attempts.best):
            return WRONG
        if attempts.hints == ALL_HINTS:
            return SHOWN
        return FIRST if not attempts.hints and self._is_right(n, attempts.first) else LATER

    def topics(self) -> dict[str, list[int]]:
        """Returns the indexes of the exercises on each topic."""
        topics: dict[str, list[int]] = {}
        for n, question in enumerate(self.questions):
            topics.setdefault(question.topic, []).append(n)
        return topics

    def most_missed(self, most: int) -> list[Miss]:
        misses = (self._miss(n, name) for n, name in enumerate(self.exercise_set.exercises))
        return sorted((miss for miss in misses if miss.missed), key=lambda m: -m.missed)[:most]

    def _miss(self, n: int, name: str) -> Miss:
        given = (self._attempts(n, pupil.hand_in) for pupil in self.pupils)
        tried = [each for each in given if each and (each.tries or each.hints == ALL_HINTS)]
        right = [each for each in tried if each.tries and self._is_right(n, each.first)]
        wrong = [each.first for each in tried if each.tries and not self._is_right(n, each.first)]
        missed = len(tried) - sum(each.hints < ALL_HINTS for each in right)
        return Miss(n + 1, name, missed, len(tried), *_commonest(self.questions[n], wrong))


def _commonest(question: Question, wrong: list[Answer]) -> tuple[Answer, int]:
    """Returns an example of the commonest mistake, and the number of pupils who made it."""
    counts: Counter[object] = Counter()
    examples: dict[object, Answer] = {}
    for answer, count in sorted(Counter(wrong).items()):
        if not question.fits(answer):
            continue
        answer = question.normalised(answer)
        mistake = question.mistake_key(answer)
        counts[mistake] += count
        examples.setdefault(mistake, answer)
    if not counts:
        return (), 0
    [(commonest, count)] = counts.most_common(1)
    return examples[commonest], count
