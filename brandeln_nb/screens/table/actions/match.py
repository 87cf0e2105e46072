"""Beginning a match, going from deal to deal, and the settings of the computer players."""

import time
from dataclasses import replace

from brandeln_nb.players.levels import LEVELS
from brandeln_nb.progress.changes import SettingChanged
from brandeln_nb.rules.match import Match
from brandeln_nb.screens.screen import Outcome
from brandeln_nb.screens.table.actions import ACTIONS
from brandeln_nb.screens.table.actions.deal import is_over
from brandeln_nb.screens.table.saving import with_save_slot
from brandeln_nb.screens.table.state import TableState

SPEEDS = ("normal", "fast")


def _dealt(state: TableState) -> TableState:
    first = state.deal.turn_after(0) if state.deals_quickly else 0
    return with_save_slot(state.showing(state.deal.seek(first, "turn")))


def _has_paid(state: TableState) -> bool:
    """A whole deal of the learner's own match is over."""
    return is_over(state) and not (state.deal.is_ending or state.own_deal or state.tools.standings)


def _is_last_deal(state: TableState) -> bool:
    return state.deal.match.number == state.deal.last_number


@ACTIONS.add(when=lambda state: state.at_menu, main=True)
def play(state: TableState, _: object) -> TableState:
    return _dealt(replace(state, deals_quickly=True))


@ACTIONS.add(when=lambda state: state.at_menu)
def today(state: TableState, _: object) -> TableState:
    """The date fixes the dealer and the cards of the whole match."""
    day = time.strftime("%Y-%m-%d", time.localtime(state.now))
    return play(state.with_new_deal(Match.start(day, state.deal.line.rules)), None)


@ACTIONS.add("more_deals", when=lambda state: state.tools.standings, needs_current_revision=True)
@ACTIONS.add(
    when=lambda state: _has_paid(state) and not _is_last_deal(state),
    place="centre",
    main=True,
    needs_current_revision=True,
)
def next_deal(state: TableState, _: object) -> TableState:
    return _dealt(state.with_new_deal(state.deal.counted_match.next_deal()))


@ACTIONS.add(when=lambda s: _has_paid(s) and _is_last_deal(s), place="centre", main=True)
def standings(state: TableState, _: object) -> TableState:
    return state.with_tools(standings=True)


@ACTIONS.add(when=lambda state: state.tools.standings, main=True, needs_current_revision=True)
def new_match(state: TableState, _: object) -> TableState:
    return _dealt(state.with_new_deal(Match.start(state.seed, state.deal.line.rules)))


@ACTIONS.add(takes=lambda state: LEVELS)
def level(state: TableState, name: str) -> TableState:
    return replace(state, level=name)


@ACTIONS.add(takes=lambda state: SPEEDS)
def speed(state: TableState, name: str) -> Outcome[TableState]:
    return Outcome(state, (SettingChanged("speed", name),))


@ACTIONS.add(
    when=lambda state: state.setup.bettel_waits and state.progress,
    takes=bool,
    on=lambda state: not state.without_bettel,
)
def bettel(state: TableState, on: bool) -> Outcome[TableState]:
    return Outcome(state, (SettingChanged("bettel", "on" if on else "off"),))
