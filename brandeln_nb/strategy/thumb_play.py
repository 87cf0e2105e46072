"""Which rules of thumb apply to a turn. They are tried in order, and the first to fit decides."""

from brandeln_nb.rules.cards import Card
from brandeln_nb.rules.view import View
from brandeln_nb.strategy import thumb_bettel, thumb_trumps
from brandeln_nb.strategy.thumb_turn import Rule, Turn


def advice(view: View) -> tuple[Rule, Card]:
    """The card to play, and the rule that chose it."""
    turn = Turn(view)
    book = thumb_trumps if turn.trump else thumb_bettel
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
