from collections import Counter

import pytest

from brandeln_nb import Game
from brandeln_nb.rules.game import dealing_order


@pytest.mark.parametrize(
    ("seed", "dealer", "given", "code"),
    [
        ("mozart", "N", {"S": "JH 7H"}, "BG1-140A3-7WKC7-VY0F7-EQD"),
        (7, "W", {"N": "AC", "E": "♦ A K Q J 10 9 7", "W": "9S TS"}, "BG1-NAQHR-XWGES-8C2CD-BJ"),
    ],
)
def test_a_seed_with_given_cards_deals_the_same_for_good(seed, dealer, given, code):
    assert Game.deal(seed, dealer, given=given).code == code


def test_given_cards_lie_there_in_whatever_order_they_were_named():
    game = Game.deal(1, given={"S": "JH 7H", "W": "AS"})
    assert {"JH", "7H"} < set(game.hands["S"])
    assert "AS" in game.hands["W"]
    assert game == Game.deal(1, given={"west": ["AS"], "Süd": "♥ 7 J"})


@pytest.mark.parametrize("given", [{}, {"S": [], "W": ""}])
def test_nothing_given_leaves_a_seed_as_it_was(given):
    assert dealing_order(Game.deal(5, "E", given=given)) == dealing_order(Game.deal(5, "E"))


def test_the_other_cards_fall_evenly():
    deals, room = 1500, {"N": 7, "E": 7, "S": 2, "W": 6}
    given = {"S": "JH 7H AH KH QH", "W": "AC"}
    games = (Game.deal(seed, given=given) for seed in range(deals))
    seen = Counter((s, card) for game in games for s, hand in game.hands.items() for card in hand)
    free = {(s, card): n for (s, card), n in seen.items() if card not in given.get(s, "")}
    assert len(free) == 4 * 22
    expected = {seat: deals * places / 22 for seat, places in room.items()}
    chi_square = sum((n - expected[s]) ** 2 / expected[s] for (s, _), n in free.items())
    assert chi_square < 110  # An even deal stays below this 999 times in 1,000.


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"S": "JH", "N": "JH"}, "stands twice"),
        ({"S": "♥ A K Q J 10 9 7 ♠ A"}, "South is given 8 cards"),
        ({"X": "JH"}, "not a seat"),
        ({"S": "8H"}, "without eights"),
        ("JH", "by seat"),
    ],
)
def test_cards_that_cannot_be_given_name_the_cause(given, cause):
    with pytest.raises(ValueError, match=cause):
        Game.deal(1, given=given)
