import errno
import json
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from brandeln_nb import Game, Lesson, Table, show
from brandeln_nb.progress import file
from brandeln_nb.progress.changes import RecordRestored, SettingChanged
from brandeln_nb.progress.folder import FILE_NAME
from brandeln_nb.progress.formats import read_roster, with_changes, write_change
from brandeln_nb.progress.keeper import RecordKeeper, keeper_of
from brandeln_nb.progress.record import Attempts, Dated, Record
from brandeln_nb.progress.roster import Roster
from tests.screens.presses import Browser, answer, send, shown
from tests.support import SAMPLE

VERSION_1 = (
    '{"version":1,"answers":{"X5GH9":{"first":["AS"],"best":["9H"],"tries":2,"hints":1}},'
    '"misses":{"trump-order/trumped":1},"hints":{"X5GH9":1,"0000A":2}}'
)
VERSION_2 = (
    '{"version":2,"learners":[{"answers":{"X5GH9":{"first":["AS"],"best":["9H"],"tries":2,'
    '"hints":1,"time":1798000000},"0000A":{"first":["hearts"],"best":["1/4"],"tries":2,"hints":0,'
    '"time":1798000060}},"misses":{"trump-order/trumped":1},"kept":{"setting:pack":[1798000000.5,'
    '"german"]},"id":"7ZK0MA","name":"Pupil A","seen":1798000060},{"answers":{},"misses":{},'
    '"kept":{},"id":"000001","name":"Pupil B","seen":0}],"gone":["000002"],"turn":3}'
)
VERSION_3 = (
    '{"version":3,"edition":"Q2M4X7","changes":[\n'
    '{"entries":{"000001":{"name":"Pupil B"},"7ZK0MA":{"name":"Pupil A","miss:payout/exact":2,'
    '"answer:X5GH9":{"first":["AS"],"best":["9H"],"tries":2,"hints":1,"time":1798000000}}},'
    '"learners":["000001","7ZK0MA"],"removed":["000002"],"generation":2}\n'
    ',{"entries":{},"learners":["7ZK0MA","000001"],"removed":["000002"],"generation":3}\n'
    ',{"entries":{"7ZK0MA":{"seen":1798000060,"miss:payout/exact":null,"miss:trump-order/trumped":1,'
    '"answer:0000A":{"first":["hearts"],"best":["1/4"],"tries":2,"hints":0,"time":1798000060},'
    '"setting:pack":[1798000000.5,"german"]}}}\n]}'
)
IN_THE_BROWSER = {
    "record:7ZK0MA:name": '"Pupil A"',
    "record:7ZK0MA:seen": "1798000060",
    "record:7ZK0MA:answer:X5GH9": '{"first":["AS"],"best":["9H"],"tries":2,"hints":1,'
    '"time":1798000000}',
    "record:7ZK0MA:answer:0000A": '{"first":["hearts"],"best":["1/4"],"tries":2,"hints":0,'
    '"time":1798000060}',
    "record:7ZK0MA:miss:trump-order/trumped": "1",
    "record:7ZK0MA:setting:pack": '[1798000000.5,"german"]',
}
PUPIL_A = Record(
    answers={
        "X5GH9": Attempts(("AS",), ("9H",), 2, 1, 1798000000),
        "0000A": Attempts(("hearts",), ("1/4",), 2, 0, 1798000060),
    },
    misses={"trump-order/trumped": 1},
    settings={"pack": Dated(1798000000.5, "german")},
    id="7ZK0MA",
    name="Pupil A",
    last_press=1798000060,
)
PUPILS = Roster((PUPIL_A, Record(id="000001", name="Pupil B")), ("000002",), 3)


def solved(lesson, name="winner"):
    return bool(shown(lesson.exercise(name))["question"]["solved"])


def restarted():
    keeper_of.cache_clear()
    return Lesson(SAMPLE)


def elsewhere(tmp_path):
    (tmp_path / "other").mkdir()
    os.chdir(tmp_path / "other")
    return Lesson(SAMPLE)


def test_a_later_wrong_answer_does_not_unsolve_an_exercise(sample):
    answer(sample.exercise("winner"), "9H", "AS")
    assert solved(sample)


