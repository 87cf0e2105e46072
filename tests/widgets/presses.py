"""Drives a widget through the messages that a browser sends, and reads those that it gets."""

import json

from brandeln_nb.i18n.translator import PLAYING_CARDS, Translator


def drawn(sent, pack="french"):
    """As the page has it: the parts side by side, cards spelled, and a reply for the story."""
    spelled = {ord(sign): Translator(pack=pack).card(card) for card, sign in PLAYING_CARDS.items()}
    sent = json.loads(json.dumps(sent, ensure_ascii=False).translate(spelled))
    scene = sent["scene"] | sent["scene"].get("felt", {}) | sent["scene"]["words"] | sent["frame"]
    scene["note"] = "".join(span["text"] for span in scene["note"])
    if reply := sent.get("error") or sent["frame"].get("said"):
        scene |= {"story": reply, "prompt": ""}
    return (
        {"tick": None, "cards": [], "centre": {"buttons": []}}
        | scene
        | {"revision": sent["revision"]}
    )


def shown(widget):
    sent = widget.get_state(["_shown", "_art"])
    return drawn(sent["_shown"], sent["_art"]["pack"])


def send(widget, action, value=None, **more):
    message = {"revision": shown(widget)["revision"], "action": action, "value": value} | more
    widget._handle_custom_msg(message, [])
    return shown(widget)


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
