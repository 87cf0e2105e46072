"""A learner's answers, in one file that several notebooks can share."""

import json
import os
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import asdict, dataclass, field
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any

from brandeln_nb.rules.refusal import Reason
from brandeln_nb.teaching.questions import Answer, Question, reason

FILE_NAME = "brandeln-progress.json"
VERSION = 1


@dataclass(frozen=True)
class Attempts:
    """`best` is the first right answer, or else the latest. Marks are never stored."""

    first: Answer
    best: Answer
    tries: int
    hints: int


@dataclass
class Record:
    answers: dict[str, Attempts] = field(default_factory=dict)  # By "lesson/exercise".
    misses: dict[str, int] = field(default_factory=dict)  # By "topic/case", less what is mended.

    def note(self, key: str | None, question: Question, answer: Answer, hints: int) -> None:
        case = f"{question.topic}/{question.case}"
        missed = self.misses.get(case, 0) + (-1 if question.is_right(answer) else 2)
        self.misses[case] = max(0, min(missed, 6))
        if key and not self.solved(key, question):
            before = self.answers.get(key, Attempts(answer, answer, 0, 0))
            self.answers[key] = Attempts(
                before.first, answer, before.tries + 1, max(before.hints, hints)
            )

    def solved(self, key: str, question: Question) -> bool:
        return key in self.answers and question.is_right(self.answers[key].best)

    def dumps(self) -> str:
        return json.dumps({"version": VERSION, **asdict(self)}, separators=(",", ":"))

    @classmethod
    def loads(cls, text: str | bytes) -> "Record":
        try:
            data = json.loads(text)
            if data["version"] > VERSION:
                raise NewerProgress(f"This progress is of version {data['version']}.")
            return cls(
                {key: _attempts(**each) for key, each in data["answers"].items()},
                {case: int(missed) for case, missed in data["misses"].items()},
            )
        except (TypeError, KeyError, AttributeError, OverflowError, RecursionError) as error:
            raise ValueError("This progress is damaged.") from error


class NewerProgress(ValueError):
    pass


def _attempts(first: Any, best: Any, tries: Any, hints: Any) -> Attempts:
    return Attempts(tuple(map(str, first)), tuple(map(str, best)), int(tries), int(hints))


class Progress:
    """When the file cannot be used, `trouble` says why, and answers are kept in memory."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.trouble: Reason | None = None
        self.watchers: dict[object, Callable[[], None]] = {}
        self._record = Record()
        self._unsaved: list[Callable[[Record], None]] = []

    def read(self) -> Record:
        if not self._unsaved:
            with suppress(OSError, NewerProgress):
                self._record = self._load()
        return self._record

    def change(self, change: Callable[[Record], None]) -> None:
        change(self._record)
        self._unsaved.append(change)
        try:
            # Read, change and write under one lock, so that two notebooks lose nothing.
            with self._lock():
                record = self._load()
                for each in self._unsaved:
                    each(record)
                draft = self.path.with_name(f".{self.path.name}.new")
                draft.write_text(record.dumps(), "utf-8")
                os.replace(draft, self.path)
            self._record, self._unsaved = record, []
        except NewerProgress:
            pass
        except OSError:
            self.trouble = reason("progress.unsaved")
        for watcher in list(self.watchers.values()):
            watcher()

    def _load(self) -> Record:
        try:
            return Record.loads(self.path.read_bytes())
        except FileNotFoundError:
            return Record()
        except NewerProgress:
            self.trouble = reason("progress.newer", file=self.path.name)
            raise
        except ValueError:
            names = (self.path.with_suffix(f".damaged-{n}.json") for n in count(1))
            aside = self.path.rename(next(name for name in names if not name.exists()))
            self.trouble = reason("progress.damaged", file=aside.name)
            return Record()

    def _lock(self) -> AbstractContextManager[object]:
        if sys.platform == "emscripten":  # The browser's file system has no locks.
            return nullcontext()
        from filelock import FileLock

        return FileLock(self.path.with_name(f".{self.path.name}.lock"), timeout=5)


@cache
def progress_in(folder: Path) -> Progress:
    return Progress(folder / FILE_NAME)
