"""The order of the course, and the learner's way through it."""

import sys
from pathlib import Path

from brandeln_nb.table.felt import Part
from brandeln_nb.teaching.record import Record
from brandeln_nb.teaching.sheet import Sheet, shipped
from brandeln_nb.words import Voice

START = "start-here"
COURSE = (
    "pack-and-deal",
    "trump-order",
    "follow-suit",
    "auction",
    "beggar-overtaking",
    "payouts",
    "whole-deal",
    "two-rule-books",
    "card-play",
    "hand-worth",
    "own-player",
    "puzzles",
)


def lessons() -> list[Sheet]:
    return [shipped(name) for name in COURSE]


def is_start(sheet: Sheet) -> bool:
    """By identity, since a teacher's file may have any title."""
    return sheet is shipped(START)


def notebook_of(lesson: str) -> str:
    return f"{(START, *COURSE).index(lesson):02}-{lesson}.ipynb"


def course_folder() -> Path | None:
    """Where the lessons lie, seen from the notebook that runs. The German ones lie a step down."""
    found = (folder for folder in (Path(), Path("..")) if (folder / notebook_of(START)).is_file())
    # Over plain HTTP, the site's Python sees no files, though they are there.
    return next(found, Path() if sys.platform == "emscripten" else None)


def neighbours(sheet: Sheet) -> list[Sheet]:
    """A lesson of the course is shown among the others; any other exercises stand alone."""
    return [sheet] if sheet.exercises and sheet not in lessons() else lessons()


def marks(record: Record, sheet: Sheet, voice: Voice) -> Part:
    solved = [record.solved(exercise.question) for exercise in sheet.exercises.values()]
    count = voice.say("progress.solved", n=sum(solved), total=len(solved)) if solved else ""
    return {"title": sheet.title(voice), "solved": solved, "count": count, "link": _link(sheet)}


def go_on(record: Record, voice: Voice) -> Part | None:
    """The lesson of the newest answer or, if that is finished, the next unfinished one."""
    if not record.answers:
        return None
    sheets = lessons()
    place = {tag: n for n, sheet in enumerate(sheets) for tag in sheet.questions}
    newest = next((place[tag] for tag in reversed(record.answers) if tag in place), None)
    if newest is None:
        return None
    for sheet in sheets[newest:] + sheets[:newest]:
        finished = sheet.questions and all(map(record.solved, sheet.questions.values()))
        if not finished and (link := _link(sheet)):
            return {"label": voice.say("progress.go_on", title=sheet.title(voice)), "link": link}
    return None


def _link(sheet: Sheet) -> str:
    folder = course_folder()
    return (folder / notebook_of(sheet.name)).as_posix() if folder and sheet in lessons() else ""
