"""The browser's copy of the records, which outlives a Binder that keeps no files."""

import json
import sys
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from brandeln_nb.progress import formats
from brandeln_nb.progress.changes import Change, LearnerCleared
from brandeln_nb.progress.codes import read_progress_code
from brandeln_nb.progress.formats import BROWSER_ANSWER, BROWSER_DEAL, BROWSER_ENTRY, BROWSER_FILE
from brandeln_nb.progress.record import Dated, Record
from brandeln_nb.progress.roster import Roster, new_id
from brandeln_nb.progress.saved import SavedDeal, SavedStudy

# On the static site over plain HTTP, each kernel has a folder of its own, and only the browser's
# storage can tell it of a Clear elsewhere. So there a Clear leaves a mark under the learner's id.
# A Jupyter server ignores marks: its address may have served another folder before.
MARKS_CLEARS = sys.platform == "emscripten"
CLEARED = "cleared:"

# JupyterLite drops a key with the value None from a message, but passes on the browser's null.
if sys.platform == "emscripten":
    from pyodide.ffi import jsnull
else:
    jsnull = None


@dataclass(frozen=True)
class ClearedElsewhere(Change):
    learner: str

    def to_roster(self, roster: Roster, record: Record, now: float) -> Roster:
        if roster.current.id == self.learner:
            return LearnerCleared().to_roster(roster, roster.current, now)
        others = tuple(each for each in roster.learners if each.id != self.learner)
        return replace(roster, learners=others, removed=(*roster.removed, self.learner))


@dataclass(frozen=True)
class RestoredElsewhere(Change):
    """A cleared learner is back from a progress code, so the browser's copy may stay."""

    learner: str

    def to_roster(self, roster: Roster, record: Record, now: float) -> Roster:
        return replace(roster, removed=tuple(id_ for id_ in roster.removed if id_ != self.learner))


class BrowserCopy:
    """Tracks what the browser holds, so that only what has changed is sent to it."""

    def __init__(self) -> None:
        # By learner. What the first release stored has no id.
        self.records: dict[str, Record] = {}
        self._items: dict[str, str] | None = None  # None until the browser has said what it holds.
        # The records that it holds in today's format.
        self._version_3_records: dict[str, Record] = {}
        self._removals: list[str] = []
        # By learner, the last mark that this kernel has seen or made. Each mark is unique.
        self._marks: dict[str, str] = {}
        self._mark_writes: dict[str, str | None] = {}

    def read(self, items: Mapping[str, str]) -> bool:
        """Takes note of what the browser holds, and tells whether any of that is news."""
        if items == self._items:
            return False
        self._items, self.records = dict(items), {}
        entries: dict[str, dict[str, Any]] = defaultdict(dict)
        for key, text in items.items():
            with suppress(ValueError, RecursionError):  # It is not ours, so it is left alone.
                if key.startswith(BROWSER_ENTRY):
                    learner, _, entry = key.removeprefix(BROWSER_ENTRY).partition(":")
                    entries[learner][entry] = json.loads(text)
                elif record := _from_earlier_release(key, text):
                    self._add(record)
        self._version_3_records = {}
        for learner, each in entries.items():
            with suppress(ValueError):
                self._version_3_records[learner] = formats.with_entries(Record(id=learner), each)
                self._add(self._version_3_records[learner])
        return True

    def changes_from_marks(self, roster: Roster) -> list[Change]:
        """Returns the Clears that other kernels have made or undone. Call it after `read`."""
        if not MARKS_CLEARS:
            return []
        items = (self._items or {}).items()
        marks = {key.removeprefix(CLEARED): mark for key, mark in items if key.startswith(CLEARED)}
        changes: list[Change] = []
        for learner, mark in marks.items():
            if roster.find(learner):
                # A known mark is from before this kernel restored the learner.
                if mark != self._marks.get(learner):
                    changes.append(ClearedElsewhere(learner))
            elif learner in self.records and learner not in roster.removed:
                changes.append(ClearedElsewhere(learner))
        for learner in self._marks.keys() - marks.keys():
            if learner in self.records and learner in roster.removed:
                changes.append(RestoredElsewhere(learner))
        self._marks |= marks
        return changes

    def mark_cleared(self, learner: str) -> None:
        if MARKS_CLEARS:
            self._marks[learner] = self._mark_writes[CLEARED + learner] = new_id()

    def unmark_restored(self, before: Roster, after: Roster) -> None:
        """Removes the mark of each cleared learner whom a change has brought back."""
        for learner in self._marks:
            if after.find(learner) and not before.find(learner):
                self._mark_writes[CLEARED + learner] = None

    def browser_only_records(self, roster: Roster) -> tuple[Record, ...]:
        """The learners whom this folder does not know, the most recent first."""
        known = {*roster.removed, *(record.id for record in roster.learners)} - {""}
        records = (record for record in self.records.values() if record.id not in known)
        return tuple(sorted(records, key=lambda record: -record.last_press))

    def remove(self, *prefixes: str) -> None:
        if keys := {key for key in self._items or () if key.startswith(prefixes)}:
            self._removals += keys
            self.read({key: text for key, text in (self._items or {}).items() if key not in keys})

    def pending_writes(self, roster: Roster) -> dict[str, str | None]:
        """What the browser should now store, or with None remove. Removals come before entries."""
        if self._items is None:
            return {}
        record = roster.current
        for learner in self.records.keys() & set(roster.removed) - {""}:
            self.remove(BROWSER_FILE + learner, f"{BROWSER_ENTRY}{learner}:")
        # Once the current learner's record holds what an earlier release stored, that can go.
        if BROWSER_FILE + record.id in self._items:
            self.remove(BROWSER_FILE + record.id)
        for slot in self.records.get("", Record()).deals.keys() & record.deals.keys():
            self.remove(BROWSER_DEAL + slot)
        # A tab that saw a removal before its mark would write its own copy back.
        writes: dict[str, str | None] = self._mark_writes | dict.fromkeys(self._removals)
        self._removals, self._mark_writes = [], {}
        if record.id and not record.blank:
            before = self._version_3_records.get(record.id, Record())
            self._version_3_records[record.id] = self.records[record.id] = record
            for entry, data in formats.changed_entries(before, record).items():
                key = f"{BROWSER_ENTRY}{record.id}:{entry}"
                if data is None:
                    writes[key] = None
                    self._items.pop(key, None)
                else:
                    writes[key] = self._items[key] = formats.write_json(data)
        return {key: jsnull if text is None else text for key, text in writes.items()}

    def _add(self, record: Record) -> None:
        other = self.records.get(record.id)
        self.records[record.id] = record.merged(other, {}) if other else record


def _from_earlier_release(key: str, text: str) -> Record | None:
    if key.startswith(BROWSER_FILE):
        return formats.read_roster(text).current
    if key.startswith(BROWSER_ANSWER):
        return Record(read_progress_code(text).answers)
    if key.startswith(BROWSER_DEAL):
        deal = SavedDeal(SavedStudy(text), text)
        return Record(deals={key.removeprefix(BROWSER_DEAL): Dated(0, deal)})
    return None
