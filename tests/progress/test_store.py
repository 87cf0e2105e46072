import os
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from brandeln_nb import Lesson
from brandeln_nb.progress.record import Attempts, Record
from brandeln_nb.progress.store import FILE_NAME, Progress, progress_in
from tests.support import SAMPLE
from tests.widgets.presses import answer, send

VERSION_1 = (
    '{"version":1,"answers":{"X5GH9":{"first":["AS"],"best":["9H"],"tries":2,"hints":1}},'
    '"misses":{"trump-order/trumped":1},"hints":{"X5GH9":1}}'
)


def solved(lesson, name="winner"):
    return bool(lesson.exercise(name)._scene["question"]["solved"])


def restarted():
    progress_in.cache_clear()
    return Lesson(SAMPLE)


def elsewhere(tmp_path):
    (tmp_path / "other").mkdir()
    os.chdir(tmp_path / "other")
    return Lesson(SAMPLE)


def test_progress_is_written_as_version_1_and_survives_a_restart(sample, folder):
    quiz = sample.exercise("winner")
    send(quiz, "pick", "AS")
    send(quiz, "hint")
    send(quiz, "pick", "9H")
    assert (folder / FILE_NAME).read_text() == VERSION_1
    assert solved(restarted())


def test_a_version_1_file_opens_for_good(sample, folder):
    (folder / FILE_NAME).write_text(VERSION_1)
    assert solved(sample)


def test_a_later_wrong_answer_does_not_unsolve_an_exercise(sample):
    answer(sample.exercise("winner"), "9H", "AS")
    assert solved(sample)


def test_notebooks_that_write_at_once_lose_nothing(folder):
    def notebook(n):
        progress = Progress(folder / FILE_NAME)
        for k in range(10):
            given = {f"000{n}{k}": Attempts(("AS",), ("AS",), 1, 0)}
            progress.change(lambda record, given=given: record.answers.update(given))

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(notebook, range(4)))
    assert len(Progress(folder / FILE_NAME).read().answers) == 40


@pytest.mark.parametrize("text", ["", "[]", VERSION_1[:-9], VERSION_1.replace("AS", "8S")])
def test_a_damaged_file_is_set_aside_with_a_message(sample, folder, text):
    (folder / FILE_NAME).write_text(text)
    assert "set aside as brandeln-progress.damaged-1.json" in sample.progress()._scene["warning"]
    assert (folder / "brandeln-progress.damaged-1.json").read_text() == text
    answer(sample.exercise("winner"), "9H")
    assert solved(restarted())


def test_a_file_from_a_newer_release_is_named_and_left_untouched(sample, folder):
    (folder / FILE_NAME).write_text('{"version": 2}')
    scene = answer(sample.exercise("winner"), "9H")
    assert f"{FILE_NAME} is from a newer release" in scene["warning"]
    assert scene["question"]["solved"]
    assert (folder / FILE_NAME).read_text() == '{"version": 2}'


def test_a_folder_that_cannot_be_written_still_lets_the_lesson_run(sample, monkeypatch):
    def refuse(*_):
        raise PermissionError

    with monkeypatch.context() as patch:  # File modes would not stop root.
        patch.setattr(os, "replace", refuse)
        assert "cannot be written" in answer(sample.exercise("winner"), "9H")["warning"]
        assert solved(sample)
    assert answer(sample.exercise("playable"), "9H", "JH")["warning"] == ""
    assert solved(restarted())


def test_the_overview_keeps_up_and_its_code_restores_the_answers_elsewhere(sample, tmp_path):
    desk = sample.progress()
    answer(sample.exercise("winner"), "9H")
    assert desk._scene["desk"]["marks"][0]["count"] == "1 of 6 solved"
    other = elsewhere(tmp_path)
    answer(other.exercise("winner"), "AS")
    scene = send(other.progress(), "load", desk._scene["desk"]["output"]["text"].lower())
    assert scene["story"] == "1 answer restored."
    assert solved(other)


def test_an_old_code_never_unsolves_an_exercise(sample):
    desk, quiz = sample.progress(), sample.exercise("winner")
    answer(quiz, "AS")
    old = desk._scene["desk"]["output"]["text"]
    answer(quiz, "9H")
    send(desk, "load", old)
    assert solved(sample)


def test_the_browser_offers_back_what_a_new_folder_lacks(sample, tmp_path):
    quiz = sample.exercise("winner")
    send(quiz, "pick", "9H")
    stored = quiz._storage["keep"] | {"answer:x": "nonsense"}
    assert "offer" not in send(sample.exercise("order"), "stored", stored)
    other = elsewhere(tmp_path)
    one, two = other.exercise("order"), other.exercise("winner")
    assert all("1 answer" in send(each, "stored", stored)["offer"]["title"] for each in (one, two))
    send(one, "restore")
    assert "offer" not in two._scene
    assert two._scene["question"]["solved"]


def test_clearing_asks_first(sample):
    answer(sample.exercise("winner"), "9H")
    desk = sample.progress()
    send(desk, "forget")
    assert "Are you sure?" in send(desk, "clear")["story"]
    assert solved(sample)
    send(desk, "forget")
    assert not solved(restarted())


def test_the_next_pupil_at_a_cleared_laptop_starts_afresh(sample):
    quiz, puzzle, desk = sample.exercise("winner"), sample.exercise("play"), sample.hand_in()

    def solve_both():
        send(quiz, "pick", "9H")
        puzzle.play("JH", "AS")
        return [(each.tries, each.hints) for each in sample._progress.read().answers.values()]

    send(quiz, "hint")
    assert solve_both() == [(1, 1), (1, 0)]
    for action, value in ("hand_in", "Pupil A"), ("clear", None), ("forget", None):
        send(desk, action, value)
    assert "output" not in desk._scene["desk"]
    assert (quiz._scene["note"], puzzle.game.moves) == ("", ())
    assert solve_both() == [(1, 0), (1, 0)]


def test_a_hint_counts_although_the_cell_is_run_again(sample):
    send(sample.exercise("winner"), "hint")
    send(restarted().exercise("winner"), "pick", "9H")
    assert Lesson(SAMPLE)._progress.read().answers["X5GH9"].hints == 1


def test_a_losing_card_counts_once_whether_it_is_taken_back_or_played_out(sample):
    puzzle = sample.exercise("play")
    for cards in ["AS"], ["AS", "JH"], ["JH", "AS"]:
        send(puzzle, "seek", 0)
        puzzle.play(*cards)
    [attempts] = sample._progress.read().answers.values()
    assert (attempts.first[0], attempts.best[0], attempts.tries) == ("AS", "JH", 2)


@given(
    st.integers(0, len(VERSION_1)), st.integers(0, 12), st.text('{}[]",:0-9.eE\\nul', max_size=6)
)
def test_any_damage_gives_a_record_or_a_value_error(at, cut, put):
    try:
        record = Record.loads(VERSION_1[:at] + put + VERSION_1[at + cut :])
    except ValueError:
        return
    assert Record.loads(record.dumps()) == record
