import pytest

from brandeln_nb import player, tournament
from tests.course.claims import plain, sources
from tests.support import ROOT

NOTEBOOK = ROOT / "notebooks" / "11-own-player.ipynb"
CELLS, PROSE = sources(NOTEBOOK, "code"), plain("\n".join(sources(NOTEBOOK, "markdown")))


@pytest.fixture(scope="module")
def run():
    """Runs the notebook's own tournament cell that names a player, with its own players."""
    names = {"player": player, "tournament": tournament}
    exec("\n".join(cell for cell in CELLS if cell.startswith("def ")), names)

    def run(name):
        line = next(c for c in CELLS if "tournament(" in c and f'"{name}"' in c).splitlines()[0]
        return eval(line.removeprefix("result = "), names)

    return run


def test_no_player_is_longer_than_ten_lines():
    assert "in ten lines" in PROSE
    assert max(len(cell.splitlines()) for cell in CELLS if cell.startswith("def ")) == 10


def test_the_first_idea_shows_no_gain(run):
    assert 'clearly beat `"random"`. But their own bars overlap almost wholly' in PROSE
    result = run("lazy")
    lazy, bidder = result["lazy"], result["bidder"]
    assert result["random"].high < min(lazy.low, bidder.low)
    assert abs(lazy.mean - bidder.mean) < (lazy.high - lazy.low) / 4
    assert not lazy.failures + bidder.failures


def test_the_second_try_is_a_real_gain(run):
    assert "they lie apart, so the gain is real, although the beginner is still ahead" in PROSE
    result = run("counter")
    assert result["bidder"].high < result["counter"].low < result["counter"].high < 0


def test_the_careless_player_breaks_a_duty(run):
    assert "must" in run("careless")["careless"].failures[0].error
