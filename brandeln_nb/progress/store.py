"""The learners' records, in one file that several notebooks can share."""

import os
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from functools import cache
from itertools import count
from pathlib import Path
from weakref import WeakMethod

from brandeln_nb.progress.folder import FILE_NAME, Folder, learners_folder
from brandeln_nb.progress.record import Known, Record
from brandeln_nb.progress.roll import NewerProgress, Roll, new_id
from brandeln_nb.rules.refusal import Reason


class Progress:
    """When the file cannot be used, `trouble` says why, and changes are kept in memory."""

    def __init__(self, folder: Path) -> None:
        self.roll = Roll()
        self.trouble: Reason | None = None
        self.changes = 0  # Those that views in other kernels should hear of.
        self._folder = Folder(folder)
        self._text: bytes | None = None
        self._unsaved: list[Callable[[Roll], None]] = []
        self._listeners: list[WeakMethod[Callable[[], None]]] = []

    @property
    def path(self) -> Path:
        return self._folder.path / FILE_NAME

    @property
    def record(self) -> Record:
        """Of the learner at work, as last read."""
        return self.roll.learners[0]

    def read(self) -> Record:
        before = self._text, self.trouble
        if not self._unsaved:
            with suppress(OSError, NewerProgress):
                self._load()
        if before != (self._text, self.trouble):
            self.announce()
        return self.record

    def change(self, change: Callable[[Record], None], quietly: bool = False) -> None:
        """`quietly` is for what no other widget shows."""
        self.change_roll(lambda roll: change(roll.learners[0]), quietly)

    def change_roll(self, change: Callable[[Roll], None], quietly: bool = False) -> None:
        spare = new_id()

        def identified(roll: Roll) -> None:
            roll.learners[0].id = roll.learners[0].id or spare
            change(roll)

        identified(self.roll)
        self._unsaved.append(identified)
        before = self.trouble
        try:
            self._save()
        except (OSError, NewerProgress):
            self.trouble = self._lasting() or Reason("progress.unsaved", {})
        self.changes += not quietly
        if not quietly or self.trouble != before:
            self.announce()

    def take_in(self, file: Path, known: Known) -> None:
        """Merges another progress file into this one, and leaves it behind under another name."""
        try:
            [other, *more] = Roll.loads(file.read_bytes()).learners
        except FileNotFoundError:
            return
        except (OSError, ValueError):
            self.trouble = Reason("progress.unmerged", {"file": f"{file.parent.name}/{file.name}"})
            return

        def merge(roll: Roll) -> None:
            roll.learners += [each for each in more if not roll.find(each.id)]
            # A named learner is not credited with answers that may be anybody's.
            if own := next((each for each in roll.learners if each.name == other.name), None):
                own.merge(other, known)
            elif not other.blank:
                other.id = other.id or new_id()
                roll.learners.append(other)

        self.change_roll(merge)
        if not self._unsaved:
            with suppress(OSError):  # Then it is merged again, which changes nothing.
                _set_aside(file, "merged")

    def subscribe(self, method: Callable[[], None]) -> None:
        """For as long as the method's object lives."""
        self._listeners.append(WeakMethod(method))

    def announce(self) -> None:
        self._listeners = [listener for listener in self._listeners if listener()]
        for listener in list(self._listeners):
            if method := listener():
                method()

    def _save(self) -> None:
        # Read, change and write under one lock, so that two notebooks lose nothing.
        with self._lock():
            changed = self.roll
            self._load()
            for each in self._unsaved if self.roll is not changed else ():
                each(self.roll)
            text, draft = self.roll.dumps().encode(), self.path.with_name(f".{FILE_NAME}.new")
            draft.write_bytes(text)
            os.replace(draft, self.path)
        self._text, self._unsaved, self.trouble = text, [], self._lasting()

    def _load(self) -> None:
        try:
            text = self.path.read_bytes() if self.path.exists() else Roll().dumps().encode()
            if text != self._text:
                self.roll, self._text = Roll.loads(text), text
        except OSError as error:
            facts: dict[str, object] = {"file": FILE_NAME, "error": error.strerror}
            self.trouble = Reason("progress.unreadable", facts)
            raise
        except NewerProgress:
            self.trouble = Reason("progress.newer", {"file": FILE_NAME})
            raise
        except ValueError:
            self.trouble = Reason("progress.damaged", {"file": _set_aside(self.path, "damaged")})
            self.roll, self._text = Roll(), None
        if self.trouble and self.trouble.key in ("progress.unreadable", "progress.newer"):
            self.trouble = None

    def _lasting(self) -> Reason | None:
        return None if self.trouble and self.trouble.key == "progress.unsaved" else self.trouble

    def _lock(self) -> AbstractContextManager[object]:
        if sys.platform == "emscripten":  # The browser's file system has no locks.
            return nullcontext()
        from filelock import FileLock

        self.path.parent.stat()  # The lock would make a lost folder anew.
        return FileLock(self.path.with_name(f".{FILE_NAME}.lock"), timeout=5)


def _set_aside(file: Path, why: str) -> str:
    names = (file.with_suffix(f".{why}-{n}.json") for n in count(1))
    return file.rename(next(name for name in names if not name.exists())).name


def progress_here() -> Progress:
    return progress_in(learners_folder())


@cache
def progress_in(folder: Path) -> Progress:
    return Progress(folder)
