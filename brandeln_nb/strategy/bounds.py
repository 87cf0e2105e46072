"""The least and the most tricks that the declarer takes, counted between tricks with no search.

A layout is one suit as it lies in the four hands. The same few come up again and again.
"""

from functools import lru_cache

from brandeln_nb.strategy.packed import EVERY_SEAT

_LAYOUT = 127 * EVERY_SEAT


def with_trumps(deal: int, leader: int, left: int) -> tuple[int, int]:
    waiting, leading, lost, ruffers, in_control = _trumps(deal >> 21 & _LAYOUT)
    if leader and not in_control:
        return waiting, left - lost
    # Lead the top trumps, then the top side cards for as long as those with trumps follow suit.
    least = leading
    for layout in (deal & _LAYOUT, deal >> 7 & _LAYOUT, deal >> 14 & _LAYOUT):
        if layout & 127:
            least += _side_winners(layout)[ruffers]
    return least, left - lost


def in_bettel(deal: int, leader: int, left: int) -> tuple[int, int]:
    """A beggar who is off lead, and holds only the lowest cards of each suit, is safe."""
    defence = deal >> 28 | deal >> 56 | deal >> 84
    for suit in (127, 127 << 7, 127 << 14, 127 << 21):
        theirs = defence & suit
        if deal & suit > theirs & -theirs > 0:
            return 0, left
    return 0, 0 if leader else left


@lru_cache(maxsize=1024)
def _trumps(layout: int) -> tuple[int, int, int, int, bool]:
    """The declarer's sure trump tricks off lead and on lead, and the defenders' sure ones.

    Then the defenders who outlast the top trumps, a bit each; and whether only the declarer has
    trumps, and so can never be made to throw a winner away.
    """
    mine, a, b, c = _holdings(layout)
    rounds, rest, theirs = _run(mine, a, b, c)
    return (
        _sure(mine, a | b | c),
        rounds + _sure(rest, theirs),
        max(_sure(a, mine), _sure(b, mine), _sure(c, mine)),
        sum(1 << i for i, held in enumerate((a, b, c)) if held.bit_count() > rounds),
        mine > 0 and not a | b | c,
    )


@lru_cache(maxsize=1024)
def _side_winners(layout: int) -> tuple[int, ...]:
    """The rounds of a side suit that the declarer wins, for each set of defenders with trumps."""
    mine, *defenders = _holdings(layout)
    winners = [_run(mine, *defenders)[0]]
    for held in defenders:
        length = held.bit_count()
        winners += [rounds if rounds < length else length for rounds in winners]
    return tuple(winners)


def _holdings(layout: int) -> tuple[int, int, int, int]:
    return layout & 127, layout >> 28 & 127, layout >> 56 & 127, layout >> 84


def _run(mine: int, a: int, b: int, c: int) -> tuple[int, int, int]:
    """Lead from the top while that wins: the rounds won, and the cards then left to each side."""
    rounds = 0
    while mine > a | b | c:
        mine ^= 1 << mine.bit_length() - 1
        a, b, c = a & a - 1, b & b - 1, c & c - 1  # Each plays their lowest.
        rounds += 1
    return rounds, mine, a | b | c


@lru_cache(maxsize=3**7)
def _sure(mine: int, theirs: int) -> int:
    """How many of my trumps win however anyone plays: each of theirs can beat only one."""
    sure = threats = 0
    for place in (64, 32, 16, 8, 4, 2, 1):
        if theirs & place:
            threats += 1
        elif mine & place:
            if threats:
                threats -= 1
            else:
                sure += 1
    return sure
