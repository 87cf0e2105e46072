from itertools import repeat
from random import Random

import pytest

from brandeln_nb import Game, player, solve
from brandeln_nb.players.sampling.comparison import MoveComparison
from brandeln_nb.players.styles import CLUB, EXPERT
from brandeln_nb.players.thinking import Thinker

each_level = pytest.mark.parametrize("level", ["club", "expert"])


def ending(hands, bid, taken, leader="S"):
    dealt = dict(zip("NESW", hands.split("/"), strict=True))
    return Game.ending(dealt, declarer="S", bid=bid, trump="hearts", taken=taken, leader=leader)


def coins(seed, **chances):
    toss = Random(seed).random

    def score(deal, moves):
        return {move: toss() < chances[move] for move in moves}

    return MoveComparison(chances, repeat((1.0, {})), score, most=96).finish()


def test_a_trial_drops_a_poor_move_early_and_seldom_tells_equal_ones_apart():
    trials = [coins(seed, one=0.7, other=0.7, poor=0.1) for seed in range(100)]
    assert sum(len(trial.scores["poor"]) <= 48 for trial in trials) > 95
    parted = [t.beats("one", "other", 2.5) or t.beats("other", "one", 2.5) for t in trials]
    assert sum(parted) < 8


@each_level
def test_of_touching_cards_the_lowest_is_given_up(level):
    game = ending("9C 9H 9D/TC 9S TD/KC QC JH/AC TS AD", "6", 4, "W").play("AC", "9C", "TC")
    assert player(level)(game.view("S")) == "QC"


@each_level
@pytest.mark.parametrize("bid", ["3", "mord"], ids=["made", "lost"])
def test_a_settled_deal_is_still_played_for_tricks(level, bid):
    game = ending("9H 9D/9C TD/JH AC/TC QD", bid, 3)
    assert solve(game)["JH"] > solve(game)["AC"]
    assert player(level)(game.view("S")) == "JH"


@each_level
def test_thinking_finds_a_chance_that_the_rules_of_thumb_miss(level):
    view = ending("KH 9H QD/JC QH KS/TH 7H AD/JH 7S TD", "3", 1).view("S")
    assert (player("beginner")(view), player(level)(view)) == ("AD", "TH")


def test_only_the_expert_expects_a_high_bidder_to_hold_the_trumps():
    hands = {
        "E": "JH 7H AH KH AC AS 9D",
        "S": "KC QC KS QS KD QD 9H",
        "W": "JC TC JS TS JD TD QH",
        "N": "9C 7C 9S 7S AD 7D TH",
    }
    view = Game.from_hands(hands).play("6", "pass", "pass", "pass", "hearts", "9D").view("S")

    def trumps_expected(style):
        trial = Thinker(view, style, seed=0).comparison
        held = [sum(card.suit == "hearts" for card in deal["E"]) for deal in trial.deals]
        return sum(w * n for w, n in zip(trial.weights, held, strict=True)) / sum(trial.weights)

    assert trumps_expected(CLUB) < 2.5 < 3.5 < trumps_expected(EXPERT)


def test_the_expert_prefers_a_sound_bid_to_a_bettel_that_only_poor_defence_allows():
    view = Game.deal(40).view("E")
    assert str(view.hand) == "9C QH JH TH 7H AD QD"
    assert Thinker(view, EXPERT, seed=0).choose() == "5"
