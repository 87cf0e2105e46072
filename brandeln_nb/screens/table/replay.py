"""A deal, with its lines and notes, as one web page that needs no kernel and no network."""

import json
from base64 import b64encode
from dataclasses import replace
from html import escape

from brandeln_nb.frontend import SCRIPT, STYLE
from brandeln_nb.render.scene import Button, Form, Frame, Scene, Words, as_json
from brandeln_nb.screens.controller import pack_art
from brandeln_nb.screens.table import scene
from brandeln_nb.screens.table.actions import ACTIONS
from brandeln_nb.screens.table.coaching import Coaching
from brandeln_nb.screens.table.felt import TableFelt
from brandeln_nb.screens.table.modes import Tools, Visibility
from brandeln_nb.screens.table.state import TableState
from brandeln_nb.study import editing

PAGE = """<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<body style="max-width: 1080px; margin: 1em auto; padding: 0 .5em; font-family: sans-serif">
<main><h1 style="font-size: 1.3em">{title}</h1>{table}</main>
</html>
"""
TABLE = """<style>{style}</style>
<div id="brandeln-replay"></div>
<script type="module">
import {{ replay }} from "data:text/javascript;base64,{script}";
replay(document.getElementById("brandeln-replay"), {recording});
</script>"""


def page(state: TableState) -> str:
    title = escape(state.translator.say("more.replay_title"))
    return PAGE.format(language=state.translator.language, title=title, table=fragment(state))


def fragment(state: TableState) -> str:
    """Every step of every line is drawn now, hands closed and open, so the page holds no rule."""
    translator, open_hands = state.translator, state.visibility.open_hands
    state = replace(state, presenting=False, tools=Tools(), coaching=Coaching())
    parts = _Parts()
    steps: dict[object, object] = {}  # Lines share their beginnings.
    lines = []
    for game in state.deal.study.lines:
        # On the page, each line's payout is counted in the ledger.
        line = replace(state.deal.following(game), in_play=game, played_out=None)
        for index, step in enumerate(line.steps):
            if step not in steps:
                steps[step] = parts.add(as_json(_step(state.showing(line.seek(index)))))
        at_end, every_line = state.showing(line.seek(line.last)), editing.line_count(line.study)
        sheet = scene.score_sheet(at_end, None, Form(), every_line)
        sheet_part = parts.add(as_json(sheet))
        lines.append(
            {"moves": game.moves, "sheet": sheet_part, "steps": [*map(steps.get, line.steps)]}
        )
    recording = {
        "parts": parts.listed,
        "lines": lines,
        "openHands": open_hands,
        "frame": as_json(Frame()),
        "art": pack_art(translator.language, translator.pack),
        "words": translator.section("ui"),
    }
    return TABLE.format(
        style=STYLE,
        script=b64encode(SCRIPT.encode()).decode(),
        recording=json.dumps(recording, separators=(",", ":")).replace("<", "\\u003c"),
    )


def _step(state: TableState) -> dict[str, object]:
    closed, laid_open = (replace(state, visibility=Visibility(on)) for on in (False, True))
    alone = len(state.deal.people) == 1
    return {
        "closed": _scene(closed) if alone else None,
        "open": _scene(laid_open),
        "code": state.code,
    }


def _scene(state: TableState) -> Scene:
    table = TableFelt(state, mover=None)
    watch = Button(state.translator.word("action", "watch"), "autoplay", True, main=True)
    names = ("open_hands", "sheet") if len(state.deal.people) == 1 else ("sheet",)
    return Scene(
        Words(scene.story(table), note=state.note),
        scene.phase(state),
        timeline=scene.timeline(state, [ACTIONS.button(name, state) for name in names]),
        felt=table.felt([watch] if state.deal.index == 0 and state.deal.step.dealing else []),
        tick=scene.pace(state),
    )


class _Parts:
    """Scenes repeat their cards and seats, so each list and object is written once."""

    def __init__(self) -> None:
        self.listed: list[object] = []
        self._places: dict[str, int] = {}

    def add(self, part: object) -> object:
        """Returns [n] for the list or object at place n, and any plain value as it is."""
        if isinstance(part, dict):
            part = {key: self.add(value) for key, value in part.items()}
        elif isinstance(part, list):
            part = list(map(self.add, part))
        else:
            return part
        place = self._places.setdefault(json.dumps(part), len(self.listed))
        self.listed += [part] if place == len(self.listed) else []
        return [place]
