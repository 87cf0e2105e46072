from collections import Counter
from contextlib import suppress
from itertools import combinations, islice
from random import Random

import pytest
from hypothesis import given

from brandeln_nb import Game, IllegalMove, player
from brandeln_nb.players.sampling.deals import Deals
from brandeln_nb.players.sampling.inference import Evidence, resampled
from tests.support import ALL_RULES, _restarted, play_randomly, positions, random_ending


def key(deal):
    return tuple(frozenset(deal[seat]) for seat in "NESW")


def replayed(game, deal):
    """The same moves with these cards still held. The engine refuses if they do not fit."""
    plays = game.board.plays
    hands = {seat: [*deal[seat], *(c for s, c in plays if s == seat)] for seat in "NESW"}
    return _restarted(game.at(0), hands).play(*game.moves)


def enumerated(game):
    """South's deals, found by offering every split of the unseen cards to the engine."""
    hands = game.hands
    unseen = {*hands["N"], *hands["E"], *hands["W"]}
    for north in combinations(unseen, len(hands["N"])):
        for east in combinations(unseen - {*north}, len(hands["E"])):
            deal = {"N": north, "E": east, "S": hands["S"], "W": unseen - {*north, *east}}
            with suppress(IllegalMove):
                replayed(game, deal)
                yield key(deal)


@given(positions)
def test_every_sampled_deal_looks_the_same_to_the_seat(game):
    for deal in islice(Deals(game.view("S")).shuffled(Random(0)), 3):
        assert replayed(game, deal).view("S") == game.view("S")


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_the_deals_are_exactly_those_that_the_engine_accepts(rules):
    for seed in range(20):
        game = play_randomly(random_ending(seed, 4, rules), seed, 7 + seed % 4)
        drawn = Deals(game.view("S")).shuffled(Random(seed))
        assert Counter(map(key, drawn)) == Counter(enumerated(game)), game.code


def test_a_fresh_hand_leaves_all_splits_of_21_cards():
    assert len(Deals(Game.deal(0).view("S"))) == 399_072_960


def test_every_deal_is_drawn_about_as_often():
    hands = {"S": "QC JH 9D", "W": "9C 7S AD", "N": "9S TS KD", "E": "AC 7C 7H"}
    game = Game.ending(hands, declarer="S", bid="3", trump="hearts").play("QC", "9C", "9S", "AC")
    deals = Deals(game.view("S"))
    counts = Counter(key(next(deals.shuffled(Random(n)))) for n in range(200 * len(deals)))
    assert set(counts) == set(enumerated(game))
    assert 150 < min(counts.values()) <= max(counts.values()) < 250


def test_sifting_keeps_the_weighted_average():
    def likelihood(deal):
        return 1 if "JH" in deal["N"] else 0.1

    chance, hand = Random(0), Game.deal(0)
    seat = next(seat for seat in "ESW" if "JH" not in hand.hands[seat])
    deals = ((1, deal) for deal in Deals(hand.view(seat)).shuffled(chance))
    kept = list(islice(resampled(deals, likelihood, 2, chance), 2000))
    share = sum(w for w, deal in kept if "JH" in deal["N"]) / sum(w for w, _ in kept)
    assert share == pytest.approx(1 / 1.2, abs=0.02)


def test_one_very_likely_deal_does_not_make_sifting_slow():
    likelihoods = iter([1] + [1e-9] * 2000)
    deals = ((1, deal) for deal in Deals(Game.deal(0).view("S")).shuffled(Random(0)))
    kept = resampled(islice(deals, 2001), lambda deal: next(likelihoods), 10, Random(0))
    assert len(list(kept)) > 50


def test_the_true_deal_explains_the_beginners_best_and_most_others_do_not():
    others = []
    for seed in range(45):
        game = Game.deal(seed, rules=ALL_RULES[seed % 4])
        while game.to_move and len(game.tricks) < 2:
            game = game.play(player("beginner")(game.view(game.to_move)))
        if game.bid == "bettel":  # That is read by the learned weights.
            continue
        evidence = Evidence(game.view("S"))
        true = {seat: list(hand) for seat, hand in game.hands.items()}
        assert evidence.of_calls(true) == evidence.of_cards(true) == 1, game.code
        other = next(Deals(game.view("S")).shuffled(Random(0)))
        others.append((evidence.of_calls(other), evidence.of_cards(other)))
    assert sum(calls < 1 for calls, _ in others) > 15
    assert sum(cards < 1 for _, cards in others) > 10
