"""The table before a class: hands are revealed one by one, and each step can be predicted."""

from dataclasses import replace

from brandeln_nb.rules.seats import SEATS, Seat
from brandeln_nb.widgets.table.actions import ACTIONS
from brandeln_nb.widgets.table.state import TableState


@ACTIONS.add(when=lambda state: state.presenting, takes=lambda state: SEATS)
def reveal(state: TableState, seat: str) -> TableState:
    return replace(state, revealed=state.revealed ^ {Seat(seat)})


@ACTIONS.add(when=lambda s: s.presenting, takes=bool, place="switch", on=lambda s: s.predicting)
def predict(state: TableState, on: bool) -> TableState:
    return replace(state, predicting=on)
