"""Drives a table through the messages that a browser would send."""


def send(widget, action, value=None, **more):
    message = {"revision": widget._scene["revision"], "action": action, "value": value} | more
    widget._receive(widget, message, [])
    return widget._scene


def tick_on(widget):
    while widget._scene.get("tick") is not None:
        send(widget, "tick")
    return widget._scene


def every_scene(table):
    return [send(table, "seek", step) for step in range(table._scene["timeline"]["last"] + 1)]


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
