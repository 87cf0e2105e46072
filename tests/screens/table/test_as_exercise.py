import pytest

from brandeln_nb import Game, Table
from brandeln_nb.exercises.exercise_set import read_exercise_set
from tests.screens.presses import send, shown
from tests.support import ALL_RULES, play_randomly

MOZART = Game.deal("mozart")
PLAY = MOZART.play("3", "pass", "pass", "pass", "hearts", "QS")


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_a_step_copied_as_an_exercise_asks_what_the_table_knows(rules):
    table = Table(
        play_randomly(Game.deal("mozart", rules=rules).play("3")), "NESW", open_hands=True
    )
    kinds = set()
    for step in range(shown(table)["timeline"]["last"] + 1):
        send(table, "seek", step)
        if output := send(table, "as_exercise")["tools"].get("output"):
            [exercise] = read_exercise_set(output["text"]).exercises.values()
            kinds.add(kind := exercise.fields.keys["kind"])
            if kind in ("calls", "playable"):
                assert set(exercise.question.solution) == set(table.game.legal_moves)
    assert kinds == {"calls", "winner", "playable", "play", "payout"}


def test_a_hidden_hand_is_not_copied_as_an_exercise():
    scene = send(Table(PLAY.play("KS")), "as_exercise")
    assert ("output" in scene["tools"], "Open hands" in scene["story"]) == (False, True)
