"""The exercise files of the course's own lessons."""

from functools import cache
from importlib.resources import files

from brandeln_nb.exercises.exercise_set import ExerciseSet, read_exercise_set

LESSONS = files(__package__) / "lessons"


def shipped_names() -> list[str]:
    return sorted(p.name.removesuffix(".toml") for p in LESSONS.iterdir() if p.name[-5:] == ".toml")


@cache
def shipped(name: str) -> ExerciseSet:
    return read_exercise_set((LESSONS / f"{name}.toml").read_text("utf-8"), name)
