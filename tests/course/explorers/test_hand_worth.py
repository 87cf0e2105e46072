import re

import pytest

from brandeln_nb import Lesson
from brandeln_nb.course.explorers.hand_worth import BATCH, explorer
from brandeln_nb.i18n import Translator
from tests.screens.presses import send, shown


class Page:
    def __init__(self):
        self.builder, self.result = explorer(Translator()).children

    @property
    def scene(self):
        return shown(self.builder)

    def press(self, action, value=None, age=0):
        send(self.builder, action, value, revision=self.scene["revision"] - age)

    def row(self, at):
        return [card["face"] for card in self.scene["cards"] if card["at"] == at]

    def count(self):
        while self.scene["tick"]:
            self.press("tick")


@pytest.fixture
def page():
    return Page()


def test_a_tick_tries_one_batch_and_an_old_tick_none(page):
    assert not page.result.value
    page.press("tick")
    page.press("tick", age=1)
    assert f"from {BATCH} deals" in page.result.value


def test_putting_a_card_back_offers_its_suit_and_drops_the_old_odds(page):
    page.press("tick")
    page.press("drop", "9S", age=1)
    assert page.row("line") == ["AS", "KS", "QS", "JS", "TS", "9S", "7S"]
    assert (page.result.value, page.scene["tick"]) == ("", None)
    assert "1 more card " in page.scene["story"]


def test_a_built_hand_is_counted_up_to_a_goal_that_can_be_raised(page):
    page.press("empty")
    page.press("suit", "diamonds")
    for card in page.row("line"):
        page.press("take", card)
        page.press("take", card)
    page.count()
    assert "from 100 deals" in page.result.value
    assert "Mord: +24.0" in page.result.value
    more = page.scene["actions"][-1]
    page.press(more["action"], more["value"])
    page.count()
    assert "from 400 deals" in page.result.value


def test_a_random_hand_has_seven_cards_and_is_counted(page):
    page.press("empty")
    page.press("deal")
    assert len(set(page.row("low"))) == 7
    assert page.scene["tick"]


@pytest.mark.parametrize(
    "press", [("take", "7H"), ("take", []), ("drop", "7H"), ("suit", "stars"), ("goal", 10**9)]
)
def test_what_is_not_on_offer_changes_nothing(page, press):
    before = page.scene
    page.press(*press)
    assert page.scene == before


def test_german_figures_have_a_decimal_comma():
    builder, result = Lesson("hand-worth", language="de").explore("hand-worth").children
    send(builder, "tick")
    figures = "".join(re.findall(r"<td.*?>(.*?)</td>", result.value))
    assert re.search(r"\d,\d", figures)
    assert "." not in figures
