"""Collects the wheels that the browser loads, and writes Pyodide's lock file for them."""

import json
import sys
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from packaging.utils import canonicalize_name, parse_wheel_filename

from brandeln_nb.hosting.site import tools
from brandeln_nb.hosting.site.runtime import content_hash

PACKAGE = Path(__file__).parents[2]
# JupyterLite's kernel asks for these by name.
KERNEL_NEEDS = ("ipython", "comm", "jedi")
# These hold only scripts for the page, which JupyterLite takes from the installed copies.
FRONT_ENDS = ("jupyterlab-widgets", "widgetsnbextension")
NOT_FOR_THE_BROWSER = {"__pycache__", "extension", "jupyter", "node_modules", "notebooks", "site"}


def needed(names: Iterable[str], python: str) -> dict[str, list[str]]:
    """Maps these packages, and all that they need in a browser, to their direct dependencies.

    pip cannot work this out: it reads a marker such as `sys_platform` for the computer it is on.
    """
    browser = {
        "sys_platform": "emscripten",
        "platform_system": "Emscripten",
        "platform_machine": "wasm32",
        "os_name": "posix",
        "python_version": python.rpartition(".")[0],
        "python_full_version": python,
    }
    found: dict[str, list[str]] = {}
    waiting = list(names)
    while waiting:
        if (name := waiting.pop()) not in found:
            needs = {canonicalize_name(need.name) for need in tools.needs(name, **browser)}
            found[name] = sorted(needs.difference(FRONT_ENDS))
            waiting += found[name]
    return found


def gather(folder: Path, stock: dict[str, Any]) -> Path:
    """Fills the folder with wheels of the installed versions, and returns their lock file.

    `stock` is Pyodide's own lock, whose wheels are on another host.
    """
    python = stock["info"]["python"]
    needs = needed([tools.PROJECT, *KERNEL_NEEDS], python)
    pins = [f"{name}=={tools.installed(name).version}" for name in needs if name != tools.PROJECT]
    # Pyodide's installer belongs to the runtime, and may be too new for the Python that runs here.
    pins.append(f"micropip=={stock['packages']['micropip']['version']}")
    pure = ["--only-binary=:all:", "--platform=any", f"--python-version={python}"]
    pip = [sys.executable, "-m", "pip", "download", "--no-deps"]
    tools.run("download the packages with pip", *pip, *pure, *pins, folder=folder)
    pack_ours(folder)
    return write_lock(folder, stock["info"], needs | {"micropip": []})


def pack_ours(folder: Path) -> Path:
    """Packs the code that is running, since an installed package has no source to build from."""
    ours = tools.installed(tools.PROJECT)
    stem = f"{PACKAGE.name}-{ours.version}"
    wheel = folder / f"{stem}-py3-none-any.whl"
    # A bare ZipInfo has a fixed date, so the same code always gives the same bytes.
    with ZipFile(wheel, "w") as archive:
        for path in sorted(PACKAGE.rglob("*")):
            name = path.relative_to(PACKAGE.parent)
            is_bundled = path.parent.name == "frontend" and path.suffix != ".py"
            if path.is_file() and not is_bundled and NOT_FOR_THE_BROWSER.isdisjoint(name.parts):
                archive.writestr(ZipInfo(name.as_posix()), path.read_bytes(), ZIP_DEFLATED)
        for part in ("METADATA", "WHEEL", "licenses/LICENSE"):
            text = ours.read_text(part) or ""
            archive.writestr(ZipInfo(f"{stem}.dist-info/{part}"), text, ZIP_DEFLATED)
    return wheel


def write_lock(folder: Path, info: object, needs: dict[str, list[str]]) -> Path:
    """Moves each wheel into a folder named by its hash, and returns a lock file named likewise."""
    entries: dict[str, object] = {}
    for wheel in sorted(folder.rglob("*.whl"), key=lambda wheel: wheel.name):
        name, version, *_ = parse_wheel_filename(wheel.name)
        content = wheel.read_bytes()
        address = f"{content_hash(content)}/{wheel.name}"
        (folder / address).parent.mkdir(exist_ok=True)
        wheel.replace(folder / address)
        entries[name] = {
            "name": name,
            "version": str(version),
            "file_name": address,
            "sha256": sha256(content).hexdigest(),
            "depends": needs[name],
            "imports": [],  # Nothing waits for an import: all is loaded as the kernel starts.
            "install_dir": "site",
            "package_type": "package",
        }
    content = json.dumps({"info": info, "packages": entries}, indent=1).encode()
    lock = folder / f"lock-{content_hash(content)}.json"
    lock.write_bytes(content)
    return lock
