"""My games, studies that are pasted or uploaded, and real deals."""

import json

import pytest

from brandeln_nb import Game, Match, Study, Table
from brandeln_nb.i18n import Translator
from brandeln_nb.progress import changes
from tests.screens.presses import Browser, asked, faces, reply, send, shown, upload
from tests.screens.table.test_saved import (
    guided,
    match_in_its_second_deal,
    play_to_the_end,
    press,
    restarted,
)
from tests.support import play_randomly

DEAL = Game.deal("mozart")
PLAY = DEAL.play("3 pass pass pass hearts QS")
STUDY = Study(play_randomly(PLAY)).with_line(DEAL.play("pass")).with_note(DEAL, "Größer „so“.")


def listed(table):
    return send(table, "games")["form"]["listing"]


def on_all_pages(table):
    rows = listed(table)
    while "Older games" in str(pager := shown(table)["form"]["rows"]):
        rows += send(table, "games_page", pager[0]["buttons"][-1]["value"])["form"]["listing"]
        assert len(json.dumps(table._shown)) < 15_000
    return rows


def paste(table, text):
    send(table, "games")
    return send(table, "paste", text)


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
    _, gain, _, hand = row["title"].split(" · ")
    assert (gain, row["buttons"][0]["grade"]) == {
        3: ("You win 3", "good"),
        -3: ("You pay 3", "mistake"),
    }[game.payouts["S"]]
    assert sorted(hand) == sorted("".join(map(Translator().card, DEAL.hands["S"])))
    act_on(table, 0, 0)
    send(table, "note", [PLAY.code, "Here."])
    table = restarted(Table)
    assert [row["title"].split(" · ")[-2] for row in listed(table)] == ["annotated"]
    act_on(table, 0, 0)
    assert table.study == Study(game).with_note(PLAY, "Here.")
    act_on(table, 0, 1)
    assert reply(table, "Yes, delete it")["form"]["listing"] == []


def test_the_limit_drops_the_oldest_games_but_no_annotated_one(monkeypatch):
    monkeypatch.setattr(changes, "MOST_GAMES", 2)
    paste(Table(), STUDY.text)
    for seed in range(4):
        play_to_the_end(Table(Game.deal(seed), players="random"))
    table, kept = Table(), []
    for n in range(len(listed(table))):
        act_on(table, n, 0)
        kept.append(table.game)
    assert kept == [Game.deal(3), Game.deal(2), DEAL]


def test_the_browser_brings_my_games_to_a_new_binder(folder, monkeypatch):
    browser = Browser()
    paste(browser.show(Table()), STUDY.text)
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
    assert "ledger" not in paste(table, STUDY.text)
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
    send(table, "games")
    upload(table, "upload", ("a.brandeln", STUDY.text.replace("\n", "\r\n").encode(encoding)))
    assert table.study == STUDY


def test_a_faulty_study_is_refused_with_its_line():
    table = Table(PLAY)
    assert "In line 3" in paste(table, '[Seed "mozart"]\n4\n3')["story"]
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


def real_deal():
    table = Table()
    send(table, "real_deal")
    for seat in "SWN":
        send(table, "type_hand", " ".join(DEAL.hands[seat]))
    send(table, "begin_real")
    send(table, "type_moves", "3 pass pass pass hearts QS")
    return table


@pytest.mark.parametrize("press", [("note", [PLAY.code, "Bold."]), ("mark", "QS")])
def test_undo_asks_before_it_deletes_a_note_or_a_mark(press):
    table = real_deal()
    send(table, "point", True)
    send(table, *press)
    noted = table.study
    send(table, "undo")
    assert "would be deleted too" in asked(table)
    reply(table, "Keep it")
    assert (table.study, table.game) == (noted, PLAY)
    send(table, "undo")
    reply(table, "Yes, take it back")
    assert table.study == Study(PLAY.at(-1))


def finished_match():
    table = Table(Match.start("a"), players="beginner")
    play_to_the_end(table)
    return table.game


