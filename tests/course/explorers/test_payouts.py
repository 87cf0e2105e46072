from tests.course.explorers.exploring import choose, explore
from tests.screens.presses import shown


def test_the_sentence_and_the_chart_follow_both_controls():
    explorer = explore("payouts")
    scene = shown(explorer)
    assert "you gain 12" in scene["story"]
    assert "3 tricks: −12; 4 tricks: +12; 5 tricks: +12" in scene["blocks"][0]["html"]
    scene = choose(explorer, "Your bid", "Bettel")
    assert "pay 7 tokens to each defender" in scene["story"]
    assert "0 tricks: +21; 1 trick: −21" in scene["blocks"][0]["html"]
    assert "you gain 21" in choose(explorer, "Tricks taken", "0")["story"]
