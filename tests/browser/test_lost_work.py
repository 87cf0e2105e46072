import re

import pytest
from playwright.sync_api import expect

from brandeln_nb.progress.codes import HandIn
from brandeln_nb.progress.folder import FILE_NAME
from tests.browser.hosts import (
    FORGET,
    KERNEL,
    LEGAL,
    NO_PAUSES,
    PANEL,
    SAMPLE_LESSON,
    Tab,
    play_to_the_end,
    press,
    under_tools,
    write_notebook,
)

FREE_PLAY = "table = Table(players=lambda view: view.legal_moves[0]); table"
QUIZ = f"lesson = {SAMPLE_LESSON}; display(lesson.exercise('winner'), lesson.progress())"


@pytest.fixture
def opened(profile, course, lab_url, visit, request):
    """Opens a notebook in a folder of its own, as on a Binder that has just started."""

    def open_in(name, host=None, notebook="own"):
        folder = course / f"{request.node.name[:20]}-{name}"
        folder.mkdir(exist_ok=True)
        write_notebook(folder / f"{notebook}.ipynb", "")
        if host:
            url = lab_url(f"lab/workspaces/{folder.name}/tree/{folder.name}/{notebook}.ipynb")
            tab = Tab(profile).open(url.replace("127.0.0.1", host))
            request.addfinalizer(tab.end)
        else:
            tab = visit(folder / "own.ipynb")
            tab.wait_for_kernel()
        tab.python(after=NO_PAUSES)
        tab.folder = folder
        return tab

    return open_in


def test_after_a_restart_the_table_says_so_and_the_cell_offers_the_deal_back(opened):
    tab = opened("restart")
    table = tab.show(FREE_PLAY)
    table.get_by_role("button", name="Play", exact=True).click()
    press(table.locator("[data-move='4']"))
    press(table.locator("[data-move=hearts]"))
    code = tab.python("table.game.code")
    tab.page.evaluate(f"{PANEL}.sessionContext.restartKernel()")
    expect(table.get_by_role("alert")).to_contain_text("run this cell again")
    expect(table.get_by_role("alert").get_by_role("textbox")).to_have_value(code.strip("'"))
    tab.wait_for_kernel()
    table = tab.show(FREE_PLAY)
    press(table.get_by_role("button", name="Go on with it"))
    assert tab.python("table.game.code") == code
    expect(table.locator(LEGAL)).to_have_count(7)
    # The host's widget manager complains of the restart.
    tab.faults[:] = [fault for fault in tab.faults if "blob:" in fault or "request to" in fault]


def test_progress_comes_back_from_the_browser_and_by_code_on_another_origin(opened):
    tab = opened("first")
    quiz, box = (shown := tab.show(QUIZ)).first, shown.last
    press(quiz.locator("[data-pick='9H']"))
    code = box.get_by_label("Your progress code").input_value()

    opened("same-host").show(QUIZ)
    expect(box).to_contain_text("0 of 6 solved")
    press(quiz.get_by_role("button", name="Restore them"))
    expect(box).to_contain_text("1 of 6 solved")

    tab = opened("other-host", host="localhost")
    quiz, box = (shown := tab.show(QUIZ)).first, shown.last
    stored = "Object.keys(localStorage).filter(key => key.startsWith('brandeln:')).length"
    assert tab.page.evaluate(stored) == 0
    box.get_by_label("Paste it here").fill(code)
    press(box.get_by_role("button", name="Restore"))
    expect(quiz).to_contain_text("Solved")
    tab.page.wait_for_function(f"{stored} === 1")

    press(under_tools(box, "Clear my progress"))
    press(box.get_by_role("button", name="Yes, clear it"))
    expect(box).to_contain_text("0 of 6 solved")
    tab.page.wait_for_function(f"{stored} === 0")
    assert '"answer:' not in (tab.folder / FILE_NAME).read_text()


def test_clearing_leaves_nothing_typed_for_the_next_learner(lab):
    shown = lab.show(f"{QUIZ}; lesson.hand_in()")
    expect(shown).to_have_count(3)
    typed = [
        shown.nth(1).get_by_label("Paste it here"),
        shown.last.get_by_label("Your name", exact=True),
    ]
    for field in typed:
        field.fill("Pupil A")
    press(shown.first.locator("[data-pick='9H']"))
    press(under_tools(shown.last, "Clear my progress"))
    assert [field.input_value() for field in typed] == ["Pupil A"] * 2
    press(shown.last.get_by_role("button", name="Yes, clear it"))
    for field in typed:
        expect(field).to_have_value("")


