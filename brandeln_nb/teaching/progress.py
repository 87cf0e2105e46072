"""A learner's record, in one file that several notebooks can share."""

import os
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from functools import cache
from itertools import count
from pathlib import Path
from weakref import WeakSet

from brandeln_nb.rules.refusal import Reason
from brandeln_nb.table.stage import Stage
from brandeln_nb.teaching.question import reason
from brandeln_nb.teaching.record import NewerProgress, Record

FILE_NAME = "brandeln-progress.json"
UNSAVED = reason("progress.unsaved")


class Progress:
    """When the file cannot be used, `trouble` says why, and answers are kept in memory."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.trouble: Reason | None = None
        self.desks: WeakSet[Stage] = WeakSet()  # These show all answers, so they follow each.
        self.exercises: WeakSet[Stage] = WeakSet()
        self.remembered = Record()  # What the browser has told us that it holds.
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
            self.trouble = None if self.trouble == UNSAVED else self.trouble
        except NewerProgress:
            pass
        except OSError:
            self.trouble = UNSAVED
        for desk in list(self.desks):
            desk._draw()

    def clear(self) -> None:
        """For the next learner at this computer, who must find nothing of the last."""
        self.remembered = Record()
        self.change(Record.clear)
        for stage in [*self.desks, *self.exercises]:
            stage._start_afresh()

    def redraw(self) -> None:
        for stage in [*self.desks, *self.exercises]:
            stage._draw()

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
