"""Holds the options and the file handling that the teacher's subcommands share."""

from argparse import ArgumentParser
from pathlib import Path
from typing import TYPE_CHECKING

from brandeln_nb.i18n.errors import input_error
from brandeln_nb.i18n.translator import LANGUAGES, PACKS

if TYPE_CHECKING:
    from brandeln_nb.exercises.exercise_set import ExerciseSet


def add_language_and_pack(parser: ArgumentParser) -> None:
    parser.add_argument("--language", choices=LANGUAGES, default=LANGUAGES[0])
    parser.add_argument("--pack", choices=PACKS, default=PACKS[0])


def exercise_set(file: str) -> "ExerciseSet":
    """Opens an exercise file or, if there is no such file, the shipped lesson of that name."""
    from brandeln_nb.exercises.exercise_set import open_exercise_set
    from brandeln_nb.exercises.shipped import shipped, shipped_names

    if file in shipped_names() and not Path(file).is_file():
        return shipped(file)
    return open_exercise_set(Path(file))


def write(path: Path, data: bytes) -> None:
    try:
        path.expanduser().parent.mkdir(parents=True, exist_ok=True)
        path.expanduser().write_bytes(data)
    except OSError as error:
        raise input_error("report.unwritable", file=path, cause=error.strerror) from None
