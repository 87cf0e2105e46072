import re

from brandeln_nb.course import bettels_made
from tests.course.explorers.exploring import explore, lying_at
from tests.screens.presses import send, shown


def test_each_card_shows_its_points_and_a_new_card_changes_the_verdict():
    explorer = explore("bettel-points")
    scene = shown(explorer)
    assert [card["badge"] for card in lying_at(scene, "line")] == [*"4310521"]
    assert "4 + 3 + 1 + 0 + 5 + 2 + 1 − 5 = 11. With 14 or fewer" in scene["story"]
    assert "1 more card" in send(explorer, "hold_card", "7C")["story"]
    assert "= 16. With more than 14" in send(explorer, "hold_card", "7D")["story"]


def test_the_chart_falls_below_the_break_even_line_after_the_limit():
    [chart] = shown(explore("bettel-points"))["blocks"]
    bars = {band: int(made) for band, made in re.findall(r"(\S+) points: (\d+)", chart["html"])}
    assert list(bars) == ["0–8", "9–11", "12–14", "15–17", "18–20", "21+"]
    assert list(bars.values()) == sorted(bars.values(), reverse=True)
    assert bars["12–14"] > 45 > bars["15–17"]


def test_the_stored_figures_come_from_todays_count_and_weights():
    """If this fails, run `python -m brandeln_nb.course.bettels_made`."""
    assert bettels_made.stored()["fingerprint"] == bettels_made.fingerprint()
