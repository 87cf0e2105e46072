"""Learn Brandeln, an old German card game, on a card table inside Jupyter."""

from importlib import import_module
from typing import TYPE_CHECKING

from brandeln_nb.rules.game import Game
from brandeln_nb.rules.match import Match
from brandeln_nb.rules.refusal import IllegalMove
from brandeln_nb.rules.ruleset import Rules

if TYPE_CHECKING:
    from brandeln_nb.coach.advice import review
    from brandeln_nb.coach.hints import advise
    from brandeln_nb.coach.practice import practice
    from brandeln_nb.course.show import show
    from brandeln_nb.players.levels import player
    from brandeln_nb.players.sampling.games import sample_games
    from brandeln_nb.players.tournament import tournament
    from brandeln_nb.solver.exact import best_line, makeable, solve
    from brandeln_nb.study.tree import Study
    from brandeln_nb.widgets.lesson import Lesson
    from brandeln_nb.widgets.table import Table
    from brandeln_nb.widgets.teacher import Teacher

__version__ = "0.1.0"
__all__ = [
    "Game",
    "IllegalMove",
    "Lesson",
    "Match",
    "Rules",
    "Study",
    "Table",
    "Teacher",
    "advise",
    "best_line",
    "makeable",
    "player",
    "practice",
    "review",
    "sample_games",
    "show",
    "solve",
    "tournament",
]

# Loaded on first use, so that a script that only plays games starts at once.
_LAZY = {
    "Lesson": "widgets.lesson",
    "Study": "study.tree",
    "Table": "widgets.table",
    "Teacher": "widgets.teacher",
    "advise": "coach.hints",
    "best_line": "solver.exact",
    "makeable": "solver.exact",
    "player": "players.levels",
    "practice": "coach.practice",
    "review": "coach.advice",
    "sample_games": "players.sampling.games",
    "show": "course.show",
    "solve": "solver.exact",
    "tournament": "players.tournament",
}


def __dir__() -> list[str]:
    return [*__all__, "__version__"]


if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _LAZY:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_LAZY[name]}"), name)
