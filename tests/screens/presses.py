"""Drives a widget through the messages that a browser sends, and reads those that it gets."""

import json
import re
from base64 import b64encode
from functools import cache

from brandeln_nb import Game
from brandeln_nb.i18n.translator import PLAYING_CARDS, Translator

CARD_SIGN = re.compile(f"[{''.join(PLAYING_CARDS.values())}]")


@cache
def spellings(pack):
    return {sign: Translator(pack=pack).card(card) for card, sign in PLAYING_CARDS.items()}


def drawn(sent, pack="french"):
    """As the page has it: the parts side by side, cards spelled, and a reply for the story."""
    text = json.dumps(sent, ensure_ascii=False)
    sent = json.loads(CARD_SIGN.sub(lambda sign: spellings(pack)[sign[0]], text))
    scene = sent["scene"] | sent["scene"].get("felt", {}) | sent["scene"]["words"] | sent["frame"]
    scene["tools"] = sent["scene"]["tools"]  # The frame has tools of its own.
    scene["note"] = "".join(span["text"] for span in scene["note"])
    if reply := sent.get("error") or sent["frame"].get("notice"):
        scene |= {"story": reply, "prompt": ""}
    return (
        {"tick": None, "cards": [], "centre": {"buttons": []}}
        | scene
        | {"revision": sent["revision"]}
    )


class Child:
    """One of the screens that a widget shows below its own. It is pressed like a widget."""

    def __init__(self, widget, n):
        self.widget, self.id = widget, widget._children[n]["id"]

    def get_state(self, _names):
        [own] = [child for child in self.widget._children if child["id"] == self.id]
        return {"_art": self.widget._art} | own

    def _handle_custom_msg(self, message, buffers):
        self.widget._handle_custom_msg(message | {"child": self.id}, buffers)

    @property
    def game(self):
        return Game.from_code(self.get_state(None)["_code"])


def children(widget):
    return [Child(widget, n) for n in range(len(widget._children))]


def shown(widget):
    sent = widget.get_state(["_shown", "_art"])
    return drawn(sent["_shown"], sent["_art"]["pack"])


def send(widget, action, value=None, **more):
    revision = widget.get_state(["_shown"])["_shown"]["revision"]
    message = {"revision": revision, "action": action, "value": value} | more
    widget._handle_custom_msg(message, [])
    return shown(widget)


def upload(widget, action, *files):
    """Each file is a name and its bytes."""
    for n, (name, data) in enumerate(files):
        piece = {"file": n, "name": name, "offset": 0, "data": b64encode(data).decode()}
        send(widget, "file", piece)
    return send(widget, action)


class Browser:
    """Has a storage, which the widgets that it shows are told of and write to."""

    def __init__(self, storage=()):
        self.storage = dict(storage)

    def show(self, widget):
        widget.send = self._hear
        send(widget, "look", dict(self.storage))
        return widget

    def _hear(self, answer):
        changed = self.storage | answer.get("keep", {})
        self.storage = {key: text for key, text in changed.items() if text is not None}


def asked(widget):
    """The question above the scene, or ""."""
    return "".join(row["title"] for row in shown(widget).get("ask", {"rows": []})["rows"])


def reply(widget, label):
    [button] = [b for b in shown(widget)["ask"]["rows"][0]["buttons"] if b["label"] == label]
    return send(widget, button["action"], button.get("value"))


def tick_on(widget):
    while shown(widget).get("tick") is not None:
        send(widget, "tick")
    return shown(widget)


def every_scene(table):
    return [send(table, "seek", step) for step in range(shown(table)["timeline"]["last"] + 1)]


def buttons(scene):
    holders = scene["cards"] + scene["centre"].get("ladder", [])
    found = [holder["button"] for holder in holders if "button" in holder]
    return found + scene["centre"]["buttons"] + scene["actions"]


def offered(scene):
    return {button["action"] for button in buttons(scene)}


def faces(scene):
    return {card["face"] for card in scene["cards"] if card.get("face")}


def answer(quiz, *picks):
    for pick in picks:
        send(quiz, "pick", pick)
    return send(quiz, "check")
