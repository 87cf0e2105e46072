"""Runs `brandeln [FOLDER]`. JupyterLab is imported late, so that `--help` answers at once."""

import os
import signal
import sysconfig
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from brandeln_nb import hosting
from brandeln_nb.course import folder as course
from brandeln_nb.exercises.contents import START, notebook_of

DEFAULT_FOLDER = "brandeln-course"
NEWS_PLUGIN = "@jupyterlab/apputils-extension:announcements"

LAB_DEFAULTS = {
    # Ctrl-C stops the server without asking.
    "--ServerApp.answer_yes": "True",
    # These keep JupyterLab from contacting other hosts.
    "--LabApp.news_url": "None",
    "--LabApp.check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager": "readonly",
}

HELP = f"""\
Copy the Brandeln course to FOLDER (default: ./{DEFAULT_FOLDER}) and open it in
JupyterLab. Missing files are restored, and notebooks of an earlier release
renewed; none is ever overwritten. Press Ctrl-C to stop."""


def run(argv: Sequence[str], language: str) -> None:
    """Copy the course, then run JupyterLab on it until it is stopped."""
    folder, options = _split(argv)
    given = {option.partition("=")[0] for option in options}
    if given & {"--notebook-dir", "--ServerApp.root_dir"}:
        raise ValueError("name the folder without an option: brandeln FOLDER")
    _copy_course(folder)
    # A file argument would be missing from the URL that JupyterLab prints.
    ours = {"--LabApp.default_url": f"/lab/tree/{notebook_of(START, language)}"} | LAB_DEFAULTS
    # JupyterLab refuses an option that is given twice.
    defaults = [f"{name}={value}" for name, value in ours.items() if name not in given]
    _run_lab([f"--ServerApp.root_dir={folder}", *defaults, *options])


def _split(argv: Sequence[str]) -> tuple[Path, list[str]]:
    """Separate the folder argument from JupyterLab's options and their values."""
    from jupyterlab.labapp import LabApp

    folders, options = [], []
    wants_value = False
    for word in argv:
        if word.startswith("-"):
            options.append(word)
            wants_value = "=" not in word and word.lstrip("-") not in LabApp.flags
        elif wants_value:
            options.append(word)
            wants_value = False
        else:
            folders.append(word)
    if len(folders) > 1:
        raise ValueError(
            f"expected one folder, got {', '.join(folders)}; put a name with spaces in quotes"
        )
    # Windows shells, and any shell inside quotes, leave "~" to the program.
    return Path(os.path.expanduser(folders[0] if folders else DEFAULT_FOLDER)).absolute(), options


def _copy_course(folder: Path) -> None:
    try:
        copied = course.copy_course(course.shipped_folder(), folder)
    except (FileExistsError, NotADirectoryError) as error:
        raise ValueError(
            f"cannot make the folder {error.filename}: a file is in the way; name another folder"
        ) from error
    except OSError as error:
        raise ValueError(
            f"cannot copy the course to {folder}: {error.strerror or error}"
        ) from error
    if copied.renewed:
        print(
            f"Renewed from an earlier release: {', '.join(map(str, copied.renewed))}. "
            f"Your answers are kept, and the old copies are in {copied.earlier}."
        )
    if edited := ", ".join(map(str, copied.edited)):
        print(
            f"Kept your files that differ from the shipped ones: {edited}. "
            "For a fresh copy, rename or delete a file and run this command again."
        )
    print(f"Opening the course in {folder}. Press Ctrl-C here to stop.", flush=True)


def _run_lab(argv: list[str]) -> None:
    # Prefer this environment's kernels and extensions to those in the user's home folder.
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"
    # Add our extension, and a kernel that starts without importing from the notebook's folder.
    paths = [str(hosting.JUPYTER), os.environ.get("JUPYTER_PATH")]
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, paths))
    # Make "!pip" in a cell use this environment, even if it is not activated.
    os.environ["PATH"] = os.pathsep.join([sysconfig.get_path("scripts"), *os.get_exec_path()])

    from jupyterlab.labapp import LabApp

    LabApp.serverapp_config = {"tornado_settings": {"page_config_hook": _configure_page}}
    # Off a terminal, JupyterLab shuts its kernels down on SIGTERM but not on SIGINT.
    signal.signal(signal.SIGINT, lambda *_: signal.raise_signal(signal.SIGTERM))
    # Run the server in this process, so that signals reach it directly.
    LabApp.launch_instance(argv)  # type: ignore[no-untyped-call]


def _configure_page(_handler: object, page: dict[str, Any]) -> dict[str, Any]:
    """Run lesson cells automatically, and hide the news and rebuild pop-ups. No flag does so."""
    disabled = [*page.get("disabledExtensions", []), NEWS_PLUGIN]
    return page | hosting.SWITCH | {"disabledExtensions": disabled, "buildCheck": False}
