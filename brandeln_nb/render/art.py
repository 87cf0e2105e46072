"""The cards as SVG markup.

The shapes are drawn in `french.svg` and `german.svg`; this module only lays them out. Faces and the
back refer to `defs()`, so a page holds the shapes once however many cards it shows.
"""

import re
from functools import cache
from importlib.resources import files
from xml.etree import ElementTree as ET

from brandeln_nb.rules.cards import PLAIN_ORDER

WIDTH, HEIGHT = 100, 140
_INKS = {
    "french": {"C": "#1f232b", "S": "#1f232b", "H": "#b81f2d", "D": "#b81f2d"},
    "four-colour": {"C": "#17692f", "S": "#1f232b", "H": "#b81f2d", "D": "#1558c0"},
    "german": {"C": "#46280f", "S": "#17692f", "H": "#b81f2d", "D": "#a66000"},
}

_COURTS = "KQJ"
_HALF_TURN = ' transform="rotate(180 50 70)"'

# Rows of pips as (shape, distance above the centre): the upright ones, then the inverted ones.
_ROWS = {
    "T": ([("pair", 57), ("pip", 38), ("pair", 19)], [("pair", 57), ("pip", 38), ("pair", 19)]),
    "9": ([("pair", 57), ("pair", 20), ("pip", 0)], [("pair", 57), ("pair", 20)]),
    "7": ([("pair", 57), ("pip", 28), ("pair", 0)], [("pair", 57)]),
}
# Where a German court shows its pip: the Ober high, the Unter low, the king at his belt.
_SHIELDS = {"K": (27, 70), "Q": (80, 20), "J": (80, 53)}
# A German card shows pairs of pips on a tree, at these heights, and an odd pip at the top.
_PAIRS = {"T": (18, 40, 62, 84, 106), "9": (38, 60, 82, 104), "7": (44, 72, 100)}


def ink(pack: str = "french") -> dict[str, str]:
    """Return the colour of each suit, by its letter."""
    return dict(_INKS[pack])


@cache
def defs(pack: str = "french") -> str:
    """Return the shapes that all cards share, as the inner markup of a `<defs>`."""
    german = pack == "german"
    shapes = _shapes("french") | (_shapes("german") if german else {})
    parts = list(shapes.values())
    for rank in PLAIN_ORDER:
        half = _use(f"rank-{rank}")
        if rank in _COURTS:
            half = _use(f"court-{rank}") + half
        parts.append(_both_ends(f"of-{rank}", half))
    for suit in ink(pack):
        parts.append(_both_ends(f"of-{suit}", _use(f"pip-{suit}", _place(14, 42, 0.85))))
        parts += _german_parts(suit) if german else _french_parts(suit)
    return "".join(parts)


def face(card: str, pack: str = "french") -> str:
    """Return the inner markup of a card such as "JH", for the viewBox `0 0 100 140`."""
    rank, suit = card[0], card[1]
    paper = _use("panel" if rank in _COURTS else "paper")
    middle = _german_middle(rank, suit) if pack == "german" else _french_middle(rank, suit)
    ends = _use(f"of-{rank}") + _use(f"of-{suit}")
    return f'<g color="{_INKS[pack][suit]}">{paper}{ends}{middle}</g>'


def back() -> str:
    """Return the inner markup of a card's back, which is the same in every pack."""
    return _use("back")


def _french_parts(suit: str) -> list[str]:
    pip = f"pip-{suit}"
    return [
        _both_ends(f"badge-{suit}", _use("badge") + _use(pip, _place(29, 70, 0.58))),
        _group(f"pair-{suit}", _use(pip, ' x="-16"') + _use(pip, ' x="16"')),
    ]


def _french_middle(rank: str, suit: str) -> str:
    if rank in _COURTS:
        return _use(f"badge-{suit}")
    if rank == "A":
        return _use("wreath") + _use(f"pip-{suit}", _place(50, 70, 1.8))
    upright, inverted = (
        "".join(_use(f"{shape}-{suit}", f' y="{-rise}"') for shape, rise in rows)
        for rows in _ROWS[rank]
    )
    return f'<g{_place(50, 70, 0.84)}>{upright}<g transform="scale(-1)">{inverted}</g></g>'


def _german_parts(suit: str) -> list[str]:
    pip = f"pip-{suit}"
    leaning = "".join(
        _use(pip, f' transform="translate({14 * side})rotate({16 * side})scale(.86)"')
        for side in (-1, 1)
    )
    return [
        _group(f"shield-{suit}", _use("shield") + _use(pip, ' transform="scale(.82)"')),
        _group(f"pair-{suit}", _use("twigs") + leaning),
    ]


def _german_middle(rank: str, suit: str) -> str:
    if rank in _COURTS:
        return _use("belt") + _both_ways_up(_use(f"shield-{suit}", _at(*_SHIELDS[rank])))
    if rank == "A":
        return _both_ways_up(_use("medallion") + _use(f"pip-{suit}", _place(50, 39, 1.5)))
    pairs = "".join(_use(f"pair-{suit}", _at(50, y)) for y in _PAIRS[rank])
    tip = "" if rank == "T" else _use("shoot") + _use(f"pip-{suit}", _place(50, 18, 0.86))
    return _use("tree") + pairs + tip


def _shapes(drawing: str) -> dict[str, str]:
    """Read the shapes of an SVG file by their ids, without comments and spare white space."""
    svg = files(__package__).joinpath(f"{drawing}.svg").read_text(encoding="utf-8")
    [shapes] = ET.fromstring(re.sub(r' xmlns=".*?"', "", svg))
    return {shape.attrib["id"]: _minify(ET.tostring(shape, "unicode")) for shape in shapes}


def _minify(markup: str) -> str:
    return re.sub(r"\s+", " ", markup).replace("> <", "><").replace(" />", "/>").strip()


def _use(name: str, attributes: str = "") -> str:
    return f'<use href="#bn-{name}"{attributes}/>'


def _group(name: str, markup: str) -> str:
    return f'<g id="bn-{name}">{markup}</g>'


def _at(x: int, y: int) -> str:
    return f' x="{x}" y="{y}"'


def _place(x: int, y: int, scale: float) -> str:
    size = str(scale).lstrip("0")
    return f' transform="matrix({size} 0 0 {size} {x} {y})"'


def _both_ways_up(half: str) -> str:
    """Draw `half`, and the same again upside down."""
    return f"{half}<g{_HALF_TURN}>{half}</g>"


def _both_ends(name: str, half: str) -> str:
    return _group(name, _both_ways_up(half))
