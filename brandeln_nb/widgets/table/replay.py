"""A deal, with its notes, as one web page that needs no kernel and no network."""

import json
from base64 import b64encode
from dataclasses import replace
from html import escape

from brandeln_nb.render.scene import Button, Scene, Words, as_json
from brandeln_nb.widgets.scene_widget import SceneWidget, pack_art
from brandeln_nb.widgets.table import scene
from brandeln_nb.widgets.table.actions import ACTIONS
from brandeln_nb.widgets.table.felt import TableFelt
from brandeln_nb.widgets.table.state import TableState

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
    """Every step is drawn now, with hands closed and open, so the page holds no rule."""
    state = replace(state, presenting=False, predicting=False, holder=None, values=False)
    steps, translator = [state.seek(index) for index in range(state.last + 1)], state.translator
    alone = len(state.people) == 1
    recording = {
        "closed": [_scene(replace(at, open_hands=False)) for at in steps] if alone else None,
        "open": [_scene(replace(at, open_hands=True)) for at in steps],
        "codes": [at.code for at in steps],
        "openHands": state.open_hands,
        "art": pack_art(translator.language, translator.pack),
        "words": translator.section("ui"),
    }
    return TABLE.format(
        style=SceneWidget._css,
        script=b64encode(SceneWidget._esm.encode()).decode(),
        recording=json.dumps(as_json(recording), separators=(",", ":")).replace("<", "\\u003c"),
    )


def _scene(state: TableState) -> Scene:
    table = TableFelt(state, mover=None)
    watch = Button(state.translator.word("action", "watch"), "autoplay", True, main=True)
    switches = [ACTIONS.button("open_hands", state)] if len(state.people) == 1 else []
    return Scene(
        Words(scene.story(table), note=state.note),
        scene.phase(state),
        timeline=scene.timeline(state, switches),
        felt=table.felt([watch] if state.index == 0 and state.step.dealing else []),
        tick=scene.pace(state),
    )
