"""What lies under "More": the level, a typed deal, the projector, exports, and saved work."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from brandeln_nb import Game, Table, player
from brandeln_nb.exercises.exercise_set import read_exercise_set
from tests.support import ALL_RULES, play_randomly
from tests.widgets.presses import faces, send, tick_on

MOZART = Game.deal("mozart")
PLAY = MOZART.play("3", "pass", "pass", "pass", "hearts", "QS")


def test_the_chosen_level_makes_the_next_move():
    table = Table(Game.deal(3))
    send(table, "level", "random")
    table.play()
    assert table.game.moves[0] == player("random").choose(Game.deal(3).view("E"))


@pytest.mark.parametrize(
    ("typed", "game"),
    [(" Mozart", MOZART), (f"Try Game.from_code('{PLAY.code.lower()}') now", PLAY)],
)
def test_a_word_or_a_code_typed_into_the_table_opens_that_deal(typed, game):
    table = Table()
    send(table, "open", typed)
    assert table.game == game


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (PLAY.code[:-1], "mistyped"),
        ("BH1-00000", "not a game code"),
        (PLAY.code[1:], "not a game code"),
        ("x" * 1001, "too long"),
    ],
    ids=["cut", "hand-in", "beheaded", "long"],
)
def test_a_bad_code_is_refused_and_not_taken_for_a_word(typed, cause):
    table = Table(PLAY)
    assert cause in send(table, "open", typed)["story"]
    assert table.game == PLAY


def test_language_and_pack_are_switched_with_the_notes():
    table = Table(PLAY, notes={6: {"en": "Look.", "de": "Schau."}})
    scene = send(table, "language", "de")
    assert (scene["note"], table._words["language"]) == ("Schau.", "de")
    assert "Laub" in send(table, "pack", "german")["story"]


def test_a_presenter_steps_through_a_whole_deal_and_nothing_moves_by_itself():
    table = Table(PLAY, players="beginner")
    scene = send(table, "present", True)
    while scene["timeline"]["more"]:
        assert scene["tick"] is None
        scene = send(table, "seek", scene["timeline"]["step"] + 1)
    assert table.game.phase == "over"


def test_a_projector_reveals_hands_one_at_a_time_until_it_is_left():
    table = Table(PLAY)
    send(table, "present", True)
    assert faces(send(table, "reveal", "S")) == {"QS"}
    assert faces(send(table, "reveal", "W")) == {"QS", *PLAY.hands["W"]}
    assert faces(send(table, "present", False)) == {"QS", *PLAY.hands["S"]}


def test_a_prediction_is_not_given_away_until_the_next_step():
    table = Table(PLAY.play("KS", "AS", "TS"), players="beginner")
    send(table, "present", True)
    send(table, "predict", True)
    scene = send(table, "seek", table._scene["timeline"]["step"] - 1)
    assert (scene["story"], scene["prompt"]) == ("", "Predict: who wins this trick?")
    assert not any(card.get("marked") for card in scene["cards"])
    assert "West wins" in send(table, "seek", scene["timeline"]["step"] + 1)["story"]


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_a_step_copied_as_an_exercise_asks_what_the_table_knows(rules):
    table = Table(
        play_randomly(Game.deal("mozart", rules=rules).play("3")), "NESW", open_hands=True
    )
    kinds = set()
    for step in range(table._scene["timeline"]["last"] + 1):
        send(table, "seek", step)
        if output := send(table, "as_exercise").get("output"):
            [exercise] = read_exercise_set(output["text"]).exercises.values()
            kinds.add(kind := exercise.fields.keys["kind"])
            if kind in ("calls", "playable"):
                assert set(exercise.question.solution) == set(table.game.legal_moves)
    assert kinds == {"calls", "winner", "playable", "play", "payout"}


def test_a_hidden_hand_is_not_copied_as_an_exercise():
    scene = send(Table(PLAY.play("KS")), "as_exercise")
    assert ("output" in scene, "Open hands" in scene["story"]) == (False, True)


def test_a_stale_press_lifts_no_cover():
    table = Table(PLAY, "NESW")
    assert faces(send(table, "uncover", revision=0)) == {"QS"}


def test_a_deal_in_progress_is_offered_to_the_same_cell_run_again():
    first, again = (Table(players=lambda view: view.legal_moves[0]) for _ in range(2))
    first.play("3")
    send(again, "skip")
    tick_on(again)
    assert again._storage["keep"] == {}
    assert "did not finish" in send(again, "stored", first._storage["keep"])["offer"]["title"]
    assert "offer" not in send(again, "resume")
    assert again.game == first.game
    assert "offer" not in send(Table(MOZART), "stored", first._storage["keep"])


def test_a_cleared_browser_is_not_written_to_until_the_next_move():
    table = Table(PLAY, players="beginner")
    table.play("KS")
    send(table, "forget")
    assert table._storage["keep"] == {}
    table.play(table.game.legal_moves[0])
    assert list(table._storage["keep"].values()) == [table.game.code]


def test_a_finished_deal_is_forgotten():
    table = Table(PLAY, players="beginner")
    while table.game.to_move:
        table.play(table.game.legal_moves[0])
    assert list(table._storage["keep"].values()) == [None]


JUNK = st.recursive(
    st.none() | st.floats() | st.just(""),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.just("a"), inner),
    max_leaves=3,
)
ACTIONS = (
    "move tick seek autoplay open_hands level language pack open present reveal predict stored"
)


@given(st.sampled_from(ACTIONS.split()) | JUNK, JUNK)
def test_a_malformed_message_changes_nothing(action, value):
    table = Table(PLAY)
    before = table._scene
    assert send(table, action, value) == before
