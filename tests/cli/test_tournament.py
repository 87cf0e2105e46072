import csv
import multiprocessing

import pytest

from brandeln_nb import cli, player, tournament
from brandeln_nb.classroom.contest import entry

THUMB = "from brandeln_nb import player\nchoose = player('beginner').choose\n"
LAZY = "def choose(view):\n    print('Grüße')\n    return view.legal_moves[0]\n"
DICE = "import random\ndef choose(view):\n    return random.choice(view.legal_moves)\n"


@pytest.fixture
def ranking(tmp_path, capfd):
    """Runs the command on these players, and gives what it printed and the rows that it wrote."""

    def run(players, *options):
        for name, source in players.items():
            (tmp_path / f"{name}.py").write_text(source, "utf-8-sig", newline="\r\n")
        out = tmp_path / "rows.csv"
        arguments = [str(tmp_path), "--deals", "2", "--seconds", "60", "--csv", str(out), *options]
        assert cli.main(["tournament", *arguments]) == 0
        assert multiprocessing.active_children() == []
        return capfd.readouterr(), list(csv.DictReader(out.read_text("utf-8-sig").splitlines()))

    return run


def test_it_ranks_as_the_function_does_and_writes_the_rows(ranking, tmp_path):
    (tmp_path / "._lazy.py").write_bytes(b"\0\5")
    printed, rows = ranking(
        {"=lazy": LAZY, "thumb": THUMB}, "--seed", "x", "--rules", "meyers-1905"
    )
    players = {"=lazy": lambda view: view.legal_moves[0], "thumb": player("beginner")}
    same = tournament(players, 2, against=None, seed="x", rules="meyers-1905", progress=False)
    assert printed.out == f"{same}\n"
    assert "100%" in printed.err
    assert "Grüße" not in printed.err
    assert [row["code"] for row in rows] == [row["code"] for row in same.rows()]
    assert {row["player"] for row in rows} == {"'=lazy", "thumb"}
    assert not (tmp_path / "__pycache__").exists()


def test_a_player_that_uses_chance_repeats_and_may_be_called_random(ranking):
    printed, rows = ranking({"random": DICE}, "--jobs", "1")
    assert ranking({}, "--jobs", "2")[1] == rows
    assert "A random move was made" not in printed.out


def test_each_kind_of_failure_is_named_and_the_others_finish(ranking):
    body = "import os, sys\ndef choose(view):\n    "
    players = {
        "crashes": (body + "os.abort()", "Its process ended, with the exit status"),
        "exits": (body + "sys.exit('\\x1b[2J')", "Line 3: SystemExit:  [2J"),
        "prints": (body + "while True: print('x' * 9999)", "It printed without end."),
        "asks": (body + "input()", "Line 3: EOFError"),
        "typo": ("def choose(view)", "The file could not be loaded. SyntaxError: "),
        "empty": ("", "It has no function choose(view)."),
    }
    printed, rows = ranking({name: source for name, (source, _) in players.items()} | {"ok": THUMB})
    reports = {part.partition(":")[0]: part for part in printed.out.split("\n\n")[1:]}
    assert set(reports) == set(players)
    for name, (_, cause) in players.items():
        assert cause in reports[name]
    assert [row["failures"] for row in rows if row["player"] == "ok"] == ["0"] * 8


def test_a_player_that_hangs_is_waited_for_three_times(ranking, tmp_path):
    hangs = "def choose(view):\n    while True: pass"
    starts = "open('starts.txt', 'a').write('x')\n"
    printed, _ = ranking({"hangs": starts + hangs}, "--seconds", "0.05", "--language", "de")
    assert "nicht innerhalb von 0,05 s geantwortet" in printed.out
    assert "Nach 3 verspäteten Zügen" in printed.out
    assert (tmp_path / "starts.txt").read_text() == "xxx"


def test_a_file_that_never_finishes_loading_is_named(ranking, monkeypatch):
    monkeypatch.setattr(entry, "SECONDS_TO_LOAD", 0.05)
    printed, _ = ranking({"hangs": "while True: pass"}, "--seconds", "0.01")
    assert "could not be loaded. It gave no answer within 0.05 s." in printed.out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["nowhere"], "no folder nowhere"),
        (["empty"], "holds no .py file"),
        ([".", "--csv", "a.py"], "not over the program a.py"),
        ([".", "--deals", "50000"], "Choose fewer deals"),
    ],
)
def test_a_mistake_is_named(arguments, cause, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "empty").mkdir()
    for name in "abcde":
        (tmp_path / f"{name}.py").write_text(LAZY, "utf-8")
    assert cli.main(["tournament", *arguments]) == 1
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(
    ("option", "said"),
    [("--help", "no sandbox"), ("--seconds=nan", "not between"), ("--jobs=0", "not between")],
)
def test_the_help_warns_and_a_bad_number_is_refused(option, said, capsys):
    with pytest.raises(SystemExit):
        cli.main(["tournament", ".", option])
    assert said in " ".join("".join(capsys.readouterr()).split())
