"""The step that a table shows, written as an exercise for a teacher's TOML file."""

import json
from zlib import crc32

from brandeln_nb.i18n.errors import input_error
from brandeln_nb.rules.board import AUCTION, OVER, TRUMPS
from brandeln_nb.rules.ruleset import RULE_SETS, Rules
from brandeln_nb.widgets.table.state import TableState
from brandeln_nb.widgets.table.timeline import Step


def exercise_text(state: TableState) -> str:
    step = state.step
    keys = _keys(step)
    if "hand" in keys and step.to_move not in state.shown:
        raise input_error("more.hidden_hand", who=step.to_move)
    name = f"{keys['kind']}-{crc32(step.game.code.encode()) % 1000}"
    lines = [f"{key} = {_value(value)}" for key, value in keys.items()]
    return "\n".join([f"[exercise.{name}]", *lines, ""])


def _keys(step: Step) -> dict[str, object]:
    """The question that this step raises."""
    game, trump = step.game, step.game.trump or "none"
    if step.kind == "full":
        trick = game.tricks[-1]
        return {"kind": "winner", "trick": trick.cards, "trump": trump, "leader": trick.leader}
    if game.phase is AUCTION:
        return {"kind": "calls", "dealer": game.dealer, "moves": " ".join(game.moves)}
    if game.phase is OVER and game.bid:
        taken = game.board.taken
        return {"kind": "payout", "declarer": game.declarer, "bid": game.bid, "taken": taken}
    if game.phase is TRUMPS or not game.to_move or len(hand := game.hands[game.to_move]) < 2:
        raise input_error("more.no_exercise")
    if not game.trick:
        return {"kind": "play", "code": game.code, "seat": game.to_move}
    keys: dict[str, object] = {
        "kind": "playable",
        "trick": game.trick,
        "hand": hand,
        "trump": trump,
    }
    return keys if game.rules == Rules() else keys | {"rules": game.rules}


def _value(value: object) -> str:
    if isinstance(value, Rules) and value not in RULE_SETS.values():
        return f'{{ must_trump = {json.dumps(value.must_trump)}, overtake = "{value.overtake}" }}'
    return json.dumps(value if isinstance(value, int) else str(value))
