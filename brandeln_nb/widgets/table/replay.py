"""A deal, with its notes, as one web page that needs no kernel and no network."""

import json
from base64 import b64encode
from dataclasses import replace
from html import escape

from brandeln_nb.i18n import Translator
from brandeln_nb.render.felt import Part, button
from brandeln_nb.widgets.scene_widget import SceneWidget, pack_art
from brandeln_nb.widgets.table.scene import Scene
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


def page(state: TableState, translator: Translator) -> str:
    title = escape(translator.say("more.replay_title"))
    return PAGE.format(language=translator.language, title=title, table=fragment(state, translator))


def fragment(state: TableState, translator: Translator) -> str:
    """Every step is drawn now, with hands closed and open, so the page holds no rule."""
    state = replace(state, revealed=None, holder=None)
    alone = len(state.people) == 1
    recording = {
        "closed": _scenes(replace(state, open_hands=False), translator) if alone else None,
        "open": _scenes(replace(state, open_hands=True), translator),
        "openHands": state.open_hands,
        "art": pack_art(translator),
        "words": translator.section("ui"),
    }
    return TABLE.format(
        style=SceneWidget._css,
        script=b64encode(SceneWidget._esm.encode()).decode(),
        recording=json.dumps(recording, separators=(",", ":")).replace("<", "\\u003c"),
    )


def _scenes(state: TableState, translator: Translator) -> list[Part]:
    steps = [state.seek(index) for index in range(state.last + 1)]
    scenes: list[Part] = [
        Scene(at, translator, recorded=True).data() | {"code": at.step.game.code} for at in steps
    ]
    if state.steps[0].dealing:
        watch = button(translator.word("action", "watch"), "autoplay", True, main=True)
        scenes[0]["centre"]["buttons"] = [watch]
    return scenes if len(state.people) == 1 else [each | {"switches": []} for each in scenes]
