"""What each legal move is worth to the seat to move, for the coach.

    move_values(view)                 # {move: expected tokens}, for every legal move
    coach = coach_for(view)           # the Thinker behind those values
    coach.choose()                    # a move with the best value
    coach.clearly_beats(move, other)  # by more than sampling noise, and enough to matter
    coach.chance(move)                # a card or trump suit: that the seat's side gets its way
    coach.odds(bid, trump)            # in the auction: that the seat would make this bid
    coach.stand_in(card)              # the one card tried for all that are alike

All of these take any legal move and rest on one set of sampled deals, which depends on the view
alone. The last few thinkers are kept, so asking again about a view costs next to nothing.
"""

from functools import lru_cache

from brandeln_nb.players.levels import chance_for, check_turn
from brandeln_nb.players.styles import COACH
from brandeln_nb.players.thinking import Thinker
from brandeln_nb.rules.board import Move
from brandeln_nb.rules.view import View


def move_values(view: View) -> dict[Move, float]:
    """The tokens that the seat expects from the whole deal, after each legal move.

    Passing is worth what the others' contracts are likely to bring or cost. Once the result is
    settled, every card is worth the same.
    """
    coach = coach_for(view)
    return {move: coach.value(move) for move in view.legal_moves}


def coach_for(view: View) -> Thinker:
    """Hints and reviews try the same deals, so following a hint is never called a mistake."""
    check_turn(view)
    return _thinker(view)


@lru_cache(maxsize=2)
def _thinker(view: View) -> Thinker:
    return Thinker(view, COACH, chance_for("coach", view))
