"""The cards as SVG markup.

The shapes are drawn in `french.svg`; this module only lays them out. Faces and the back refer to
`defs()`, so a page holds the shapes once however many cards it shows.
"""

import re
from functools import cache
from importlib.resources import files

WIDTH, HEIGHT = 100, 140
_INKS = {
    "french": {"C": "#1f232b", "S": "#1f232b", "H": "#b81f2d", "D": "#b81f2d"},
    "four-colour": {"C": "#17692f", "S": "#1f232b", "H": "#b81f2d", "D": "#1558c0"},
    "german": {"C": "#5c3512", "S": "#17692f", "H": "#b81f2d", "D": "#9a5b00"},
}
INK = _INKS["french"]

_RANKS = "AKQJT97"
_COURTS = "KQJ"
_TURN = ' transform="rotate(180 50 70)"'

# Rows of pips as (shape, distance above the centre): the upright ones, then the inverted ones.
_ROWS = {
    "T": ([("pair", 57), ("pip", 38), ("pair", 19)], [("pair", 57), ("pip", 38), ("pair", 19)]),
    "9": ([("pair", 57), ("pair", 20), ("pip", 0)], [("pair", 57), ("pair", 20)]),
    "7": ([("pair", 57), ("pip", 28), ("pair", 0)], [("pair", 57)]),
}


def ink(pack: str = "french") -> dict[str, str]:
    """Return the colour of each suit, by its letter."""
    if pack not in _INKS:
        raise ValueError(f"{pack!r} is not a pack: expected one of {', '.join(_INKS)}")
    return dict(_INKS[pack])


@cache
def defs(pack: str = "french") -> str:
    """Return the shapes that all cards share, as the inner markup of a `<defs>`."""
    parts = [_minify(files(__package__).joinpath("french.svg").read_text(encoding="utf-8"))]
    for rank in _RANKS:
        half = _use(f"rank-{rank}")
        if rank in _COURTS:
            half = _use(f"court-{rank}") + half
        parts.append(_both_ends(f"of-{rank}", half))
    for suit in ink(pack):
        pip = f"pip-{suit}"
        parts += [
            _both_ends(f"of-{suit}", _use(pip, _place(14, 42, 0.85))),
            _both_ends(f"badge-{suit}", _use("badge") + _use(pip, _place(29, 70, 0.58))),
            _group(f"pair-{suit}", _use(pip, ' x="-16"') + _use(pip, ' x="16"')),
        ]
    return "".join(parts)


def face(card: str, pack: str = "french") -> str:
    """Return the inner markup of a card such as "JH", for the viewBox `0 0 100 140`."""
    if len(card) != 2 or card[0] not in _RANKS or card[1] not in INK:
        raise ValueError(f"{card!r} is not a card: expected one of {_RANKS}, then one of CSHD")
    rank, suit = card[0], card[1]
    paper = _use("paper")
    if rank in _COURTS:
        paper, middle = _use("panel"), _use(f"badge-{suit}")
    elif rank == "A":
        middle = _use("wreath") + _use(f"pip-{suit}", _place(50, 70, 1.8))
    else:
        upright, inverted = (
            "".join(_use(f"{shape}-{suit}", f' y="{-rise}"') for shape, rise in rows)
            for rows in _ROWS[rank]
        )
        middle = f'<g{_place(50, 70, 0.84)}>{upright}<g transform="scale(-1)">{inverted}</g></g>'
    colour = ink(pack)[suit]
    return f'<g color="{colour}">{paper}{_use(f"of-{rank}")}{_use(f"of-{suit}")}{middle}</g>'


def back() -> str:
    """Return the inner markup of a card's back."""
    return _use("back")


def _minify(svg: str) -> str:
    svg = re.sub(r"<!--.*?-->|</?svg[^>]*>|</?defs>", "", svg, flags=re.DOTALL)
    return re.sub(r"\s+", " ", svg).replace("> <", "><").strip()


def _use(name: str, attributes: str = "") -> str:
    return f'<use href="#bn-{name}"{attributes}/>'


def _group(name: str, markup: str) -> str:
    return f'<g id="bn-{name}">{markup}</g>'


def _place(x: int, y: int, scale: float) -> str:
    size = str(scale).lstrip("0")
    return f' transform="matrix({size} 0 0 {size} {x} {y})"'


def _both_ends(name: str, half: str) -> str:
    """Define `name` as `half` and the same again upside down."""
    return _group(name, f"{half}<g{_TURN}>{half}</g>")
