from functools import cache
from random import Random

import pytest

from brandeln_nb import Game, player
from brandeln_nb.players.bettel import play, policy, training
from brandeln_nb.players.heuristics import bidding
from brandeln_nb.players.sampling.inference import Evidence
from brandeln_nb.players.styles import CLUB
from brandeln_nb.players.thinking import Thinker
from brandeln_nb.rules.seats import ROUND_FROM
from brandeln_nb.solver.packed import bits
from tests.support import ALL_RULES, play_randomly, random_ending, with_hidden_cards_moved


@cache
def all_bettels():
    """East begs, with hands that a beginner would think of begging with."""
    games = (Game.deal(f"beg/{n}") for n in range(40_000))
    fit = (game for game in games if bidding.danger(game.hands["E"]) <= 3)
    return [next(fit).play("bettel", "pass", "pass", "pass") for _ in range(400)]


def bettels(count):
    return all_bettels()[:count]


def hands_of(game):
    return [bits(game.hands[seat]) for seat in ROUND_FROM[game.declarer]]


def is_made(game, beggar, defender):
    while game.to_move and game.board.made is None:
        chooser = beggar if game.to_move is game.declarer else defender
        game = game.play(chooser(game.view(game.to_move)))
    return game.board.made


def test_the_quick_play_offers_the_engines_cards_and_agrees_on_the_result():
    endings = (random_ending(seed, 5, ALL_RULES[seed % 4]) for seed in range(100))
    starts = [*bettels(40), *(game for game in endings if game.bid == "bettel")]
    for seed, start in enumerate(starts):
        start = play_randomly(start, seed, seed % 7)
        if start.board.made is not None:
            continue
        game, asked = start, []
        while game.board.made is None:
            known, hand = play.public_facts(game.board), bits(game.hands[game.to_move])
            task, legal = play.task_and_legal_cards(hand, known.seat, known.laid, known.best)
            assert legal == bits(game.legal_moves)
            if task and game.legal_moves[1:]:
                possible = known.possible & known.live
                asked.append((task, known.seat, legal, hand, known.live, possible, *known[6:]))
            game = game.play(policy.card(game.view(game.to_move)))

        def choose(task, seat, legal, hand, live, possible, *shown, asked=asked):
            # So a play-out shows a seat just what its view holds.
            assert (task, seat, legal, hand, live, possible & live, *shown) == asked.pop(0)
            return policy.choose(task, seat, legal, hand, live, possible, *shown)

        assert (
            play.is_made(hands_of(start), play.public_facts(start.board), choose) is game.board.made
        )
        assert not asked


def test_the_weights_beg_and_defend_better_than_the_rules_of_thumb():
    games, thumb = bettels(300), player("beginner")

    def made(beggar, defender):
        return sum(is_made(game, beggar, defender) for game in games)

    learned = made(policy.card, policy.card)
    assert made(thumb, policy.card) < learned < made(policy.card, thumb)


def test_the_chance_of_a_hand_comes_true():
    hands = [hands_of(game) for game in bettels(400)]
    hands.sort(key=lambda deal: policy.chance(deal[0]))
    for half in (hands[:200], hands[200:]):
        made = sum(play.is_made(deal, play.PublicFacts(), policy.choose) for deal in half)
        assert made == pytest.approx(sum(policy.chance(deal[0]) for deal in half), abs=20)


def test_the_shipped_weights_were_learned_with_todays_features():
    stale = f"weights.json is stale. Write it again with: python -m {training.__name__}"
    assert training.fingerprint()["fingerprint"] == policy.weights()["fingerprint"], stale


def test_training_is_seeded_and_names_its_weights_as_the_shipped_ones_are_named():
    learned = training.learn(300)
    assert learned == training.learn(300) != training.learn(300, seed=1)
    assert len(learned.keys() & policy.weights().keys()) > 0.6 * len(learned) > 0


@pytest.mark.parametrize("level", ["club", "expert"])
def test_hidden_cards_do_not_change_a_card_in_bettel(level):
    (game,) = bettels(1)
    for _ in range(6):
        seat = game.to_move
        card = player(level)(game.view(seat))
        assert player(level)(with_hidden_cards_moved(game, seat, Random(0)).view(seat)) == card
        game = game.play(card)


def test_a_club_expects_a_beggar_to_hold_low_cards():
    (game,) = bettels(1)
    trial = Thinker(game.play(policy.card(game.view("E"))).view("S"), CLUB, 0).comparison
    aces = [sum(card.rank == "A" for card in deal["E"]) for deal in trial.deals]
    theirs = [sum(card.rank == "A" for card in deal["N"]) for deal in trial.deals]
    assert 3 * sum(aces) < sum(theirs)


def test_a_beggars_cards_are_explained_best_by_the_hand_that_played_them():
    doubted = 0
    for game in bettels(20):
        while game.to_move and len(game.tricks) < 3:
            game = game.play(policy.card(game.view(game.to_move)))
        true = {seat: list(hand) for seat, hand in game.hands.items()}
        evidence = Evidence(game.view("S"))
        assert evidence.of_cards(true) == 1
        doubted += evidence.of_cards(true | {"E": true["N"], "N": true["E"]}) < 1
    assert doubted > 10
