"""Counts, without a search, the least and the most tricks that the declarer can still take.

A layout is one suit as it lies in the four hands. The same few layouts recur, so they are cached.
In the helpers, `mine` is the declarer's holding, and `a`, `b` and `c` are those of the defenders.
"""

from functools import lru_cache

from brandeln_nb.solver.packed import EVERY_SEAT

_LAYOUT = 127 * EVERY_SEAT
_NO_BOUND = -7  # Adding even seven side winners to this promises no trick.

# A count holds the declarer's sure trump tricks, one bit for each defender who may trump a side
# winner, and the declarer's trumps minus theirs, if enough are left to win the lead back each time.
_Count = tuple[int, int, int]


def with_trumps(deal: int, leader: int, left: int, must_trump: bool) -> tuple[int, int]:
    on_lead, off_lead, lost = _trumps(deal >> 21 & _LAYOUT)
    sure, may_trump, net = off_lead if leader else on_lead
    a = _side_winners(deal & _LAYOUT)
    b = _side_winners(deal >> 7 & _LAYOUT)
    c = _side_winners(deal >> 14 & _LAYOUT)
    # Side winners are safe while all who could trump follow suit. They can wait for a sure trump
    # to win the lead, as long as nobody with a trump may discard.
    if not leader or (sure and must_trump):
        sure += a[may_trump] + b[may_trump] + c[may_trump]
    # The other bound counts every side winner, because a defender's trump beats only one card.
    net += a[0] + b[0] + c[0]
    return sure if sure > net else net, left - lost


def in_bettel(deal: int, leader: int, left: int, must_trump: bool) -> tuple[int, int]:
    """A beggar who is off lead, and holds only the lowest cards of each suit, is safe."""
    defence = deal >> 28 | deal >> 56 | deal >> 84
    for suit in (127, 127 << 7, 127 << 14, 127 << 21):
        theirs = defence & suit
        if deal & suit > theirs & -theirs > 0:
            return 0, left
    return 0, 0 if leader else left


@lru_cache(maxsize=1024)
def _trumps(layout: int) -> tuple[_Count, _Count, int]:
    """Returns the declarer's counts with and without the lead, and the defenders' sure tricks."""
    mine, a, b, c = _holdings(layout)
    lost = max(_sure_tricks(a, mine), _sure_tricks(b, mine), _sure_tricks(c, mine))
    return _on_lead(mine, a, b, c), _off_lead(mine, a, b, c), lost


def _on_lead(mine: int, a: int, b: int, c: int) -> _Count:
    """The declarer leads the top trumps, and then may give up a low one that all must follow."""
    rounds, mine, a, b, c = _lead_top_cards(mine, a, b, c)
    sure, net = _sure_tricks(mine, a | b | c), mine.bit_count() - (a | b | c).bit_count()
    net = net if net >= 0 else _NO_BOUND
    if mine:
        sure_later, _, net_later = _off_lead(mine & mine - 1, a & a - 1, b & b - 1, c & c - 1)
        sure, net = max(sure, sure_later), max(net, net_later)
    return rounds + sure, _seats_holding(a, b, c), rounds + net


def _off_lead(mine: int, a: int, b: int, c: int) -> _Count:
    """A declarer who holds the top trump can play it to win the lead."""
    sure, net = _sure_tricks(mine, a | b | c), mine.bit_count() - (a | b | c).bit_count()
    if mine > a | b | c:
        sure = 1 + _on_lead(mine ^ 1 << mine.bit_length() - 1, a, b, c)[0]
    return sure, _seats_holding(a, b, c), net if net > 0 else _NO_BOUND


def _seats_holding(a: int, b: int, c: int) -> int:
    return (a > 0) + 2 * (b > 0) + 4 * (c > 0)


@lru_cache(maxsize=1024)
def _side_winners(layout: int) -> tuple[int, ...]:
    """Counts the declarer's safe tricks in a side suit, for each set of defenders with trumps."""
    mine, *defenders = _holdings(layout)
    winners = [_lead_top_cards(mine, *defenders)[0]]
    for held in defenders:
        length = held.bit_count()
        winners += [rounds if rounds < length else length for rounds in winners]
    return tuple(winners)


def _holdings(layout: int) -> tuple[int, int, int, int]:
    return layout & 127, layout >> 28 & 127, layout >> 56 & 127, layout >> 84


def _lead_top_cards(mine: int, a: int, b: int, c: int) -> tuple[int, int, int, int, int]:
    """Leads the top card while it wins. Returns the tricks won and what each hand has left."""
    rounds = 0
    while mine > a | b | c:
        mine ^= 1 << mine.bit_length() - 1
        a, b, c = a & a - 1, b & b - 1, c & c - 1  # Each plays their lowest.
        rounds += 1
    return rounds, mine, a, b, c


@lru_cache(maxsize=3**7)
def _sure_tricks(mine: int, theirs: int) -> int:
    """Counts the trumps that win however anyone plays: each of `theirs` beats only one."""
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
