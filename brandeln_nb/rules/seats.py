"""The four seats. Everything goes to the left, which is clockwise."""

from collections.abc import Mapping
from typing import TypeVar

from brandeln_nb.i18n import spellings
from brandeln_nb.i18n.errors import input_error
from brandeln_nb.rules.spelled import Spelled

T = TypeVar("T")


class Seat(Spelled):
    NORTH = "N"
    EAST = "E"
    SOUTH = "S"
    WEST = "W"


SEATS = tuple(Seat)
ROUND_FROM = {seat: SEATS[i:] + SEATS[:i] for i, seat in enumerate(SEATS)}
LEFT_OF = {seat: ROUND_FROM[seat][1] for seat in SEATS}


def read_seat(typed: object) -> Seat:
    return typed if isinstance(typed, Seat) else Seat(spellings.seat(typed))


def by_seat(typed: Mapping[str, T], what: str) -> dict[Seat, T]:
    if not isinstance(typed, Mapping):
        raise input_error("fault.by_seat", what=what)
    found: dict[Seat, T] = {}
    for name, value in typed.items():
        if (seat := read_seat(name)) in found:
            raise input_error("fault.seat_twice", who=seat, what=what)
        found[seat] = value
    return found
