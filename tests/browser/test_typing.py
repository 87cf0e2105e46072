"""Typing with real key presses, and cards that move before Python answers."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from brandeln_nb import Game, Study
from tests.browser.hosts import KERNEL, LEGAL, NO_PAUSES, press

PLAY = Game.deal("mozart").play("3 pass pass pass hearts QS")
TABLE = f"table = Table(Game.from_code({PLAY.code!r}), players='beginner'); table"
SENTENCE = "I lead low, so that the ace is saved for later."
WAITING = "The computers wait while you type."


def moves_made(lab):
    return int(lab.python("len(table.game.moves)"))


@pytest.fixture
def noting(lab):
    """South has played the king, and the note's box got the focus before any computer moved."""
    lab.python(after="scene.pace = lambda state: 100")
    table = lab.show(TABLE)
    press(table.get_by_role("button", name="Score sheet"))
    table.evaluate(
        """table => {
            table.querySelector("[data-move=KS]").click();
            table.querySelector(".bn-notes textarea").focus();
        }"""
    )
    expect(table.get_by_text(WAITING)).to_be_visible()
    yield table
    lab.python(after=NO_PAUSES)


def test_the_computers_wait_while_a_note_is_typed_and_go_on_once_it_is_saved(lab, noting):
    box = noting.get_by_label("A note on this position")
    lab.page.keyboard.type(f"{SENTENCE}\nA second line.", delay=15)
    expect(box).to_be_focused()
    assert moves_made(lab) == 7
    noting.get_by_role("button", name="Save the note").click()
    expect(noting.locator(LEGAL).first).to_be_focused()
    expect(box).to_have_value("")
    note = lab.python("table.study.note(table.game.at(7))")
    assert note == repr(f"{SENTENCE}\nA second line.")


def test_a_half_typed_note_survives_a_reload(lab, noting):
    lab.command("docmanager:save")
    lab.page.keyboard.type("I lead l")
    lab.page.reload()
    lab.wait_for_kernel()
    box = noting.get_by_label("A note on this position")
    expect(box).to_have_value("I lead l")
    expect(noting.get_by_text(WAITING)).to_be_visible()
    box.click()
    lab.page.keyboard.press("End")
    lab.page.keyboard.type("ow.")
    expect(box).to_have_value("I lead low.")
    assert moves_made(lab) == 7
    lab.page.keyboard.press("Tab")
    expect(noting.locator(LEGAL).first).to_be_visible()
    assert lab.python("table.study.note(table.game.at(7))") == "'I lead low.'"


def test_one_box_opens_a_word_and_a_deals_text(lab):
    table = lab.show(TABLE)
    table.get_by_role("button", name="More").click()
    table.get_by_role("button", name="Tools").click()
    box, study = (
        table.get_by_label("A word to deal from"),
        Study(PLAY).with_note(PLAY, "One.\nTwo."),
    )
    box.click()
    lab.page.keyboard.type("haydn")
    press(box, "Enter")
    expect(box).not_to_be_focused()
    assert lab.python("table.game == Game.deal('haydn')") == "True"
    box.clear()
    lab.page.keyboard.type(study.text)
    press(table.get_by_role("button", name="Open", exact=True))
    assert lab.python("table.study.text") == repr(study.text)


@contextmanager
def python_held(lab, gate, then=""):
    """The table's lock is held until the block ends, whichever thread hears a press."""
    wait = f"while not os.path.exists({str(gate)!r}): pass"
    code = f"import os\nwith table._lock:\n    {wait}\n    {then}"
    lab.page.evaluate(f"code => {{ {KERNEL}.requestExecute({{code, silent: true}}) }}", code)
    try:
        lab.page.wait_for_function(f"{KERNEL}.status === 'busy'")
        yield
    finally:
        gate.touch()


def in_the_trick(table):
    return table.locator(".bn-sprite[data-at=trick-0]:has(.bn-face)")


def test_a_card_moves_before_python_answers_and_goes_back_if_python_is_silent(lab, tmp_path):
    table = lab.show(TABLE)
    with python_held(lab, tmp_path / "gate"):
        moved = table.evaluate(
            """table => new Promise(resolve => {
                table.querySelector("[data-move=KS]").click();
                requestAnimationFrame(() => resolve(!!table.querySelector("[data-at=trick-0]")));
            })"""
        )
        assert moved
        expect(table.get_by_role("alert")).to_contain_text("Python is not answering")
        expect(in_the_trick(table)).to_have_count(0)
    expect(table.get_by_role("alert")).to_have_count(0)
    assert lab.python("table.game.moves[6]") == "'KS'"


def test_a_card_that_python_does_not_play_goes_back_and_the_table_says_why(lab, tmp_path):
    table = lab.show(TABLE)
    other_felt = "table._controller.run(lambda state: state.with_tools(pointing=True))"
    with python_held(lab, tmp_path / "gate", then=other_felt):
        table.locator("[data-move=KS]").click()
        expect(in_the_trick(table)).to_have_count(1)
    expect(table.get_by_role("status")).to_contain_text("That card was not played")
    expect(in_the_trick(table)).to_have_count(0)
    assert moves_made(lab) == 6
