"""Collects the licence notices of the third-party software that the site contains."""

import re
import sysconfig
from collections.abc import Iterator
from email import message_from_bytes
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

from jupyterlite_pyodide_kernel.constants import PYODIDE_VERSION

from brandeln_nb.hosting.site import tools

LICENCE_FILE = re.compile(r"(^|/|-)(LICEN[CS]E|COPYING|NOTICE)[^/]*$")
PYODIDE = f"""\
Pyodide is under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
It is passed on unchanged. Its source, with that of the libraries built into it, is at
https://github.com/pyodide/pyodide/tree/{PYODIDE_VERSION}"""
PYTHON = "Pyodide holds Python, under the PSF License: https://docs.python.org/3/license.html"


class Notice(NamedTuple):
    name: str
    text: str


def notices(lite: Path) -> Iterator[Notice]:
    yield Notice(f"Pyodide {PYODIDE_VERSION}", PYODIDE)
    python = Path(sysconfig.get_path("stdlib")).glob("LICENSE.txt")
    yield Notice("Python", "\n\n".join([PYTHON, *(path.read_text("utf-8") for path in python)]))
    for name in ("jupyterlite-core", "jupyterlab-widgets"):
        package = tools.installed(name)
        files = (f for f in package.files or () if LICENCE_FILE.search(f.as_posix()))
        yield Notice(f"{name} {package.version}", "\n\n".join(f.read_text("utf-8") for f in files))
    bundled = lite / "extensions" / tools.PROJECT / "NOBLE-HASHES-LICENSE"
    yield Notice("noble-hashes", bundled.read_text("utf-8"))
    yield from map(_wheel_notice, sorted(lite.rglob("*.whl"), key=lambda wheel: wheel.name))


def script_lists(lite: Path) -> list[str]:
    """Returns the files in which JupyterLite and its extensions list their scripts' licences."""
    found = lite.rglob("third-party-licenses.json")
    return sorted(path.relative_to(lite.parent).as_posix() for path in found)


def _wheel_notice(wheel: Path) -> Notice:
    with ZipFile(wheel) as archive:
        names = archive.namelist()
        about = message_from_bytes(
            archive.read(next(name for name in names if name.endswith(".dist-info/METADATA")))
        )
        texts = [archive.read(n).decode(errors="replace") for n in names if LICENCE_FILE.search(n)]
    named = about["License-Expression"] or about["License"] or ""
    return Notice(f"{about['Name']} {about['Version']}", "\n\n".join([named, *texts]).strip())
