"""What may be pressed at a step, and what pressing it does."""

import re
from collections.abc import Callable
from dataclasses import replace

from brandeln_nb.rules.board import OVER
from brandeln_nb.rules.codes import bare
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.game_code import GAME_CODE
from brandeln_nb.rules.seats import SEATS
from brandeln_nb.strategy.players import LEVELS, player
from brandeln_nb.table.sitting import Sitting
from brandeln_nb.words.spellings import LONGEST

_CODE_LIKE = re.compile(r"\bB[HPX]\d-|^(?=.*\d).*(\W\w{5}\b){3}", re.IGNORECASE)

ACTIONS: dict[str, Callable[[Sitting], Sitting]] = {
    "draw": lambda sitting: sitting.seek(sitting.index + 1, "turn"),
    "deal": lambda sitting: sitting.seek(sitting.index + 1, "turn"),
    "skip": Sitting.skip_dealing,
    "uncover": lambda sitting: replace(sitting, holder=sitting.person_to_move),
    "next_deal": Sitting.next_deal,
    "again": Sitting.again,
    "play_out": Sitting.play_out,
    "rejoin": Sitting.rejoin,
}


def main_actions(sitting: Sitting) -> list[str]:
    """Those in the middle of the felt, the likeliest first."""
    step = sitting.step
    if step.dealing:
        first = {"welcome": ["draw"], "seats": ["deal"], "ready": ["deal"]}.get(step.kind, [])
        return ["skip"] if sitting.flow else [*first, "skip"]
    if sitting.covered:
        return ["uncover"]
    if step.game.phase is OVER and sitting.index == sitting.last:
        return ["again" if sitting.repeats else "next_deal"]
    return []


def side_actions(sitting: Sitting) -> list[str]:
    offered = {
        "play_out": sitting.can_play_out,
        "rejoin": bool(sitting.notes) and sitting.strayed_at is not None,
    }
    return [action for action, on in offered.items() if on]


def press(sitting: Sitting, action: object, value: object) -> Sitting:
    """Anything that is not on offer changes nothing."""
    if action == "move" and sitting.person_to_move in sitting.shown:
        return sitting.move(value) if value in sitting.step.game.legal_moves else sitting
    if action == "tick" and sitting.wants_tick:
        return sitting.advance()
    if action == "seek" and type(value) is int:
        if value > sitting.last == sitting.index and sitting.can_advance:
            return sitting.advance()
        return sitting.seek(value)
    if action == "autoplay" and isinstance(value, bool):
        start = sitting.index if sitting.can_advance or not value else 0
        return sitting.seek(start, "auto" if value else None)
    if action == "open_hands" and isinstance(value, bool):
        return replace(sitting, open_hands=value, holder=None)
    if action == "level" and value in LEVELS:
        return replace(sitting, level=str(value), players=dict.fromkeys(SEATS, player(str(value))))
    if action == "open" and isinstance(value, str) and value.strip():
        return sitting.with_game(_typed_game(value, sitting))
    if isinstance(action, str) and action in main_actions(sitting) + side_actions(sitting):
        return ACTIONS[action](sitting)
    return sitting


def _typed_game(typed: str, sitting: Sitting) -> Game:
    """A word is a seed. A mistyped code is not, or the class would get different deals."""
    for _, code in GAME_CODE.find(typed[:LONGEST]):
        return Game.from_code(code)
    if len(typed) > LONGEST or re.match(r"BG\d\w{5}", bare(typed)) or _CODE_LIKE.search(typed):
        return Game.from_code(typed)
    return Game.deal(typed, rules=sitting.noted.rules)