def saved_study():
    act_on(table := restarted(Table), 0, 0)
    assert len(listed(table)) == 1
    return table.study


def test_a_note_from_my_games_stays_when_the_match_is_resumed_and_annotated():
    game, table = finished_match(), restarted(Table)
    act_on(table, 0, 0)
    send(table, "note", [game.at(1).code, "First."])
    send(table, "back")
    send(table, "resume")
    assert table.study.note(game.at(1)) == "First."
    send(table, "note", [game.at(2).code, "Second."])
    assert saved_study() == Study(game).with_note(game.at(1), "First.").with_note(
        game.at(2), "Second."
    )


@pytest.mark.parametrize("other_kernel", [False, True])
def test_two_tables_on_one_game_keep_each_others_lines_and_notes(other_kernel):
    game, one = finished_match(), restarted(Table)
    other = restarted(Table) if other_kernel else Table()
    variations = [game.at(0).play(call) for call in ("6", "bettel")]
    for table in one, other:
        act_on(table, 0, 0)
    for table, line, text in zip((one, other), variations, ("One.", "Other."), strict=True):
        send(table, "open", line.code)
        send(table, "note", [line.code, text])
        send(table, "note", [game.code, text, ""])
    study = saved_study()
    assert set(study.lines) == {game, *variations}
    assert [study.note(each) for each in (*variations, game)] == ["One.", "Other.", "One.\nOther."]


def test_a_line_and_a_note_that_one_table_deletes_do_not_come_back_from_another():
    paste(one := Table(), STUDY.text)
    act_on(other := Table(), 0, 0)
    send(one, "note", [DEAL.code, ""])
    send(one, "line", "pass")
    send(one, "delete_line")
    reply(one, "Yes, delete it")
    send(other, "note", [PLAY.code, "Still here."])
    assert saved_study() == Study(STUDY.lines[0]).with_note(PLAY, "Still here.")


def test_two_tables_that_resume_one_unfinished_deal_keep_each_others_lines():
    passing = {"players": lambda view: "pass"}
    press(Table(DEAL, **passing), "3")
    tables = [restarted(lambda: Table(DEAL, **passing)) for _ in range(2)]
    for table in tables:
        send(table, "resume")
    for table, call in zip(tables, "45", strict=True):
        send(table, "seek", 0)
        press(table, call)
    send(again := restarted(lambda: Table(DEAL)), "resume")
    assert sorted(line.bid for line in again.study.lines) == ["3", "4", "5"]


def finish_deals(seeds):
    """South passes last, so that each deal is thrown in at one press."""
    for seed in seeds:
        send(Table(Game.deal(seed, "S").play("pass pass pass")), "move", "pass")


def test_deleted_games_push_no_other_game_out():
    finish_deals(range(100))
    table = Table()
    for row in on_all_pages(table)[:60]:
        send(table, "delete_game", row["buttons"][1]["value"])
        send(table, "yes")
    finish_deals(range(100, 140))
    assert len(on_all_pages(restarted(Table))) == 80


def test_an_unfinished_deal_outlasts_any_number_of_finished_deals_and_matches():
    press(table := Table(PLAY, players="beginner"), None)
    finish_deals(range(51))
    for seed in range(51):
        match = Table(Match.start(seed), players=lambda view: "pass")
        press(match, "pass")
    send(again := restarted(lambda: Table(PLAY)), "resume")
    assert again.game == table.game


def test_the_guided_deal_reaches_my_games_when_it_is_finished():
    table = guided()
    line = table.study.lines[0]
    while table.game.to_move:
        send(table, "skip")
        press(table, line.moves[len(table.game.moves)])
    [row] = listed(restarted(Table))
    assert "You win 12 · You made Four" in row["title"]


def test_a_saved_deal_that_several_people_have_not_finished_opens_covered():
    send(Table(PLAY, "NESW"), "note", [PLAY.code, "Later."])
    scene = act_on(restarted(Table), 0, 0)
    assert faces(scene) == set()
