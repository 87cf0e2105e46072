"""My games, studies that are pasted or uploaded, and real deals."""

from base64 import b64encode

import pytest

from brandeln_nb import Game, Study, Table
from brandeln_nb.progress.record import MOST_KEPT
from tests.support import play_randomly
from tests.screens.presses import Browser, reply, send, shown
from tests.screens.table.test_saved import (
    match_in_its_second_deal,
    play_to_the_end,
    press,
    restarted,
)

DEAL = Game.deal("mozart")
PLAY = DEAL.play("3 pass pass pass hearts QS")
STUDY = Study(play_randomly(PLAY)).with_line(DEAL.play("pass")).with_note(DEAL, "Größer „so“.")


def listed(table):
    return send(table, "games")["form"]["listing"]


def act_on(table, n, button):
    pressed = listed(table)[n]["buttons"][button]
    return send(table, pressed["action"], pressed["value"])


def test_a_finished_deal_is_kept_with_its_result_and_can_be_annotated_and_deleted():
    table = Table(PLAY, players="beginner")
    assert listed(table) == []
    send(table, "close")
    play_to_the_end(table)
    game, table = table.game, restarted(Table)
    [row] = listed(table)
    assert (
        row["title"]
        .split(" · ")[1]
        .startswith(f"East: Brandel, {'made' if game.board.made else 'failed'}")
    )
    act_on(table, 0, 0)
    send(table, "note", [PLAY.code, "Here."])
    table = restarted(Table)
    assert [row["title"].split(" · ")[-1] for row in listed(table)] == ["annotated"]
    act_on(table, 0, 0)
    assert table.study == Study(game).with_note(PLAY, "Here.")
    act_on(table, 0, 1)
    assert reply(table, "Yes, delete it")["form"]["listing"] == []


def test_the_limit_drops_the_oldest_games_but_no_annotated_one(monkeypatch):
    monkeypatch.setitem(MOST_KEPT, "game", 2)
    send(Table(), "paste", STUDY.text)
    for seed in range(4):
        play_to_the_end(Table(Game.deal(seed), players="random"))
    table, kept = Table(), []
    for n in range(len(listed(table))):
        act_on(table, n, 0)
        kept.append(table.game)
    assert kept == [Game.deal(3), Game.deal(2), DEAL]


def test_the_browser_brings_my_games_to_a_new_binder(folder, monkeypatch):
    browser = Browser()
    send(browser.show(Table()), "paste", STUDY.text)
    (folder / "next-day").mkdir()
    monkeypatch.chdir(folder / "next-day")
    table = browser.show(Table())
    send(table, "games")
    reply(table, "Restore them")
    act_on(table, 0, 0)
    assert table.study == STUDY


def test_the_match_waits_while_another_game_is_studied():
    table = match_in_its_second_deal()
    game, ledger = table.game, shown(table)["ledger"]
    assert "ledger" not in send(table, "paste", STUDY.text)
    press(table, None)
    assert (send(table, "back")["ledger"], table.game) == (ledger, game)
    assert send(restarted(Table), "resume")["ledger"] == ledger


def test_an_unfinished_deal_comes_back_with_its_lines_and_notes():
    table = Table(DEAL, players=lambda view: view.legal_moves[0])
    for call in ("5", "mord", "6"):
        send(table, "seek", 0)
        press(table, call)
    send(table, "note", [DEAL.code, "Why not?"])
    press(table, None)
    send(again := restarted(lambda: Table(DEAL)), "resume")
    assert (again.study, again.game, len(table.study.lines)) == (table.study, table.game, 3)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_study_is_uploaded_as_editors_save_it(encoding):
    table = Table()
    send(table, "upload", b64encode(STUDY.text.replace("\n", "\r\n").encode(encoding)).decode())
    assert table.study == STUDY


def test_a_faulty_study_is_refused_with_its_line():
    table = Table(PLAY)
    assert "In line 3" in send(table, "paste", '[Seed "mozart"]\n4\n3')["story"]
    assert table.game == PLAY


def test_a_real_deal_is_pressed_and_typed_in_with_undo_and_refusals():
    table = Table()
    send(table, "real_deal")
    for card in ("JC", "JC", *DEAL.hands["S"]):
        scene = send(table, "hold_card", card)
    assert scene["story"].startswith("Press West's cards: 7 to go")
    assert "South" in send(table, "hold_card", "AC")["story"]
    for seat in "WN":
        scene = send(table, "type_hand", " ".join(DEAL.hands[seat]).lower())
    assert "East: 7♣ Q♥ J♥ Q♠ 9♠ 7♠ 9♦" in scene["note"]
    send(table, "begin_real")
    assert table.game == DEAL
    send(table, "type_moves", "3 pass pass pass hearts 7S")
    send(table, "undo")
    send(table, "move", "QS")
    assert "must follow suit" in send(table, "type_moves", "AC")["story"]
    assert table.study.lines == (PLAY,)
    act_on(again := restarted(Table), 0, 0)
    assert again.study.lines == (PLAY,)
