"""Several learners at one computer, in several kernels, with a copy in the browser."""

import os
import time

import pytest

from brandeln_nb import Lesson, Table
from brandeln_nb.progress.codes import HandIn
from brandeln_nb.progress.folder import FILE_NAME
from brandeln_nb.progress.keeper import keeper_of
from brandeln_nb.screens.frame import PAUSE
from tests.screens.presses import Browser, answer, asked, reply, send, shown
from tests.support import SAMPLE

# As the first release kept a right answer to "winner".
FIRST_RELEASE = {"answer:X5GH9": "BP1-8M056-60QM0-142C6-0"}


def in_another_kernel():
    keeper_of.cache_clear()
    return Lesson(SAMPLE)


def on_a_new_binder(folder):
    (folder / "next-day").mkdir()
    os.chdir(folder / "next-day")
    return Lesson(SAMPLE)


def count(box):
    return shown(box)["form"]["lessons"][0]["count"]


def handed_in(box):
    return HandIn.from_code(shown(box)["form"]["output"]["text"])


@pytest.fixture
def pause(monkeypatch):
    def let_time_pass():
        now = time.time
        monkeypatch.setattr(time, "time", lambda: now() + PAUSE + 1)

    return let_time_pass


def test_someone_who_learns_alone_is_never_asked(sample, pause):
    quiz = sample.exercise("winner")
    send(quiz, "pick", "AS")
    pause()
    scene = send(quiz, "pick", "9H")
    assert (scene["verdict"], asked(quiz), scene.get("learner")) == ("right", "", None)


def test_two_pupils_at_one_laptop_each_hand_in_their_own(sample):
    quiz, box = sample.exercise("winner"), sample.hand_in()
    send(quiz, "pick", "9H")
    send(box, "hand_in", "Pupil A")
    first = handed_in(box)
    box = sample.hand_in()
    assert shown(box)["form"]["rows"][0]["title"] == "Is this still you, Pupil A?"
    assert "output" not in send(box, "hand_in", "Pupil B")["form"]
    send(box, "someone_else")
    assert (asked(quiz), send(quiz, "pick", "AS").get("verdict")) == ("Who is learning?", None)
    assert "has work on this computer already" in send(quiz, "name", "pupil a")["story"]
    send(quiz, "name", "Pupil B")
    assert send(quiz, "pick", "AS")["learner"] == "Pupil B"
    send(box, "hand_in_mine")
    second = handed_in(box)
    assert [(each.name, each.answers["X5GH9"].best) for each in (first, second)] == [
        ("Pupil A", ("9H",)),
        ("Pupil B", ("AS",)),
    ]
    assert first.learner != second.learner
    send(box, "someone_else")
    assert reply(quiz, "Pupil A")["question"]["solved"]


def test_after_a_pause_nothing_counts_until_a_named_learner_says_who_is_there(sample, pause):
    quiz = sample.exercise("winner")
    send(quiz, "name", "Pupil A")
    pause()
    assert "verdict" not in send(quiz, "pick", "9H")
    assert asked(quiz) == "Is this still you, Pupil A?"
    assert reply(quiz, "Yes, it's me")["question"]["solved"] == ""
    assert send(quiz, "pick", "9H")["question"]["solved"]


@pytest.mark.parametrize(("said", "solved"), [("Yes, they are mine", 1), ("No, start my own", 0)])
def test_nameless_answers_from_before_a_pause_are_not_handed_in_unasked(
    sample, pause, said, solved
):
    answer(sample.exercise("winner"), "9H")
    pause()
    box = sample.hand_in()
    assert "output" not in send(box, "hand_in", "Pupil B")["form"]
    assert "1 answer was given here before a pause" in asked(box)
    reply(box, said)
    assert count(box) == f"{solved} of 6 solved"
    if not solved:
        reply(box, "No name (1 answer)")
        assert count(box) == "1 of 6 solved"


def test_a_view_in_another_kernel_follows_and_its_late_press_is_not_credited(sample):
    browser = Browser()
    box, stale = (browser.show(each) for each in (sample.progress(), sample.exercise("order")))
    other = browser.show(in_another_kernel().exercise("winner"))
    send(other, "pick", "9H")
    assert count(browser.show(box)) == "1 of 6 solved"
    send(other, "someone_else")
    send(other, "name", "Pupil B")
    scene = send(stale, "hint")
    assert (scene["note"], scene["learner"], count(box)) == ("", "Pupil B", "0 of 6 solved")


