"""The changes that an action can ask for. Only the record keeper applies them.

A change says what happened, and not what the record should become. So it can be applied to the
record as it is stored now, whatever other tables and notebooks have written meanwhile.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, replace
from typing import Any, ClassVar, TypeVar

from brandeln_nb.coach.cost import Cost
from brandeln_nb.progress.first_line import FirstLine
from brandeln_nb.progress.record import (
    MOST_MISSES,
    MOST_TRIES,
    UNTRIED,
    Answer,
    Attempts,
    Dated,
    Question,
    Questions,
    Record,
)
from brandeln_nb.progress.roster import Roster, new_id
from brandeln_nb.progress.saved import SavedDeal, SavedGame, SavedStudy
from brandeln_nb.rules.game import Game

MOST_DEALS = 50  # At most this many unfinished deals are saved, and as many finished ones.
MOST_GAMES = 100  # Annotated games do not count, and are never dropped.
MOST_FIRST_LINES = 200  # So many with counted choices are kept, and as many without.
MOST_DELETED = 200  # At most this many deleted deals are remembered, and as many games.

Saved = TypeVar("Saved", SavedDeal | None, SavedGame | None, FirstLine)


class Change:
    """A change of one learner's record overrides `to_record`, and any other `to_roster`."""

    # If true, it is saved only after the screen has shown it, and redraws no other screen.
    saved_after_drawing: ClassVar[bool] = False

    def to_record(self, record: Record, now: float) -> Record:
        return record

    def to_roster(self, roster: Roster, record: Record, now: float) -> Roster:
        """`record` belongs to the learner whose press made this change."""
        return roster.replacing(record, self.to_record(record, now))


@dataclass(frozen=True)
class Answered(Change):
    question: Question
    answer: Answer
    in_drill: bool = False  # A drill's answer only steers its next question.

    def to_record(self, record: Record, now: float) -> Record:
        tag, case = self.question.tag, f"{self.question.topic}/{self.question.case}"
        missed = record.misses.get(case, 0) + (-1 if self.question.is_right(self.answer) else 2)
        record = replace(record, misses={**record.misses, case: max(0, min(missed, MOST_MISSES))})
        if self.in_drill or record.solved(self.question):
            return record
        before = record.answers.get(tag, UNTRIED)
        hints = max(before.hints, record.late_hints.get(tag, Dated(0, 0)).value)
        tries = min(before.tries + 1, MOST_TRIES)
        attempts = Attempts(before.first or self.answer, self.answer, tries, hints, int(now))
        return replace(record, answers={**record.answers, tag: attempts})


@dataclass(frozen=True)
class HintsSeen(Change):
    question: Question
    count: int

    def to_record(self, record: Record, now: float) -> Record:
        before = record.answers.get(self.question.tag, UNTRIED)
        if self.count <= before.hints or record.solved(self.question):
            return record
        hinted = replace(before, hints=self.count, time=int(now))
        return replace(record, answers={**record.answers, self.question.tag: hinted})


@dataclass(frozen=True)
class SettingChanged(Change):
    name: str
    value: str

    def to_record(self, record: Record, now: float) -> Record:
        return replace(record, settings={**record.settings, self.name: Dated(now, self.value)})


@dataclass(frozen=True)
class TableFinished(Change):
    key: str
    line: Game

    def is_first(self, record: Record) -> bool:
        """Two files of a teacher may give the same key to different deals."""
        if not (stored := record.finished_tables.get(self.key)):
            return True
        try:
            return bool(stored.value) and Game.from_code(stored.value).at(0) != self.line.at(0)
        except ValueError:
            return True

    def to_record(self, record: Record, now: float) -> Record:
        if not self.is_first(record):
            return record
        finished = {**record.finished_tables, self.key: Dated(now, self.line.code)}
        return replace(record, finished_tables=finished)


