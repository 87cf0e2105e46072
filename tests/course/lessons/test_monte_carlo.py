from collections import Counter

import pytest

from brandeln_nb import Game, makeable, sample_games, solve
from tests.course.claims import Claims, sources
from tests.support import ROOT

CELLS = sources(ROOT / "notebooks" / "15-monte-carlo.ipynb", "code")
claims = Claims("monte-carlo")


@pytest.fixture(scope="module")
def names():
    """Runs the notebook's own boxes, without the table at their end."""
    names = {}
    exec("\n".join(c for c in CELLS if "Lesson(" not in c).rpartition("\nTable(")[0], names)
    return names


def test_south_leads_in_brandel_and_the_samples_give_different_numbers(names):
    claims.says("You have bid Brandel, and must lead", "They differ, so one guess is not enough")
    view = names["view"]
    assert (view.declarer, view.bid, view.to_move, view.phase) == ("S", "3", "S", "play")
    assert len({tuple(solve(sample).values()) for sample in names["samples"]}) == 3


def test_a_player_who_neither_follows_nor_trumps_gets_only_the_other_suits():
    assert claims.right_choice("what-a-sample-knows") == "Only the other two suits"
    given = {"S": "AH KH AC KC 9S 9D 7D", "W": "AS KS QS JS AD KD QD"}
    game = Game.deal(0, dealer="E", given=given).play("3 pass pass pass clubs AH JS")
    samples = sample_games(game.view("S"), 50, seed=1)
    assert {card.suit for each in samples for card in each.hands["W"]} == {"spades", "diamonds"}


def test_a_high_bid_does_not_change_the_samples():
    claims.says("East has bid Six", "the samples read nothing into bids")
    views = (Game.deal("mozart").play(call).view("S") for call in ("6", "pass"))
    high, passed = ([each.hands for each in sample_games(view, 5, seed=1)] for view in views)
    assert high == passed


def test_a_defender_plays_the_card_with_the_lowest_sum(names, monkeypatch):
    claims.says("takes 3, 3 and 6 tricks after K♠, and 4, 4 and 3 after 9♠")
    hands = {"E": "AS 7D", "S": "KS 9S", "W": "9C TC", "N": "QC KC"}
    game = Game.ending(hands, declarer="E", bid=4, trump="hearts", taken=3).play("AS")
    values = iter([{"KS": 3, "9S": 4}, {"KS": 3, "9S": 4}, {"KS": 6, "9S": 3}])
    monkeypatch.setitem(names, "solve", lambda sample: next(values))
    card = names["monte_carlo"](game.view("S"), n=3)
    assert claims.right_choice("which-card") == f"[%card {card}]"


def test_the_tournament_tells_only_the_lazy_player_apart(names):
    claims.says("Both are ahead of `lazy`", "overlap widely, so 20 deals cannot tell them apart")
    ours, beginner, lazy = (names["result"][name] for name in names["players"])
    assert lazy.high < min(ours.low, beginner.low)
    assert beginner.low < ours.mean < beginner.high
    assert (len(ours.tokens), ours.failures) == (20, ())
    assert claims.question("how-many-rows").is_right((str(len(names["rows"])),))


def test_the_chart_shows_the_two_ways_to_lose(names):
    claims.says("lost more as a defender than as declarer, and so did the beginner")
    claims.says("`lazy` lost nothing as declarer")
    lost = Counter()
    for row in names["rows"]:
        lost[row["player"], row["made"]] += max(0, -row["tokens"])
    drawn = {options["title"]: values for values, options in names["chart"].raw_series}
    assert drawn == {name: [lost[name, False], lost[name, True]] for name in names["players"]}
    assert all(defending > declaring for declaring, defending in drawn.values())
    assert drawn["lazy"][0] == 0


def test_the_worst_game_was_lost_from_the_seat_that_the_table_shows(names):
    worst = names["worst"]
    assert Game.from_code(worst["code"]).payouts[worst["seat"]] == worst["tokens"] < 0


def test_the_last_assignment_can_judge_a_sample_of_the_auction():
    claims.says("`makeable(sample)[view.seat]` has the `.bids`", "`.tricks` with each suit")
    view = Game.deal("mozart").play("pass").view("S")
    [sample] = sample_games(view, 1, seed=1)
    found = makeable(sample)[view.seat]
    assert ("3" in found.bids) == (max(found.tricks.values()) >= 3)
