import re

import pytest

from brandeln_nb import Lesson
from brandeln_nb.render import art
from tests.course.explorers.exploring import buttons, choose, explore, lying_at, still
from tests.screens.presses import asked, send, shown

NAMES = ["trump-order", "follow-suit", "payouts", "rule-books", "hand-worth", "bettel-points"]


def ranks_from_the_left(scene, suit):
    return "".join(card["face"][0] for card in lying_at(scene, f"suit-{suit}"))


def test_only_the_chosen_suit_has_its_jack_and_seven_moved_up():
    explorer = explore("trump-order")
    assert [label for label, b in buttons(explorer, "Trumps").items() if b["on"]] == ["None"]
    choose(explorer, "Trumps", "Hearts")
    scene = choose(explorer, "Trumps", "Spades")
    orders = [ranks_from_the_left(scene, suit) for suit in "CSHD"]
    assert orders == ["AKQJT97", "J7AKQT9", "AKQJT97", "AKQJT97"]
    assert "J♠ and 7♠ rise above A♠" in scene["story"]
    assert scene["reading"][1].startswith("jack of spades, seven of spades, ace of spades")


def test_choosing_no_trumps_brings_the_plain_order_back():
    explorer = explore("trump-order")
    choose(explorer, "Trumps", "Hearts")
    assert ranks_from_the_left(choose(explorer, "Trumps", "None"), "H") == "AKQJT97"


def test_the_cards_follow_the_learners_pack_and_the_choice_stays():
    explorer = explore("trump-order")
    choose(explorer, "Trumps", "Hearts")
    send(Lesson("payouts").exercise("three"), "pack", "german")
    assert explorer._art["faces"]["H"]["J"] == art.face("JH", "german")
    assert explorer._art["defs"] == art.defs("german")
    assert ranks_from_the_left(shown(explorer), "H") == "J7AKQT9"


@pytest.mark.parametrize("name", NAMES)
def test_an_explorer_never_asks_who_is_learning(name):
    quiz = Lesson("payouts").exercise("three")
    send(quiz, "name", "Pupil 01")
    send(quiz, "someone_else")
    assert asked(quiz)
    assert not asked(explore(name))


@pytest.mark.parametrize("sent", [["trump", "stars"], ["translator", None], "hearts", None])
def test_a_choice_that_is_not_on_offer_changes_nothing(sent):
    explorer = explore("trump-order")
    before = shown(explorer)
    assert send(explorer, "choose", sent) == before


@pytest.mark.parametrize(
    ("trump", "suit", "step", "allowed"),
    [
        ("Hearts", "Clubs", 1, ["clubs"] * 4),
        ("Hearts", "Spades", 2, ["hearts"] * 3),
        ("Diamonds", "Spades", 3, ["clubs"] * 4 + ["hearts"] * 3),
    ],
)
def test_each_step_of_the_duty_can_be_found(trump, suit, step, allowed):
    explorer = explore("follow-suit")
    choose(explorer, "Trumps", trump)
    scene = choose(explorer, "Suit led", suit)
    assert f"Step {step}:" in scene["story"]
    ticked = [card["face"][1] for card in scene["cards"] if card["badge"] == "✓"]
    assert ticked == [name[0].upper() for name in allowed]
    assert re.findall(r"of (\w+): allowed", scene["reading"][0]) == allowed
    assert re.findall(r"✓: \w+ of (\w+)", still(explorer)) == allowed