@dataclass(frozen=True)
class DealSaved(Change):
    """`before` is the study as the table last read or wrote it. A deal of None is deleted."""

    slot: str
    deal: SavedDeal | None
    before: SavedStudy | None = None
    saved_after_drawing = True

    def to_record(self, record: Record, now: float) -> Record:
        deal, stored = self.deal, record.deals.get(self.slot, Dated(0, None)).value
        if deal and stored and deal.game_id == stored.game_id:
            deal = replace(deal, study=deal.study.merged(self.before, stored.study))
        deals = {**record.deals, self.slot: Dated(now, deal)}
        return replace(record, deals=_newest(deals, MOST_DEALS, lambda each: bool(each.played_out)))


class DealForgotten(DealSaved):
    """The learner has dropped a saved deal, so other tables must stop offering it."""

    saved_after_drawing = False


@dataclass(frozen=True)
class GameSaved(Change):
    """`before` is the study as the table last read or wrote it. A game of None is deleted."""

    game_id: str
    game: SavedGame | None
    before: SavedStudy | None = None
    saved_after_drawing = True

    def to_record(self, record: Record, now: float) -> Record:
        game, stored = self.game, record.games.get(self.game_id, Dated(0, None)).value
        if game and stored:
            game = replace(
                game,
                study=game.study.merged(self.before, stored.study),
                date=stored.date,
                annotated=game.annotated or stored.annotated,
                first_play=stored.first_play or game.first_play,
            )
        games = {**record.games, self.game_id: Dated(now, game)}
        # Each annotated game is a group of its own, so it is never dropped.
        games = _newest(games, MOST_GAMES, lambda each: id(each) if each.annotated else "plain")
        return replace(record, games=games)


class GameEdited(GameSaved):
    """A note was written, a line or the whole game was deleted, or a study was pasted."""

    saved_after_drawing = False


def _newest(
    saved: Mapping[str, Dated[Saved]], most: int, group_of: Callable[[Any], Hashable]
) -> dict[str, Dated[Saved]]:
    """Drops the oldest of each group. Deletions are a group apart, so they push nothing out."""
    groups = defaultdict(list)
    for key, (time, value) in saved.items():
        groups[group_of(value) if value else None].append((time, key))
    dropped = {
        key
        for group, keys in groups.items()
        for _, key in sorted(keys)[: -(MOST_DELETED if group is None else most)]
    }
    return {key: each for key, each in saved.items() if key not in dropped}


@dataclass(frozen=True)
class MistakesListed(Change):
    """These moves of the game with that code are costly, and have not been put right yet.

    An exercise that has been put right is listed by its tag, with no moves.
    """

    code: str
    moves: tuple[int, ...]

    def to_record(self, record: Record, now: float) -> Record:
        listed = record.first_plays.keys() | record.answers.keys()
        mistakes = {code: each for code, each in record.mistakes.items() if code in listed}
        return replace(record, mistakes=mistakes | {self.code: Dated(now, self.moves)})


@dataclass(frozen=True)
class _FirstLineChange(Change):
    deal: str  # The code of the deal before any move.
    saved_after_drawing = True

    def to_line(self, line: FirstLine) -> FirstLine:
        raise NotImplementedError

    def to_record(self, record: Record, now: float) -> Record:
        begun, before = record.first_lines.get(self.deal, Dated(now, FirstLine()))
        if (line := self.to_line(before)) == before:
            return record
        lines = {**record.first_lines, self.deal: Dated(begun, line)}
        if self.deal not in record.first_lines or bool(line.counted) != bool(before.counted):
            lines = _newest(lines, MOST_FIRST_LINES, lambda each: bool(each.counted))
        return replace(record, first_lines=lines)


@dataclass(frozen=True)
class MoveMade(_FirstLineChange):
    """The learner has pressed the last move of `game`. It may count only if it was a choice."""

    game: Game
    moves_given: int
    was_a_choice: bool

    def to_line(self, line: FirstLine) -> FirstLine:
        moves, history, n = self.game.moves, self.game.board.history, len(self.game.moves) - 1
        if line.closed or line.moves[: n + 1] == moves:
            return line
        # The learner may have moved where nothing noted it, as in an earlier release.
        since = history[max(len(line.moves), self.moves_given) : n]
        unnoted = any(who is history[n][0] for who, _ in since)
        if unnoted or moves[: len(line.moves)] != line.moves:
            return replace(line, closed=True)
        counted = (n,) if self.was_a_choice and n not in line.hinted else ()
        return replace(line, moves=moves, counted=line.counted + counted)


