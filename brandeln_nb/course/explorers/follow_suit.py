"""Choose trumps and the suit led, and see which cards of one hand may be played."""

from html import escape

import ipywidgets

from brandeln_nb.course.explorers.trump_order import suit_buttons
from brandeln_nb.i18n import Translator
from brandeln_nb.render import pictures
from brandeln_nb.rules.auction import Bid
from brandeln_nb.rules.cards import SUITS, Card, Suit, arranged, read_cards
from brandeln_nb.rules.ruleset import Rules
from brandeln_nb.rules.tricks import duty

# It lacks two suits, so that each of the three steps can come up.
HAND = read_cards("AC JC 9C 7C KH TH 7H")


def explorer(translator: Translator) -> ipywidgets.Widget:
    trumps = suit_buttons("explore_trumps.trumps", SUITS, Suit.HEARTS, translator)
    led = suit_buttons("explore_duty.led", SUITS, Suit.CLUBS, translator)
    view = ipywidgets.HTML()

    def show(_: object = None) -> None:
        view.value = _view(trumps.value, led.value, translator)

    trumps.observe(show, "value")
    led.observe(show, "value")
    show()
    return ipywidgets.VBox([trumps, led, view])


def _view(trump: Suit, led: Suit, translator: Translator) -> str:
    hand = arranged(HAND)
    rule, allowed = duty(hand, [Card(f"Q{led.letter}")], trump, Bid.BRANDEL, Rules())
    captions = [
        translator.say(f"explore_duty.{'may' if c in allowed else 'may_not'}") for c in hand
    ]
    said = translator.say(f"explore_duty.{rule}", led=led)
    return f'<p role="status">{escape(said)}</p>{pictures.row(hand, captions, translator)}'
