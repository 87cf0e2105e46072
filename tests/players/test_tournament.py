from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context

import pytest

from brandeln_nb import Game, player
from brandeln_nb.players.tournament import interval, tournament

FIELD = {"dice": "random", "copy": "beginner"}


def test_duplicate_deals_cancel_the_luck_of_the_cards():
    scores = tournament(FIELD, 20)
    assert scores["copy"] == (0, 0, 0, (0,) * 20, ())
    assert scores["dice"].low < scores["dice"].mean < scores["dice"].high < 0


def test_the_seed_and_the_rules_choose_the_deals():
    ways = [{}, {}, {"seed": 1}, {"rules": "meyers-1905"}, {"against": "random"}]
    assert len({tournament(FIELD, 20, **way)["dice"] for way in ways}) == 4


@pytest.mark.parametrize(("count", "t"), [(2, 12.706), (6, 2.571), (10, 2.262), (100, 1.984)])
def test_the_interval_is_students(count, t):
    error = (count - 1) ** -0.5
    assert interval([1, 3] * (count // 2)) == pytest.approx(
        (2, 2 - t * error, 2 + t * error), abs=0.005
    )


@pytest.mark.parametrize(
    ("slip", "error"),
    [(lambda: 1 / 0, "ZeroDivisionError"), (lambda: "pass", "IllegalMove"), (list, "ValueError")],
)
def test_a_failing_move_is_reported_with_its_position_and_play_goes_on(slip, error):
    def clumsy(view):
        return slip() if len(view.hand) == 3 else player("beginner")(view)

    score = tournament({"clumsy": clumsy}, 3)["clumsy"]
    assert len(score.tokens) == 3
    assert len(score.failures) == 12
    for failure in score.failures:
        game = Game.from_code(failure.code)
        assert len(game.hands[game.to_move]) == 3
        assert failure.error.startswith(error)


def test_any_executor_gives_the_same_result():
    with ThreadPoolExecutor(2) as threads, ProcessPoolExecutor(1, get_context("spawn")) as pool:
        for executor in (threads, pool):
            assert tournament(FIELD, 6, executor=executor) == tournament(FIELD, 6)
        with pytest.raises(ValueError, match="'mine' cannot be sent to another process"):
            tournament({"mine": lambda view: "pass"}, executor=pool)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"players": ["club"]}, "by name"),
        ({"players": {"mine": 3}}, "'mine': A player is"),
        ({"against": "wizard"}, "Unknown level"),
        ({"deals": 1}, "at least 2"),
        ({"executor": 4}, "executor, such as"),
        ({"executor": ThreadPoolExecutor}, "executor, such as"),
        ({"progress": print}, "True or False"),
    ],
)
def test_a_mistake_is_named(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        tournament(**{"players": FIELD} | arguments)


def test_a_broken_rule_is_told_in_the_tournaments_language():
    def careless(view):
        return view.hand[0] if view.phase == "play" else "pass"

    result = tournament({"careless": careless}, deals=2, progress=False, language="de")
    assert "musst deshalb" in result["careless"].failures[0].error
