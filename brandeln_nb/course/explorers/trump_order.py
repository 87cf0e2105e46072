"""Choose the trump suit, and watch its jack and seven move."""

from dataclasses import dataclass, replace
from typing import ClassVar

from brandeln_nb.course.explorers import Explorer
from brandeln_nb.render.felt import spread
from brandeln_nb.render.scene import Felt, Form, Heading, Scene, Words
from brandeln_nb.rules.cards import PACK, SUITS, Suit, arranged
from brandeln_nb.screens.actions import onward_button


@dataclass(frozen=True, kw_only=True)
class TrumpOrder(Explorer):
    trump: Suit | None = None

    options: ClassVar = {"trump": (None, *SUITS)}

    def scene(self) -> Scene:
        say, trump = self.translator.say, self.trump
        story = say("explore_trumps.plain")
        if trump:
            jack, seven, ace = (rank + trump.letter for rank in "J7A")
            story = say("explore_trumps.chosen", trump=trump, jack=jack, seven=seven, ace=ace)
        sprites, reading = [], []
        for suit in SUITS:
            cards = arranged((card for card in PACK if card.suit is suit), trump)
            badges = [say("explore.trumps")] if suit is trump else []
            for sprite in spread(cards, f"suit-{suit.letter}", badges=badges):
                # The higher cards lie on top, so that the rising ones pass over the others.
                sprites.append(replace(sprite, z=len(cards) - sprite.z, trump=suit is trump))
            reading.append(f"{', '.join(map(self.translator.card_name, cards))}.")
        return Scene(
            Words(story, actions=[onward_button(self)]),
            "explore-trumps",
            Heading(say("explore_trumps.title"), say("explore_trumps.order")),
            form=Form([self.suit_row("trump", "explore.trumps")]),
            felt=Felt(sprites, size="double", reading=reading),
        )


EXPLORER = TrumpOrder
