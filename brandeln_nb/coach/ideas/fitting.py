"""Finds the ideas that fit a move."""

from collections.abc import Sequence

from brandeln_nb.coach.ideas import bettel_play, bidding, trump_play
from brandeln_nb.coach.ideas.idea import Idea
from brandeln_nb.coach.ideas.outlook import Outlook
from brandeln_nb.rules.board import AUCTION, Move
from brandeln_nb.rules.cards import Card
from brandeln_nb.rules.view import View


def alternatives(view: View, move: Move) -> Sequence[Move]:
    """Lists the legal moves that are not equivalent to this one."""
    if isinstance(move, Card):
        return Outlook(view).alternatives(move)
    return [other for other in view.legal_moves if other is not move]


def is_choice(view: View) -> bool:
    """Tells whether the result is still open and the legal moves are not all equivalent."""
    return view.board.made is None and bool(alternatives(view, view.legal_moves[0]))


def ideas(view: View, move: Move) -> list[Idea]:
    """Lists the ideas that fit, the most instructive first. A move without a choice has none."""
    if not is_choice(view):
        return []
    if not isinstance(move, Card):
        return list(bidding.ideas(view, move))
    turn = Outlook(view)
    shared: dict[str, object] = {"card": move, "suit": move.suit, "declarer": turn.declarer}
    shared |= {"winning": turn.winning, "winner": turn.winner}
    module = trump_play if view.trump else bettel_play
    return [Idea(key, shared | facts) for key, facts in module.ideas(turn, move)]


def contrast(view: View, better: Move, worse: Move) -> Idea | None:
    """Finds an idea that fits the better move and does not fit the worse one."""
    if view.phase is AUCTION:
        return bidding.contrast(view, better, worse)
    shared = {each.key for each in ideas(view, worse)}
    return next((each for each in ideas(view, better) if each.key not in shared), None)
