"""Rules of thumb for playing a card."""

from brandeln_nb.rules.cards import STRENGTH, Card
from brandeln_nb.rules.view import View, board_of


def card(view: View) -> Card:
    pick = max if view.trump else min
    return pick(board_of(view).duty(view.hand)[1], key=STRENGTH[view.trump].__getitem__)
