"""Am I getting better? The mean cost of a counted choice, as it has changed from deal to deal."""

from collections import defaultdict
from collections.abc import Sequence

from brandeln_nb.coach.cost import Cost
from brandeln_nb.progress.record import Record

RECENT_DEALS = 50  # A mean covers only so many deals, or a beginner's first ones would never fade.

Deals = Sequence[Sequence[Cost]]


def costed_deals(record: Record) -> list[tuple[Cost, ...]]:
    """The costs of each deal's counted choices, the oldest deal first."""
    by_age = sorted(record.first_lines.values(), key=lambda each: each.time)
    return [first.costs for _, first in by_age if first.costs]


def mean_cost(deals: Deals, part: str | None = None) -> float | None:
    """The tokens that a choice cost on average, in one part of the game or in all."""
    tokens = [cost.tokens for deal in deals for cost in deal if part in (None, cost.part)]
    return sum(tokens) / len(tokens) if tokens else None


def running_means(deals: Deals, part: str) -> list[float | None]:
    """The mean over the recent deals, as it stood after each deal."""
    own = [[cost for cost in deal if cost.part == part] for deal in deals]
    return [mean_cost(own[: n + 1][-RECENT_DEALS:]) for n in range(len(own))]


def costs_by_idea(deals: Deals) -> dict[str, float]:
    """The tokens that were lost by missing each idea."""
    totals: dict[str, float] = defaultdict(float)
    for deal in deals:
        for cost in deal:
            if cost.idea:
                totals[cost.idea] += cost.tokens
    return totals
