"""Find the shipped notebooks, give the learner a copy of them, and keep that copy current."""

import json
import os
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import sha256
from itertools import count
from pathlib import Path

FIRST_NOTEBOOK = "00-start-here.ipynb"
EARLIER = "earlier-notebooks"
RELEASED = Path(__file__).with_name("released.txt")
# Where earlier releases had them: beside the pupils' notebooks, though they hold the answer key.
MOVED = (Path("de/auswerten.ipynb"), Path("de/vorbereiten.ipynb"))


@dataclass
class Copied:
    earlier: Path  # The folder for the old copies of what is renewed.
    renewed: list[Path] = field(default_factory=list)
    kept: list[Path] = field(default_factory=list)  # Changed by the learner, so left as they are.


def shipped_folder() -> Path:
    """The course as shipped: inside the package in a wheel, beside it in a checkout."""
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
            _write(copy, shipped, old_copy=copied.earlier / name)
            copied.renewed.append(name)
        else:
            copied.kept.append(name)
    for name in (name for name in MOVED if (target / name).is_file()):
        if fingerprint(name, (target / name).read_bytes()) in released:
            (copied.earlier / name).parent.mkdir(parents=True, exist_ok=True)
            (target / name).rename(copied.earlier / name)
            copied.renewed.append(name)
        else:
            copied.kept.append(name)
    return copied


def course_files(source: Path) -> list[Path]:
    names = (path.relative_to(source) for path in source.rglob("*") if path.is_file())
    return sorted(name for name in names if not any(map(_is_litter, name.parts)))


def fingerprint(name: Path, content: bytes) -> str:
    """A line of released.txt. Running a notebook adds outputs and empty cells, and keeps this."""
    with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
        cells = [
            (cell["cell_type"], text, cell["metadata"].get("tags", []))
            for cell in json.loads(content)["cells"]
            if (text := "".join(cell["source"]).strip())
        ]
        content = json.dumps(cells).encode()
    return f"{sha256(content).hexdigest()[:32]} {name.as_posix()}"


def _write(path: Path, content: bytes, old_copy: Path | None = None) -> None:
    """Whole or not at all. Only the bytes are copied, so a read-only install gives usable files."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        draft.write_bytes(content)
        if old_copy:
            old_copy.parent.mkdir(parents=True, exist_ok=True)
            path.rename(old_copy)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _is_litter(part: str) -> bool:
    return part.startswith(".") or part == "__pycache__"
