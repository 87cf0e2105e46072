"""What one learner has done, as a value that never changes.

A record holds answers and no marks, because the engine marks them afresh wherever they are shown.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Generic, NamedTuple, Protocol, TypeVar

from brandeln_nb.i18n.translator import PACKS
from brandeln_nb.progress.first_line import FirstLine
from brandeln_nb.progress.saved import FirstPlay, SavedDeal, SavedGame

MOST_TRIES = 15
ALL_HINTS = 3
MOST_MISSES = 6
LONGEST_ANSWER = 28
LONGEST_WORD = 40
# An answer is a tuple of words. Codes store a word as its index here, so never change this.
WORDS = (
    *(rank + suit for suit in "CSHD" for rank in "AKQJT97"),
    *("pass", "hold", "bettel", "mord", "defenders", "declarer"),
    *map(str, (3, 4, 5, 6, 7, 8, 9, 12, 15, 18, 21, 24)),
)

Answer = tuple[str, ...]
T = TypeVar("T")


class Question(Protocol):
    """What the record needs of a question: its id `tag`, its `topic`, and its `case` in that."""

    @property
    def tag(self) -> str: ...
    @property
    def topic(self) -> str: ...
    @property
    def case(self) -> str: ...
    def is_right(self, answer: Answer) -> bool: ...


# The questions by their tags. A merge needs them to tell a right answer from a wrong one.
Questions = Mapping[str, Question]


@dataclass(frozen=True)
class Attempts:
    """`best` is the first right answer, or else the latest. With no tries, only hints were seen."""

    first: Answer
    best: Answer
    tries: int
    hints: int
    time: int = 0  # Of the latest attempt, in seconds since 1970; 0 if it is not known.


UNTRIED = Attempts((), (), 0, 0)


class Dated(NamedTuple, Generic[T]):
    """A value with the time when it was saved. When two records merge, the later value wins."""

    time: float
    value: T


@dataclass(frozen=True)
class Record:
    """A deleted deal or game stays as a dated None, so that no older copy brings it back."""

    answers: Mapping[str, Attempts] = field(default_factory=dict)  # By the question's tag.
    # By "topic/case": how much a drill stresses that case.
    misses: Mapping[str, int] = field(default_factory=dict)
    deals: Mapping[str, Dated[SavedDeal | None]] = field(default_factory=dict)  # By save slot.
    games: Mapping[str, Dated[SavedGame | None]] = field(default_factory=dict)  # By game id.
    # By a game's code: the numbers of the costly moves that have not been put right yet.
    mistakes: Mapping[str, Dated[tuple[int, ...]]] = field(default_factory=dict)
    # By the code of the deal before any move, and dated when it was begun.
    first_lines: Mapping[str, Dated[FirstLine]] = field(default_factory=dict)
    # The lessons' tables whose deal the learner has seen to its end, by `path.table_key`.
    # Each has the code of the first line that was finished, unless an earlier release stored it.
    finished_tables: Mapping[str, Dated[str]] = field(default_factory=dict)
    settings: Mapping[str, Dated[str]] = field(default_factory=dict)
    # Only from a version 1 file: hints that were seen after a wrong answer, by the question's tag.
    late_hints: Mapping[str, Dated[int]] = field(default_factory=dict)
    id: str = ""
    name: str = ""
    last_press: int = 0  # In seconds since 1970, and exact to about a minute.

    @property
    def answered(self) -> int:
        return sum(attempts.tries > 0 for attempts in self.answers.values())

    @property
    def has_work(self) -> bool:
        return bool(self.answers or self.deals or self.games or self.finished_tables)

    @property
    def blank(self) -> bool:
        return not (self.name or self.has_work or self.misses or self.settings)

    @property
    def pack(self) -> str:
        """The card pack that the learner last chose."""
        chosen = self.setting("pack")
        return chosen if chosen in PACKS else PACKS[0]

    @property
    def saved_games(self) -> dict[str, SavedGame]:
        """The games that My games lists, the newest first."""
        by_age = sorted(self.games.items(), key=lambda item: item[1].time)
        return {game_id: game for game_id, (_, game) in reversed(by_age) if game}

    @property
    def first_plays(self) -> dict[str, FirstPlay]:
        """The games that were played alone against the computers, by code and the newest first."""
        plays = (game.first_play for game in self.saved_games.values())
        return {play.code: play for play in plays if play}

    def setting(self, name: str) -> str:
        return self.settings[name].value if name in self.settings else ""

    def solved(self, question: Question) -> bool:
        return question.is_right(self.answers.get(question.tag, UNTRIED).best)

    def answers_gained(self, other: "Record", questions: Questions) -> dict[str, Attempts]:
        """The answers that a merge with `other` would change. Nothing solved becomes unsolved."""
        merged = {
            tag: _better(self.answers.get(tag, UNTRIED), theirs, questions.get(tag))
            for tag, theirs in other.answers.items()
            if theirs != self.answers.get(tag)
        }
        return {tag: each for tag, each in merged.items() if each != self.answers.get(tag)}

    def merged(self, other: "Record", questions: Questions) -> "Record":
        return replace(
            self,
            answers={**self.answers, **self.answers_gained(other, questions)},
            misses={**other.misses, **self.misses},
            deals=_latest(self.deals, other.deals),
            games=_latest(self.games, other.games),
            mistakes=_latest(self.mistakes, other.mistakes),
            first_lines=_first_begun(self.first_lines, other.first_lines),
            finished_tables=_earliest(self.finished_tables, other.finished_tables),
            settings=_latest(self.settings, other.settings),
            late_hints=_latest(self.late_hints, other.late_hints),
            name=self.name or other.name,
        )

    def merged_with_studies(self, other: "Record", questions: Questions) -> "Record":
        """As `merged`, but a game that was annotated in both keeps the lines and notes of both."""
        record = self.merged(other, questions)
        games, ours, theirs = dict(record.games), self.saved_games, other.saved_games
        for key in ours.keys() & theirs.keys():
            if ours[key].annotated and theirs[key].annotated:
                with suppress(ValueError):  # If one of them is damaged, the later one is taken.
                    study = ours[key].study.merged(None, theirs[key].study)
                    games[key] = Dated(games[key].time, replace(ours[key], study=study))
        return replace(record, games=games)


def _latest(ours: Mapping[str, Dated[T]], theirs: Mapping[str, Dated[T]]) -> dict[str, Dated[T]]:
    later = {k: each for k, each in theirs.items() if k not in ours or each.time > ours[k].time}
    return {**ours, **later}


def _earliest(ours: Mapping[str, Dated[T]], theirs: Mapping[str, Dated[T]]) -> dict[str, Dated[T]]:
    earlier = {k: each for k, each in theirs.items() if k not in ours or each.time < ours[k].time}
    return {**ours, **earlier}


def _first_begun(
    ours: Mapping[str, Dated[FirstLine]], theirs: Mapping[str, Dated[FirstLine]]
) -> dict[str, Dated[FirstLine]]:
    """The line that was begun first wins. Of two copies of it, the one that got further does."""
    both = {
        deal: max(ours[deal], theirs[deal], key=lambda each: (-each.time, each.value.how_far))
        for deal in ours.keys() & theirs.keys()
    }
    return {**ours, **theirs, **both}


def _better(ours: Attempts, theirs: Attempts, question: Question | None) -> Attempts:
    if question and question.is_right(ours.best):
        return ours
    if question and question.is_right(theirs.best):
        return theirs if theirs.time <= ours.time else _with_hints(theirs, ours)
    # Neither is known to be right. Theirs wins only with the same first answer and more tries.
    continues = theirs.tries > ours.tries and ours.first in ((), theirs.first)
    return _with_hints(theirs, ours) if continues or ours == UNTRIED else _with_hints(ours, theirs)


def _with_hints(attempts: Attempts, other: Attempts) -> Attempts:
    return replace(attempts, hints=max(attempts.hints, other.hints))
