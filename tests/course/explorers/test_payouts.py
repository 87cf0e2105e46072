from brandeln_nb.course.explorers.payouts import explorer
from brandeln_nb.i18n import Translator


def test_the_sentence_and_the_chart_follow_both_controls():
    bid, taken, result = explorer(Translator()).children
    assert "you gain 12" in result.value
    assert "3 tricks: −12; 4 tricks: +12; 5 tricks: +12" in result.value
    bid.value = "bettel"
    assert "pay 7 tokens to each defender" in result.value
    assert "0 tricks: +21; 1 trick: −21" in result.value
    taken.value = 0
    assert "you gain 21" in result.value
