"""Packs the Python that the live pages load. Compiling it halves the time to start."""

import json
import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from brandeln_nb.hosting.site import runtime, tools, wheels

HERE = Path(__file__).parent
PACKAGE = HERE.parents[1]
LIBRARIES = {
    "learner": ("charset-normalizer", "pygal", "segno", "tomli-w"),
    "teacher": ("anyascii", "openpyxl"),
}
NOT_FOR_THE_PAGES = {"__pycache__", "cli", "contest", "frontend", "hosting", "notebooks", "widgets"}
# Of those folders, the pages need only these files. "Save as a web page" needs the bundle.
STILL_NEEDED = (
    "frontend/__init__.py",
    "frontend/static/*",
    "hosting/__init__.py",
    "hosting/site/__init__.py",
    "hosting/site/live.py",
)


def build(pyodide: Path, course: Path, work: Path) -> dict[str, bytes]:
    """Returns the ZIP files "stdlib", "learner" and "teacher". `pyodide` is as npm has it."""
    python = json.loads((pyodide / runtime.LOCK).read_bytes())["info"]["python"]
    files = {
        name: dict(_library_files(wheels.needed(names, python)))
        for name, names in LIBRARIES.items()
    }
    for path in _our_files():
        name = path.relative_to(PACKAGE.parent).as_posix()
        owner = "teacher" if name.startswith("brandeln_nb/classroom/") else "learner"
        files[owner][f"packages/{name}"] = path.read_bytes()
    files["learner"] |= _course_files(course)
    work.mkdir()
    for name, contents in files.items():
        _write_zip(work / f"{name}.zip", contents)
    # Only Pyodide's own Python writes bytecode that it can read, and Node can run that Python.
    script = HERE / "templates" / "compile.mjs"
    arguments = script, pyodide, HERE / "compiling.py"
    tools.run("compile the Python for the browser", tools.node(), *arguments, folder=work)
    return {name: (work / f"{name}.zip").read_bytes() for name in ("stdlib", *files)}


def _our_files() -> Iterator[Path]:
    for folder, inner, names in os.walk(PACKAGE):
        inner[:] = set(inner) - NOT_FOR_THE_PAGES
        yield from (Path(folder, name) for name in names)
    yield from (path for pattern in STILL_NEEDED for path in PACKAGE.glob(pattern))


def _library_files(names: Iterable[str]) -> Iterator[tuple[str, bytes]]:
    """A library that has a compiled part for speed also has that part as Python."""
    for name in names:
        for file in tools.installed(name).files or ():
            is_code = file.parts[0] != ".." and not file.parts[0].endswith(".dist-info")
            if is_code and file.suffix not in (".pyc", ".so", ".pyd"):
                yield f"packages/{file.as_posix()}", file.read_binary()


def _course_files(course: Path) -> Iterator[tuple[str, bytes]]:
    """A screen looks for the notebooks to link to them, but it never reads one."""
    for path in course.rglob("*.*"):
        name = f"course/{path.relative_to(course).as_posix()}"
        yield name, b"" if path.suffix == ".ipynb" else path.read_bytes()


def _write_zip(path: Path, files: Mapping[str, bytes]) -> None:
    with ZipFile(path, "w") as archive:
        for name, data in sorted(files.items()):
            archive.writestr(ZipInfo(name), data)  # With no date, equal files get an equal hash.
