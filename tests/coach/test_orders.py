import pytest

from brandeln_nb import Game, solve
from brandeln_nb.coach.orders import OrderedDealPlayer, order
from brandeln_nb.solver.exact import makeable


@pytest.mark.parametrize(
    ("wish", "bid", "value"),
    [("bettel", "bettel", 1), ("mord_fails", "mord", 6), ("mord", "mord", 7)],
)
def test_the_deal_is_as_ordered_with_south_to_lead(wish, bid, value):
    seed, game = order(wish, 1)
    assert (game.declarer, game.to_move, game.bid) == ("S", "S", bid)
    assert max(solve(game).values()) == value
    assert game.at(0) == Game.deal(seed)
    assert (bid in makeable(game)["S"].bids) == (wish != "mord_fails")


def test_both_top_trumps_are_of_one_suit():
    for first in range(0, 200, 20):
        hand = order("top_trumps", first).game.hands["S"]
        assert any(f"J{suit}" in hand and f"7{suit}" in hand for suit in "CSHD")


def test_the_search_stops_at_its_cap_and_says_so():
    before = order("bettel", 1).seed - 1
    with pytest.raises(ValueError, match=f"None of {before} deals"):
        order("bettel", 1, most=before)


def test_the_player_of_an_ordered_deal_also_calls_and_plays_other_deals():
    ordered = order("bettel", 1).game
    for game in ordered.at(0), Game.deal("mozart").play("3 pass pass pass hearts"):
        while game.to_move:
            game = game.play(OrderedDealPlayer(ordered).choose(game.view(game.to_move)))
        assert len(game.tricks) == 7
