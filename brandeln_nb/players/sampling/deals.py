"""Counts and numbers the deals that fit what a seat has seen, and draws them evenly."""

from collections.abc import Iterator
from random import Random

from brandeln_nb.players.sampling.knowledge import Knowledge
from brandeln_nb.rules.cards import Card
from brandeln_nb.rules.seats import Seat
from brandeln_nb.rules.view import View

Deal = dict[Seat, list[Card]]  # The cards that each seat still holds.

# A branch holds a seat that may get the next card, the number of such deals, and further branches.
_Branches = list[tuple[Seat, int, "_Branches"]]


class Deals:
    """Lists every way to share out the unseen cards that leaves all plays so far legal.

    Giving each card to a random seat that may hold it would favour some deals. Counting does not.
    """

    def __init__(self, view: View) -> None:
        known = Knowledge(view)
        self._view, self._possible, self._cards = view, known.possible, sorted(known.unseen)
        self._counted: dict[tuple[int, ...], tuple[int, _Branches]] = {(0, 0, 0): (1, [])}
        room = tuple(map(view.board.cards_held, known.possible))
        self._count, self._first = self._count_deals(room)

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, number: int) -> Deal:
        if not 0 <= number < self._count:
            raise IndexError(f"These deals are numbered 0 to {self._count - 1}, not {number}.")
        deal: Deal = {seat: [] for seat in self._possible}
        branches = self._first
        for card in self._cards:
            for seat, ways, onward in branches:
                if number < ways:
                    deal[seat].append(card)
                    branches = onward
                    break
                number -= ways
        deal[self._view.seat] = list(self._view.hand)
        return deal

    def shuffled(self, chance: Random) -> Iterator[Deal]:
        """Yields each deal once in random order, by a Fisher-Yates shuffle made as it is read."""
        moved: dict[int, int] = {}
        for last in reversed(range(self._count)):
            # Of all its methods, only `random` gives the same numbers in every Python release.
            place = int(chance.random() * (last + 1))
            yield self[moved.get(place, place)]
            moved[place] = moved.get(last, last)

    def _count_deals(self, room: tuple[int, ...]) -> tuple[int, _Branches]:
        """Counts the ways to deal the last cards, when each other seat has this much room."""
        if room not in self._counted:
            card, branches = self._cards[-sum(room)], []
            for i, (seat, possible) in enumerate(self._possible.items()):
                if room[i] and card in possible:
                    room_left = (*room[:i], room[i] - 1, *room[i + 1 :])
                    branches.append((seat, *self._count_deals(room_left)))
            self._counted[room] = sum(ways for _, ways, _ in branches), branches
        return self._counted[room]
