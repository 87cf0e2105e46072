import re

import pytest

from brandeln_nb.course.explorers.rule_books import explorer
from brandeln_nb.i18n import Translator


@pytest.mark.parametrize(
    ("card", "pierer", "meyers"), [("AC", 2, 2), ("QC", 2, 1), ("AD", 2, 5), ("7H", 2, 1)]
)
def test_each_book_marks_the_cards_that_it_allows(card, pierer, meyers):
    led, _, result = explorer(Translator()).children
    led.value = card
    pictures = re.findall(r'alt="(.*?)"', result.value)
    assert [alt.count("allowed") for alt in pictures] == [pierer, meyers]
    assert ("agree" in result.value) == (pierer == meyers)


def test_in_bettel_the_books_agree_on_every_lead():
    led, trump, result = explorer(Translator()).children
    trump.value = "none"
    for _, card in led.options:
        led.value = card
        assert "The books agree" in result.value
