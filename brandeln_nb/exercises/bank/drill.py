"""Picks the bank's next question. Right answers lead to harder ones, and missed ideas come back."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import Self

from brandeln_nb.coach.ideas.idea import LESSON
from brandeln_nb.exercises.bank.entries import LEVELS, TOPICS, Entry, bank
from brandeln_nb.exercises.exercise import Exercise
from brandeln_nb.exercises.fields import Fields
from brandeln_nb.i18n.translator import catalogue

RIGHT_PER_LEVEL = 4
_WRONG_COSTS = 2  # A wrong answer takes back this many right ones.
_SHARE_PER_MISS = 0.15  # What each of an idea's misses adds to its share of the questions.


@dataclass(frozen=True)
class BankDrill:
    topic: str
    seed: str
    idea: str = ""  # Its questions come first, and then those on related ideas.
    asked: tuple[str, ...] = ()  # The codes of the positions so far.
    score: int = 0

    @classmethod
    def on_idea(cls, idea: str, seed: str) -> Self:
        """Starts the drill that has a question on that idea, or else on the most related one."""

        def nearest(topic: str) -> int:
            return min(_remoteness(idea, entry.idea) for entry in bank(topic))

        # Most ideas are about a card, so a tie goes to the drill on card play.
        return cls(min(reversed(TOPICS), key=nearest), seed, idea)

    @property
    def n(self) -> int:
        return len(self.asked)

    @property
    def level(self) -> int:
        return 1 + self.score // RIGHT_PER_LEVEL

    def after_answer(self, right: bool) -> Self:
        score = self.score + (1 if right else -_WRONG_COSTS)
        return replace(self, score=max(0, min(score, LEVELS * RIGHT_PER_LEVEL - 1)))

    def next_question(self, misses: Mapping[str, int]) -> tuple[Self, Exercise]:
        by_idea = defaultdict(list)
        for entry in self._candidates():
            by_idea[entry.idea].append(entry)
        groups = list(map(self._nearest_in_level, by_idea.values()))
        chance = Random(f"{self.seed}/{self.n}")
        nearest = min(self._distance(group[0]) for group in groups)
        sizes = [len(group) * (self._distance(group[0]) == nearest) for group in groups]
        weights = [
            size / sum(sizes) + _SHARE_PER_MISS * misses.get(f"{self.topic}/{idea}", 0)
            for idea, size in zip(by_idea, sizes, strict=True)
        ]
        entry = chance.choice(chance.choices(groups, weights)[0])
        return replace(self, asked=(*self.asked, entry.code)), Exercise(Fields({}), entry.decision)

    def _candidates(self) -> list[Entry]:
        """No question comes again until half of the bank has been asked after it."""
        entries = bank(self.topic)
        recent = set(self.asked[-len(entries) // 2 :])
        fresh = [entry for entry in entries if entry.code not in recent]
        nearest = min(_remoteness(self.idea, entry.idea) for entry in fresh)
        return [entry for entry in fresh if _remoteness(self.idea, entry.idea) == nearest]

    def _distance(self, entry: Entry) -> int:
        return abs(entry.level - self.level)

    def _nearest_in_level(self, entries: list[Entry]) -> list[Entry]:
        nearest = min(map(self._distance, entries))
        return [entry for entry in entries if self._distance(entry) == nearest]


def _remoteness(idea: str, other: str) -> int:
    """Two ideas are the same (0), have the same name (1) or lesson (2), or are unrelated (3)."""
    names = catalogue("en")["coach_idea"]
    in_one_lesson = idea in LESSON and LESSON[idea] == LESSON.get(other)
    return [idea == other, names.get(idea) == names[other], in_one_lesson, True].index(True)
