"""Copies the course's notebooks without outputs, and runs their Python boxes."""

import shutil
import sys
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import quote

import nbformat
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError

from brandeln_nb.course.folder import copy_course
from brandeln_nb.exercises.contents import notebook_of
from brandeln_nb.hosting.site import cells
from brandeln_nb.i18n.translator import LANGUAGES
from brandeln_nb.progress.folder import FILE_NAME

# With any other name, JupyterLite would ask the learner to choose a kernel.
LITE_KERNEL = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}
PLAY_AND_PRACTISE = ("play", "practise")


@dataclass(frozen=True)
class Notebook:
    path: PurePosixPath  # Within the course.
    title: str
    summary: str  # The first paragraph.
    shelf: str  # The front page's section: "class", "lessons" or "teacher"

    @property
    def language(self) -> str:
        return _language(self.path)

    @property
    def page(self) -> str:
        return f"read/{self.path.with_suffix('.html')}"

    @property
    def in_lite(self) -> str:
        return f"lite/lab/index.html?path={quote(str(self.path))}"


def copy_clean(source: Path, course: Path) -> list[Notebook]:
    """Copies the course without what working in it leaves behind: progress and outputs."""
    copy_course(source, course)
    for progress in list(course.rglob(f"{Path(FILE_NAME).stem}*")):
        progress.unlink()
    found = []
    for path in sorted(course.rglob("*.ipynb")):
        name = PurePosixPath(path.relative_to(course).as_posix())
        content = _read(path)
        content.metadata = {"kernelspec": LITE_KERNEL, "language_info": {"name": "python"}}
        for cell in content.cells:
            if cell.cell_type == "code":
                cell.update(outputs=[], execution_count=None)
        nbformat.write(content, path)  # type: ignore[no-untyped-call]
        title, summary = cells.opening(content, _language(name))
        found.append(Notebook(name, title or name.stem, summary, _shelf(name)))
    return found


def run(notebook: Notebook, course: Path) -> Any:
    """Runs the Python boxes in a copy of the course, and returns the notebook with outputs."""
    content = _read(course / notebook.path)
    if all(cell.cell_type != "code" or cells.is_lesson_cell(cell) for cell in content.cells):
        return content
    with TemporaryDirectory() as scratch:
        path = Path(shutil.copytree(course, Path(scratch, "course")), notebook.path)
        # With no folders to search, "python3" is this very Python, which has the package.
        kernels = KernelSpecManager(kernel_dirs=[])
        manager = AsyncKernelManager(kernel_name="python3", kernel_spec_manager=kernels)
        if sys.platform != "win32":  # IPC opens no port. The kernel warns of an open one.
            manager.transport, manager.ip = "ipc", str(Path(scratch, "kernel"))
        client = NotebookClient(content, km=manager, skip_cells_with_tag=cells.LESSON_CELL)
        try:
            return client.execute(cwd=path.parent, cleanup_kc=True)
        except CellExecutionError as error:
            cause = f"{error.ename}: {error.evalue}".splitlines()[0]
            raise ValueError(f"a cell of {notebook.path} failed: {cause}") from error


def _language(name: PurePosixPath) -> str:
    return next((part for part in name.parts if part in LANGUAGES), LANGUAGES[0])


def _shelf(name: PurePosixPath) -> str:
    if "teacher" in name.parts:
        return "teacher"
    tables = [notebook_of(each, _language(name)) for each in PLAY_AND_PRACTISE]
    return "lessons" if name.name[0].isdigit() or str(name) in tables else "class"


def _read(path: Path) -> Any:
    try:
        return nbformat.read(path, as_version=4)  # type: ignore[no-untyped-call]
    except (ValueError, nbformat.ValidationError) as error:
        raise ValueError(f"{path.name} cannot be read as a notebook") from error
