"""A deal, with its notes, as one web page that needs no kernel and no network."""

import json
from base64 import b64encode
from dataclasses import replace
from html import escape

from brandeln_nb.table.felt import Part, button
from brandeln_nb.table.scene import Scene
from brandeln_nb.table.sitting import Sitting
from brandeln_nb.table.stage import Stage, pack_art
from brandeln_nb.words import Voice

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


def page(sitting: Sitting, voice: Voice) -> str:
    title = escape(voice.say("more.replay_title"))
    return PAGE.format(language=voice.language, title=title, table=fragment(sitting, voice))


def fragment(sitting: Sitting, voice: Voice) -> str:
    """Every step is drawn now, with hands closed and open, so the page holds no rule."""
    sitting = replace(sitting, revealed=None, holder=None)
    alone = len(sitting.people) == 1
    recording = {
        "closed": _scenes(replace(sitting, open_hands=False), voice) if alone else None,
        "open": _scenes(replace(sitting, open_hands=True), voice),
        "openHands": sitting.open_hands,
        "art": pack_art(voice),
        "words": voice.section("ui"),
    }
    return TABLE.format(
        style=Stage._css,
        script=b64encode(Stage._esm.encode()).decode(),
        recording=json.dumps(recording, separators=(",", ":")).replace("<", "\\u003c"),
    )


def _scenes(sitting: Sitting, voice: Voice) -> list[Part]:
    steps = [sitting.seek(index) for index in range(sitting.last + 1)]
    scenes: list[Part] = [
        Scene(at, voice, recorded=True).data() | {"code": at.step.game.code} for at in steps
    ]
    if sitting.steps[0].dealing:
        watch = button(voice.word("action", "watch"), "autoplay", True, main=True)
        scenes[0]["centre"]["buttons"] = [watch]
    return scenes if len(sitting.people) == 1 else [each | {"switches": []} for each in scenes]
