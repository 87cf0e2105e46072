import re

import pytest

from brandeln_nb.course.explorers import follow_suit, trump_order
from brandeln_nb.i18n import Translator
from brandeln_nb.render import art


def ranks_from_the_left(html, suit):
    cards = re.findall(rf'data-card="(.){suit}" transform="translate\((\d+)', html)
    return "".join(rank for rank, x in sorted(cards, key=lambda card: int(card[1])))


def test_only_the_chosen_suit_has_its_jack_and_seven_moved_up():
    trumps, view = trump_order.explorer(Translator()).children
    assert trumps.label == "None"
    trumps.value = "hearts"
    trumps.value = "spades"
    orders = [ranks_from_the_left(view.value, suit) for suit in "CSHD"]
    assert orders == ["AKQJT97", "J7AKQT9", "AKQJT97", "AKQJT97"]
    assert "J♠ and 7♠ rise above A♠" in view.value


def test_choosing_no_trumps_brings_the_plain_order_back():
    trumps, view = trump_order.explorer(Translator()).children
    trumps.value = "hearts"
    trumps.label = "None"
    assert ranks_from_the_left(view.value, "H") == "AKQJT97"


def test_the_cards_come_from_the_learners_pack():
    _, view = trump_order.explorer(Translator(pack="german")).children
    assert art.face("JH", "german") in view.value
    assert art.defs("german") in view.value


@pytest.mark.parametrize(
    ("trump", "suit", "step", "allowed"),
    [
        ("hearts", "clubs", 1, ["clubs"] * 4),
        ("hearts", "spades", 2, ["hearts"] * 3),
        ("diamonds", "spades", 3, ["clubs"] * 4 + ["hearts"] * 3),
    ],
)
def test_each_step_of_the_duty_can_be_found(trump, suit, step, allowed):
    trumps, led, view = follow_suit.explorer(Translator()).children
    trumps.value, led.value = trump, suit
    assert f"Step {step}:" in view.value
    assert re.findall(r"✓ yes: \w+ of (\w+)", view.value) == allowed
