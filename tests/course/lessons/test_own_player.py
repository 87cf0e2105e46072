import pytest

from brandeln_nb import Game, player, solve, tournament
from brandeln_nb.i18n import Translator
from tests.course.claims import Claims, plain, sources
from tests.support import ROOT

NOTEBOOK = ROOT / "notebooks" / "11-own-player.ipynb"
CELLS, PROSE = sources(NOTEBOOK, "code"), plain("\n".join(sources(NOTEBOOK, "markdown")))
claims = Claims("own-player")


@pytest.fixture(scope="module")
def names():
    names = {"player": player, "tournament": tournament}
    exec("\n".join(cell for cell in CELLS if cell.startswith("def ")), names)
    return names


@pytest.fixture(scope="module")
def run(names):
    """Runs the notebook's own tournament cell that names a player, with its own players."""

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


@pytest.mark.parametrize("name", ["bidder", "counter"])
def test_a_player_calls_what_its_exercise_says(names, name):
    view = claims.question(f"what-{name}-calls").game.view("S")
    call = Translator().move(names[name](view))
    assert view.to_move == "S"
    assert call.capitalize() == claims.right_choice(f"what-{name}-calls")


def test_the_bidder_passes_with_five_sure_tricks():
    claims.says("it passes with five sure tricks")
    game = claims.question("what-bidder-calls").game.play("5 pass pass pass hearts")
    assert (game.declarer, max(solve(game).values())) == ("S", 5)


def test_the_bidder_may_not_bid_brandel_and_knows_no_other_bid():
    claims.says("East has bid Four, so Brandel is not among", "no line of the code ever bids it")
    game = claims.question("what-bidder-calls").game
    assert (game.declarer, game.bid, "3" in game.legal_moves) == ("E", "4", False)
    assert '"5"' not in next(cell for cell in CELLS if cell.startswith("def bidder"))


@pytest.mark.parametrize(
    ("claim", "hand", "call"),
    [
        ("passes only with fewer than four good cards", "KS TS 9S 7C 9C QH 7D", "pass"),
        ("Brandel would mean four good cards", "AS KS TS 9S 7C QH 7D", "3"),
        ("Five would mean six good cards", "AS KS TS 9S AC AD QH", "5"),
    ],
)
def test_the_counters_wrong_calls_belong_to_other_hands(names, claim, hand, call):
    claims.says(claim)
    assert names["counter"](Game.deal(0, dealer="E", given={"S": hand}).view("S")) == call


def test_a_player_plays_four_games_a_deal():
    claims.says("A tournament has 40 deals")
    games = set()

    def counting(view):
        games.add((view.seat, view.dealer, view.hand) if view.phase == "auction" else None)
        return view.legal_moves[0]

    tournament({"counting": counting}, deals=40)
    assert claims.question("games-in-a-tournament").is_right((str(len(games - {None})),))


def test_sixteen_times_the_deals_bring_the_error_to_a_quarter(names):
    claims.says("After 50 deals", "reaches 1.0 to either side", "down to 0.25")
    enough = int(claims.question("deals-for-a-small-gain").answer)
    few, many = (tournament({"lazy": names["lazy"]}, deals=n)["lazy"] for n in (50, enough))
    assert (many.high - many.low) / (few.high - few.low) == pytest.approx(0.25, abs=0.07)


def test_the_careless_player_breaks_a_duty(run):
    assert "must" in run("careless")["careless"].failures[0].error
