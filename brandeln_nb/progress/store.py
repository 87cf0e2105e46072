"""A learner's record, in one file that several notebooks can share."""

import os
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from functools import cache
from itertools import count
from pathlib import Path
from typing import Literal
from weakref import WeakMethod

from brandeln_nb.progress.record import NewerProgress, Record
from brandeln_nb.rules.refusal import Reason

Event = Literal["answer", "restore", "clear"]
FILE_NAME = "brandeln-progress.json"
UNSAVED = Reason("progress.unsaved", {})


class Progress:
    """When the file cannot be used, `trouble` says why, and answers are kept in memory."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.trouble: Reason | None = None
        self._listeners: list[tuple[Event, WeakMethod[Callable[[], None]]]] = []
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
        self.announce("answer")

    def clear(self) -> None:
        """For the next learner at this computer, who must find nothing of the last."""
        self.remembered = Record()
        self.change(Record.clear)
        self.announce("clear")

    def subscribe(self, event: Event, method: Callable[[], None]) -> None:
        """For as long as the method's object lives."""
        self._listeners.append((event, WeakMethod(method)))

    def announce(self, event: Event) -> None:
        self._listeners = [(wanted, method) for wanted, method in self._listeners if method()]
        for wanted, reference in list(self._listeners):
            if wanted == event and (method := reference()):
                method()

    def _load(self) -> Record:
        try:
            return Record.loads(self.path.read_bytes())
        except FileNotFoundError:
            return Record()
        except NewerProgress:
            self.trouble = Reason("progress.newer", {"file": self.path.name})
            raise
        except ValueError:
            names = (self.path.with_suffix(f".damaged-{n}.json") for n in count(1))
            aside = self.path.rename(next(name for name in names if not name.exists()))
            self.trouble = Reason("progress.damaged", {"file": aside.name})
            return Record()

    def _lock(self) -> AbstractContextManager[object]:
        if sys.platform == "emscripten":  # The browser's file system has no locks.
            return nullcontext()
        from filelock import FileLock

        return FileLock(self.path.with_name(f".{self.path.name}.lock"), timeout=5)


@cache
def progress_in(folder: Path) -> Progress:
    return Progress(folder / FILE_NAME)