def test_two_pupils_at_one_laptop_hand_in_their_own_answers(lab):
    shown = lab.show(
        f"lesson = {SAMPLE_LESSON}; display(lesson.exercise('winner'), lesson.hand_in())"
    )
    expect(shown).to_have_count(2)
    quiz, box = shown.first, shown.last

    def best(name):
        code = box.get_by_label(f"Hand-in code of {name}").input_value()
        return [each.best for each in HandIn.from_code(code).answers.values() if each]

    press(quiz.locator("[data-pick='9H']"))
    box.get_by_label("Your name").fill("Pupil A")
    press(box.get_by_role("button", name="Hand in"))
    assert best("Pupil A") == [("9H",)]

    # The next pupil comes after a break, and presses a card straight away.
    long_ago = "mock.patch('time.time', lambda: 0)"
    still_here = f"with {long_ago}: lesson._keeper.apply([StillHere()])"
    imports = "from unittest import mock; from brandeln_nb.progress.changes import StillHere"
    lab.python(after=f"{imports}\n{still_here}")
    press(quiz.locator("[data-pick='AS']"))
    expect(quiz).to_contain_text("Is this still you, Pupil A?")
    press(quiz.get_by_role("button", name="I am someone else"))
    quiz.get_by_label("New here? Your name").fill("Pupil B")
    press(quiz.get_by_role("button", name="Save the name"))
    expect(quiz).not_to_contain_text("Solved")
    press(quiz.locator("[data-pick='AS']"))
    press(box.get_by_role("button", name="Yes, hand in"))
    assert best("Pupil B") == [("AS",)]

    press(box.get_by_role("button", name="I am someone else"))
    press(box.get_by_role("button", name="Pupil A"))
    expect(quiz.locator(".bn-question")).to_contain_text("SolvedPupil A")


def test_a_second_tab_follows_answers_and_cannot_undo_a_clear(opened):
    first = opened("tabs")
    quiz, box = (shown := first.show(QUIZ)).first, shown.last
    second = opened("tabs", host="127.0.0.1", notebook="second")
    other_quiz, other_box = (shown := second.show(QUIZ)).first, shown.last
    press(other_quiz.locator("[data-pick='9H']"))
    expect(box).to_contain_text("1 of 6 solved")
    code = other_box.get_by_label("Your progress code").input_value()
    expect(box.get_by_label("Your progress code")).to_have_value(code)

    press(under_tools(box, "Clear my progress"))
    press(box.get_by_role("button", name="Yes, clear it"))
    expect(other_box).to_contain_text("0 of 6 solved")
    press(other_quiz.get_by_role("button", name="Hint"))
    for each in (quiz, other_quiz):
        expect(each).not_to_contain_text(re.compile("Solved|remembers"))


def test_a_match_is_resumed_with_its_ledger_where_the_browser_remembers_nothing(opened):
    tab = opened("match")
    table = tab.show(FREE_PLAY)
    table.get_by_role("button", name="Play", exact=True).click()
    press(table.locator("[data-move=mord]"))
    play_to_the_end(table)
    press(table.get_by_role("button", name="Next deal"))
    expect(table.locator(LEGAL).first).to_be_visible()
    ledger, code = table.locator(".bn-ledger").inner_text(), tab.python("table.game.code")
    assert "24" in ledger
    tab.page.evaluate("localStorage.clear()")  # As on another port.
    tab.python(after=FORGET)
    table = tab.show(FREE_PLAY)
    press(table.get_by_role("button", name="Go on with it"))
    assert (table.locator(".bn-ledger").inner_text(), tab.python("table.game.code")) == (
        ledger,
        code,
    )


def test_a_second_enter_uncovers_no_hand_and_a_double_click_marks_a_card_once(lab):
    deal = "Game.deal('mozart').play('3 pass pass pass hearts QS')"
    shown = lab.show(f"display(Table({deal}, 'NESW'), {SAMPLE_LESSON}.exercise('playable'))")
    expect(shown).to_have_count(2)
    table, card = shown.first, shown.last.locator("[data-pick='9H']")
    press(table.get_by_role("button", name="Show my cards"))
    press(table, "Enter")
    lab.page.keyboard.press("Enter")
    card.dblclick()
    press(shown.last.get_by_role("button", name="Hint"))  # By now, all presses have been heard.
    expect(card).to_have_attribute("aria-pressed", "true")
    expect(table).to_contain_text("Pass the device to West")


def test_a_kernel_that_cannot_answer_is_noticed_and_play_goes_on_afterwards(lab, tmp_path):
    table = lab.show("table = Table(Game.deal('mozart').play('3')); table")
    # The table's lock is held until the test lets go, whichever thread hears the press.
    gate = tmp_path / "gate"
    wait = f"import os\nwith table._lock:\n    while not os.path.exists({str(gate)!r}): pass"
    lab.page.evaluate(f"code => {{ {KERNEL}.requestExecute({{code, silent: true}}) }}", wait)
    try:
        lab.page.wait_for_function(f"{KERNEL}.status === 'busy'")
        table.locator("[data-move=mord]").click()
        expect(table.get_by_role("alert")).to_contain_text("If it is busy or starting, wait")
    finally:
        gate.touch()
    expect(table).to_have_attribute("data-phase", "trumps")
    expect(table.get_by_role("alert")).to_have_count(0)


def test_a_failure_in_python_shows_on_the_table_and_play_goes_on(lab):
    table = lab.show(
        "table = Table(Game.deal('mozart').play('3'))\n"
        "table.observe(lambda change: 1 / (change.new.phase != 'trumps'), 'game'); table"
    )
    table.locator("[data-move=mord]").click()
    expect(table.get_by_role("status")).to_contain_text("ZeroDivisionError")
    press(table.locator("[data-move=clubs]"))
    expect(table).to_have_attribute("data-phase", "play")
