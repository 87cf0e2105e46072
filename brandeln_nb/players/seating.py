"""Draws the tables of a tournament. On each deal, every player holds every hand once."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from brandeln_nb.rules.seats import SEATS

# The players' names from North to West. None stands for an opponent that is not ranked.
Seating = tuple[str | None, ...]
_TRIES = 8  # The best of several draws evens out the meetings better than the first one does.


def alone(names: Sequence[str]) -> Iterator[list[Seating]]:
    """For one deal after another, seats each player in each seat with three opponents."""
    while True:
        yield [
            tuple(name if s is seat else None for s in SEATS) for name in names for seat in SEATS
        ]


def together(names: Sequence[str], seed: str) -> Iterator[list[Seating]]:
    """For one deal after another, seats the players with each other.

    The players stand in a ring, and four places in it make a table. Turning the ring by one step
    at a time then brings each player to each of those places. Two players meet whenever two places
    are as far apart as they are, so the places are picked at the distances that were used least.
    """
    ring: list[str | None] = [*names, *[None] * (len(SEATS) - len(names))]
    size, chance, met = len(ring), Random(seed), Counter[int]()
    while True:
        tries = [_places(size, met.copy(), chance) for _ in range(_TRIES)]
        places, met = min(tries, key=lambda tried: sum(n * n for n in tried[1].values()))
        places.sort(key=lambda _: chance.random())
        yield [tuple(ring[(place + step) % size] for place in places) for step in range(size)]


def _places(size: int, met: Counter[int], chance: Random) -> tuple[list[int], Counter[int]]:
    """Picks four places, and adds the distances between them to `met`."""

    def distances(new: int) -> list[int]:
        return [way * (new - place) % size for place in places for way in (1, -1)]

    places = [0]
    while len(places) < len(SEATS):
        free = (place for place in range(size) if place not in places)
        new = min(free, key=lambda p: sum(met[each] for each in distances(p)) + chance.random())
        met.update(distances(new))
        places.append(new)
    return places, met
