import errno
import json
import os
import re
import signal
import socket
import subprocess
import sys
import threading
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest

from brandeln_nb import __version__, cli
from brandeln_nb.course import folder as course
from brandeln_nb.exercises.exercise_set import read_exercise_set
from tests.classroom.made_up import answering
from tests.support import ROOT


@pytest.fixture
def source(tmp_path, monkeypatch):
    folder = tmp_path / "shipped"
    folder.mkdir()
    (folder / course.FIRST_NOTEBOOK).write_text("shipped")
    monkeypatch.setattr(course, "shipped_folder", lambda: folder)
    monkeypatch.chdir(tmp_path)
    return folder


@pytest.fixture
def lab(source, monkeypatch):
    """The arguments that JupyterLab would have been started with."""
    arguments = []
    monkeypatch.setattr(cli, "_run_lab", arguments.extend)
    return arguments


@pytest.mark.parametrize(
    ("argv", "folder", "options"),
    [
        ([], "brandeln-course", []),
        (["Übung für 7b"], "Übung für 7b", []),
        (["--port", "9999"], "brandeln-course", ["--port", "9999"]),
        (["--port=9999"], "brandeln-course", ["--port=9999"]),
        (["mine", "--port", "9999"], "mine", ["--port", "9999"]),
        (["--port", "9999", "mine"], "mine", ["--port", "9999"]),
        (["--port=9999", "mine"], "mine", ["--port=9999"]),
        (["--no-browser", "mine", "-y"], "mine", ["--no-browser", "-y"]),
        (["--custom-css", "mine"], "mine", ["--custom-css"]),
    ],
)
def test_the_folder_is_told_from_lab_options_and_their_values(argv, folder, options, lab, tmp_path):
    assert cli.main(argv) == 0
    assert (tmp_path / folder / course.FIRST_NOTEBOOK).read_text() == "shipped"
    assert lab[0] == f"--ServerApp.root_dir={tmp_path / folder}"
    assert lab[1 + len(cli.LAB_DEFAULTS) :] == options


