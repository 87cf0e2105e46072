"""The deal in progress with its match, and each finished game, kept with the learner's record."""

import re
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from brandeln_nb.i18n.errors import input_error
from brandeln_nb.players.levels import LEVELS, player
from brandeln_nb.progress.backup import backup_of
from brandeln_nb.progress.record import Kept, Record
from brandeln_nb.progress.roll import new_id
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.match import Match, match_from_data, match_to_data
from brandeln_nb.rules.seats import SEATS
from brandeln_nb.study import editing
from brandeln_nb.study.tree import Study
from brandeln_nb.widgets.table.state import TableState


def begun(state: TableState) -> TableState:
    """Outside a lesson, play that ignores the offer of an earlier deal does not replace it."""
    return state if state.slot else replace(state, slot=state.key + (state.lesson or new_id()))


def keep(before: TableState, state: TableState) -> TableState:
    """Only presses come here, so a script that uses a table writes no file."""
    if not (progress := state.progress):
        return state
    changes: dict[str, object] = {}
    grown = (state.study, state.counted) != (before.study, before.counted)
    # What was merely opened, or come back to, is kept already.
    other = state.opening is not before.opening and state.game_id
    if grown and not other and (state.edited or (state.counted and not state.hide)):
        state = replace(_written(state), game_id=state.game_id or f"game:{new_id()}")
        changes[state.game_id] = _game_data(state, progress.record)
    moved = (state.index, state.line, state.level) != (before.index, before.line, before.level)
    if state.slot and not state.suspended and (grown or moved or not before.slot):
        state = _written(state)
        changes[state.slot] = _deal_data(state)

    def write(record: Record) -> None:
        for key, data in changes.items():
            record.keep(key, data)

    if changes:
        progress.change(write, quietly=True)
    return state


def offered(state: TableState) -> tuple[str, Any] | None:
    """The latest deal that was left at this table, with its slot."""
    if not state.progress or state.slot or state.suspended:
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
    with reading():
        line = Game.from_code(data["line"])
        match = match_from_data(data["match"]) if "match" in data else Match(line.at(0), new_id())
        # A code has neither the notes nor the order of dealing.
        given = match.number == 1 and line.at(0) == state.given.game.at(0)
        state = state.as_given() if given else state.with_match(match)
        state = replace(
            state,
            study=study_of(data, state.study),
            counted=Game.from_code(data["counted"]) if data.get("counted") else None,
            game_id=str(data.get("game", "")),
            edited=bool(data.get("edited")),
        ).following(state.steps[0].game.play(*line.moves))
        state = state.seek(data.get("step", state.last), "turn" if state.sheet else None)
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


def study_of(data: Any, plain: Study) -> Study:
    study = Study.from_text(data["study"]) if data.get("study") else plain
    return study.with_line(Game.from_code(data["line"]))


@contextmanager
def reading() -> Iterator[None]:
    try:
        yield
    except (KeyError, TypeError, ValueError, AttributeError, OverflowError):
        raise input_error("more.damaged_deal") from None


def _written(state: TableState) -> TableState:
    """A large study's text is slow to make, so the line that is followed is kept apart from it."""
    last = state.written[0] if state.written else state.opening
    stands_alone = state.written or not (state.edited or state.suspended)
    if stands_alone and last.with_line(state.line) == state.study:
        return state
    return replace(state, written=(state.study, state.study.text))


def _study_data(state: TableState) -> dict[str, object]:
    return {"line": state.line.code} | ({"study": state.written[1]} if state.written else {})


def _deal_data(state: TableState) -> dict[str, object] | None:
    """A single deal that is over leaves nothing to come back to. A match has its ledger."""
    single = state.match.game == state.given.game and state.given.game.code in state.key
    over = not state.step.game.to_move and not state.edited
    if over and (single or state.repeats) and state.match.number == 1:
        return None
    return _study_data(state) | {
        "match": match_to_data(state.match),
        "step": state.index,
        "level": state.level,
        "counted": state.counted and state.counted.code,
        "game": state.game_id,
        "edited": state.edited,
    }


def _game_data(state: TableState, record: Record) -> dict[str, object]:
    before = record.kept.get(state.game_id, Kept(0, None)).value or {"date": int(time.time())}
    main = editing.continuation(state.study, state.steps[0].game)
    return _study_data(state) | {
        "date": before["date"],
        "title": editing.title(state.study),
        "counted": (state.counted or main).code,
        "people": "".join(state.people),
        "annotated": state.edited,
    }