def test_clearing_asks_first_and_no_other_tab_or_browser_undoes_it(sample, folder):
    browser = Browser()
    quiz = browser.show(sample.exercise("winner"))
    send(quiz, "pick", "9H")
    old_browser = Browser(browser.storage)
    box = browser.show(in_another_kernel().progress())
    send(box, "yes")
    send(box, "clear")
    assert (count(box), "Are you sure?" in asked(box)) == ("1 of 6 solved", True)
    reply(box, "Yes, clear it")
    send(quiz, "language", "en")
    old_browser.show(quiz)
    assert (browser.storage, old_browser.storage, asked(quiz)) == ({}, {}, "")
    assert count(in_another_kernel().progress()) == "0 of 6 solved"


def test_the_next_pupil_at_a_cleared_laptop_finds_nothing_of_the_last(sample):
    quiz, puzzle, box = sample.exercise("winner"), sample.exercise("play"), sample.hand_in()
    table = Lesson("start-here").table("guided-deal")
    pager = sample.exercises()

    def solve_both():
        send(quiz, "pick", "9H")
        puzzle.play("JH", "AS")
        send(box, "hand_in", "Pupil A")
        return [(each.tries, each.hints) for each in handed_in(box).answers.values() if each]

    send(quiz, "hint")
    send(table, "open", "mozart")
    send(pager, "page", 3)
    guided = Lesson("start-here").table("guided-deal").game
    assert solve_both() == [(1, 1), (1, 0)]
    send(box, "clear")
    assert "output" not in reply(box, "Yes, clear it")["form"]
    assert (shown(quiz)["note"], puzzle.game.moves, table.game) == ("", (), guided)
    assert shown(pager)["question"]["title"].startswith("Exercise 1 ")
    assert solve_both() == [(1, 0), (1, 0)]


def test_the_browser_offers_back_a_nameless_learners_answers_and_hints(sample, folder):
    browser = Browser({"answer:x": "nonsense"})
    send(browser.show(sample.exercise("winner")), "pick", "9H")
    send(browser.show(sample.exercise("playable")), "hint")
    assert asked(browser.show(sample.exercise("order"))) == ""
    lesson = on_a_new_binder(folder)
    one, other = browser.show(lesson.exercise("order")), lesson.exercise("winner")
    assert all("remembers 2 answers" in asked(each) for each in (one, other))
    reply(one, "Restore them")
    assert (asked(other), shown(other)["question"]["solved"]) == ("", "Solved")
    answer(lesson.exercise("playable"), "9H", "JH")
    send(box := lesson.hand_in(), "hand_in", "Pupil A")
    assert [each.hints for each in handed_in(box).answers.values() if each] == [0, 1]


def test_a_new_binder_asks_which_of_the_browsers_learners_is_there(sample, folder):
    browser = Browser()
    quiz = browser.show(sample.exercise("winner"))
    for press in ("name", "Pupil A"), ("pick", "9H"), ("someone_else",), ("name", "Pupil B"):
        send(quiz, *press)
    quiz = browser.show(on_a_new_binder(folder).exercise("winner"))
    assert asked(quiz) == "Who is learning?"
    assert reply(quiz, "Pupil B")["question"]["solved"] == ""
    send(quiz, "someone_else")
    assert reply(quiz, "Pupil A")["question"]["solved"]


@pytest.mark.parametrize(("said", "solved"), [("Restore them", "Solved"), ("Forget them", "")])
def test_the_first_releases_keys_in_the_browser_are_offered(sample, said, solved):
    browser = Browser(FIRST_RELEASE)
    quiz = browser.show(sample.exercise("winner"))
    assert (reply(quiz, said)["question"]["solved"], asked(quiz)) == (solved, "")
    assert "answer:X5GH9" not in browser.storage


def test_another_pupils_progress_code_opens_their_record_and_not_into_ours(sample, folder):
    send(quiz := sample.exercise("winner"), "name", "Pupil A")
    send(quiz, "pick", "9H")
    code = shown(sample.progress())["form"]["output"]["text"]
    box = on_a_new_binder(folder).progress()
    send(box, "name", "Pupil B")
    assert send(box, "load", f"Here it is: {code}. Bye!")["learner"] == "Pupil A"
    assert count(box) == "1 of 6 solved"
    send(box, "someone_else")
    reply(box, "Pupil B")
    assert count(box) == "0 of 6 solved"


