"""Opens an explorer, and presses its buttons by their labels."""

from brandeln_nb import Lesson
from tests.screens.presses import send, shown


def explore(name, **options):
    return Lesson("payouts", **options).explore(name)


def buttons(explorer, title):
    [row] = [row for row in shown(explorer)["form"]["rows"] if row["title"] == title]
    return {button["label"]: button for button in row["buttons"]}


def choose(explorer, title, label):
    button = buttons(explorer, title)[label]
    return send(explorer, button["action"], button["value"])


def lying_at(scene, spot):
    """The cards at one spot, from left to right."""
    return sorted((c for c in scene["cards"] if c["at"] == spot), key=lambda card: card["shift"])


def still(explorer):
    return explorer._repr_mimebundle_()[0]["text/html"]
