"""Holds ideas and the coach's messages as data, which `i18n` makes into sentences."""

from collections.abc import Mapping
from typing import NamedTuple

from brandeln_nb.rules.cards import Card
from brandeln_nb.rules.refusal import Reason
from brandeln_nb.rules.view import View

_TAUGHT_IN = {
    "beggar-overtaking": "beg_lead beg_under",
    "whole-deal": "count_tricks count_sure pass_poor pass_no_top",
    "payouts": "bid_more",
    "trump-order": "top_trumps",
    "puzzles": "set_up win_cheaply keep_guard",
    "card-play": "decider draw_trumps trade_trumps keep_top_trump sure_lead top_card force "
    "force_scarce partner_trumps lose_early dont_overtake cover wait throw_dead",
    "bettel-strategy": "beg_hand beg_too_high beg_anyway_void beg_anyway_guarded beg_anyway_stake "
    "beg_anyway_rough beg_not_trumps beg_not_ace beg_not_bare beg_not_rough "
    "beg_void beg_throw beg_throw_last "
    "beg_low catch_through catch_lead catch_keep_low catch_discard catch_throw catch_low "
    "catch_shed catch_keep_leads",
}
LESSON = {key: lesson for lesson, keys in _TAUGHT_IN.items() for key in keys.split()}


class Said(NamedTuple):
    """Holds a message, the cards to mark on the table, and the lesson on its idea, if any."""

    reason: Reason
    cards: tuple[Card, ...] = ()
    lesson: str = ""


class Idea(NamedTuple):
    key: str
    facts: dict[str, object]

    @property
    def name(self) -> Reason:
        return say(f"idea.{self.key}")

    @property
    def lesson(self) -> str:
        return LESSON.get(self.key, "")

    def explain(self, view: View, key: str, /, **facts: object) -> Said:
        """Makes the message `key`, and fills its field `idea` with this idea and its reason."""
        explained = say("move.idea", idea=self.name, why=say(f"why.{self.key}", **self.facts))
        cards = visible_cards(view, facts, self.facts)
        return Said(say(key, idea=explained, **facts), cards, self.lesson)


def idea(key: str, /, **facts: object) -> Idea:
    return Idea(key, facts)


def say(key: str, /, **facts: object) -> Reason:
    return Reason(f"coach_{key}", facts)


def visible_cards(view: View, *facts: Mapping[str, object]) -> tuple[Card, ...]:
    """Lists the cards among these facts that lie in the seat's hand or in the trick."""
    values = [value for each in facts for value in each.values()]
    named = [c for value in values for c in (value if isinstance(value, tuple | list) else [value])]
    return tuple(card for card in (*view.hand, *view.trick) if card in named)
