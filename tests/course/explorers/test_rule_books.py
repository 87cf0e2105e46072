import re

import pytest

from tests.course.explorers.exploring import buttons, choose, explore, lying_at, still


@pytest.mark.parametrize(
    ("card", "pierer", "meyers"), [("A♣", 2, 2), ("Q♣", 2, 1), ("A♦", 2, 5), ("7♥", 2, 1)]
)
def test_each_book_marks_the_cards_that_it_allows(card, pierer, meyers):
    explorer = explore("rule-books")
    scene = choose(explorer, "Card led", card)
    badges = [[each["badge"] for each in lying_at(scene, f"book-{n}")] for n in (0, 1)]
    assert [row.count("✓") for row in badges] == [pierer, meyers]
    assert [line.count(": allowed") for line in scene["reading"]] == [pierer, meyers]
    assert ("agree" in scene["story"]) == (pierer == meyers)
    pictures = re.findall(r'<p>(\w+), \d+</p><p><img [^>]*alt="(.*?)"', still(explorer))
    assert [(b, alt.count("✓")) for b, alt in pictures] == [("Pierer", pierer), ("Meyers", meyers)]


def test_in_bettel_the_books_agree_on_every_lead():
    explorer = explore("rule-books")
    choose(explorer, "Trumps", "None (Bettel)")
    leads = buttons(explorer, "Card led")
    assert len(leads) == 23
    for card in leads:
        assert "The books agree" in choose(explorer, "Card led", card)["story"]