@dataclass(frozen=True)
class HintTaken(_FirstLineChange):
    moves_made: int

    def to_line(self, line: FirstLine) -> FirstLine:
        n = self.moves_made
        is_news = not line.closed and n >= len(line.moves) and n not in line.hinted
        return replace(line, hinted=(*line.hinted, n)) if is_news else line


class CardsSeen(_FirstLineChange):
    def to_line(self, line: FirstLine) -> FirstLine:
        return replace(line, closed=True)


@dataclass(frozen=True)
class DealFinished(_FirstLineChange):
    code: str

    def to_line(self, line: FirstLine) -> FirstLine:
        return replace(line, closed=True, finished=line.finished or self.code)


@dataclass(frozen=True)
class CostsFound(_FirstLineChange):
    costs: tuple[Cost, ...]

    def to_line(self, line: FirstLine) -> FirstLine:
        return replace(line, costs=self.costs) if line.awaits_costs else line


class StillHere(Change):
    """The learner has pressed something, so nobody else has sat down."""

    saved_after_drawing = True

    def to_record(self, record: Record, now: float) -> Record:
        return replace(record, last_press=int(now))


@dataclass(frozen=True)
class LearnerNamed(Change):
    name: str

    def to_record(self, record: Record, now: float) -> Record:
        return replace(record, name=self.name, last_press=int(now))


@dataclass(frozen=True)
class LearnerOpened(Change):
    """That learner becomes the current one, and gains whatever `learner` holds."""

    learner: Record
    questions: Questions

    def to_roster(self, roster: Roster, record: Record, now: float) -> Roster:
        own = roster.find(self.learner.id) or Record(id=self.learner.id)
        merged = own.merged_with_studies(self.learner, self.questions)
        return roster.switched_to(replace(merged, last_press=int(now)))


class LearnerCleared(Change):
    def to_roster(self, roster: Roster, record: Record, now: float) -> Roster:
        others = tuple(each for each in roster.learners if each is not record)
        return Roster(others, (*roster.removed, record.id), roster.generation).switched_to(Record())


@dataclass(frozen=True)
class RecordRestored(Change):
    """`other` is the same learner's work, so from now on both records go by its id."""

    other: Record
    questions: Questions

    def to_roster(self, roster: Roster, record: Record, now: float) -> Roster:
        learner = self.other.id or record.id
        merged = replace(record.merged_with_studies(self.other, self.questions), id=learner)
        removed = tuple(each for each in (*roster.removed, record.id) if each != learner)
        return replace(roster.replacing(record, merged), removed=removed)


@dataclass(frozen=True)
class CopyForgotten(Change):
    """The browser is to drop its copy of that learner. The first release's copy has no id."""

    learner: str

    def to_roster(self, roster: Roster, record: Record, now: float) -> Roster:
        return replace(roster, removed=(*roster.removed, self.learner)) if self.learner else roster


@dataclass(frozen=True)
class CopyMerged(Change):
    """A learner of this folder gains what only the browser's copy holds."""

    copy: Record
    questions: Questions

    def to_roster(self, roster: Roster, record: Record, now: float) -> Roster:
        own = roster.find(self.copy.id)
        return roster.replacing(own, own.merged(self.copy, self.questions)) if own else roster


@dataclass(frozen=True)
class FileMerged(Change):
    """The learners of another progress file join this one."""

    other: Roster
    questions: Questions

    def to_roster(self, roster: Roster, record: Record, now: float) -> Roster:
        for other in self.other.learners:
            # A named learner is not credited with nameless answers, which may be anybody's.
            namesakes = (each for each in roster.learners if each.name == other.name)
            if own := roster.find(other.id) or next(namesakes, None):
                roster = roster.replacing(own, own.merged(other, self.questions))
            elif not other.blank:
                joining = replace(other, id=other.id or new_id())
                roster = replace(roster, learners=(*roster.learners, joining))
        return roster
