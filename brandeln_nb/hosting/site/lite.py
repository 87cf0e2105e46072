"""Builds JupyterLite with its own copy of Python and each package, so it needs no other host."""

import json
import sys
import tarfile
from pathlib import Path

from jupyter_core.paths import jupyter_path
from jupyterlite_pyodide_kernel.constants import PYODIDE_KERNEL_PLUGIN_ID, PYODIDE_VERSION

from brandeln_nb import hosting
from brandeln_nb.hosting.site import tools, wheels

RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
LOCK = "pyodide-lock.json"
# The extensions are listed, so that whatever else is installed here stays out of the site.
EXTENSIONS = (
    "@jupyterlite/pyodide-kernel-extension",
    "@jupyter-widgets/jupyterlab-manager",
    "anywidget",
)


def build(course: Path, out: Path, work: Path) -> None:
    runtime = work / "static" / "pyodide"  # JupyterLite looks for it here.
    runtime.mkdir(parents=True)
    _fetch_runtime(runtime, work)
    lock = wheels.gather(runtime, json.loads((runtime / LOCK).read_bytes()))
    _write_json(runtime / LOCK, lock)

    kernel = {"disablePyPIFallback": True, "loadPyodideOptions": {"packages": [*lock["packages"]]}}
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
        "federated_extensions": [*map(_extension_folder, EXTENSIONS), str(hosting.EXTENSION)],
    }
    _write_json(work / "jupyter_lite_config.json", {"LiteBuildConfig": options})
    tools.run("build JupyterLite", sys.executable, "-m", "jupyterlite_core", "build", folder=work)


def _fetch_runtime(runtime: Path, work: Path) -> None:
    wanted = f"pyodide@{PYODIDE_VERSION}"
    tools.run(f"download {wanted} with npm", tools.npm(), "pack", wanted, folder=work)
    with tarfile.open(work / f"pyodide-{PYODIDE_VERSION}.tgz") as archive:
        for name in (*RUNTIME, LOCK):
            member = archive.extractfile(f"package/{name}")
            assert member
            (runtime / name).write_bytes(member.read())


def _extension_folder(name: str) -> str:
    for folder in jupyter_path("labextensions"):
        if (path := Path(folder, name)).is_dir():
            return str(path)
    raise ValueError(f"the JupyterLab extension {name} is missing; {tools.INSTALL}")


def _write_json(path: Path, data: object) -> None:
    path.write_text(json.dumps(data, indent=1), "utf-8")
