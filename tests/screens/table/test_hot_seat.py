import pytest

from brandeln_nb import Game, Table
from tests.screens.presses import asked, faces, offered, reply, send, shown, tick_on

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


def passed_round(table):
    """Plays the deal to its end, each person uncovering their hand in turn."""
    while table.game.to_move:
        send(table, "uncover")
        send(table, "move", table.game.legal_moves[0])
        tick_on(table)


@pytest.mark.parametrize(("open_hands", "shown_cards"), [(False, 0), (True, 28)])
def test_the_next_deal_starts_covered_unless_the_cell_opened_the_hands(open_hands, shown_cards):
    table = Table(PLAY, "NESW", open_hands=open_hands)
    passed_round(table)
    assert "ask" not in send(table, "open_hands", True)
    send(table, "next_deal")
    assert len(faces(send(table, "skip"))) == shown_cards


def test_a_typed_deal_starts_covered_and_so_does_the_next_deal_on_a_projector():
    table = Table(PLAY, "NESW")
    send(table, "open_hands", True)
    reply(table, "Yes, show them to everyone")
    assert faces(send(table, "open", Game.deal(1).play("3").code)) == set()
    passed_round(table)
    send(table, "present", True)
    send(table, "reveal", "N")
    send(table, "next_deal")
    assert faces(send(table, "skip")) == set()


@pytest.mark.parametrize("press", [("as_text", True), ("save",), ("as_exercise",), ("reveal", "W")])
def test_every_way_to_a_hidden_card_asks_first(press):
    def shows_wests_cards():
        scene = shown(table)
        exported = {"output"} & {*scene["tools"], *scene["study"]["form"]}
        return bool(exported or scene["tools"]["downloads"] or "AS" in faces(scene))

    table = Table(PLAY.at(-1), "NESW")
    send(table, "sheet", True)
    send(table, "present", press[0] == "reveal")
    send(table, *press)
    assert (bool(asked(table)), shows_wests_cards()) == (True, False)
    reply(table, "No")
    assert not shows_wests_cards()
    send(table, *press)
    reply(table, "Yes, show them to everyone")
    assert shows_wests_cards()


def test_the_forward_key_on_a_projector_plays_no_card_from_a_secret_hand():
    table = Table(PLAY, "NESW")
    send(table, "present", True)
    assert "South's cards are hidden" in send(table, "seek", 99)["note"]
    assert table.game == PLAY
    send(table, "reveal", "S")
    reply(table, "Yes, show them to everyone")
    send(table, "seek", 99)
    assert table.game == PLAY.play("KS")


def test_one_person_against_computers_is_never_asked():
    table = Table(PLAY)
    assert "ask" not in send(table, "as_text", True)
    assert "AS" in faces(send(table, "open_hands", True))


def test_the_projector_does_not_take_over_the_hand_of_whoever_holds_the_device():
    table = Table(PLAY, "NESW")
    send(table, "uncover")
    assert faces(send(table, "present", True)) == {"QS"}
