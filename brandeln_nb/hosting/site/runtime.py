"""Downloads Pyodide, which the pages and JupyterLite share."""

import tarfile
from hashlib import sha256
from pathlib import Path

from jupyterlite_pyodide_kernel.constants import PYODIDE_VERSION

from brandeln_nb.hosting.site import tools

LOADER = "pyodide.js"
LOCK = "pyodide-lock.json"
# Stock nginx has no MIME type for ".mjs", and a browser refuses a module without one.
RENAMED = {"pyodide.mjs": "pyodide.api.js", "pyodide.asm.mjs": "pyodide.asm.js"}
FILES = (*RENAMED, "pyodide.asm.wasm", "python_stdlib.zip", LOCK)


def download(work: Path) -> Path:
    """Returns a folder with Pyodide's files as npm has them."""
    wanted, folder = f"pyodide@{PYODIDE_VERSION}", work / "pyodide"
    folder.mkdir(parents=True)
    tools.run(f"download {wanted} with npm", tools.npm(), "pack", wanted, folder=work)
    with tarfile.open(work / f"pyodide-{PYODIDE_VERSION}.tgz") as archive:
        for name in FILES:
            member = archive.extractfile(f"package/{name}")
            assert member
            (folder / name).write_bytes(member.read())
    return folder


def install(downloaded: Path, site: Path) -> Path:
    """Returns the site's folder for Pyodide. Its module `LOADER` exports `loadPyodide`."""
    files = {RENAMED.get(name, name): (downloaded / name).read_bytes() for name in FILES}
    files[LOADER] = (Path(__file__).parent / "templates" / LOADER).read_bytes()
    folder = site / "assets" / f"pyodide-{content_hash(*files.values())}"
    folder.mkdir(parents=True)
    for name, data in files.items():
        (folder / name).write_bytes(data)
    return folder


def files_for_pages(installed: Path, site: Path) -> list[str]:
    """The addresses of what a live page loads. It has a standard library of its own."""
    names = LOADER, *RENAMED.values(), "pyodide.asm.wasm", LOCK
    return [(installed / name).relative_to(site).as_posix() for name in names]


def content_hash(*contents: bytes) -> str:
    """An address that holds this changes with its content, so no cache can serve an old one."""
    return sha256(b"".join(sha256(each).digest() for each in contents)).hexdigest()[:12]
