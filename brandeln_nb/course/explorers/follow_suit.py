"""Choose trumps and the suit led, and see which cards of one hand may be played."""

from collections.abc import Container
from dataclasses import dataclass, replace
from typing import ClassVar

from brandeln_nb.course.explorers import Explorer
from brandeln_nb.i18n import Translator
from brandeln_nb.render.felt import spread
from brandeln_nb.render.scene import Felt, Form, Heading, Scene, Sprite, Words
from brandeln_nb.rules.auction import Bid
from brandeln_nb.rules.cards import SUITS, Card, Cards, Suit, arranged, read_cards
from brandeln_nb.rules.ruleset import Rules
from brandeln_nb.rules.tricks import duty
from brandeln_nb.screens.actions import onward_button

# It lacks two suits, so that each of the three steps can come up.
HAND = arranged(read_cards("AC JC 9C 7C KH TH 7H"))


@dataclass(frozen=True, kw_only=True)
class FollowSuit(Explorer):
    trump: Suit = Suit.HEARTS
    led: Suit = Suit.CLUBS

    options: ClassVar = {"trump": SUITS, "led": SUITS}

    def scene(self) -> Scene:
        say, led = self.translator.say, self.led
        rule, allowed = duty(HAND, [Card(f"Q{led.letter}")], self.trump, Bid.BRANDEL, Rules())
        rows = [self.suit_row("trump", "explore.trumps"), self.suit_row("led", "explore_duty.led")]
        reading = [allowed_in_words(HAND, allowed, self.translator)]
        return Scene(
            Words(say(f"explore_duty.{rule}", led=led), actions=[onward_button(self)]),
            "explore-duty",
            Heading(say("explore_duty.title")),
            form=Form(rows),
            felt=Felt(marked_hand(HAND, allowed, "line"), size="single", reading=reading),
        )


def marked_hand(hand: Cards, allowed: Container[str], at: str) -> list[Sprite]:
    """Lays the hand at one spot, with a tick on each allowed card and a cross on the others."""
    sprites = spread(hand, at, badges=("✓" if card in allowed else "✗" for card in hand))
    return [replace(s, key=f"{at}.{s.key}", marked=s.key in allowed) for s in sprites]


def allowed_in_words(hand: Cards, allowed: Container[str], translator: Translator) -> str:
    """Tells a screen reader what `marked_hand` shows."""
    keys = {card: "explore.may" if card in allowed else "explore.may_not" for card in hand}
    return " ".join(translator.say(key, card=card) for card, key in keys.items())


EXPLORER = FollowSuit
