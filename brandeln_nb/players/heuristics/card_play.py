"""Picks the rules of thumb for a seat's role, and tries them in order."""

from brandeln_nb.players.heuristics import bettel_play, trump_play
from brandeln_nb.players.heuristics.turn import Rule, Turn
from brandeln_nb.rules.cards import Card
from brandeln_nb.rules.view import View


def card(view: View) -> Card:
    """Chooses a card by the first rule of thumb that applies."""
    turn = Turn(view)
    if len(turn.legal) == 1:
        return turn.legal[0]
    return next(chosen for rule in rules_for(turn) if (chosen := rule(turn)))


def rules_for(turn: Turn) -> tuple[Rule, ...]:
    module = trump_play if turn.trump else bettel_play
    if turn.declaring:
        rules: tuple[Rule, ...] = module.DECLARER_FOLLOWS if turn.trick else module.DECLARER_LEADS
    else:
        rules = module.DEFENDER_FOLLOWS if turn.trick else module.DEFENDER_LEADS
    return rules
