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
    monkeypatch.setattr(cli.lab, "_run_lab", arguments.extend)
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
    assert lab[2 + len(cli.lab.LAB_DEFAULTS) :] == options


@pytest.mark.parametrize("argv", [["--language", "de", "mine"], ["mine", "--language=de"]])
def test_the_language_chooses_the_first_page(argv, lab, tmp_path):
    assert cli.main(argv) == 0
    assert lab[:2] == [
        f"--ServerApp.root_dir={tmp_path / 'mine'}",
        "--LabApp.default_url=/lab/tree/de/00-hier-anfangen.ipynb",
    ]
    assert len(lab) == 2 + len(cli.lab.LAB_DEFAULTS)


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
    Path(cli.lab.DEFAULT_FOLDER, course.FIRST_NOTEBOOK).write_text("mine")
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
        # jsonschema does without this optional parser, whose import takes half of a server's start.
        "import pathlib, sys; sys.modules['rfc3987_syntax'] = None; from brandeln_nb import cli;"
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
    assert cli.lab.NEWS_PLUGIN in get(f"{host}{path}{token}").read().decode()

    server.send_signal(getattr(signal, stop))
    log = server.stderr.read()
    assert "Shutting down" in log
    assert "Traceback" not in log
    assert server.wait() == 0
    assert not list(tmp_path.rglob("jpserver-*"))
