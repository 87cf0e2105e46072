from brandeln_nb import Game, Table
from tests.screens.presses import faces, send, shown

MOZART = Game.deal("mozart")
PLAY = MOZART.play("3", "pass", "pass", "pass", "hearts", "QS")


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
    scene = send(table, "seek", shown(table)["timeline"]["step"] - 1)
    assert (scene["story"], scene["prompt"]) == ("", "Predict: who wins this trick?")
    assert not any(card.get("marked") for card in scene["cards"])
    assert "West wins" in send(table, "seek", scene["timeline"]["step"] + 1)["story"]
