"""Practice in a role, and My mistakes."""

import pytest

from brandeln_nb import Game, Study, Table
from tests.screens.presses import asked, children, offered, reply, send, shown, tick_on
from tests.screens.table.test_coaching import LOST
from tests.screens.table.test_saved import play_to_the_end, restarted


@pytest.mark.parametrize(
    ("label", "declares", "begs"),
    [
        ("to declare", True, False),
        ("to defend", False, False),
        ("to beg with", True, True),
        ("to catch a beggar", False, True),
    ],
)
def test_a_role_is_dealt_under_the_tables_rules_and_can_be_had_again(label, declares, begs):
    deal = Game.deal(1, rules="meyers-1905")
    table = Table(deal, players="beginner")
    [button] = [
        b for b in send(table, "practise")["form"]["rows"][3]["buttons"] if b["label"] == label
    ]
    send(table, button["action"], button["value"])
    first = table.game
    play_to_the_end(table)
    send(table, "same_role")
    assert table.game != first
    for game in (first, table.game):
        assert (game.declarer == "S", game.bid == "bettel") == (declares, begs)
        assert (game.phase, game.rules) == ("play", deal.rules)


def test_practice_asks_before_it_replaces_a_deal():
    table = Table(LOST.at(1))
    send(table, "move", "4")
    send(table, "practise")
    send(table, "role", "beggar")
    assert "not over" in asked(table)
    reply(table, "Keep it")
    assert table.game == LOST.at(2)


def lose():
    table = Table(LOST.at(6), players=lambda view: LOST.moves[len(view.moves)])
    while table.game.to_move:
        send(table, "move", LOST.moves[len(table.game.moves)])
        tick_on(table)
    return restarted(Table)


def mistakes(table):
    """Opens My mistakes, and returns its screen once the coach has searched the games."""
    send(table, "practise")
    send(table, "mistakes")
    [quiz] = children(table)
    tick_on(quiz)
    return quiz


def test_costly_moves_come_back_until_they_are_got_right():
    table = lose()
    own, quiz = table.game, mistakes(table)
    assert quiz.game == LOST.at(6)
    scene = send(quiz, "move", "7D")
    assert (scene["verdict"], "Draw trumps" in scene["story"]) == ("wrong", True)
    assert send(quiz, "move", "JS")["verdict"] == "wrong"
    send(quiz, "next_page")
    assert quiz.game == LOST.at(18)
    assert send(quiz, "move", "KC")["verdict"] == "right"
    assert "1 mistake is left" in send(quiz, "next_page")["story"]
    send(table, "to_practice")
    send(table, "close")
    assert (table.game, children(table)) == (own, [])
    assert len(send(table, "games")["form"]["listing"]) == 1

    table = restarted(Table)
    send(table, "games")
    send(table, "mistakes")
    [quiz] = children(table)
    assert (shown(quiz)["tick"], quiz.game) == (None, LOST.at(6))
    send(quiz, "move", "JS")
    assert "No costly mistake is left" in send(quiz, "next_page")["story"]


def test_an_answer_that_was_shown_does_not_mend_a_mistake():
    quiz = mistakes(lose())
    for _ in range(3):
        send(quiz, "hint")
    scene = send(quiz, "move", "JS")
    assert (scene["verdict"], scene["story"][-24:]) == ("right", "This one will come back.")
    assert mistakes(Table()).game == LOST.at(6)


def test_a_game_that_was_only_looked_at_holds_no_mistakes_of_mine():
    table = Table(LOST)
    send(table, "note", [LOST.code, "Somebody's game."])
    send(table, "games")
    send(table, "paste", Study(LOST).text)
    assert len(send(table, "games")["form"]["listing"]) == 2
    assert "Play a deal to its end first" in shown(mistakes(table))["story"]
    assert offered(shown(table)) == {"to_practice"}
