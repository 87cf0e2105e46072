from itertools import count
from random import Random
from statistics import pstdev

import pytest

from brandeln_nb import Game
from brandeln_nb.players.bettel import policy
from brandeln_nb.players.scoring import Scorer
from brandeln_nb.players.styles import COACH
from brandeln_nb.players.thinking import Thinker
from brandeln_nb.players.values import coach_for, move_values
from brandeln_nb.solver.packed import bits
from tests.support import ALL_RULES, play_randomly, random_ending, with_hidden_cards_moved


def ending(hands, bid, **facts):
    dealt = dict(zip("NESW", hands.split("/"), strict=True))
    return Game.ending(dealt, declarer="S", bid=bid, trump="hearts", **facts)


def test_every_legal_move_has_a_value_and_the_choice_has_the_best():
    start = Game.deal(3)
    games = [start, start.play("4", "pass", "pass", "pass")]
    games += [play_randomly(random_ending(n, 3, ALL_RULES[n % 4]), n, n % 5) for n in range(40)]
    for game in games:
        view = game.view(game.to_move)
        values = move_values(view)
        assert tuple(values) == view.legal_moves
        assert values[coach_for(view).choose()] == pytest.approx(max(values.values()))


def test_hidden_cards_do_not_change_the_values():
    for seed in range(8):
        game = play_randomly(random_ending(seed, 4), seed, 2)
        moved = with_hidden_cards_moved(game, game.to_move, Random(seed))
        before = move_values(game.view(game.to_move))
        move_values(random_ending(0, 1).view(random_ending(0, 1).to_move))
        move_values(random_ending(1, 1).view(random_ending(1, 1).to_move))  # Forgets the first.
        assert move_values(moved.view(game.to_move)) == before


def test_a_card_is_worth_three_stakes_to_the_declarer_and_one_to_a_defender():
    game = ending("9H 9D/9C TD/JH AC/TC QD", "mord", taken=5)
    values, coach = move_values(game.view("S")), coach_for(game.view("S"))
    assert values["AC"] < values["JH"] == 24
    assert coach.clearly_beats("JH", "AC") is not coach.clearly_beats("AC", "JH")
    lost = ending("9H 9D/9C TD/JH AC/TC QD", "mord", taken=4, leader="W")
    assert move_values(lost.view("W")) == {"TC": 8, "QD": 8}


def test_a_safe_bid_is_not_charged_with_later_overbids():
    game = Game.deal(79, dealer="E", rules="meyers-1905")
    values = move_values(game.view("S"))
    assert values["3"] > values["pass"]


def test_a_pass_over_a_bettel_expects_the_beggar_to_hold_a_sound_hand():
    coach = coach_for(Game.deal("mozart").play("bettel").view("S"))
    deals = zip(coach.comparison.weights, coach.comparison.deals, strict=True)
    sound = sum(weight for weight, deal in deals if policy.chance(bits(deal["E"])) >= 0.5)
    assert sound > 0.9 * sum(coach.comparison.weights)


def test_extra_deals_narrow_the_spread_of_a_bettel():
    view = Game.from_code("BG1-855R8-76HQ7-1EV8G-PWH3").view("E")
    style = COACH._replace(samples=24)
    one, many = (
        pstdev(Thinker(view, each, 0).comparison.scores["bettel"])
        for each in (style._replace(extra_bettel_deals=0), style)
    )
    assert many < 0.6 * one


def test_thinking_stops_when_its_work_is_done():
    view = Game.deal(3).view("E")
    tried = [
        len(Thinker(view, COACH._replace(work_limit=w), 0).comparison.deals) for w in (1, 2000)
    ]
    assert 1 == tried[0] < tried[1] < COACH.samples


@pytest.mark.parametrize("think", [Thinker.try_a_deal, Thinker.choose], ids=["a deal", "all deals"])
def test_thinking_that_was_interrupted_begins_anew(think, monkeypatch):
    scores, calls = Scorer.scores, count(1)

    def interrupted_once(*arguments):
        if next(calls) == 2:
            raise KeyboardInterrupt
        return scores(*arguments)

    monkeypatch.setattr(Scorer, "scores", interrupted_once)
    thinker = Thinker(Game.deal(3).view("E"), COACH._replace(samples=4), 0)
    thinker.try_a_deal()
    with pytest.raises(KeyboardInterrupt):
        think(thinker)
    assert len(thinker.comparison.scores["pass"]) == len(thinker.comparison.deals) == 4


def test_values_are_only_for_the_seat_to_move():
    with pytest.raises(ValueError, match="East's turn"):
        move_values(Game.deal(0).view("S"))
