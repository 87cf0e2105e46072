"""The ways to the table's pages, and back to the learner's own deal."""

from dataclasses import replace

from brandeln_nb.coach.practice import practice
from brandeln_nb.rules.cards import Cards
from brandeln_nb.rules.seats import SEATS, Seat
from brandeln_nb.screens.hand_editor import HandEditor
from brandeln_nb.screens.table import modes
from brandeln_nb.screens.table.actions import ACTIONS
from brandeln_nb.screens.table.actions.deal import with_other_deal
from brandeln_nb.screens.table.coaching import Coaching
from brandeln_nb.screens.table.state import TableState


def _can_practise(state: TableState) -> bool:
    people = (state.own_deal or state).deal.people
    return state.coach_allowed and not state.presenting and people == (Seat.SOUTH,)


@ACTIONS.add(when=lambda state: state.progress, place="more")
def games(state: TableState, _: object) -> TableState:
    return replace(state, mode=modes.BrowsingGames())


@ACTIONS.add(when=_can_practise, place="tools")
def practise(state: TableState, _: object) -> TableState:
    return replace(state.back_to_own(), mode=modes.ChoosingPractice())


@ACTIONS.add(when=lambda state: state.at_menu)
def friends(state: TableState, _: object) -> TableState:
    people = state.deal.people if len(state.deal.people) > 1 else (Seat.NORTH, Seat.SOUTH)
    return replace(state, mode=modes.ChoosingSeats(people))


@ACTIONS.add(place="tools")
def real_deal(state: TableState, _: object) -> TableState:
    editor = HandEditor(dict.fromkeys(SEATS, Cards()), Seat.SOUTH)
    return replace(state, mode=modes.EnteringDeal(editor))


def close(state: TableState, _: object) -> TableState:
    """Each page registers this action. It shows the deal that lies behind the page."""
    return replace(state, mode=modes.Playing())


@ACTIONS.add(when=lambda state: state.own_deal, place="side")
def back(state: TableState, _: object) -> TableState:
    return state.back_to_own()


def deal_for_role(state: TableState, role: str) -> TableState:
    game = practice(role, state.seed, rules=state.deal.line.rules)
    return replace(with_other_deal(state, game), coaching=Coaching(role=role))


@ACTIONS.add(
    when=lambda state: state.coaching.role and state.deal.step.kind == "pay",
    place="centre",
    needs_current_revision=True,
)
def same_role(state: TableState, _: object) -> TableState:
    return deal_for_role(state, state.coaching.role)
