"""The record keeper. It is the only code that writes a learner's progress."""

import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple
from weakref import WeakMethod

from brandeln_nb.progress.browser import BrowserCopy
from brandeln_nb.progress.changes import (
    Change,
    CopyForgotten,
    CopyMerged,
    FileMerged,
    LearnerCleared,
)
from brandeln_nb.progress.file import ProgressFile, set_aside
from brandeln_nb.progress.folder import FILE_NAME, learners_folder
from brandeln_nb.progress.formats import BROWSER_ANSWER, BROWSER_DEAL, NewerProgress, read_roster
from brandeln_nb.progress.record import Questions, Record
from brandeln_nb.progress.roster import Roster, new_id
from brandeln_nb.rules.refusal import Reason


class Progress(NamedTuple):
    """All that a screen may read about the learners."""

    roster: Roster = Roster()
    browser_only: tuple[Record, ...] = ()  # Learners whom the browser knows, and the folder not.
    trouble: Reason | None = None  # Why the file cannot be used.


class _Unsaved(NamedTuple):
    change: Change
    learner: str
    time: float

    def applied_to(self, roster: Roster) -> Roster:
        """A learner's first change gives the record its id."""
        if not roster.find(self.learner) and roster.current.name:
            # The change was made while the file could not be read, and may be anybody's.
            roster = roster.switched_to(Record(id=self.learner))
        record = roster.find(self.learner) or roster.current
        if not record.id:
            roster = roster.replacing(record, record := replace(record, id=self.learner))
        return self.change.to_roster(roster, record, self.time)


class RecordKeeper:
    """While the file cannot be used, changes stay in memory, and each save tries them again."""

    def __init__(self, folder: Path) -> None:
        self.progress = Progress()
        self.file = ProgressFile(folder)
        self.browser = BrowserCopy()
        self.kernel_id = new_id()  # It lets the browser tell this kernel's screens from others.
        self._roster = Roster()  # The stored one, with the unsaved changes applied.
        self._unsaved: list[_Unsaved] = []
        self._failure: Reason | None = None  # It ends with the next read or write that succeeds.
        self._warning: Reason | None = None  # It stays while the notebook runs.
        self._listeners: list[WeakMethod[Callable[[], None]]] = []

    def read(self, repair: bool = True) -> Record:
        """Reads what other notebooks have saved. Without `repair`, it changes no file."""
        if not self._unsaved:
            with suppress(OSError, ValueError):
                self._roster = self._stored(repair)
            self._publish()
        return self._roster.current

    def apply(self, changes: Iterable[Change]) -> None:
        """Changes the records in memory. `save` then stores them."""
        for change in changes:
            unsaved = _Unsaved(change, self._roster.current.id or new_id(), time.time())
            before, self._roster = self._roster, unsaved.applied_to(self._roster)
            self._unsaved.append(unsaved)
            self.browser.unmark_restored(before, self._roster)
            if isinstance(change, LearnerCleared):
                self.browser.mark_cleared(unsaved.learner)
                self.browser.remove(BROWSER_ANSWER, BROWSER_DEAL)
            elif change == CopyForgotten(""):
                self.browser.remove(BROWSER_ANSWER)
        self._publish()

    def save(self) -> None:
        """Reads, changes and writes under one lock, so that two notebooks lose nothing."""
        if not self._unsaved:
            return
        known, self._failure = self.file.roster, None
        try:
            with self.file.lock():
                if (stored := self._stored(repair=True)) is not known:
                    for unsaved in self._unsaved:
                        stored = unsaved.applied_to(stored)
                    self._roster = stored
                self.file.write(self._roster)
            self._unsaved = []
        except (OSError, NewerProgress) as error:
            self._failure = self._failure or _failure("progress.unsaved", error)
        self._publish()

    def read_browser(self, items: Mapping[str, str], questions: Callable[[], Questions]) -> None:
        """A learner who is known here gets at once what only the browser has."""
        if not self.browser.read(items):
            return
        self.apply(self.browser.changes_from_marks(self._roster))
        for copy in self.browser.records.values():
            if own := self._roster.find(copy.id):
                # Reading the questions takes time, and they are needed only where answers differ.
                known = {} if copy.answers.items() <= own.answers.items() else questions()
                if own.merged(copy, known) != own:
                    self.apply([CopyMerged(copy, known)])
        self._publish()
        self.save()

    def merge_file(self, path: Path, questions: Questions) -> None:
        """Merges another progress file into this one, and leaves it behind under another name."""
        try:
            other = read_roster(path.read_bytes())
        except (OSError, ValueError):
            self._warning = Reason("progress.unmerged", {"file": f"{path.parent.name}/{path.name}"})
            return
        self.apply([FileMerged(other, questions)])
        self.save()
        if not self._unsaved:
            with suppress(OSError):  # Then it is merged again next time, which changes nothing.
                set_aside(path, "merged")

    def subscribe(self, listener: Callable[[], None]) -> None:
        """`notify` calls this method for as long as its object lives."""
        self._listeners.append(WeakMethod(listener))

    def notify(self) -> None:
        self._listeners = [listener for listener in self._listeners if listener()]
        for listener in list(self._listeners):
            if method := listener():
                method()

    def _stored(self, repair: bool) -> Roster:
        self._failure = None
        try:
            return self.file.read()
        except OSError as error:
            self._failure = _failure("progress.unreadable", error)
            raise
        except NewerProgress as error:
            self._failure = _failure("progress.newer", error)
            raise
        except ValueError:
            if not repair:
                raise
        self._warning = Reason("progress.damaged", {"file": set_aside(self.file.path, "damaged")})
        return self.file.read()

    def _publish(self) -> None:
        """`progress` stays the same object until something changes, which spares redraws."""
        browser_only = self.browser.browser_only_records(self._roster)
        progress = Progress(self._roster, browser_only, self._failure or self._warning)
        if progress.roster is not self.progress.roster or progress[1:] != self.progress[1:]:
            self.progress = progress


def _failure(key: str, error: Exception) -> Reason:
    return Reason(key, {"file": FILE_NAME, "error": getattr(error, "strerror", "") or str(error)})


def current_keeper() -> RecordKeeper:
    """The keeper of the running notebook's folder."""
    return keeper_of(learners_folder())


@cache
def keeper_of(folder: Path) -> RecordKeeper:
    return RecordKeeper(folder)


def current_card_pack() -> str:
    """The pack for a picture. Showing a picture changes no file."""
    return current_keeper().read(repair=False).pack
