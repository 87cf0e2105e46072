"""Values each legal move for the coach.

All values for one view rest on the same sampled deals, which depend on the view alone. The last two
thinkers are cached, so asking again about a view costs almost nothing.
"""

from functools import lru_cache

from brandeln_nb.players.levels import check_turn, seed_for
from brandeln_nb.players.styles import COACH
from brandeln_nb.players.thinking import Thinker
from brandeln_nb.rules.board import Move
from brandeln_nb.rules.view import View


def move_values(view: View) -> dict[Move, float]:
    """Returns the tokens that the seat expects from the whole deal after each legal move.

    Passing is worth what the others' contracts are likely to bring or cost. Once the result is
    settled, every card is worth the same.
    """
    coach = coach_for(view)
    return {move: coach.value(move) for move in view.legal_moves}


def coach_for(view: View) -> Thinker:
    """Returns the thinker that hints and reviews share, so following a hint is never a mistake."""
    check_turn(view)
    return _cached_thinker(view)


@lru_cache(maxsize=2)
def _cached_thinker(view: View) -> Thinker:
    return Thinker(view, COACH, seed_for("coach", view))
