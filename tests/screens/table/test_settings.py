"""The level, a typed deal, language and pack."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from brandeln_nb import Game, Study, Table, player
from brandeln_nb.screens.frame import FRAME
from brandeln_nb.screens.table.actions import ACTIONS
from tests.screens.presses import send, shown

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


@pytest.mark.parametrize("given", [None, MOZART], ids=["another deal", "the same deal"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_deals_text_opens_that_deal_with_its_lines_and_notes(given, line_end):
    study = Study(PLAY).with_line(MOZART.play("pass")).with_note(PLAY, f"As in {MOZART.code}.")
    table = Table(given)
    send(table, "open", study.text.replace("\n", line_end))
    assert table.study == study


@pytest.mark.parametrize("typed", ['[Seed "mozart"] 4 3', "3 pass\npass pass", "{A note.} pass"])
def test_a_faulty_text_is_refused_and_not_taken_for_a_word(typed):
    table = Table(PLAY)
    send(table, "open", typed)
    assert "line" in table._shown["error"]
    assert table.game == PLAY


def test_language_and_pack_are_switched_with_the_notes():
    table = Table(PLAY, notes={6: {"en": "Look.", "de": "Schau."}})
    scene = send(table, "language", "de")
    assert (scene["note"], table.get_state()["_words"]["language"]) == ("Schau.", "de")
    assert "Laub" in send(table, "pack", "german")["story"]


JUNK = st.recursive(
    st.none() | st.floats(),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.just("a"), inner),
    max_leaves=3,
)
TAKING_A_VALUE = [
    n for n, action in (ACTIONS | FRAME).items() if action.takes not in (object, list)
]


@given(st.sampled_from([*TAKING_A_VALUE, "tick", "again", "look"]) | JUNK, JUNK)
def test_a_malformed_message_changes_nothing(action, value):
    table = Table(PLAY)
    before = shown(table)
    table._handle_custom_msg(value, [])
    assert send(table, action, value) == before
