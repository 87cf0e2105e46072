"""The learners of one folder, and the text of the progress file."""

import json
import secrets
from dataclasses import dataclass, field, replace
from typing import Any

from brandeln_nb.progress.record import (
    ALL_HINTS,
    LONGEST_ANSWER,
    LONGEST_WORD,
    MOST_TRIES,
    UNTRIED,
    Attempts,
    Kept,
    Known,
    Record,
)
from brandeln_nb.rules.codes import ALPHABET, digits

VERSION = 2


class NewerProgress(ValueError):
    pass


def new_id() -> str:
    return digits(secrets.randbits(30), 6)


@dataclass
class Roll:
    learners: list[Record] = field(default_factory=lambda: [Record()])  # The first is at work.
    gone: list[str] = field(default_factory=list)  # Ids that no browser's copy may bring back.
    turn: int = 0  # Counts the changes of learner.

    def find(self, learner: str) -> Record | None:
        return next((each for each in self.learners if learner and each.id == learner), None)

    def open(self, record: Record) -> None:
        """Another learner's turn. One who is new here is added."""
        record = self.find(record.id) or record
        others = [each for each in self.learners if each is not record and not each.blank]
        self.learners, self.turn = [record, *others], self.turn + 1
        self.gone = [learner for learner in self.gone if learner != record.id]

    def clear(self) -> None:
        self.gone.append(self.learners.pop(0).id)
        self.open(Record())

    def take_over(self, other: Record, known: Known) -> None:
        """The learner at work is also the other, so from now on both go by the other's id."""
        record = self.learners[0]
        record.merge(other, known)
        if other.id not in ("", record.id):
            self.gone = [learner for learner in (*self.gone, record.id) if learner != other.id]
            record.id = other.id

    def dumps(self) -> str:
        return json.dumps({"version": VERSION, **vars(self)}, separators=(",", ":"), default=vars)

    @classmethod
    def loads(cls, text: str | bytes) -> "Roll":
        try:
            data = json.loads(text)
            if data["version"] > VERSION:
                raise NewerProgress(f"This progress is of version {data['version']}.")
            if data["version"] == 1:
                return cls([_from_version_1(data)])
            learners = [_record(**each) for each in data["learners"]]
            return cls(learners or [Record()], list(map(str, data["gone"])), int(data["turn"]))
        except (TypeError, KeyError, AttributeError, OverflowError, RecursionError) as error:
            raise ValueError("This progress is damaged.") from error


def _from_version_1(data: Any) -> Record:
    """It had one learner, no times, and the hints of an unanswered exercise apart."""
    record = _record(data["answers"], data["misses"], {}, "", "", 0)
    for tag, seen in data.get("hints", {}).items():
        given = record.answers.get(tag, UNTRIED)
        hinted = _attempts(tag, **vars(replace(given, hints=seen)))
        if hinted.hints and not given.tries:
            record.answers[tag] = hinted
        elif hinted.hints > given.hints:  # Seen after an answer, they count if that was wrong.
            record.kept[f"hints:{tag}"] = Kept(0, hinted.hints)
    return record


def _record(answers: Any, misses: Any, kept: Any, id: Any, name: Any, seen: Any) -> Record:
    if not (_is_tag(id, 6) or id == ""):
        raise ValueError("This progress is damaged.")
    return Record(
        {tag: _attempts(tag, **each) for tag, each in answers.items()},
        {case: max(0, min(int(missed), 6)) for case, missed in misses.items()},
        {key: Kept(float(time), value) for key, (time, value) in kept.items()},
        id,
        str(name),
        int(seen),
    )


def _attempts(tag: str, first: Any, best: Any, tries: Any, hints: Any, time: Any = 0) -> Attempts:
    worded = all(isinstance(word, str) and len(word) <= LONGEST_WORD for word in (*first, *best))
    short = max(len(first), len(best)) <= LONGEST_ANSWER
    counted = 0 <= int(tries) <= MOST_TRIES and 0 <= int(hints) <= ALL_HINTS
    if not (_is_tag(tag, 5) and worded and short and counted and 0 <= int(time) < 2**35):
        raise ValueError("This progress is damaged.")
    return Attempts(tuple(first), tuple(best), int(tries), int(hints), int(time))


def _is_tag(text: Any, length: int) -> bool:
    return isinstance(text, str) and len(text) == length and set(text) <= set(ALPHABET)
