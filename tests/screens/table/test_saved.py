"""A deal comes back as it was left."""

import pytest

from brandeln_nb import Game, Lesson, Match, Table
from brandeln_nb.progress.keeper import keeper_of
from tests.screens.presses import Browser, asked, reply, send, shown, tick_on

MOZART = Game.deal("mozart")
PLAY = MOZART.play("3", "pass", "pass", "pass", "hearts", "QS")


def restarted(make):
    keeper_of.cache_clear()
    return Browser().show(make())


def press(table, *moves):
    """None is any legal move."""
    for move in moves:
        send(table, "skip")
        tick_on(table)
        send(table, "move", move or table.game.legal_moves[0])
    tick_on(table)


def play_to_the_end(table):
    while table.game.to_move:
        press(table, None)


def match_in_its_second_deal():
    table = Table(Match.start("a"), players="beginner")
    play_to_the_end(table)
    send(table, "next_deal")
    press(table, None)
    assert any(tokens for _, tokens, _ in shown(table)["ledger"]["rows"])
    return table


def guided():
    return Lesson("start-here").table("guided-deal")


def test_a_lessons_table_comes_back_on_the_line_that_was_played_last():
    table = guided()
    press(table, "5")
    send(table, "rejoin")
    press(table, "4", "hearts", "JH", "7H")
    again = restarted(guided)
    assert again.game == table.game
    assert [shown(again)[part] for part in ("note", "felt")] == [
        shown(table)["note"],
        shown(table)["felt"],
    ]
    assert shown(again)["offer"]["title"] == "This is where you left off."
    send(again, "start_again")
    assert again.game.moves == restarted(guided).game.moves == ()


def test_a_cell_that_makes_moves_starts_from_its_own_game_and_offers_the_deal_back(folder):
    def cell():
        table = Table(PLAY, players="beginner")
        table.play("KS")
        return table

    table = cell()
    assert list(folder.iterdir()) == []
    press(table, None)
    again = restarted(cell)
    assert again.game == cell().game != table.game
    assert "offer" not in send(again, "resume")
    assert again.game == table.game
    assert "offer" not in shown(Table(MOZART))


def test_a_match_comes_back_with_its_ledger_and_goes_on_with_the_same_deals():
    table = match_in_its_second_deal()
    again = restarted(lambda: Table(players="beginner"))
    assert send(again, "resume")["ledger"] == shown(table)["ledger"]
    for each in (table, again):
        play_to_the_end(each)
        send(each, "next_deal")
    assert (again.game, shown(again)["ledger"]) == (table.game, shown(table)["ledger"])


def test_playing_on_without_answering_the_offer_loses_no_match():
    ledger = shown(match_in_its_second_deal())["ledger"]
    press(restarted(lambda: Table(players="beginner")), None)
    table = restarted(Table)
    send(table, "forget_deal")
    assert send(table, "resume")["ledger"] == ledger


def test_a_typed_deal_asks_before_it_replaces_one_and_keeps_the_ledger():
    table = match_in_its_second_deal()
    game, ledger = table.game, shown(table)["ledger"]
    send(table, "open", PLAY.code)
    assert (table.game, "not over" in asked(table)) == (game, True)
    assert reply(table, "Yes, open the other deal")["ledger"] == ledger
    assert table.game == PLAY


def test_starting_a_match_again_asks_first():
    table = match_in_its_second_deal()
    game = table.game
    send(table, "start_again")
    reply(table, "Keep it")
    assert table.game == game


def test_a_single_deal_that_is_over_is_not_offered():
    play_to_the_end(Table(PLAY, players="beginner"))
    assert "offer" not in shown(restarted(lambda: Table(PLAY)))


def test_each_learner_has_their_own_deals():
    table = guided()
    send(table, "name", "Pupil A")
    press(table, "4")
    left = table.game
    send(table, "someone_else")
    assert "offer" not in send(table, "name", "Pupil B")
    assert table.game.moves == ()
    send(table, "someone_else")
    reply(table, "Pupil A")
    assert Browser().show(table).game == left


def test_the_browser_brings_a_deal_to_a_new_binder(folder, monkeypatch):
    browser = Browser()
    press(table := browser.show(Table(PLAY, players="beginner")), "KS")
    (folder / "next-day").mkdir()
    monkeypatch.chdir(folder / "next-day")
    send(again := browser.show(Table(PLAY)), "resume")
    assert again.game == table.game


@pytest.mark.parametrize(("given", "key"), [(None, "pierer-1857"), (MOZART, MOZART.code)])
def test_a_deal_that_the_first_release_left_in_the_browser_is_offered(given, key):
    table = Browser({f"deal:S:{key}:": PLAY.code}).show(Table(given))
    send(table, "resume")
    assert table.game == PLAY
