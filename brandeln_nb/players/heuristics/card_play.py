"""Which rules of thumb apply to a turn. They are tried in order, and the first to fit decides."""

from brandeln_nb.players.heuristics import bettel_play, trump_play
from brandeln_nb.players.heuristics.turn import Rule, Turn
from brandeln_nb.rules.cards import Card
from brandeln_nb.rules.view import View


def advice(view: View) -> tuple[Rule, Card]:
    """The card to play, and the rule that chose it."""
    turn = Turn(view)
    book = trump_play if turn.trump else bettel_play
    if len(turn.legal) == 1:
        rules: tuple[Rule, ...] = (only_card,)
    elif turn.declaring:
        rules = book.DECLARER_FOLLOWS if turn.trick else book.DECLARER_LEADS
    else:
        rules = book.DEFENDER_FOLLOWS if turn.trick else book.DEFENDER_LEADS
    return next((rule, chosen) for rule in rules if (chosen := rule(turn)))


def card(view: View) -> Card:
    return advice(view)[1]


def only_card(turn: Turn) -> Card:
    """No other card may be played."""
    return turn.legal[0]
