"""Builds JupyterLite with the site's own Python and packages, so it needs no other host."""

import json
import os
import shutil
import sys
from pathlib import Path

from jupyter_core.paths import jupyter_path
from jupyterlite_pyodide_kernel.constants import PYODIDE_KERNEL_PLUGIN_ID

from brandeln_nb import hosting
from brandeln_nb.hosting.site import lite_edition, runtime, tools, wheels

PACKAGES = "packages"  # The folder of the wheels and their lock file.
# The extensions are listed, so that whatever else is installed here stays out of the site.
EXTENSIONS = (
    "@jupyterlite/pyodide-kernel-extension",
    "@jupyter-widgets/jupyterlab-manager",
    "anywidget",
)


def build(course: Path, out: Path, work: Path, pyodide: Path) -> None:
    """`pyodide` is the folder that `runtime.install` has made in the same site."""
    work = work / "lite"
    (work / PACKAGES).mkdir(parents=True)
    lock = wheels.gather(work / PACKAGES, json.loads((pyodide / runtime.LOCK).read_bytes()))
    loader = Path(os.path.relpath(pyodide / runtime.LOADER, out))
    kernel = {
        "disablePyPIFallback": True,
        "pyodideUrl": f"./{loader.as_posix()}",  # JupyterLite resolves only what begins with "./".
        "loadPyodideOptions": {
            "lockFileURL": f"{PACKAGES}/{lock.name}",
            "packages": [*json.loads(lock.read_bytes())["packages"]],
        },
    }
    page = {
        "appName": "Brandeln",
        "showLoadingIndicator": True,
        "exposeAppInBrowser": True,
        **hosting.SWITCH,
        "litePluginSettings": {PYODIDE_KERNEL_PLUGIN_ID: kernel},
    }
    _write_json(
        work / "jupyter-lite.json", {"jupyter-lite-schema-version": 0, "jupyter-config-data": page}
    )
    options = {
        "apps": ["lab"],
        "contents": [str(course)],
        "output_dir": str(out),
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
        "ignore_sys_prefix": ["federated_extensions"],
        "federated_extensions": [*map(_extension_folder, EXTENSIONS), str(_our_extension(work))],
    }
    _write_json(work / "jupyter_lite_config.json", {"LiteBuildConfig": options})
    tools.run("build JupyterLite", sys.executable, "-m", "jupyterlite_core", "build", folder=work)
    shutil.move(work / PACKAGES, out)
    lite_edition.mark(out)


def _our_extension(work: Path) -> Path:
    """Returns a copy of the extension, whose script has a hash of its content in its name."""
    folder = Path(shutil.copytree(hosting.EXTENSION, work / hosting.EXTENSION.name))
    package = json.loads((folder / "package.json").read_bytes())
    entry = package["jupyterlab"]["_build"]
    script = folder / entry["load"]
    entry["load"] = f"{script.stem}-{runtime.content_hash(script.read_bytes())}.js"
    script.rename(folder / entry["load"])
    _write_json(folder / "package.json", package)
    return folder


def _extension_folder(name: str) -> str:
    for folder in jupyter_path("labextensions"):
        if (path := Path(folder, name)).is_dir():
            return str(path)
    raise ValueError(f"the JupyterLab extension {name} is missing; {tools.INSTALL}")


def _write_json(path: Path, data: object) -> None:
    path.write_text(json.dumps(data, indent=1), "utf-8")
