"""The browser's copy of the records, which outlives a Binder that keeps no files."""

from collections.abc import Mapping
from contextlib import suppress
from copy import deepcopy
from functools import cache, lru_cache

from brandeln_nb.progress.codes import read_progress_code
from brandeln_nb.progress.record import Known, Record
from brandeln_nb.progress.roll import Roll, new_id
from brandeln_nb.progress.store import Progress

# The browser's keys. The first release wrote one for each answer and deal; those are only read.
LEARNER, ANSWER, DEAL = "learner:", "answer:", "deal:"


class BrowserBackup:
    def __init__(self, progress: Progress) -> None:
        self.name = new_id()  # Tells the views of this kernel from those of others.
        self.entries: dict[str, str] = {}  # What the browser holds.
        self._progress = progress
        self._heard = False
        self._dropped: set[str] = set()

    def hear(self, entries: Mapping[object, object], known: Known) -> None:
        """A learner who is known here gets at once what only the browser has."""
        progress, before = self._progress, self.entries
        self.entries = {str(key): text for key, text in entries.items() if isinstance(text, str)}
        self._heard = True
        for copy in self._records():
            if own := progress.roll.find(copy.id):
                merged = deepcopy(own)
                merged.merge(copy, known)
                if merged != own:
                    self._merge(copy, known)
        if self.entries.keys() != before.keys():
            progress.announce()

    def strangers(self) -> list[Record]:
        """Those whom only the browser knows, the latest first."""
        roll = self._progress.roll
        records = [r for r in self._records() if not roll.find(r.id) and r.id not in roll.gone]
        return sorted(records, key=lambda record: -record.seen)

    def drop(self, *starts: str) -> None:
        self._dropped |= {key for key in self.entries if key.startswith(starts)}
        self.entries = {k: text for k, text in self.entries.items() if k not in self._dropped}

    def due(self) -> dict[str, str | None]:
        """What the browser should now write, or remove. Not before it has said what it holds."""
        if not self._heard:
            return {}
        roll = self._progress.roll
        self.drop(*(LEARNER + learner for learner in roll.gone if learner))
        copies = {LEARNER + r.id: Roll([r]).dumps() for r in roll.learners if r.id and not r.blank}
        new = {key: text for key, text in copies.items() if text != self.entries.get(key)}
        dropped, self._dropped = dict.fromkeys(self._dropped), set()
        self.entries |= new
        return dropped | new

    def _merge(self, copy: Record, known: Known) -> None:
        self._progress.change_roll(lambda roll: (roll.find(copy.id) or Record()).merge(copy, known))

    def _records(self) -> list[Record]:
        records, loose = [], Record()
        for key, text in self.entries.items():
            with suppress(ValueError):  # Not ours to read, so it is left where it is.
                if key.startswith(LEARNER):
                    records.append(_read(text))
                elif key.startswith(ANSWER):
                    loose.answers |= read_progress_code(text).answers
        return [*records, loose] if loose.answers else records


@lru_cache(256)
def _read(text: str) -> Record:
    return Roll.loads(text).learners[0]


@cache
def backup_of(progress: Progress) -> BrowserBackup:
    return BrowserBackup(progress)
