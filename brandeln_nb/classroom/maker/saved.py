"""The maker's files. A file is replaced only if it is exactly as the maker last wrote it."""

import json
import os
from contextlib import suppress
from dataclasses import dataclass, replace
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import Self

import tomli_w

from brandeln_nb.classroom.maker.draft import Draft
from brandeln_nb.exercises.exercise_set import (
    LARGEST,
    ExerciseSet,
    open_exercise_set,
    read_exercise_set,
)
from brandeln_nb.exercises.files import decode, read_file
from brandeln_nb.i18n.errors import input_error
from brandeln_nb.progress.file import write_whole

MARK = "# Made with Teacher().exercises(). Once edited by hand, it is never overwritten. "
DRAFT = "# Unfinished: "  # A comment, so that the file is valid whatever the draft lacks.


def body_of(exercise_set: ExerciseSet, draft: Draft | None) -> str:
    unfinished = f"{DRAFT}{json.dumps([draft.name, draft.keys])}\n" if draft else ""
    return unfinished + tomli_w.dumps(exercise_set.top.keys)


def _with_checksum(body: str) -> bytes:
    return f"{MARK}{sha256(body.encode()).hexdigest()[:12]}\n{body}".encode()


@dataclass(frozen=True)
class Saved:
    body: str  # The work as it was last read or written.
    name: str = ""  # The name of its file, if it has one.

    def written(self, body: str, folder: Path, stem: str) -> Self:
        """Saves the work. If the file was edited by hand or in another tab, a new one is made."""
        data = _with_checksum(body)
        if len(data) > LARGEST:
            raise input_error("fault.large_sheet", kilobytes=LARGEST // 1000)
        read_exercise_set(data.decode())  # What could not be opened again must not be written.
        path = folder / self.name
        if not (path.is_file() and path.read_bytes() == _with_checksum(self.body)):
            paths = (folder / f"{stem}-{n}.toml" for n in count(1))
            path = next(each for each in paths if not os.path.lexists(each))
        write_whole(path, data)
        return replace(self, body=body, name=path.name)


def opened(path: Path) -> tuple[ExerciseSet, Draft | None, Saved]:
    text = decode(read_file(path, LARGEST))
    exercise_set, body = read_exercise_set(text), text.partition("\n")[2]
    if text.encode() != _with_checksum(body):
        return exercise_set, None, Saved(body_of(exercise_set, None), path.name)
    unfinished = body.partition("\n")[0]
    draft = Draft(*json.loads(unfinished[len(DRAFT) :])) if body.startswith(DRAFT) else None
    return exercise_set, draft, Saved(body, path.name)


def files_in(folder: Path) -> list[Path]:
    """Lists the folder's TOML files, the newest first."""
    paths = (path for path in folder.glob("*.toml") if path.is_file())
    return sorted(paths, key=lambda path: (path.stat().st_mtime_ns, path.name), reverse=True)


def made_in(folder: Path) -> list[Path]:
    def is_marked(path: Path) -> bool:
        with suppress(ValueError):
            return decode(read_file(path, LARGEST)).lstrip("\ufeff").startswith(MARK)
        return False

    return list(filter(is_marked, files_in(folder)))


def sets_made_in(folder: Path) -> list[ExerciseSet]:
    """Reads the maker's files. It skips a broken one, whose hand-ins the report then names."""
    found = []
    for path in made_in(folder):
        with suppress(ValueError):
            found.append(open_exercise_set(path))
    return found
