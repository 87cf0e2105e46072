"""How a learner first played a deal, which is all that counts toward the cost of their choices."""

from dataclasses import dataclass

from brandeln_nb.coach.cost import Cost


@dataclass(frozen=True)
class FirstLine:
    """A move is given by the number of moves before it. Only moves that were pressed can count."""

    moves: tuple[str, ...] = ()  # Up to the learner's latest move.
    counted: tuple[int, ...] = ()  # The choices that were made without help.
    hinted: tuple[int, ...] = ()
    # No later move counts: hidden cards were seen, a move was taken back, or the deal is over.
    closed: bool = False
    finished: str = ""  # The code of the line that was first played to its end.
    costs: tuple[Cost, ...] | None = None  # Of the counted choices, once they are worked out.

    @property
    def awaits_costs(self) -> bool:
        return bool(self.counted and self.finished) and self.costs is None

    @property
    def how_far(self) -> tuple[object, ...]:
        """Of two copies of one line, the one that has got further has the greater value here."""
        done = self.costs is not None, bool(self.finished)
        return *done, len(self.moves), self.closed, len(self.hinted)