def test_notebooks_that_write_at_once_lose_nothing(folder):
    def notebook(n):
        keeper = RecordKeeper(folder)
        for k in range(10):
            given = {f"000{n}{k}": Attempts(("AS",), ("AS",), 1, 0)}
            keeper.apply([RecordRestored(Record(given), {})])
            keeper.save()

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(notebook, range(4)))
    assert len(RecordKeeper(folder).read().answers) == 40


@pytest.mark.parametrize("text", ["", "[]", VERSION_1[:-9], VERSION_1.replace("X5GH9", "X")])
def test_a_damaged_file_is_set_aside_with_a_message(sample, folder, text):
    (folder / FILE_NAME).write_text(text)
    assert "set aside as brandeln-progress.damaged-1.json" in shown(sample.progress())["warning"]
    assert (folder / "brandeln-progress.damaged-1.json").read_text() == text
    answer(sample.exercise("winner"), "9H")
    assert solved(restarted())


def test_a_file_from_a_newer_release_is_named_and_left_untouched(sample, folder):
    (folder / FILE_NAME).write_text('{"version": 4}')
    scene = answer(sample.exercise("winner"), "9H")
    assert f"{FILE_NAME} is from a newer release" in scene["warning"]
    assert scene["question"]["solved"]
    assert (folder / FILE_NAME).read_text() == '{"version": 4}'


@pytest.fixture
def no_pauses(monkeypatch):
    monkeypatch.setattr(file, "RETRY_PAUSES", (0, 0, 0))


@pytest.mark.parametrize("cause", [errno.EACCES, errno.ENOSPC])
def test_a_failed_write_is_told_with_its_cause_and_made_up_for(
    sample, monkeypatch, no_pauses, cause
):
    def refuse(*_):
        raise OSError(cause, os.strerror(cause))

    with monkeypatch.context() as patch:  # File modes would not stop root.
        patch.setattr(os, "replace", refuse)
        assert f"({os.strerror(cause)})" in answer(sample.exercise("winner"), "9H")["warning"]
        assert solved(sample)
    assert "warning" not in answer(sample.exercise("playable"), "9H", "JH")
    assert solved(restarted())


def test_a_file_that_another_process_holds_open_for_a_moment_is_replaced(
    sample, monkeypatch, no_pauses
):
    refusals, replace = [PermissionError(13, "Access is denied")] * 2, os.replace

    def as_on_windows(*paths):
        if refusals:
            raise refusals.pop()
        replace(*paths)

    monkeypatch.setattr(os, "replace", as_on_windows)
    assert "warning" not in answer(sample.exercise("winner"), "9H")
    assert (refusals, solved(restarted())) == ([], True)


def test_a_picture_changes_no_file(sample, folder):
    (folder / FILE_NAME).write_text("damaged")
    for picture in Game.deal(1), show("JH"), Lesson("whole-deal").picture("your-hand"):
        assert picture._repr_html_().startswith("<img")
    assert {each.name: each.read_text() for each in folder.iterdir()} == {FILE_NAME: "damaged"}


def test_an_answer_is_in_the_file_before_it_is_shown_as_right(sample, folder):
    quiz, stored = sample.exercise("winner"), []
    quiz.observe(lambda _: stored.append(RecordKeeper(folder).read().answered), "_shown")
    send(quiz, "pick", "9H")
    assert stored == [1]


def test_a_press_adds_a_line_and_sends_the_browser_only_what_it_changed(sample, folder):
    many = {f"{n:05}": Attempts(("AS",), ("AS",), 1, 0) for n in range(3000)}
    sample._keeper.apply([RecordRestored(Record(many), {})])
    sample._keeper.save()
    quiz, box = (Browser().show(each) for each in (sample.exercise("winner"), sample.progress()))
    before, sent = (folder / FILE_NAME).read_bytes(), []
    quiz.send = sent.append
    send(quiz, "pick", "9H")
    after = (folder / FILE_NAME).read_bytes()
    assert (after.startswith(before[:-2]), len(after) - len(before) < 300) == (True, True)
    assert len(json.dumps([sent, quiz._shown, box._shown])) < 6000
    assert send(box, "show_code")["form"]["output"]["text"].startswith("BP2")


