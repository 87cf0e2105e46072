"""The learner's progress through the course, at a glance."""

from brandeln_nb.table.felt import Part
from brandeln_nb.teaching.record import Record
from brandeln_nb.teaching.sheet import Sheet, shipped
from brandeln_nb.words import Voice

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
    "puzzles",
)


def neighbours(sheet: Sheet) -> list[Sheet]:
    """A lesson of the course is shown among the others; any other exercises stand alone."""
    alone = sheet.exercises and sheet.name not in COURSE
    return [sheet] if alone else [shipped(name) for name in COURSE]


def marks(record: Record, sheet: Sheet, voice: Voice) -> Part:
    solved = [record.solved(exercise.question) for exercise in sheet.exercises.values()]
    count = voice.say("progress.solved", n=sum(solved), total=len(solved))
    return {"title": sheet.title(voice), "solved": solved, "count": count}
