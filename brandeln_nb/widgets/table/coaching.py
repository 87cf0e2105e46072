"""What the coach has said at a table."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

from brandeln_nb.coach.advice import Judgement, judge
from brandeln_nb.coach.ideas.idea import Said
from brandeln_nb.coach.summary import Summary, summary
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.seats import Seat
from brandeln_nb.rules.view import View


class Hint(NamedTuple):
    view: View
    steps: tuple[Said, ...]
    given: int


@dataclass(frozen=True)
class Review:
    """It grows by one move on each tick of the browser, which so shows the progress."""

    line: Game
    seats: Sequence[Seat]
    first: int  # The moves before it were given, so they are nobody's doing.
    judged: tuple[Judgement, ...] = ()
    chosen: Judgement | None = None
    demonstrated: Game | None = None  # The line of the chosen mistake that was asked for.

    @cached_property
    def wanted(self) -> list[int]:
        history = enumerate(self.line.board.history)
        return [n for n, (seat, _) in history if seat in self.seats and n >= self.first]

    @property
    def done(self) -> bool:
        return len(self.judged) == len(self.wanted)

    @cached_property
    def summary(self) -> Summary:
        return summary(self.line, self.judged, self.seats)

    def further(self) -> Self:
        if self.done:
            return self
        return replace(self, judged=(*self.judged, judge(self.line, self.wanted[len(self.judged)])))

    def on(self, line: Game) -> dict[int, Judgement]:
        """The verdicts on those moves that this line has too."""
        return {
            each.n: each
            for each in self.judged
            if line.moves[: each.n + 1] == self.line.moves[: each.n + 1]
        }


class Mistake(NamedTuple):
    """The move after `n` others, in the game with that code."""

    code: str
    n: int


class Round(NamedTuple):
    """One round through "My mistakes", in which each is asked once."""

    asked: tuple[Mistake, ...] = ()
    answer: Judgement | None = None
    searched: Review | None = None
