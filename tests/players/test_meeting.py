"""Tournaments in which the players meet each other, and their rows."""

import json
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations, islice
from statistics import fmean

import pytest

from brandeln_nb import Game, player, tournament
from brandeln_nb.players.seating import together


def meeting(players, deals, **options):
    return tournament(players, deals, against=None, progress=False, **options)


@pytest.mark.parametrize("size", [4, 5, 6, 7, 8, 12, 13, 30])
def test_everybody_has_each_hand_once_and_meets_the_others_evenly(size):
    names, met = [f"p{n}" for n in range(size)], Counter()
    for deal, tables in enumerate(islice(together(names, "0"), 100), 1):
        assert all(sorted(seat) == sorted(names) for seat in zip(*tables, strict=True))
        assert all(len(set(table)) == 4 for table in tables)
        met.update(pair for table in tables for pair in combinations(sorted(table), 2))
        if deal in (10, 37, 100):
            counts = [met[pair] for pair in combinations(sorted(names), 2)]
            assert max(counts) - min(counts) <= 2


def test_the_rows_hold_every_game_and_add_up_to_the_scores():
    players = {f"p{n}": player("random", n) for n in range(5)} | {"thumb": "beginner"}
    result = meeting(players, 6)
    rows = result.rows()
    assert json.loads(json.dumps(rows)) == rows
    assert {type(value) for row in rows for value in row.values()} <= {str, int, bool, type(None)}
    assert Counter(row["player"] for row in rows) == dict.fromkeys(players, 6 * 4)
    assert sum(row["tokens"] for row in rows) == 0
    for row in rows:
        game = Game.from_code(row["code"])
        assert (game.declarer, game.bid, game.trump) == (row["declarer"], row["bid"], row["trump"])
        assert game.payouts[row["seat"]] == row["tokens"]
        chooser = player("beginner") if row["player"] == "thumb" else players[row["player"]]
        n = [seat for seat, _ in game.board.history].index(row["seat"])
        assert chooser(game.at(n).view(row["seat"])) == game.moves[n]
    for name, score in result.items():
        own = [row for row in rows if row["player"] == name]
        assert score.tokens == tuple(
            fmean(row["tokens"] for row in own if row["deal"] == n) for n in range(6)
        )
    assert next(iter(result)) == "thumb"
    with ThreadPoolExecutor(2) as pool:
        assert meeting(players, 6, executor=pool).rows() == rows


def test_beginners_fill_the_table_and_are_not_ranked():
    assert meeting({"dice": "random"}, 5) == tournament({"dice": "random"}, 5, progress=False)
    result = meeting({"one": "beginner", "two": "beginner"}, 5)
    assert result == dict.fromkeys(("one", "two"), (0, 0, 0, (0,) * 5, ()))
    assert len(result.rows()) == 2 * 5 * 4


def test_a_failure_is_only_its_own_players_and_nobody_moves_for_another():
    result = meeting({"bossy": lambda view: "pass pass pass pass", "other": "beginner"}, 2)
    assert (len(result["bossy"].failures) > 8, result["other"].failures) == (True, ())
    assert sum(row["failures"] for row in result.rows()) == len(result["bossy"].failures)


def test_equal_players_are_told_apart_no_more_often_than_chance_allows():
    players = {f"p{seed}": player("random", seed) for seed in range(12)}
    results = [list(meeting(players, 12, seed=seed).values()) for seed in range(10)]
    wrong = sum(not score.low <= 0 <= score.high for scores in results for score in scores)
    assert 1 <= wrong <= 11  # Of 120 intervals, chance makes 6 miss, and rarely more than 11.
    pairs = [pair for scores in results for pair in combinations(scores, 2)]
    assert fmean(better.low > worse.high for better, worse in pairs) <= 0.05
