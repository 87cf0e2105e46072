"""What may be pressed at a step, and what pressing it does."""

import re
from collections.abc import Callable
from dataclasses import replace

from brandeln_nb.i18n.spellings import LONGEST
from brandeln_nb.players.levels import LEVELS, player
from brandeln_nb.rules.board import OVER
from brandeln_nb.rules.codes import bare
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.game_code import GAME_CODE
from brandeln_nb.rules.seats import SEATS
from brandeln_nb.widgets.table.state import TableState

_CODE_LIKE = re.compile(r"\bB[HPX]\d-|^(?=.*\d).*(\W\w{5}\b){3}", re.IGNORECASE)

ACTIONS: dict[str, Callable[[TableState], TableState]] = {
    "draw": lambda state: state.seek(state.index + 1, "turn"),
    "deal": lambda state: state.seek(state.index + 1, "turn"),
    "skip": TableState.skip_dealing,
    "uncover": lambda state: replace(state, holder=state.person_to_move),
    "next_deal": TableState.next_deal,
    "again": TableState.again,
    "play_out": TableState.play_out,
    "rejoin": TableState.rejoin,
}


def main_actions(state: TableState) -> list[str]:
    """Those in the middle of the felt, the likeliest first."""
    step = state.step
    if step.dealing:
        first = {"welcome": ["draw"], "seats": ["deal"], "ready": ["deal"]}.get(step.kind, [])
        return ["skip"] if state.flow else [*first, "skip"]
    if state.covered:
        return ["uncover"]
    if step.game.phase is OVER and state.index == state.last:
        return ["again" if state.repeats else "next_deal"]
    return []


def side_actions(state: TableState) -> list[str]:
    offered = {
        "play_out": state.can_play_out,
        "rejoin": bool(state.notes) and state.strayed_at is not None,
    }
    return [action for action, on in offered.items() if on]


def press(state: TableState, action: object, value: object) -> TableState:
    """Anything that is not on offer changes nothing."""
    if action == "move" and state.person_to_move in state.shown:
        return state.move(value) if value in state.step.game.legal_moves else state
    if action == "tick" and state.wants_tick:
        return state.advance()
    if action == "seek" and type(value) is int:
        if value > state.last == state.index and state.can_advance:
            return state.advance()
        return state.seek(value)
    if action == "autoplay" and isinstance(value, bool):
        start = state.index if state.can_advance or not value else 0
        return state.seek(start, "auto" if value else None)
    if action == "open_hands" and isinstance(value, bool):
        return replace(state, open_hands=value, holder=None)
    if action == "level" and value in LEVELS:
        return replace(state, level=str(value), players=dict.fromkeys(SEATS, player(str(value))))
    if action == "open" and isinstance(value, str) and value.strip():
        return state.with_game(_typed_game(value, state))
    if isinstance(action, str) and action in main_actions(state) + side_actions(state):
        return ACTIONS[action](state)
    return state


def _typed_game(typed: str, state: TableState) -> Game:
    """A word is a seed. A mistyped code is not, or the class would get different deals."""
    for _, code in GAME_CODE.find(typed[:LONGEST]):
        return Game.from_code(code)
    if len(typed) > LONGEST or re.match(r"BG\d\w{5}", bare(typed)) or _CODE_LIKE.search(typed):
        return Game.from_code(typed)
    return Game.deal(typed, rules=state.noted.rules)