def test_the_file_is_written_anew_before_it_outgrows_what_it_holds(folder, monkeypatch):
    monkeypatch.setattr(file, "MOST_GROWTH", 1000)
    writer, reader = RecordKeeper(folder), RecordKeeper(folder)
    for n in range(100):
        writer.apply([SettingChanged("pack", str(n))])
        writer.save()
        assert reader.read().setting("pack") == str(n)
        assert len((folder / FILE_NAME).read_bytes()) < 1500


def test_a_line_that_a_crash_cut_off_costs_only_that_change(sample, folder):
    answer(sample.exercise("winner"), "9H")
    answer(sample.exercise("playable"), "9H", "JH")
    (folder / FILE_NAME).write_bytes((folder / FILE_NAME).read_bytes()[:-20])
    lesson = restarted()
    assert (solved(lesson), solved(lesson, "playable")) == (True, False)
    answer(lesson.exercise("playable"), "9H", "JH")
    assert read_roster((folder / FILE_NAME).read_bytes()).current.answered == 2


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: json.dumps(json.loads(text), indent=2).encode(),
        lambda text: json.dumps(json.loads(text)).encode("utf-16"),
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode() + b"\n",
    ],
    ids=["laid out", "one line", "from Windows", "a last line break"],
)
def test_a_file_that_an_editor_has_saved_opens_and_is_written_on(sample, folder, saved):
    answer(sample.exercise("winner"), "9H")
    send(sample.exercise("order"), "hint")
    (folder / FILE_NAME).write_bytes(saved((folder / FILE_NAME).read_text()))
    assert "warning" not in answer(sample.exercise("playable"), "9H", "JH")
    assert len(read_roster((folder / FILE_NAME).read_bytes()).current.answers) == 3


def test_an_older_copy_of_the_file_that_is_put_back_is_read_as_it_is(sample, folder):
    answer(sample.exercise("winner"), "9H")
    older = (folder / FILE_NAME).read_bytes()
    answer(sample.exercise("playable"), "9H", "JH")
    (folder / FILE_NAME).write_bytes(older)
    assert (solved(sample), solved(sample, "playable")) == (True, False)


def test_a_cleared_learner_leaves_no_trace_in_the_file(sample, folder):
    send(quiz := sample.exercise("winner"), "name", "Pupil A")
    send(quiz, "pick", "9H")
    send(quiz, "clear")
    send(quiz, "yes")
    assert [word for word in ("Pupil", "9H") if word in (folder / FILE_NAME).read_text()] == []


def test_the_overview_keeps_up_and_its_code_restores_the_answers_elsewhere(sample, tmp_path):
    box = sample.progress()
    answer(sample.exercise("winner"), "9H")
    assert shown(box)["form"]["lessons"][0]["count"] == "1 of 6 solved"
    other = elsewhere(tmp_path)
    answer(other.exercise("winner"), "AS")
    scene = send(other.progress(), "load", shown(box)["form"]["output"]["text"].lower())
    assert scene["story"] == "1 answer restored."
    assert solved(other)


def test_an_old_code_never_unsolves_an_exercise(sample):
    box, quiz = sample.progress(), sample.exercise("winner")
    answer(quiz, "AS")
    old = shown(box)["form"]["output"]["text"]
    answer(quiz, "9H")
    send(box, "load", old)
    assert solved(sample)


def test_a_hint_counts_although_the_cell_is_run_again(sample):
    send(sample.exercise("winner"), "hint")
    send(restarted().exercise("winner"), "pick", "9H")
    assert Lesson(SAMPLE)._keeper.read().answers["X5GH9"].hints == 1


def test_a_version_1_file_opens_whole_and_is_written_on_as_version_3(sample, folder):
    (folder / FILE_NAME).write_text(VERSION_1)
    assert solved(sample)
    answer(sample.exercise("playable"), "9H", "JH")
    text = (folder / FILE_NAME).read_text()
    [record] = read_roster(text).learners
    assert text.startswith('{"version":3,')
    assert record.answers["X5GH9"] == Attempts(("AS",), ("9H",), 2, 1)
    assert (record.answers["0000A"].hints, record.misses["trump-order/trumped"]) == (2, 1)
    assert max(each.time for each in record.answers.values()) > 1_700_000_000


