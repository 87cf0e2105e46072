"""Draws a notebook's lesson cells as a newcomer first sees them, before the browser has Python."""

from collections.abc import Sequence
from contextlib import chdir
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from brandeln_nb.hosting.site.live import Json, LivePage
from brandeln_nb.render.pictures import Still
from brandeln_nb.screens.controller import Controller


class Drawn(NamedTuple):
    source: str
    picture: str  # For a browser that runs no script.
    display: Json  # It is empty for a picture, and has no scene if that differs each time.


def draw(sources: Sequence[str], folder: Path) -> list[Drawn]:
    """Runs the cells twice, to find those that depend on chance or on the site's address."""
    with chdir(folder):
        page, other = LivePage(sources, "a/"), LivePage(sources, "b/")
        displays, others = (each.open({}, "")["displays"] for each in (page, other))
        pictures = map(_picture, page.results)
        return list(map(Drawn, sources, pictures, map(_what_is_fixed, displays, others)))


def _picture(result: Controller | Still) -> str:
    if isinstance(result, Still):
        return result.html
    return result.screen.picture(replace(result.screen.translator, draws_cards=False))


def _what_is_fixed(display: Json, other: Json) -> Json:
    if "picture" in display:
        return {}
    fixed = {"_art": display["_art"], "_words": display["_words"], "_code": "", "_children": []}
    # A new match looks the same each time, though its draw for seats may take more steps.
    scene, other_scene = (each["_shown"]["scene"] | {"timeline": None} for each in (display, other))
    if scene == other_scene:
        fixed["_shown"] = display["_shown"] | {"revision": 0}  # Python's first revision is 1.
    return fixed
