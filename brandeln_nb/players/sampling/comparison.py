"""Tries moves on the same sampled deals, and tells a real difference from sampling noise."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import islice
from math import fsum, sqrt
from typing import Generic, Self, TypeVar

from brandeln_nb.players.sampling.deals import Deal

M = TypeVar("M")

# At each checkpoint, counted in deals, a move is dropped if it trails by this many standard errors.
_DROP_AT = 3.0  # The usual two would be too few, because the test is repeated.
_CHECKPOINTS = (16, 24, 32, 40, 48, 64, 80, 96, 128, 192, 256)
_ROUNDING = 1e-9


class MoveComparison(Generic[M]):
    """Scores the moves on up to `most` deals, and drops a move that falls clearly behind.

    `exhaustive` says that the deals given are all that are possible, so there is no noise. With
    `keep_all`, no move is dropped. Nothing is scored until `try_a_deal` or `finish` is called.
    """

    def __init__(
        self,
        moves: Iterable[M],
        deals: Iterable[tuple[float, Deal]],
        score: Callable[[Deal, Sequence[M]], Mapping[M, float]],
        most: int,
        exhaustive: bool = False,
        keep_all: bool = False,
    ) -> None:
        self.scores: dict[M, list[float]] = {move: [] for move in moves}
        self.remaining = list(self.scores)
        self.weights: list[float] = []
        self.deals: list[Deal] = []
        self.exhaustive = exhaustive
        self._untried: Iterator[tuple[float, Deal]] = islice(deals, most)
        self._score, self._most, self._keep_all = score, most, keep_all

    def finish(self) -> Self:
        while self.try_a_deal():
            pass
        return self

    def try_a_deal(self) -> bool:
        """Scores the remaining moves on one more deal. It returns False if none was left to try."""
        if not (weighted := next(self._untried, None)):
            return False
        weight, deal = weighted
        self.weights.append(weight)
        self.deals.append(deal)
        scored = self._score(deal, self.remaining)
        for move in self.remaining:
            self.scores[move].append(scored[move])
        if not (self.exhaustive or self._keep_all) and len(self.deals) in _CHECKPOINTS:
            best = self.best
            self.remaining = [m for m in self.remaining if not self.beats(best, m, _DROP_AT)]
            alike = all(self.scores[move] == self.scores[best] for move in self.remaining)
            if len(self.remaining) == 1 or (alike and 3 * len(self.deals) >= self._most):
                self._untried = iter(())
        return True

    @property
    def best(self) -> M:
        """Returns the move with the highest mean score. A tie goes to the first."""
        return max(self.remaining, key=self.mean)

    def mean(self, move: M) -> float:
        return self._average(self.scores[move])

    def beats(self, move: M, other: M, errors: float = 0, by: float = 0) -> bool:
        """Tells whether `move` leads by more than `by`, and by this many standard errors."""
        gaps = [a - b for a, b in zip(self.scores[move], self.scores[other], strict=False)]
        gap, weights = self._average(gaps), self.weights[: len(gaps)]
        spreads = [weight * (each - gap) for weight, each in zip(weights, gaps, strict=True)]
        error = 0 if self.exhaustive else sqrt(fsum(s * s for s in spreads)) / fsum(weights)
        return gap > max(errors * error, by) + _ROUNDING

    def _average(self, values: list[float]) -> float:
        # This uses `fsum`, because `sum` rounds differently from one Python release to the next.
        weights = self.weights[: len(values)]
        return fsum(w * value for w, value in zip(weights, values, strict=True)) / fsum(weights)