def test_a_hint_that_followed_a_wrong_answer_in_version_1_still_counts(sample, folder):
    text = VERSION_1.replace('"9H"', '"AS"').replace('{"X5GH9":1,', '{"X5GH9":3,')
    (folder / FILE_NAME).write_text(text)
    answer(sample.exercise("winner"), "9H")
    assert RecordKeeper(folder).read().answers["X5GH9"].hints == 3


def test_a_version_2_file_opens_whole_for_good(sample, folder):
    (folder / FILE_NAME).write_text(VERSION_2)
    assert solved(sample)
    assert read_roster(VERSION_2) == PUPILS


def test_a_version_3_file_and_its_browser_copy_open_whole_for_good(folder):
    (folder / FILE_NAME).write_text(VERSION_3)
    assert read_roster(VERSION_3) == PUPILS
    browser = Browser()
    browser.show(Table())
    assert browser.storage == IN_THE_BROWSER
    keeper = RecordKeeper(folder / "new")
    keeper.read_browser(IN_THE_BROWSER, dict)
    assert keeper.progress.browser_only == PUPILS.learners[:1]


def test_a_file_that_cannot_be_read_is_named_and_not_replaced(sample, folder, monkeypatch):
    def refuse(path, mode):
        raise PermissionError(13, "Permission denied")

    (folder / FILE_NAME).write_text(VERSION_1)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", refuse)
        scene = answer(sample.exercise("playable"), "9H", "JH")
        assert f"{FILE_NAME} cannot be read (Permission denied)" in scene["warning"]
    assert (folder / FILE_NAME).read_text() == VERSION_1
    assert "warning" not in answer(sample.exercise("order"), "JH", "7H", "AH", "AC", "KS")
    assert all(solved(restarted(), name) for name in ("winner", "playable", "order"))


@pytest.fixture
def course(folder, monkeypatch):
    (folder / "course" / "de").mkdir(parents=True)
    (folder / "course" / "00-start-here.ipynb").touch()
    monkeypatch.chdir(folder / "course")
    return folder / "course"


@pytest.mark.parametrize("working_in", ["course", "."])
def test_a_folder_that_is_renamed_under_a_lesson_keeps_one_record(course, folder, working_in):
    lesson = Lesson(SAMPLE)
    answer(lesson.exercise("winner"), "9H")
    os.chdir(folder / working_in)
    course.rename(folder / "mine")
    answer(lesson.exercise("playable"), "9H", "JH")
    assert not course.exists()
    assert RecordKeeper(folder / "mine").read().answered == 2


def test_a_notebook_keeps_to_its_course_after_a_chdir(course, folder, monkeypatch):
    shell = SimpleNamespace(starting_dir=str(course / "de"))
    monkeypatch.setitem(sys.modules, "IPython", SimpleNamespace(get_ipython=lambda: shell))
    os.chdir(folder)
    answer(Lesson(SAMPLE).exercise("winner"), "9H")
    assert list(folder.rglob(FILE_NAME)) == [course / FILE_NAME]


@pytest.mark.parametrize("right_in", [".", "de"])
def test_the_german_notebooks_file_is_merged_and_the_right_answer_wins(course, right_in):
    wrong = VERSION_1.replace('"9H"', '"AS"').replace('"tries":2', '"tries":5')
    for place in (".", "de"):
        text = VERSION_1 if place == right_in else wrong.replace("0000A", "0000B")
        (course / place / FILE_NAME).write_text(text)
    os.chdir(course / "de")
    assert solved(Lesson(SAMPLE))
    assert set(RecordKeeper(course).read().answers) == {"X5GH9", "0000A", "0000B"}
    assert [file.name for file in (course / "de").iterdir()] == ["brandeln-progress.merged-1.json"]


@given(
    st.sampled_from([VERSION_1, VERSION_2, VERSION_3]),
    st.integers(0, len(VERSION_2)),
    st.integers(0, 12),
    st.text('{}[]",:0-9.eE\\nul', max_size=6),
)
def test_any_damage_gives_a_roster_or_a_value_error(text, at, cut, put):
    try:
        roster = read_roster(text[:at] + put + text[at + cut :])
    except ValueError:
        return
    assert with_changes(Roster(), f"[{write_change(None, roster)}]") == roster
