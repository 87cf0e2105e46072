"""A deal for the role that the learner asks for."""

from dataclasses import replace

from brandeln_nb.coach.practice import ROLES, practice
from brandeln_nb.render.scene import Button, Form, Heading, Row, Scene, Words
from brandeln_nb.rules.seats import Seat
from brandeln_nb.widgets.table.actions import ACTIONS
from brandeln_nb.widgets.table.actions.deal import with_other_deal
from brandeln_nb.widgets.table.state import TableState


def _can_practise(state: TableState) -> bool:
    return state.coached and not state.presenting and state.back().people == (Seat.SOUTH,)


def _page(state: TableState) -> Scene:
    say, word = state.translator.say, state.translator.word
    rows = [Row(say("practice.deal_me"), [Button(word("role", r), "role", r) for r in ROLES])]
    if ACTIONS["mistakes"].when(state):
        rows.append(Row(say("practice.mistakes"), [ACTIONS.button("mistakes", state)]))
    return Scene(
        Words(actions=[ACTIONS.button("close", state)]),
        question=Heading(word("action", "practise")),
        form=Form(rows),
    )


@ACTIONS.add(when=_can_practise, place="more")
def practise(state: TableState, _: object) -> TableState:
    return replace(state.back(), page=_page)


@ACTIONS.add(when=_can_practise, takes=lambda state: list(ROLES), timely=True)
def role(state: TableState, name: str) -> TableState:
    game = practice(name, rules=state.line.rules)
    return with_other_deal(replace(state, page=None), game, name)


@ACTIONS.add(
    when=lambda state: state.role and state.step.kind == "pay" and not state.suspended,
    place="centre",
    timely=True,
)
def same_role(state: TableState, _: object) -> TableState:
    return role(state, state.role)