def test_a_tilde_means_the_home_folder(lab, tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    cli.main(["~/cards"])
    assert (tmp_path / "home" / "cards" / course.FIRST_NOTEBOOK).is_file()


@pytest.mark.parametrize(
    "option", [["--LabApp.default_url=/lab"], ["--LabApp.default_url", "/lab"]]
)
def test_a_given_option_replaces_our_default(option, lab):
    cli.main(option)
    assert [word for word in lab if "default_url" in word] == option[:1]


def test_kept_files_are_named_with_the_way_to_a_fresh_copy(lab, capsys):
    cli.main([])
    assert "Kept" not in capsys.readouterr().out
    Path(cli.DEFAULT_FOLDER, course.FIRST_NOTEBOOK).write_text("mine")
    cli.main([])
    assert re.search(r"Kept .*00-start-here\.ipynb.*rename or delete", capsys.readouterr().out)


def test_renewed_files_are_named_with_the_place_of_the_old_copies(lab, source, capsys, monkeypatch):
    cli.main([])
    monkeypatch.setattr(course, "RELEASED", source.parent / "released.txt")
    course.RELEASED.write_text(course.fingerprint(Path(course.FIRST_NOTEBOOK), b"shipped"))
    (source / course.FIRST_NOTEBOOK).write_text("newer")
    cli.main([])
    assert re.search(r"Renewed .*00-start-here\.ipynb.*earlier-notebooks", capsys.readouterr().out)


@pytest.mark.parametrize(
    ("argv", "cause"),
    [
        (["a-file"], "a file is in the way"),
        (["a-file/inside"], "a file is in the way"),
        (["my", "course"], "in quotes"),
        (["--notebook-dir", "mine"], "brandeln FOLDER"),
    ],
)
def test_a_bad_folder_gets_one_line_and_no_lab(argv, cause, lab, capsys):
    Path("a-file").touch()
    assert cli.main(argv) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line
    assert not lab


def test_an_unwritable_folder_gets_one_line(lab, tmp_path, monkeypatch, capsys):
    # Permission bits would not stop root, who runs CI.
    def refuse(*args, **kwargs):
        raise PermissionError(errno.EACCES, "Permission denied")

    monkeypatch.setattr(Path, "mkdir", refuse)
    assert cli.main(["mine"]) == 1
    assert capsys.readouterr().err == (
        f"brandeln: cannot copy the course to {tmp_path / 'mine'}: Permission denied\n"
    )


@pytest.mark.parametrize(
    ("option", "answer"), [("--help", "[FOLDER]"), ("--version", f"brandeln {__version__}")]
)
def test_help_and_version_neither_load_jupyter_nor_copy(option, answer, tmp_path):
    command = [sys.executable, "-X", "importtime", "-m", "brandeln_nb", option]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert answer in done.stdout
    assert not re.search("jupyter|widget", done.stderr)
    assert not list(tmp_path.iterdir())


@pytest.fixture
def server(request, source, tmp_path):
    """A real JupyterLab, on a terminal or not, for a user who has another "python3" kernel."""
    pty = pytest.importorskip("pty")
    foreign = tmp_path / "data" / "kernels" / "python3"
    foreign.mkdir(parents=True)
    (foreign / "kernel.json").write_text('{"argv": ["other"], "display_name": "Other"}')
    env = os.environ | {
        "JUPYTER_CONFIG_DIR": str(tmp_path / "config"),
        "JUPYTER_DATA_DIR": str(tmp_path / "data"),
        "JUPYTER_PREFER_ENV_PATH": "0",
    }
    script = (
        "import pathlib, sys; from brandeln_nb import cli;"
        "from brandeln_nb.course import folder as course;"
        f"course.shipped_folder = lambda: pathlib.Path({str(source)!r}); sys.exit(cli.main())"
    )
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [sys.executable, "-c", script, "--no-browser", "--allow-root", f"--port={port}"]
    keyboard, terminal = pty.openpty()
    stdin = terminal if request.param == "terminal" else subprocess.DEVNULL
    with subprocess.Popen(
        command, env=env, stdin=stdin, stderr=subprocess.PIPE, text=True
    ) as process:
        watchdog = threading.Timer(120, process.kill)
        watchdog.start()
        yield process
        watchdog.cancel()
        process.kill()
    os.close(keyboard)
    os.close(terminal)


def wait_until_listening(server, port):
    # Jupyter prints its address a moment before it listens there.
    while server.poll() is None:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return


@pytest.mark.parametrize(
    ("server", "stop"),
    [("terminal", "SIGINT"), ("script", "SIGINT"), ("script", "SIGTERM")],
    indirect=["server"],
)
def test_lab_serves_the_course_behind_a_token_until_a_signal_stops_it(stop, server, tmp_path):
    url = re.compile(r"http://127\.0\.0\.1:(\d+)(\S*)(\?token=\w+)")
    port, path, token = next(filter(None, map(url.search, server.stderr))).groups()
    wait_until_listening(server, int(port))
    host = f"http://127.0.0.1:{port}"
    get = build_opener(ProxyHandler({})).open

    assert path == f"/lab/tree/{course.FIRST_NOTEBOOK}"
    with pytest.raises(HTTPError, match="403"):
        get(f"{host}/api/contents")
    files = json.load(get(f"{host}/api/contents{token}"))["content"]
    assert [file["name"] for file in files] == [course.FIRST_NOTEBOOK]
    kernel = json.load(get(f"{host}/api/kernelspecs/python3{token}"))["spec"]
    assert kernel["argv"][0] in ("python", sys.executable)  # Jupyter reads the one as the other.
    assert cli.NEWS_PLUGIN in get(f"{host}{path}{token}").read().decode()

    server.send_signal(getattr(signal, stop))
    log = server.stderr.read()
    assert "Shutting down" in log
    assert "Traceback" not in log
    assert server.wait() == 0
    assert not list(tmp_path.rglob("jpserver-*"))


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
    assert listed == ["check", "handouts", "report", "site"]


def test_check_passes_a_sound_file_and_fails_another_with_the_cause(run):
    status, out, _ = run("check", EXAMPLE)
    assert (status, out.splitlines()[0]) == (0, "6 exercises are sound.")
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
    assert (status, "27 pupils" in out) == (0, True)
    assert len(Path("marks.csv").read_text("utf-8-sig").splitlines()) == 28


def test_an_unreadable_file_is_named_and_the_others_are_reported(run):
    Path("scan.pdf").write_bytes(b"%PDF-1.7")
    status, out, err = run("report", SAMPLE, "scan.pdf")
    assert (status, "27 pupils" in out, "scan.pdf" in err) == (1, True, True)


def test_a_report_keeps_its_signs_in_a_pipe_of_another_encoding():
    command = [sys.executable, "-m", "brandeln_nb", "report", SAMPLE]
    env = os.environ | {"PYTHONIOENCODING": "cp1252"}
    assert "J♦".encode() in subprocess.run(command, env=env, capture_output=True, check=True).stdout


def test_report_takes_own_exercises_by_option_or_among_the_files(run):
    Path("chat.txt").write_text(answering("A", read_exercise_set(EXAMPLE.read_text())).code)
    status, _, err = run("report", "chat.txt")
    assert (status, "Add your exercise file" in err) == (1, True)
    among = run("report", EXAMPLE, "chat.txt")
    assert among == run("report", "chat.txt", "--exercises", EXAMPLE)
    assert "1 pupil, 6 exercises" in among[1]


@pytest.mark.parametrize(
    ("argv", "cause"),
    [
        (["check", "missing.toml"], "Cannot read missing.toml"),
        (["report", "."], "Cannot read ."),
        (["report", "a.csv", "--csv", "./a.csv"], "would overwrite a.csv"),
        (["report", "a.csv", "--csv", "a.csv/b.csv"], "Cannot write"),
    ],
)
def test_a_bad_path_gets_one_line_and_harms_no_file(argv, cause, run):
    Path("a.csv").write_bytes(SAMPLE.read_bytes())
    status, _, err = run(*argv)
    assert (status, len(err.splitlines()), cause in err) == (1, 1, True)
    assert Path("a.csv").read_bytes() == SAMPLE.read_bytes()
