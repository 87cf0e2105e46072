"""Find the shipped notebooks, give the learner a copy of them, and keep that copy current."""

import json
import os
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import sha256
from itertools import count
from pathlib import Path

from brandeln_nb.progress.file import write_whole
from brandeln_nb.progress.folder import FIRST_NOTEBOOK

EARLIER = "earlier-notebooks"
RELEASED = Path(__file__).with_name("released.txt")
# Earlier releases put these answer keys beside the pupils' notebooks. They are now in teacher/.
MOVED = (Path("de/auswerten.ipynb"), Path("de/vorbereiten.ipynb"))


@dataclass
class Copied:
    earlier: Path  # The folder that takes the old copy of each renewed file.
    renewed: list[Path] = field(default_factory=list)
    edited: list[Path] = field(default_factory=list)  # The learner changed them, so they stay.


def shipped_folder() -> Path:
    """Finds the notebooks: a wheel has them inside the package, and a checkout beside it."""
    package = Path(__file__).resolve().parents[1]
    for folder in (package / "notebooks", package.parent / "notebooks"):
        if (folder / FIRST_NOTEBOOK).is_file():
            return folder
    raise FileNotFoundError("the notebooks are missing; install brandeln-nb again")


def copy_course(source: Path, target: Path) -> Copied:
    """Copy the files that `target` lacks, and renew those of an earlier release.

    Nothing that has content is overwritten: it may hold the learner's work.
    """
    released = RELEASED.read_text("utf-8").splitlines()
    folders = (target / (f"{EARLIER}-{n}" if n > 1 else EARLIER) for n in count(1))
    copied = Copied(next(folder for folder in folders if not os.path.lexists(folder)))
    for name in course_files(source):
        shipped, copy = (source / name).read_bytes(), target / name
        found = copy.read_bytes() if copy.is_file() else None
        if found == b"" or not os.path.lexists(copy):
            _write(copy, shipped)
        elif found and fingerprint(name, found) == fingerprint(name, shipped):
            continue
        elif found and fingerprint(name, found) in released:
            _write(copied.earlier / name, found)
            _write(copy, shipped)
            copied.renewed.append(name)
        else:
            copied.edited.append(name)
    for name in (name for name in MOVED if (target / name).is_file()):
        if fingerprint(name, (target / name).read_bytes()) in released:
            (copied.earlier / name).parent.mkdir(parents=True, exist_ok=True)
            (target / name).rename(copied.earlier / name)
            copied.renewed.append(name)
        else:
            copied.edited.append(name)
    return copied


def course_files(source: Path) -> list[Path]:
    """Lists the files to copy, without hidden files and Python's caches."""
    names = (path.relative_to(source) for path in source.rglob("*") if path.is_file())
    return sorted(n for n in names if not any(p.startswith((".", "__pycache__")) for p in n.parts))


def fingerprint(name: Path, content: bytes) -> str:
    """Returns a file's line for released.txt. Outputs and empty cells do not change it."""
    with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
        cells = [
            (cell["cell_type"], text, cell["metadata"].get("tags", []))
            for cell in json.loads(content)["cells"]
            if (text := "".join(cell["source"]).strip())
        ]
        content = json.dumps(cells).encode()
    return f"{sha256(content).hexdigest()[:32]} {name.as_posix()}"


def _write(path: Path, content: bytes) -> None:
    """Only the bytes are copied, so that a read-only install gives files that can be saved."""
    path.parent.mkdir(parents=True, exist_ok=True)
    write_whole(path, content)
