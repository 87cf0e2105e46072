import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from brandeln_nb import Lesson
from brandeln_nb.progress.folder import FILE_NAME
from brandeln_nb.progress.record import Attempts
from brandeln_nb.progress.roll import Roll
from brandeln_nb.progress.store import Progress, keeper_of
from tests.support import SAMPLE
from tests.screens.presses import answer, send, shown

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
        progress = Progress(folder)
        for k in range(10):
            given = {f"000{n}{k}": Attempts(("AS",), ("AS",), 1, 0)}
            progress.change(lambda record, given=given: record.answers.update(given))

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(notebook, range(4)))
    assert len(Progress(folder).read().answers) == 40


@pytest.mark.parametrize("text", ["", "[]", VERSION_1[:-9], VERSION_1.replace("X5GH9", "X")])
def test_a_damaged_file_is_set_aside_with_a_message(sample, folder, text):
    (folder / FILE_NAME).write_text(text)
    assert "set aside as brandeln-progress.damaged-1.json" in shown(sample.progress())["warning"]
    assert (folder / "brandeln-progress.damaged-1.json").read_text() == text
    answer(sample.exercise("winner"), "9H")
    assert solved(restarted())


def test_a_file_from_a_newer_release_is_named_and_left_untouched(sample, folder):
    (folder / FILE_NAME).write_text('{"version": 3}')
    scene = answer(sample.exercise("winner"), "9H")
    assert f"{FILE_NAME} is from a newer release" in scene["warning"]
    assert scene["question"]["solved"]
    assert (folder / FILE_NAME).read_text() == '{"version": 3}'


def test_a_folder_that_cannot_be_written_still_lets_the_lesson_run(sample, monkeypatch):
    def refuse(*_):
        raise PermissionError

    with monkeypatch.context() as patch:  # File modes would not stop root.
        patch.setattr(os, "replace", refuse)
        assert "cannot be written" in answer(sample.exercise("winner"), "9H")["warning"]
        assert solved(sample)
    assert "warning" not in answer(sample.exercise("playable"), "9H", "JH")
    assert solved(restarted())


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
    assert Lesson(SAMPLE)._progress.read().answers["X5GH9"].hints == 1


def test_a_version_1_file_opens_whole_and_is_written_on_as_version_2(sample, folder):
    (folder / FILE_NAME).write_text(VERSION_1)
    assert solved(sample)
    answer(sample.exercise("playable"), "9H", "JH")
    text = (folder / FILE_NAME).read_text()
    [record] = Roll.loads(text).learners
    assert text.startswith('{"version":2,')
    assert record.answers["X5GH9"] == Attempts(("AS",), ("9H",), 2, 1)
    assert (record.answers["0000A"].hints, record.misses["trump-order/trumped"]) == (2, 1)
    assert max(each.time for each in record.answers.values()) > 1_700_000_000


def test_a_hint_that_followed_a_wrong_answer_in_version_1_still_counts(sample, folder):
    text = VERSION_1.replace('"9H"', '"AS"').replace('{"X5GH9":1,', '{"X5GH9":3,')
    (folder / FILE_NAME).write_text(text)
    answer(sample.exercise("winner"), "9H")
    assert Progress(folder).read().answers["X5GH9"].hints == 3


def test_a_version_2_file_opens_whole_for_good(sample, folder):
    (folder / FILE_NAME).write_text(VERSION_2)
    assert solved(sample)
    assert Roll.loads(VERSION_2).dumps() == VERSION_2


def test_a_file_that_cannot_be_read_is_named_and_not_replaced(sample, folder, monkeypatch):
    def refuse(path):
        raise PermissionError(13, "Permission denied")

    (folder / FILE_NAME).write_text(VERSION_1)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "read_bytes", refuse)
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
    assert Progress(folder / "mine").read().answered == 2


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
    assert set(Progress(course).read().answers) == {"X5GH9", "0000A", "0000B"}
    assert [file.name for file in (course / "de").iterdir()] == ["brandeln-progress.merged-1.json"]


@given(
    st.sampled_from([VERSION_1, VERSION_2]),
    st.integers(0, len(VERSION_2)),
    st.integers(0, 12),
    st.text('{}[]",:0-9.eE\\nul', max_size=6),
)
def test_any_damage_gives_a_roll_or_a_value_error(text, at, cut, put):
    try:
        roll = Roll.loads(text[:at] + put + text[at + cut :])
    except ValueError:
        return
    assert Roll.loads(roll.dumps()) == roll
