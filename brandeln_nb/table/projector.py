"""The table before a class: hands are revealed one by one, and each step can be predicted."""

from dataclasses import replace

from brandeln_nb.rules.board import OVER
from brandeln_nb.rules.seats import SEATS, Seat
from brandeln_nb.table.felt import Part, button
from brandeln_nb.table.scene import Scene
from brandeln_nb.table.sitting import Sitting
from brandeln_nb.words import Voice


def press(sitting: Sitting, action: object, value: object) -> Sitting:
    """The browser says "present" as it enters or leaves the full screen."""
    if action == "present" and isinstance(value, bool) and value != sitting.presenting:
        revealed = frozenset(sitting.shown) if value else None
        return replace(sitting, revealed=revealed, predicting=False, flow=None)
    if sitting.revealed is None:
        return sitting
    if action == "reveal" and value in SEATS:
        return replace(sitting, revealed=sitting.revealed ^ {Seat(str(value))})
    if action == "predict" and isinstance(value, bool):
        return replace(sitting, predicting=value)
    return sitting


def scene(sitting: Sitting, voice: Voice) -> Part:
    step, predicting = sitting.step, sitting.predicting
    data = Scene(
        replace(sitting, hide=sitting.hide | {"aids"}) if predicting else sitting, voice
    ).data()
    data["presenting"] = True
    data["switches"] = [
        *(button(voice.word("seat", s), "reveal", s, on=s in sitting.shown) for s in SEATS),
        button(voice.word("action", "predict"), "predict", not predicting, on=predicting),
    ]
    if not predicting or step.dealing or step.kind == "pay":
        return data
    # The next step is the answer. A note, or the fourth card's sentence, would give it away.
    if step.kind == "full":
        return data | {"story": "", "prompt": voice.say("predict.winner"), "note": ""}
    if step.game.phase is OVER and sitting.index == sitting.last:
        return data
    return data | {"prompt": voice.say(f"predict.{step.game.phase}", who=step.to_move), "note": ""}