def test_a_pack_chosen_once_holds_for_that_learner_unless_a_cell_names_one(sample):
    def packs(*widgets):
        return [widget.get_state("_art")["_art"]["pack"] for widget in widgets]

    quiz, named = sample.exercise("winner"), Table(pack="french")
    send(quiz, "name", "Pupil A")
    send(Table(), "pack", "german")
    assert packs(quiz, named, Table(), Lesson("start-here").table("first-trick")) == [
        "german",
        "french",
        "german",
        "german",
    ]
    assert "acorns" in repr(Lesson("whole-deal").picture("your-hand"))
    send(quiz, "someone_else")
    assert packs(quiz) == ["french"]
    send(quiz, "pack", "four-colour")
    assert asked(quiz) == "Who is learning?"


def test_a_note_that_arrives_after_the_learner_has_changed_is_not_the_next_learners(sample):
    table, quiz = Table(), sample.exercise("winner")
    generation = send(table, "name", "Pupil A")["generation"]
    send(quiz, "someone_else")
    send(quiz, "name", "Pupil B")
    send(table, "note", [table.game.code, "Late."], generation=generation)
    assert send(table, "games")["form"]["listing"] == []


def test_work_from_while_the_file_was_unreadable_is_not_given_to_a_named_learner(sample, folder):
    send(sample.exercise("winner"), "name", "Pupil A")
    stored = (folder / FILE_NAME).read_text()
    (folder / FILE_NAME).write_text('{"version": 99}')
    quiz = in_another_kernel().exercise("winner")
    send(quiz, "name", "Pupil B")
    (folder / FILE_NAME).write_text(stored)
    assert send(quiz, "pick", "9H")["learner"] == "Pupil B"
    send(quiz, "someone_else")
    assert reply(quiz, "Pupil A")["question"]["solved"] == ""


def test_a_table_does_not_let_a_wrong_answer_in_the_file_replace_the_browsers_right_one(folder):
    def quiz():
        return Lesson("trump-order").exercise("first-trick")

    send(quiz(), "name", "Pupil A")
    named, browser = (folder / FILE_NAME).read_text(), Browser()
    send(browser.show(quiz()), "pick", "7C")
    (folder / FILE_NAME).write_text(named)
    keeper_of.cache_clear()
    wrong = next(c["face"] for c in shown(quiz())["cards"] if c["face"] != "7C")
    send(quiz(), "pick", wrong)
    browser.show(Table())
    assert shown(quiz())["question"]["solved"]


@pytest.fixture
def two_folders(sample, folder):
    """One learner's answer in two kernels that share only the browser, as over plain HTTP."""

    def start():
        browser = Browser()
        send(browser.show(sample.exercise("winner")), "pick", "9H")
        box = browser.show(sample.progress())
        other = browser.show(on_a_new_binder(folder).progress())
        reply(other, "Restore them")
        assert count(other) == "1 of 6 solved"
        return browser, box, other

    return start


@pytest.mark.parametrize("late_press", [False, True])
def test_on_the_static_site_a_clear_reaches_a_kernel_with_a_folder_of_its_own(
    two_folders, monkeypatch, late_press
):
    monkeypatch.setattr("brandeln_nb.progress.browser.MARKS_CLEARS", True)
    browser, box, other = two_folders()
    send(box, "clear")
    reply(box, "Yes, clear it")
    if late_press:
        send(other, "name", "Pupil A")
    assert (count(browser.show(other)), asked(other)) == ("0 of 6 solved", "")
    assert [key.partition(":")[0] for key in browser.storage] == ["cleared"]


def test_on_the_static_site_a_progress_code_undoes_a_clear_in_every_kernel(
    two_folders, monkeypatch
):
    monkeypatch.setattr("brandeln_nb.progress.browser.MARKS_CLEARS", True)
    browser, box, other = two_folders()
    code = shown(box)["form"]["output"]["text"]
    send(box, "clear")
    reply(box, "Yes, clear it")
    browser.show(other)
    while_cleared = dict(browser.storage)
    send(box, "load", code)
    send(box, "look", while_cleared)  # It was on its way meanwhile.
    assert count(browser.show(box)) == "1 of 6 solved"
    assert "remembers 1 answer" in asked(browser.show(other))
    assert {key.partition(":")[0] for key in browser.storage} == {"record"}


def test_a_servers_folder_is_not_cleared_by_a_mark_in_the_browser(sample):
    answer(sample.exercise("winner"), "9H")
    browser = Browser({f"cleared:{sample._keeper.read().id}": "ABCDEF"})
    assert count(browser.show(sample.progress())) == "1 of 6 solved"
