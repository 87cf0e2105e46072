import gc
import random
import tracemalloc

import pytest

from brandeln_nb import Game
from brandeln_nb.solver import bounds, ordering
from brandeln_nb.solver.exact import (
    best_line,
    card_makes,
    card_values,
    makeable,
    solve,
)
from brandeln_nb.solver.search import Search
from tests.support import ALL_RULES, cases, dealt, play_randomly, random_ending

SUITS = ("clubs", "spades", "hearts", "diamonds")


def result(game):
    taken = game.board.taken
    return int(taken == 0) if game.bid == "bettel" else taken


def best(game, values):
    return (max if game.to_move == game.declarer else min)(values.values())


def minimax(game):
    """Tries every legal card, with no shortcut at all."""
    after = {card: game.play(card) for card in game.legal_moves}
    return {card: best(g, minimax(g)) if g.to_move else result(g) for card, g in after.items()}


def positions(count, size, rules, most_played=3):
    for seed in range(count):
        game = random_ending(f"{rules} {seed}", size, rules)
        yield play_randomly(game, seed, seed % (most_played + 1))


def declared(game, seat, trump):
    bid = "3" if trump else "bettel"
    return Game.ending(game.hands, declarer=seat, bid=bid, trump=trump, rules=game.rules)


def test_every_reference_position_agrees():
    for case in cases("solved"):
        assert solve(dealt(case).play(*case["moves"].split())) == case["values"], case


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
@pytest.mark.parametrize(("size", "count"), [(1, 20), (2, 100), (3, 200), (4, 12)])
def test_small_endings_agree_with_plain_minimax(rules, size, count):
    for game in positions(count, size, rules):
        assert solve(game) == minimax(game), game.code


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_a_card_is_worth_the_best_reply_to_it(rules):
    """Whole deals are beyond minimax, but a wrong bound shows as a step that does not fit."""
    for game in positions(100, 7, rules, most_played=11):
        for card, value in solve(game).items():
            after = game.play(card)
            assert best(after, solve(after)) == value, after.code


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_counting_sure_tricks_gives_the_same_values_as_playing_them(rules):
    for game in positions(300, 5, rules):
        playing = Search(rules, game.bid == "bettel")
        playing.bounds = lambda deal, leader, left, must_trump: (0, left)
        assert card_values(game.board, game.hands, search=playing) == solve(game), game.code


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_the_best_line_keeps_the_value_to_the_end_of_the_deal(rules):
    for game in positions(15, 7, rules, most_played=14):
        value = best(game, solve(game))
        for card in best_line(game):
            assert solve(game)[card] == value
            game = game.play(card)
        assert (game.phase, result(game)) == ("over", value)


def test_among_equal_cards_the_best_line_leads_high_and_follows_low():
    hands = {"S": "AH KH", "W": "QH TH", "N": "AC 9C", "E": "KD 7D"}
    game = Game.ending(hands, declarer="S", bid="3", trump="hearts", taken=1)
    assert best_line(game)[:4] == ("AH", "TH", "9C", "7D")


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_makeable_agrees_with_solve(rules):
    for seed in range(4):
        game = Game.deal(seed, rules=rules)
        for seat, could in makeable(game).items():
            assert could.tricks == {s: max(solve(declared(game, seat, s)).values()) for s in SUITS}
            assert could.bettel == max(solve(declared(game, seat, None)).values())


def test_makeable_lists_the_bids_that_a_seat_would_make():
    hands = {
        "N": "AC KC QC AS KS AH AD",
        "E": "7C 9C 7S 9S 7H 9H 7D",
        "S": "JC QS JS KH QH KD QD",
        "W": "TC TS JH TH JD TD 9D",
    }
    could = makeable(Game.from_hands(hands))
    assert could["E"].bids == ("bettel",)
    assert could["N"].bids[:2] == ("3", "4")
    assert "bettel" not in could["N"].bids


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_a_card_makes_the_bid_when_its_value_reaches_the_target(rules):
    for game in positions(60, 5, rules, most_played=11):
        board, values = game.board, solve(game)
        needed = int({"bettel": 1, "mord": 7}.get(game.bid, game.bid))
        assert card_makes(board, game.hands) == {c: v >= needed for c, v in values.items()}


def test_the_order_of_a_hand_does_not_change_its_values():
    chance = random.Random(0)
    for game in positions(30, 6, ALL_RULES[0]):
        hands = {seat: chance.sample(hand, len(hand)) for seat, hand in game.hands.items()}
        assert card_values(game.board, hands) == solve(game)


def test_a_beggar_who_has_lost_can_still_avoid_further_tricks():
    hands = {"S": "7C AD", "W": "9C 7D", "N": "TC 9S", "E": "JC TS"}
    game = Game.ending(hands, declarer="S", bid="bettel", taken=1)
    assert solve(game) == {"7C": 0, "AD": 0}
    assert card_values(game.board, game.hands) == {"7C": 1, "AD": 0}


@pytest.mark.parametrize("ask", [solve, best_line])
@pytest.mark.parametrize(
    ("moves", "reason"),
    [("", "auction"), ("mord", "trumps are not named"), ("pass pass pass pass", "over")],
)
def test_outside_play_the_solver_says_why_it_refuses(ask, moves, reason):
    with pytest.raises(ValueError, match=reason):
        ask(Game.deal(1).play(*moves.split()))


@pytest.mark.parametrize("ask", [solve, best_line, makeable])
@pytest.mark.parametrize("given", [None, "mozart", Game.deal(1).view("S")], ids=type)
def test_the_solver_takes_only_a_game(ask, given):
    with pytest.raises(ValueError, match="needs a Game"):
        ask(given)


def test_makeable_needs_whole_hands():
    with pytest.raises(ValueError, match="seven cards"):
        makeable(random_ending(0, 6))


def test_nothing_is_kept_between_calls_but_a_few_bounded_caches():
    games = list(positions(40, 6, ALL_RULES[0]))
    tracemalloc.start()
    try:
        for game in games:
            solve(game)
        for cached in (
            bounds._trumps,
            bounds._side_winners,
            bounds._sure_tricks,
            ordering.low_to_high,
        ):
            assert cached.cache_info().maxsize
            cached.cache_clear()
        gc.collect()
        kept = tracemalloc.get_traced_memory()[0]
    finally:
        tracemalloc.stop()
    assert kept < 10_000
