"""Taking a deal away, and taking one up again."""

from dataclasses import replace

from brandeln_nb.render.scene import Output
from brandeln_nb.rules.refusal import Reason
from brandeln_nb.widgets.table import saved
from brandeln_nb.widgets.table.actions import ACTIONS
from brandeln_nb.widgets.table.as_exercise import exercise_text
from brandeln_nb.widgets.table.state import TableState


@ACTIONS.add(place="more")
def save(state: TableState, _: object) -> TableState:
    from brandeln_nb.widgets.table import replay  # It draws scenes, which list these actions.

    title = state.translator.say("more.save")
    return replace(state, output=Output(title, replay.page(state), "brandeln-deal.html"))


@ACTIONS.add(place="more")
def as_exercise(state: TableState, _: object) -> TableState:
    title = state.translator.say("more.as_exercise")
    return replace(state, output=Output(title, exercise_text(state)))


@ACTIONS.add()
def look(state: TableState, _: object) -> TableState:
    """Not before a browser shows it, so the cell's own moves start from the game it gave."""
    return saved.come_back(state)


@ACTIONS.add(when=saved.offered, main=True)
def resume(state: TableState, _: object) -> TableState:
    return saved.resumed(state)


@ACTIONS.add(when=saved.offered, timely=True)
def forget_deal(state: TableState, _: object) -> TableState:
    saved.forget(state)
    return state


@ACTIONS.add(when=lambda state: state.slot, place="more")
def start_again(state: TableState, _: object) -> TableState:
    def start(state: TableState) -> TableState:
        saved.forget(state)
        return state.afresh()

    question = Reason("more.drop_match", {})
    return state.asking(question, start, "start_again") if state.match.number > 1 else start(state)
