import os
import pickle
import random
import subprocess
import sys
from collections import Counter
from hashlib import sha256
from types import SimpleNamespace

import pytest
from hypothesis import given, settings

from brandeln_nb import Game, player
from brandeln_nb.players.levels import LEVELS, as_chooser
from tests.support import ALL_RULES, ROOT, positions, random_ending, with_hidden_cards_moved

START = Game.deal("mozart")


def played_out(game, players):
    while seat := game.to_move:
        game = game.play(players[seat](game.view(seat)))
    return game


@pytest.mark.parametrize("level", LEVELS[:2])
@settings(max_examples=200)
@given(positions)
def test_every_choice_is_legal(level, game):
    while seat := game.to_move:
        move = player(level).choose(game.view(seat))
        assert move in game.legal_moves
        game = game.play(move)


@pytest.mark.parametrize(
    ("level", "rules"),
    [("expert", ALL_RULES[0]), *(("club", rules) for rules in ALL_RULES)],
    ids=str,
)
def test_a_thinking_player_moves_legally_and_from_its_view_alone(level, rules):
    for game in (Game.deal(str(rules), rules=rules), random_ending(str(rules), 4, rules)):
        while seat := game.to_move:
            move = player(level if seat == "S" else "beginner")(game.view(seat))
            if seat == "S":
                moved = with_hidden_cards_moved(game, seat, random.Random(0))
                assert player(level)(moved.view(seat)) == move
            game = game.play(move)


@pytest.mark.parametrize("level", LEVELS[:2])
@given(positions)
def test_hidden_cards_do_not_change_a_choice(level, game):
    if seat := game.to_move:
        moved = with_hidden_cards_moved(game, seat, random.Random(0))
        assert player(level)(moved.view(seat)) == player(level)(game.view(seat))


def test_choices_are_the_same_in_another_process():
    script = """
from brandeln_nb import Game, player
for level, deals in (("random", 20), ("beginner", 20), ("club", 1)):
    for seed in range(deals):
        game = Game.deal(seed)
        while game.to_move:
            game = game.play(player(level, seed)(game.view(game.to_move)))
        print(game.code)
"""
    here = [
        played_out(Game.deal(seed), dict.fromkeys("NESW", player(level, seed))).code
        for level, deals in (("random", 20), ("beginner", 20), ("club", 1))
        for seed in range(deals)
    ]
    for hash_seed in "12":
        env = os.environ | {"PYTHONHASHSEED": hash_seed}
        codes = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, env=env)
        assert codes.decode().split() == here


@pytest.mark.parametrize(
    ("level", "digest"), [("random", "d7e6ec5cf811f1ad"), ("beginner", "3ee9ce3f0795fe4a")]
)
def test_random_and_beginner_choose_as_in_the_first_release(level, digest):
    """Lessons and people's tournaments rest on these choices. The digests are from 247d7e0."""
    moves = []
    for seed in range(200):
        game = Game.deal(seed, "NESW"[seed % 4], ALL_RULES[seed // 4 % 4])
        moves += played_out(game, dict.fromkeys("NESW", player(level, seed))).moves
    assert sha256(" ".join(moves).encode()).hexdigest()[:16] == digest


def test_the_random_player_makes_every_legal_move_about_as_often():
    counts = Counter(player("random", seed)(START.view("E")) for seed in range(700))
    assert set(counts) == set(START.legal_moves)
    assert min(counts.values()) > 70


def test_a_player_is_a_value():
    made = player("random", " Mozart")
    assert {made, pickle.loads(pickle.dumps(made))} == {player("random", "mozart")}
    assert player("random", 7) == player("random", "7")
    with pytest.raises(AttributeError):
        made.level = "beginner"


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda: player("wizard"), "Unknown level 'wizard'.*'beginner'"),
        (lambda: player(["random"]), "Unknown level"),
        (lambda: player("random", 1.5), "A seed is"),
        (lambda: player("beginner")(START), "a view, not a Game"),
        (lambda: player("beginner")(START.view("S")), "East's turn"),
        (lambda: player("beginner")(START.play(*["pass"] * 4).view("S")), "deal is over"),
        (lambda: as_chooser("wizard"), "Unknown level"),
        (lambda: as_chooser(3), "function of a view, not int"),
        (lambda: as_chooser(SimpleNamespace), "is a class"),
    ],
)
def test_a_mistake_is_named(mistake, cause):
    with pytest.raises(ValueError, match=cause):
        mistake()


def test_a_level_an_object_and_a_function_all_serve_as_players():
    beginner, view = player("beginner"), START.view("E")
    for like in ("beginner", beginner, SimpleNamespace(choose=beginner), lambda v: beginner(v)):
        assert as_chooser(like)(view) == beginner(view)


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_the_beginner_beats_random_on_duplicate_deals(rules):
    others, tokens = dict.fromkeys("NESW", player("random")), 0
    for seed in range(25):
        for seat in "NESW":
            game = played_out(Game.deal(seed, rules=rules), others | {seat: player("beginner")})
            tokens += game.payouts[seat]
    assert tokens / 100 > 5


def test_among_beginners_bids_pay_and_few_deals_are_thrown_in():
    table = dict.fromkeys("NESW", player("beginner"))
    games = [played_out(Game.deal(seed), table) for seed in range(300)]
    made = [game.payouts[game.declarer] > 0 for game in games if game.declarer]
    assert len(made) > 0.95 * len(games)
    assert sum(made) > 0.6 * len(made)
