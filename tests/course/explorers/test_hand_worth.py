import re

import pytest

from brandeln_nb.course.explorers.hand_worth import BATCH
from tests.course.explorers.exploring import buttons, explore, lying_at, still
from tests.screens.presses import send, shown


class Page:
    def __init__(self, **options):
        self.builder = explore("hand-worth", **options)

    @property
    def odds(self):
        return "".join(block["html"] for block in self.scene["blocks"])

    @property
    def scene(self):
        return shown(self.builder)

    def press(self, action, value=None, age=0):
        send(self.builder, action, value, revision=self.scene["revision"] - age)

    @property
    def hand(self):
        return [card["face"] for card in lying_at(self.scene, "line")]

    def count(self):
        while self.scene["tick"]:
            self.press("tick")


@pytest.fixture
def page():
    return Page()


def test_a_tick_tries_one_batch_and_an_old_tick_none(page):
    assert not page.odds
    page.press("tick")
    page.press("tick", age=1)
    assert f"from {BATCH} deals" in page.odds


def test_putting_a_card_back_unlights_its_button_and_drops_the_old_odds(page):
    page.press("tick")
    page.press("hold_card", "9S", age=1)
    assert "9S" not in page.hand
    assert [button["on"] for button in buttons(page.builder, "Spades").values()] == [False] * 7
    assert (page.odds, page.scene["tick"]) == ("", None)
    assert "1 more card " in page.scene["story"]


def test_a_built_hand_is_counted_up_to_a_goal_that_can_be_raised(page):
    page.press("empty")
    for button in buttons(page.builder, "Diamonds").values():
        page.press(button["action"], button["value"])
    page.count()
    assert "from 100 deals" in page.odds
    assert "Mord: +24.0" in page.odds
    more = page.scene["actions"][-2]
    page.press(more["action"], more["value"])
    page.count()
    assert "from 400 deals" in page.odds


def test_a_random_hand_has_seven_cards_and_is_counted(page):
    page.press("empty")
    page.press("deal")
    assert len(set(page.hand)) == 7
    assert page.scene["tick"]


@pytest.mark.parametrize("press", [("hold_card", []), ("hold_card", "8H"), ("goal", 10**9)])
def test_what_is_not_on_offer_changes_nothing(page, press):
    before = page.scene
    page.press(*press)
    assert page.scene == before


def test_an_eighth_card_is_refused_and_the_reason_outlasts_a_tick(page):
    before = page.hand
    page.press("hold_card", "7H")
    page.press("tick")
    assert page.hand == before
    assert "seven cards already" in page.scene["story"]


def test_the_still_picture_has_the_odds_that_the_ticks_would_reach(page):
    picture = still(page.builder)
    page.count()
    assert "from 100 deals" in picture
    assert picture.endswith(page.odds[page.odds.index("<table") :])


def test_german_figures_have_a_decimal_comma():
    page = Page(language="de")
    page.press("tick")
    figures = "".join(re.findall(r"<td.*?>(.*?)</td>", page.odds))
    assert re.search(r"\d,\d", figures)
    assert "." not in figures


def test_the_bids_are_shown_beside_a_pass_and_the_bettel_points(page):
    page.press("tick")
    assert "; Pass: −2.3." in page.odds
    assert "= 38. With more than 14" in page.odds
