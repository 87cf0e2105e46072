"""The order in which the lessons are best taken, and how far a learner has come."""

from brandeln_nb.exercises.exercise_set import ExerciseSet
from brandeln_nb.exercises.shipped import shipped
from brandeln_nb.progress.record import Record

# The parts' titles are under [path] in the catalogue.
PARTS = {
    "rules": (
        "pack-and-deal",
        "trump-order",
        "follow-suit",
        "auction",
        "beggar-overtaking",
        "payouts",
        "whole-deal",
    ),
    "playing_well": ("card-play", "bettel-strategy", "hand-worth", "puzzles", "model-deals"),
    "extras": ("two-rule-books", "own-player", "monte-carlo"),
}
PATH = tuple(lesson for lessons in PARTS.values() for lesson in lessons)


def table_key(exercise_set: ExerciseSet, name: str) -> str:
    """Names one of a lesson's tables in `Record.finished_tables`."""
    return f"{exercise_set.name}/{name}"


def tasks_done(record: Record, exercise_set: ExerciseSet) -> list[bool]:
    """Which exercises are solved. In a lesson that has none, which deals were seen to the end."""
    if exercise_set.exercises:
        return [record.solved(each.question) for each in exercise_set.exercises.values()]
    keys = (table_key(exercise_set, name) for name in exercise_set.names("table"))
    return [key in record.finished_tables for key in keys]


def has_finished(record: Record, lesson: str) -> bool:
    return all(tasks_done(record, shipped(lesson)))
