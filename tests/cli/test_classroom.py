import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from brandeln_nb import cli
from brandeln_nb.exercises.exercise_set import read_exercise_set
from tests.classroom.made_up import answering
from tests.support import ROOT

EXAMPLE = ROOT / "notebooks/teacher/example.toml"
SAMPLE = ROOT / "notebooks/teacher/sample-class.csv"


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs a teacher's command in an empty folder, and gives its status, output and errors."""
    monkeypatch.chdir(tmp_path)
    return lambda *argv: (cli.main([str(word) for word in argv]), *capsys.readouterr())


def test_help_lists_the_other_commands(capsys):
    with pytest.raises(SystemExit):
        cli.main(["--help"])
    listed = re.findall(r"(?m)^  brandeln (\w+)", capsys.readouterr().out)
    assert listed == ["check", "handouts", "report", "site", "tournament"]


def test_check_passes_a_sound_file_and_fails_another_with_the_cause(run):
    status, out, _ = run("check", EXAMPLE)
    assert (status, out.splitlines()[0]) == (0, "8 exercises are sound.")
    Path("a.toml").write_text(EXAMPLE.read_text().replace("bid = 5", "bid = 6"))
    for command in ("check", "handouts"):
        status, out, err = run(command, "a.toml")
        assert (status, out) == (1, "")
        assert err.startswith("brandeln: Exercise 'ending': The goal cannot be reached")


def test_handouts_are_those_of_the_class_notebook_unless_a_file_is_named(run):
    status, out, _ = run("handouts", "--out", "new/folder", "--language", "de")
    assert status == 0
    assert sorted(out.split()) == sorted(map(str, Path("new/folder").iterdir()))
    assert "brandeln-in-25-minuten-arbeitsblatt.html" in out
    assert "my-exercises-pupils.ipynb" in run("handouts", EXAMPLE)[1]


def test_report_prints_the_class_and_writes_its_marks(run):
    status, out, _ = run("report", SAMPLE, "--csv", "marks.csv")
    assert (status, "28 pupils" in out) == (0, True)
    assert len(Path("marks.csv").read_text("utf-8-sig").splitlines()) == 29


def test_an_unreadable_file_is_named_and_the_others_are_reported(run):
    Path("scan.pdf").write_bytes(b"%PDF-1.7")
    status, out, err = run("report", SAMPLE, "scan.pdf")
    assert (status, "28 pupils" in out, "scan.pdf" in err) == (1, True, True)


def test_a_report_keeps_its_signs_in_a_pipe_of_another_encoding():
    command = [sys.executable, "-m", "brandeln_nb", "report", SAMPLE]
    env = os.environ | {"PYTHONIOENCODING": "cp1252"}
    assert "J♦".encode() in subprocess.run(command, env=env, capture_output=True, check=True).stdout


def test_report_expands_wildcards_itself_and_says_who_is_missing(run):
    for name in "AB":
        Path(f"{name} [1].txt").write_text(answering(name).code)
    Path("class.csv").write_text("Name\nA\nB\nC\n", "utf-16")
    status, out, _ = run("report", "*.txt", "--class-list", "class.csv")
    assert (status, "2 pupils" in out, "1 of 3 on your class list: C." in out) == (0, True, True)
    assert "1 pupil," in run("report", "A [1].txt")[1]


def test_report_takes_own_exercises_by_option_or_among_the_files(run):
    Path("chat.txt").write_text(answering("A", read_exercise_set(EXAMPLE.read_text())).code)
    status, _, err = run("report", "chat.txt")
    assert (status, "Add your exercise file" in err) == (1, True)
    among = run("report", EXAMPLE, "chat.txt")
    assert among == run("report", "chat.txt", "--exercises", EXAMPLE)
    assert "1 pupil, 8 exercises" in among[1]


@pytest.mark.parametrize(
    ("argv", "cause"),
    [
        (["check", "missing.toml"], "Cannot read missing.toml"),
        (["report", "*.eml"], "Cannot read *.eml"),
        (["report", ".", "--csv", "a.csv"], "would overwrite a.csv"),
        (["report", "a.csv", "--class-list", "b.txt"], "Cannot read b.txt"),
        (["report", "a.csv", "--csv", "./a.csv"], "would overwrite a.csv"),
        (["report", "a.csv", "--csv", "a.csv/b.csv"], "Cannot write"),
    ],
)
def test_a_bad_path_gets_one_line_and_harms_no_file(argv, cause, run):
    Path("a.csv").write_bytes(SAMPLE.read_bytes())
    status, _, err = run(*argv)
    assert (status, len(err.splitlines()), cause in err) == (1, 1, True)
    assert Path("a.csv").read_bytes() == SAMPLE.read_bytes()
