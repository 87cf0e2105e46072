"""Trying moves on the same sampled deals, and telling a real difference from noise."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import islice
from math import fsum, sqrt
from typing import Generic, TypeVar

from brandeln_nb.players.sampling.deals import Deal

M = TypeVar("M")

CLEAR = 3.0  # Standard errors. More than the usual two, because we look many times.
_LOOKS = (16, 24, 32, 40, 48, 64, 80, 96, 128, 192, 256)  # After so many deals.
_ROUNDING = 1e-9


class MoveComparison(Generic[M]):
    """Scores the moves on up to `most` deals. One that falls clearly behind is tried no further.

    `whole` says that the deals given are all that there are, so there is no noise.
    A `thorough` comparison drops no move.
    """

    def __init__(
        self,
        moves: Iterable[M],
        deals: Iterable[tuple[float, Deal]],
        score: Callable[[Deal, Sequence[M]], Mapping[M, float]],
        most: int,
        whole: bool = False,
        thorough: bool = False,
    ) -> None:
        self.scores: dict[M, list[float]] = {move: [] for move in moves}
        self.running = list(self.scores)
        self.weights: list[float] = []
        self.deals: list[Deal] = []
        self.whole = whole
        for tried, (weight, deal) in enumerate(islice(deals, most), 1):
            self.weights.append(weight)
            self.deals.append(deal)
            scored = score(deal, self.running)
            for move in self.running:
                self.scores[move].append(scored[move])
            if not (whole or thorough) and tried in _LOOKS:
                best = self.best
                self.running = [m for m in self.running if not self.beats(best, m, CLEAR)]
                alike = all(self.scores[move] == self.scores[best] for move in self.running)
                if len(self.running) == 1 or (alike and 3 * tried >= most):
                    break

    @property
    def best(self) -> M:
        """Of equals, the first."""
        return max(self.running, key=self.mean)

    def mean(self, move: M) -> float:
        return self._average(self.scores[move])

    def beats(self, move: M, other: M, errors: float = 0, by: float = 0) -> bool:
        """Whether it scores more than `by` higher, and by more than so many standard errors."""
        gaps = [a - b for a, b in zip(self.scores[move], self.scores[other], strict=False)]
        gap, weights = self._average(gaps), self.weights[: len(gaps)]
        spreads = [weight * (each - gap) for weight, each in zip(weights, gaps, strict=True)]
        error = 0 if self.whole else sqrt(fsum(s * s for s in spreads)) / fsum(weights)
        return gap > max(errors * error, by) + _ROUNDING

    def _average(self, values: list[float]) -> float:
        # `fsum`, because `sum` rounds differently from one Python release to the next.
        weights = self.weights[: len(values)]
        return fsum(w * value for w, value in zip(weights, values, strict=True)) / fsum(weights)
