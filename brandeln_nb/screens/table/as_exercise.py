"""The step that a table shows, written as an exercise for a teacher's TOML file."""

from zlib import crc32

import tomli_w

from brandeln_nb.exercises.exercise import KINDS, read_exercise
from brandeln_nb.exercises.fields import Fields
from brandeln_nb.i18n.errors import input_error
from brandeln_nb.rules.board import AUCTION, OVER
from brandeln_nb.screens.table.state import TableState
from brandeln_nb.screens.table.timeline import Step


def exercise_keys(state: TableState) -> dict[str, object]:
    step, kind = state.deal.step, _kind(state.deal.step)
    try:
        keys = {"kind": kind} | KINDS[kind].keys_at(step.game)
        read_exercise(Fields(keys))
    except ValueError:
        raise input_error("more.no_exercise") from None
    if "hand" in keys and step.to_move not in state.shown:
        raise input_error("more.hidden_hand", who=step.to_move)
    return keys


def exercise_text(state: TableState) -> str:
    keys = exercise_keys(state)
    name = f"{keys['kind']}-{crc32(state.code.encode()) % 1000}"
    return tomli_w.dumps({"exercise": {name: keys}})


def _kind(step: Step) -> str:
    """The kind of question that this step raises."""
    game = step.game
    if step.kind == "full":
        return "winner"
    if game.phase in (AUCTION, OVER):
        return "calls" if game.phase is AUCTION else "payout"
    return "play" if not game.trick and len(game.legal_moves) > 1 else "playable"
