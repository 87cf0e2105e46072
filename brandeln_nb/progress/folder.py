"""Which folder holds a learner's record, whatever happens to the working directory."""

import os
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

from brandeln_nb.i18n.translator import LANGUAGES

FILE_NAME = "brandeln-progress.json"
FIRST_NOTEBOOK = "00-start-here.ipynb"


class Folder:
    """A folder that is found again after it has been renamed or moved."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._identity = path.stat() if path.is_dir() else None

    @property
    def path(self) -> Path:
        if self._identity and not self._path.is_dir():
            # The working directory moves with it. After a chdir, try its old neighbours.
            for near in (lambda: [Path.cwd(), *Path.cwd().parents]), self._path.parent.iterdir:
                with suppress(OSError, StopIteration):
                    self._path = next(filter(self._is_same_folder, near()))
                    break
        return self._path

    def _is_same_folder(self, path: Path) -> bool:
        assert self._identity
        return path.is_dir() and os.path.samestat(path.stat(), self._identity)


def learners_folder() -> Path:
    """Finds the record's folder. It is fixed for a notebook, and follows a script's chdir."""
    shell = sys.modules["IPython"].get_ipython() if sys.modules.get("IPython") else None
    return _notebooks_folder(shell.starting_dir) if shell else _course_of(Path.cwd())


def translations_files(folder: Path) -> list[Path]:
    """The first release kept a record of its own beside each language's notebooks."""
    files = (folder / language / FILE_NAME for language in LANGUAGES)
    return [file for file in files if file.exists() and _course_of(file.parent) == folder]


@cache
def _notebooks_folder(started_in: str) -> Path:
    started, here = _course_of(Path(started_in)), _course_of(Path.cwd())
    # Outside a course, a chdir before the first lesson chooses the place, as for a mounted drive.
    in_use = (started / FILE_NAME).exists() and not (here / FILE_NAME).exists()
    return started if in_use or (started / FIRST_NOTEBOOK).is_file() else here


def _course_of(folder: Path) -> Path:
    """The notebooks of another language lie a step down, and share the course's record."""
    translated = folder.name in LANGUAGES and (folder.parent / FIRST_NOTEBOOK).is_file()
    return (folder.parent if translated else folder).resolve()
