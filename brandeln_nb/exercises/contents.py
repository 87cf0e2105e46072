"""The order of the course, and where each lesson's notebook lies."""

import sys
from pathlib import Path

# Each lesson, and what its German notebook is called.
GERMAN = {
    "start-here": "hier-anfangen",
    "pack-and-deal": "karten-und-geben",
    "trump-order": "trumpfreihenfolge",
    "follow-suit": "bedienen-oder-stechen",
    "auction": "reizen",
    "beggar-overtaking": "ueberstechen-im-bettel",
    "payouts": "abrechnung",
    "whole-deal": "ein-ganzes-spiel",
    "two-rule-books": "zwei-regelbuecher",
    "card-play": "spielfuehrung",
    "hand-worth": "wert-des-blatts",
    "own-player": "dein-spieler",
    "puzzles": "raetsel",
    "model-deals": "musterspiele",
    "bettel-strategy": "bettel-mit-plan",
}
START, COURSE = next(iter(GERMAN)), tuple(GERMAN)[1:]


def notebook_of(lesson: str, language: str = "en") -> str:
    """Within the course's folder. A language with no notebooks gets the English one."""
    n = (START, *COURSE).index(lesson)
    return f"de/{n:02}-{GERMAN[lesson]}.ipynb" if language == "de" else f"{n:02}-{lesson}.ipynb"


def course_folder() -> Path | None:
    """Where the lessons lie, seen from the notebook that runs. The German ones lie a step down."""
    found = (folder for folder in (Path(), Path("..")) if (folder / notebook_of(START)).is_file())
    # Over plain HTTP, the site's Python sees no files. They are there, at JupyterLite's root.
    return next(found, Path("/") if sys.platform == "emscripten" else None)


def link_to(lesson: str, language: str) -> str:
    """From the notebook that runs. Empty where there is no course to link to."""
    folder = course_folder()
    return (folder / notebook_of(lesson, language)).as_posix() if folder else ""
