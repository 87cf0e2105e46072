"""What the coach has said at a table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple, Self

from brandeln_nb.coach.advice import Judgement, judge
from brandeln_nb.coach.cost import think_a_little, view_before
from brandeln_nb.coach.ideas.idea import Said
from brandeln_nb.coach.summary import Summary, summary
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.seats import Seat
from brandeln_nb.rules.view import View


class Hint(NamedTuple):
    view: View
    steps: tuple[Said, ...]
    given: int  # How many of the steps have been shown.


@dataclass(frozen=True)
class Review:
    """The verdicts on one line. Each tick does a short piece of the work, so no press waits."""

    line: Game
    seats: Sequence[Seat]
    first: int  # The moves before it were given, so they are nobody's doing.
    judged: tuple[Judgement, ...] = ()
    chosen: Judgement | None = None  # The verdict that the learner is looking at.
    demonstrated: Game | None = None  # The coach's line that is being shown for that verdict.

    @cached_property
    def to_judge(self) -> list[int]:
        history = enumerate(self.line.board.history)
        return [n for n, (seat, _) in history if seat in self.seats and n >= self.first]

    @property
    def done(self) -> bool:
        return len(self.judged) == len(self.to_judge)

    @cached_property
    def summary(self) -> Summary:
        return summary(self.line, self.judged, self.seats)

    def further(self) -> Self:
        """Does one piece of the work on the next move that has no verdict yet."""
        n = self.to_judge[len(self.judged)]
        if not think_a_little(view_before(self.line, n)):
            return self
        return replace(self, judged=(*self.judged, judge(self.line, n)))

    def on(self, line: Game) -> dict[int, Judgement]:
        """The verdicts on those moves that this line has too."""
        return {
            each.n: each
            for each in self.judged
            if line.moves[: each.n + 1] == self.line.moves[: each.n + 1]
        }


@dataclass(frozen=True)
class Coaching:
    """What the coach has said about one deal."""

    hint: Hint | None = None
    reviews: Mapping[Game, Review] = field(default_factory=dict)  # By line, the latest used last.
    role: str = ""  # The role for which this deal was picked, if it is a practice deal.
    projected: bool = False  # The deal was on a projector, where nothing notes what was seen.

    @property
    def unfinished_review(self) -> Review | None:
        return next((review for review in self.reviews.values() if not review.done), None)

    def review_at(self, line: Game) -> Review | None:
        """That line's own review, or else the one from which the learner set out."""
        latest = next(reversed(list(self.reviews.values())), None)
        return latest if latest and latest.demonstrated == line else self.reviews.get(line, latest)

    def without(self, line: Game) -> Self:
        return replace(self, reviews={k: each for k, each in self.reviews.items() if k != line})
