import pytest
from playwright.sync_api import expect

from tests.browser.hosts import LEGAL, SAMPLE_LESSON, press, tab_to
from tests.support import STATED

ANSWERS = {
    "order": (["AH", "JH", "7H", "AC", "KS"], ["AH", "AC", "KS", "AH", "AC", "KS"]),
    "winner": (["AS"], ["9H"]),
    "playable": (["9H", "AS"], ["AS", "JH"]),
    "calls": (["pass", "5"], ["5", "hold", "6", "bettel", "mord"]),
    "payout": (["0 defenders", "1 6", "2 12"], ["1 4"]),
}


def by_keyboard(button):
    tab_to(button)
    press(button, "Enter")
    expect(button.page.locator(".brandeln-table:focus-within")).to_have_count(1)


@pytest.mark.parametrize("use", [press, by_keyboard], ids=["mouse", "keyboard"])
@pytest.mark.parametrize("kind", ANSWERS)
def test_an_exercise_is_answered_wrongly_and_then_mended(lab, kind, use):
    quiz = lab.show(f"{SAMPLE_LESSON}.exercise('{kind}')")
    quiz.focus()
    for picks, verdict in zip(ANSWERS[kind], ["Not yet", "Right"], strict=True):
        for pick in picks:
            use(quiz.locator(f"[data-pick='{pick}']"))
        if kind != "winner":
            use(quiz.get_by_role("button", name="Check"))
        expect(quiz.get_by_role("status")).to_contain_text(verdict)
    expect(quiz).to_contain_text("Solved")


@pytest.mark.parametrize("use", [press, by_keyboard], ids=["mouse", "keyboard"])
def test_an_ending_is_played_out_wrongly_and_then_rightly(lab, use):
    puzzle = lab.show(f"{SAMPLE_LESSON}.exercise('play')")
    puzzle.focus()
    for first, verdict in [("AS", "slipped away"), ("JH", "Right")]:
        use(puzzle.locator(f"[data-move={first}]"))
        expect(puzzle.locator(LEGAL)).to_have_count(1)
        use(puzzle.locator(LEGAL))
        expect(puzzle.get_by_role("status")).to_contain_text(verdict)
        use(puzzle.get_by_role("button", name="Try again"))
    expect(puzzle).to_contain_text("Solved")


def test_a_drill_goes_on_to_another_question(lab):
    drill = lab.show(f"{SAMPLE_LESSON}.drill('trump-order', seed=1)")
    press(drill.locator("[data-pick]").first)
    press(drill.get_by_role("button", name="Next question"))
    expect(drill).to_contain_text("question 2")


def test_a_raised_digit_and_an_empty_box_are_asked_again(lab):
    quiz = lab.show(f"Lesson({str(STATED)!r}).exercise('number')")
    box, status = quiz.get_by_label("Your answer"), quiz.get_by_role("status")
    for typed, said in (("1/2²", "plain digits"), ("", "Type a number."), ("１／４", "Right")):
        box.press("Control+a")
        box.press("Delete")
        box.press_sequentially(typed)
        box.press("Enter")
        expect(status).to_contain_text(said)
