"""Taking a deal away: as a text, a web page or an exercise. The scene makes each of them."""

from brandeln_nb.screens.actions import Confirm
from brandeln_nb.screens.table.actions import ACTIONS
from brandeln_nb.screens.table.actions.deal import ask_before_showing_all
from brandeln_nb.screens.table.as_exercise import exercise_keys
from brandeln_nb.screens.table.state import TableState


@ACTIONS.add(confirm=ask_before_showing_all, place="tools")
def save(state: TableState, _: object) -> TableState:
    return state.with_tools(export="page")


def _ask_if_it_holds_every_hand(state: TableState, _: object) -> Confirm | None:
    holds_all = exercise_keys(state).keys() & {"hands", "code"}
    return ask_before_showing_all(state, True) if holds_all else None


@ACTIONS.add(confirm=_ask_if_it_holds_every_hand, place="tools")
def as_exercise(state: TableState, _: object) -> TableState:
    return state.with_tools(export="exercise")


@ACTIONS.add(
    takes=bool,
    confirm=ask_before_showing_all,
    place="study",
    on=lambda state: state.tools.export == "text",
)
def as_text(state: TableState, on: bool) -> TableState:
    return state.with_tools(export="text" if on else None)
