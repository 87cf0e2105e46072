"""The deal in progress and its match, kept with the learner's record."""

import re
from dataclasses import replace
from typing import Any

from brandeln_nb.i18n.errors import input_error
from brandeln_nb.players.levels import LEVELS, player
from brandeln_nb.progress.backup import backup_of
from brandeln_nb.progress.record import Kept
from brandeln_nb.progress.roll import new_id
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.match import Match, match_from_data, match_to_data
from brandeln_nb.rules.seats import SEATS
from brandeln_nb.widgets.table.state import TableState


def begun(state: TableState) -> TableState:
    """Outside a lesson, play that ignores the offer of an earlier deal does not replace it."""
    slot = state.slot or state.key + (state.lesson or new_id())
    return replace(state, slot=slot)


def keep(before: TableState, state: TableState) -> TableState:
    """Only presses come here, so a script that uses a table writes no file."""
    if state.progress and state.slot and (data := _data(state)) != (before.slot and _data(before)):
        state.progress.change(lambda record: record.keep(state.slot, data), quietly=True)
    return state


def offered(state: TableState) -> tuple[str, Any] | None:
    """The latest deal that was left at this table, with its slot."""
    if not state.progress or state.slot:
        return None
    backup, record = backup_of(state.progress), state.progress.record
    kept: dict[str, Kept] = {}
    if not record.name:
        if code := backup.entries.get(state.key):  # As the first release kept it.
            kept[state.key] = Kept(0, {"line": code})
        for copy in reversed(backup.strangers()):
            kept |= {} if copy.name else copy.kept
    slots = re.compile(re.escape(state.key) + f"({re.escape(state.lesson) or '[0-9A-Z]{6}'})?")
    left = {slot: each for slot, each in (kept | record.kept).items() if slots.fullmatch(slot)}
    latest = sorted((slot for slot in left if left[slot].value), key=lambda slot: left[slot].time)
    return (latest[-1], left[latest[-1]].value) if latest else None


def resumed(state: TableState) -> TableState:
    offer = offered(state)
    assert offer
    slot, data = offer
    try:
        line = Game.from_code(data["line"])
        match = match_from_data(data["match"]) if "match" in data else Match(line.at(0), new_id())
        if match.number == 1 and line.at(0) == state.given.game.at(0):
            match = state.given  # A code has neither the notes nor the order of dealing.
        state = state.with_match(match).following(match.game.at(0).play(*line.moves))
        state = state.seek(data.get("step", state.last))
    except (KeyError, TypeError, ValueError):
        raise input_error("more.damaged_deal") from None
    if state.level and (level := data.get("level")) in LEVELS:
        state = replace(state, level=level, players=dict.fromkeys(SEATS, player(level)))
    return replace(state, slot=slot)


def come_back(state: TableState) -> TableState:
    """A lesson's table goes on from where this very learner left it."""
    offer = offered(state) if state.lesson else None
    own = offer and state.progress and offer[0] in state.progress.record.kept
    return replace(resumed(state), resumed=True) if own else state


def forget(state: TableState) -> None:
    offer = offered(state)
    if state.progress and (slot := offer[0] if offer else state.slot):
        backup_of(state.progress).drop(slot)
        state.progress.change(lambda record: record.keep(slot, None), quietly=True)


def _data(state: TableState) -> dict[str, object] | None:
    """A single deal that is over leaves nothing to come back to. A match has its ledger."""
    single = state.match.game == state.given.game and state.given.game.code in state.key
    if not state.played.to_move and (single or state.repeats) and state.match.number == 1:
        return None
    match = match_to_data(state.match)
    return {"match": match, "line": state.line.code, "step": state.index, "level": state.level}
