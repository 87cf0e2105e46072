from brandeln_nb import Game, Table
from tests.screens.presses import asked, faces, offered, reply, send, shown

MOZART = Game.deal("mozart")
PLAY = MOZART.play("3", "pass", "pass", "pass", "hearts", "QS")


def test_a_stale_press_lifts_no_cover():
    table = Table(PLAY, "NESW")
    assert faces(send(table, "uncover", revision=0)) == {"QS"}


def test_several_people_get_a_cover_between_their_turns():
    table = Table(PLAY, seats="NESW")
    assert (offered(shown(table)), faces(shown(table))) == ({"uncover"}, {"QS"})
    assert send(table, "move", "KS")["centre"]["title"] == "Pass the device to South"
    assert faces(send(table, "uncover")) == {"QS", *PLAY.hands["S"]}
    assert faces(send(table, "move", "KS")) == {"QS", "KS"}


def test_opening_the_hands_of_several_people_asks_first():
    table = Table(PLAY, seats="NESW")
    assert faces(send(table, "open_hands", True)) == {"QS"}
    assert "every player's cards" in asked(table)
    assert faces(reply(table, "No")) == {"QS"}
    send(table, "open_hands", True)
    assert offered(reply(table, "Yes, show them to everyone")) == {"move", "hint"}


def test_the_trick_just_played_stays_in_sight_while_the_device_is_passed():
    scene = shown(Table(PLAY.play("KS", "AS", "TS"), seats="NESW"))
    assert scene["centre"]["cover"]
    assert [c["face"] for c in scene["cards"] if c["at"] == "row"] == ["QS", "KS", "AS", "TS"]
