"""What the coach has said at a table."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from brandeln_nb.coach.advice import Judgement
from brandeln_nb.coach.ideas.idea import Said
from brandeln_nb.coach.summary import summary
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.refusal import Reason
from brandeln_nb.rules.seats import SEATS
from brandeln_nb.rules.view import View

TURN = "turn"


class Hint(NamedTuple):
    view: View
    steps: tuple[Said, ...]
    given: int


@dataclass(frozen=True)
class Review:
    """It grows by one move on each tick of the browser, which so shows the progress."""

    line: Game
    wanted: tuple[int, ...]
    judged: tuple[Judgement, ...] = ()
    chosen: str = ""

    @property
    def done(self) -> bool:
        return len(self.judged) == len(self.wanted)

    @cached_property
    def stops(self) -> dict[str, tuple[int, Reason]]:
        """For each button, the number of moves made there and what the coach says."""
        stops = {str(each.n): (each.n, each.said.reason) for each in self.judged}
        moments = summary(self.line, self.judged, SEATS).moments if self.done else ()
        return stops | {TURN: stops[str(moments[0].n)]} if moments else stops
