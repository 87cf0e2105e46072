from collections import Counter
from itertools import combinations

import pytest

from brandeln_nb import Game, IllegalMove, player, sample_games, solve
from brandeln_nb.rules.cards import PACK
from brandeln_nb.rules.deal import shuffled

CONTRACTS = [{"bid": "bettel"}, {"bid": 4, "trump": "hearts", "taken": 2}]


def played(game, moves):
    while len(game.moves) < moves and game.to_move:
        game = game.play(player("random").choose(game.view(game.to_move)))
    return game


def by_brute_force(game, facts):
    """Tries every way to share out the other three hands, and keeps those that allow the moves."""
    start, found = game.at(0).hands, set()
    rest = {card for seat in "NEW" for card in start[seat]}
    for north in combinations(sorted(rest), 3):
        for east in combinations(sorted(rest - set(north)), 3):
            hands = {"S": start["S"], "N": north, "E": east, "W": rest - {*north, *east}}
            if all(card in hands[seat] for seat, card in game.board.plays):
                try:
                    found.add(Game.ending(hands, **facts).play(*game.moves))
                except IllegalMove:
                    continue
    return found


@pytest.mark.parametrize("rules", ["pierer-1857", "meyers-1905"])
@pytest.mark.parametrize("contract", CONTRACTS)
def test_in_small_endings_it_gives_just_the_possible_games_and_each_as_often(rules, contract):
    facts, sizes = {"declarer": "W", "leader": "E", "rules": rules, **contract}, set()
    for seed in range(12):
        cards = [card for card in shuffled(str(seed)) if card.suit != "diamonds"]
        hands = {seat: cards[3 * n : 3 * n + 3] for n, seat in enumerate("NESW")}
        game = played(Game.ending(hands, **facts), 4 + seed % 3)
        possible = by_brute_force(game, facts)
        drawn = Counter(sample_games(game.view("S"), 30 * len(possible), seed))
        assert set(drawn) == possible
        chi_squared = sum((n - 30) ** 2 / 30 for n in drawn.values())
        assert chi_squared <= len(possible) + 4 * (2 * len(possible)) ** 0.5
        assert all(Game.from_code(each.code) == each for each in drawn)
        sizes.add(len(possible))
    assert len(sizes) > 3  # So the duties have ruled placings out.


@pytest.mark.parametrize("moves", [0, 2, 5, 9, 18, 31, 99])
def test_each_game_fits_the_view_of_any_seat_and_can_be_replayed(moves):
    game = played(Game.deal(moves, "W"), moves)
    for seat in "NESW":
        for sampled in sample_games(game.view(seat), 3, seed=1):
            assert sampled.view(seat) == game.view(seat)
            assert sampled.at(0).play(*game.moves) == sampled == Game.from_code(sampled.code)
            assert sampled.legal_moves == sampled.at(len(game.moves)).legal_moves
            assert {card for hand in sampled.at(0).hands.values() for card in hand} == set(PACK)


def test_a_seed_repeats_the_games_and_calls_change_nothing():
    start = Game.deal(1)
    low, high = (start.play(bid).view("S") for bid in ("3", "bettel"))
    assert sample_games(low, 5, seed=7) == sample_games(low, 5, seed=7) != sample_games(low, 5, 8)
    assert sample_games(low, 5) != sample_games(low, 5)
    assert sample_games(low, 0) == ()
    hands = ([each.hands for each in sample_games(view, 5, seed=7)] for view in (low, high))
    assert next(hands) == next(hands)


def test_the_solver_takes_a_sampled_game():
    view = played(Game.deal(1).play("3 pass pass pass hearts"), 14).view("E")
    [game] = sample_games(view, 1)
    assert set(solve(game)) == set(game.legal_moves)


@pytest.mark.parametrize("n", [-1, 2.0, "3", True, 10**9])
def test_a_mistake_is_named(n):
    with pytest.raises(ValueError, match="whole number from 0 to 1,000,000"):
        sample_games(Game.deal(1).view("S"), n)
    with pytest.raises(ValueError, match="not a Game"):
        sample_games(Game.deal(1), 1)
