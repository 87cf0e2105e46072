"""Reads the exercise files and the studies that come with the package."""

from functools import cache
from importlib.resources import files
from pathlib import Path

from brandeln_nb.exercises.exercise_set import ExerciseSet, read_exercise_set
from brandeln_nb.exercises.question import Question
from brandeln_nb.study.tree import Study

LESSONS = files("brandeln_nb") / "course" / "lessons"
STUDIES = files("brandeln_nb") / "course" / "studies"


def shipped_names() -> list[str]:
    return sorted(Path(p.name).stem for p in LESSONS.iterdir() if p.name.endswith(".toml"))


@cache
def shipped(name: str) -> ExerciseSet:
    return read_exercise_set((LESSONS / f"{name}.toml").read_text("utf-8"), name)


@cache
def course_questions() -> dict[str, Question]:
    """The questions of all shipped lessons, by their tags."""
    return {tag: each for name in shipped_names() for tag, each in shipped(name).questions.items()}


def study_names() -> list[str]:
    return sorted(Path(p.name).stem for p in STUDIES.iterdir())


@cache
def shipped_study(name: str) -> Study:
    return Study.from_text((STUDIES / f"{name}.brandeln").read_text("utf-8"))
