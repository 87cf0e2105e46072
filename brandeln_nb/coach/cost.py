"""What a choice cost in expected tokens, on what its player knew. Luck plays no part in that."""

from time import perf_counter
from typing import NamedTuple

from brandeln_nb.coach.advice import Judgement, clearly_better_move
from brandeln_nb.coach.ideas.fitting import contrast, is_choice
from brandeln_nb.players.values import coach_for
from brandeln_nb.rules.board import AUCTION, Move
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.view import View

PARTS = ("bidding", "declaring", "defending")
# A press waits for the piece of work before it. The clock decides where a piece ends, so a slow
# device does less in one. It never changes a result.
SECONDS_A_PIECE = 0.03


class Cost(NamedTuple):
    part: str  # Naming trumps is a part of declaring.
    tokens: float = 0  # It is 0 unless the review would call the move a mistake.
    idea: str = ""  # The key of the idea that the mistake missed, if one fits.


def cost_of(view: View, move: Move) -> Cost:
    """Gives the cost of a move where there was a choice. It is faster than `judge`."""
    coach, better = coach_for(view), clearly_better_move(view, move)
    return _cost(view, move, better, coach.value(better) - coach.value(move) if better else 0)


def cost_from(view: View, judged: Judgement) -> Cost:
    """Gives what `cost_of` would, for a move that a review has judged already."""
    return _cost(
        view, judged.move, judged.better if judged.grade == "mistake" else None, judged.cost
    )


def _cost(view: View, move: Move, better: Move | None, tokens: float) -> Cost:
    role = "declaring" if view.seat is view.declarer else "defending"
    part = "bidding" if view.phase is AUCTION else role
    if not better:
        return Cost(part)
    idea = contrast(view, better, move)
    return Cost(part, round(tokens, 2), idea.key if idea else "")


def view_before(game: Game, n: int) -> View:
    """The view on which the move after `n` others was chosen."""
    return game.at(n).view(game.board.history[n][0])


def think_a_little(view: View) -> bool:
    """Does one piece of valuing the view's moves, and tells whether the values are ready."""
    if not is_choice(view):
        return True
    coach, end = coach_for(view), perf_counter() + SECONDS_A_PIECE
    while coach.try_a_deal():
        if perf_counter() >= end:
            return False
    return True
