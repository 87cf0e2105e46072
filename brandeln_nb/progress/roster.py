"""The learners of one folder."""

from dataclasses import dataclass, replace
from hashlib import sha256
from secrets import token_hex

from brandeln_nb.progress.record import Record
from brandeln_nb.rules.codes import digits


def new_id(seed: str = "") -> str:
    """Six characters that name a learner, a save slot or a game. With no seed they are random."""
    return digits(int.from_bytes(sha256((seed or token_hex()).encode()).digest()), 6)


@dataclass(frozen=True)
class Roster:
    learners: tuple[Record, ...] = (Record(),)  # The current learner comes first.
    removed: tuple[str, ...] = ()  # Ids that no browser's copy may bring back.
    generation: int = 0  # Counts the changes of learner.

    @property
    def current(self) -> Record:
        return self.learners[0]

    @property
    def is_shared(self) -> bool:
        """Someone who learns alone has no name, and is never asked for one."""
        return bool(self.current.name) or len(self.learners) > 1

    def find(self, learner: str) -> Record | None:
        return next((each for each in self.learners if learner and each.id == learner), None)

    def replacing(self, old: Record, new: Record) -> "Roster":
        return replace(self, learners=tuple(new if r is old else r for r in self.learners))

    def switched_to(self, record: Record) -> "Roster":
        """Makes that learner the current one. A learner who is new here is added."""
        others = (each for each in self.learners if each.id != record.id and not each.blank)
        removed = tuple(learner for learner in self.removed if learner != record.id)
        return Roster((record, *others), removed, self.generation + 1)
