"""The table before a class: hands are revealed one by one, and each step can be predicted."""

from dataclasses import replace

from brandeln_nb.i18n import Translator
from brandeln_nb.render.felt import Part, button
from brandeln_nb.rules.board import OVER
from brandeln_nb.rules.seats import SEATS, Seat
from brandeln_nb.widgets.table.scene import Scene
from brandeln_nb.widgets.table.state import TableState


def press(state: TableState, action: object, value: object) -> TableState:
    """The browser says "present" as it enters or leaves the full screen."""
    if action == "present" and isinstance(value, bool) and value != state.presenting:
        revealed = frozenset(state.shown) if value else None
        return replace(state, revealed=revealed, predicting=False, flow=None)
    if state.revealed is None:
        return state
    if action == "reveal" and value in SEATS:
        return replace(state, revealed=state.revealed ^ {Seat(str(value))})
    if action == "predict" and isinstance(value, bool):
        return replace(state, predicting=value)
    return state


def scene(state: TableState, translator: Translator) -> Part:
    step, predicting = state.step, state.predicting
    data = Scene(
        replace(state, hide=state.hide | {"aids"}) if predicting else state, translator
    ).data()
    data["presenting"] = True
    data["switches"] = [
        *(button(translator.word("seat", s), "reveal", s, on=s in state.shown) for s in SEATS),
        button(translator.word("action", "predict"), "predict", not predicting, on=predicting),
    ]
    if not predicting or step.dealing or step.kind == "pay":
        return data
    # The next step is the answer. A note, or the fourth card's sentence, would give it away.
    if step.kind == "full":
        return data | {"story": "", "prompt": translator.say("predict.winner"), "note": ""}
    if step.game.phase is OVER and state.index == state.last:
        return data
    return data | {
        "prompt": translator.say(f"predict.{step.game.phase}", who=step.to_move),
        "note": "",
    }
