"""What the coach has said at a table."""

from dataclasses import dataclass
from typing import NamedTuple

from brandeln_nb.coach.advice import Judgement
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.refusal import Reason
from brandeln_nb.rules.view import View

TURN = "turn"


class Hint(NamedTuple):
    view: View
    steps: tuple[Reason, ...]
    given: int


@dataclass(frozen=True)
class Review:
    """It grows by one move on each tick of the browser, which so shows the progress."""

    line: Game
    wanted: tuple[int, ...]
    turn: tuple[int, Reason] | None
    judged: tuple[Judgement, ...] = ()
    chosen: str = ""

    @property
    def done(self) -> bool:
        return len(self.judged) == len(self.wanted)

    @property
    def stops(self) -> dict[str, tuple[int, Reason]]:
        """For each button, the number of moves made there and what the coach says."""
        stops = {str(each.n): (each.n, each.why) for each in self.judged}
        return stops | {TURN: self.turn} if self.turn and self.done else stops
