"""Choose trumps and the suit led, and see which cards of one hand may be played."""

from html import escape

import ipywidgets

from brandeln_nb.display import pictures
from brandeln_nb.rules.auction import Bid
from brandeln_nb.rules.cards import SUITS, Card, Suit, arranged, read_cards
from brandeln_nb.rules.ruleset import Rules
from brandeln_nb.rules.tricks import duty
from brandeln_nb.teaching.explorers.trump_order import suit_buttons
from brandeln_nb.words import Voice

# It lacks two suits, so that each of the three steps can come up.
HAND = read_cards("AC JC 9C 7C KH TH 7H")


def explorer(voice: Voice) -> ipywidgets.Widget:
    trumps = suit_buttons("explore_trumps.trumps", SUITS, Suit.HEARTS, voice)
    led = suit_buttons("explore_duty.led", SUITS, Suit.CLUBS, voice)
    view = ipywidgets.HTML()

    def show(_: object = None) -> None:
        view.value = _view(trumps.value, led.value, voice)

    trumps.observe(show, "value")
    led.observe(show, "value")
    show()
    return ipywidgets.VBox([trumps, led, view])


def _view(trump: Suit, led: Suit, voice: Voice) -> str:
    hand = arranged(HAND)
    rule, allowed = duty(hand, [Card(f"Q{led.letter}")], trump, Bid.BRANDEL, Rules())
    captions = [voice.say(f"explore_duty.{'may' if c in allowed else 'may_not'}") for c in hand]
    said = voice.say(f"explore_duty.{rule}", led=led)
    return f'<p role="status">{escape(said)}</p>{pictures.row(hand, captions, voice)}'
