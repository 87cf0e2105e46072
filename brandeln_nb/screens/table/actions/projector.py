"""The table before a class: hands are revealed one by one, and each step can be predicted."""

from dataclasses import replace

from brandeln_nb.rules.refusal import Reason
from brandeln_nb.rules.seats import SEATS, Seat
from brandeln_nb.screens.actions import Confirm
from brandeln_nb.screens.table.actions import ACTIONS
from brandeln_nb.screens.table.state import TableState


def _ask_before_revealing(state: TableState, seat: str) -> Confirm | None:
    secret = state.has_secrets and seat not in state.shown
    return Confirm(Reason("more.show_hand", {"who": seat}), "show_all", "no") if secret else None


@ACTIONS.add(when=lambda s: s.presenting, takes=lambda s: SEATS, confirm=_ask_before_revealing)
def reveal(state: TableState, seat: str) -> TableState:
    revealed = state.visibility.revealed ^ {Seat(seat)}
    return replace(state, visibility=replace(state.visibility, revealed=revealed))


@ACTIONS.add(
    when=lambda state: state.presenting,
    takes=bool,
    place="switch",
    on=lambda state: state.tools.predicting,
)
def predict(state: TableState, on: bool) -> TableState:
    return state.with_tools(predicting=on)
