"""Deals and games as a record holds them. Their codes and texts are parsed only when opened."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from brandeln_nb.rules.game import Game
from brandeln_nb.study import editing
from brandeln_nb.study.tree import Study


class SavedStudy(NamedTuple):
    """A study's text, and the code of one more line.

    A large study's text is slow to write, so a move that lengthens a line changes only the code.
    A study with one line and no notes needs no text at all.
    """

    line: str
    text: str = ""

    def parse(self, fallback: Study | None = None) -> Study:
        line = Game.from_code(self.line)
        study = Study.from_text(self.text) if self.text else fallback or Study(line)
        return study.with_line(line)

    def merged(self, before: "SavedStudy | None", stored: "SavedStudy") -> "SavedStudy":
        """Makes the change from `before` to this study in the study that is stored now."""
        if stored in (before, self):
            return self
        merged = editing.merged(before and before.parse(), self.parse(), stored.parse())
        return SavedStudy(editing.main_line(merged).code, merged.text)


@dataclass(frozen=True)
class SavedDeal:
    """Where a learner left a table."""

    study: SavedStudy
    followed: str  # The code of the line that the table showed.
    step: int | None = None
    match: list[Any] | None = None  # As `match_to_data` gives it.
    level: str | None = None
    played_out: str | None = None  # The code of the line that was last played to its end.
    game_id: str = ""
    annotated: bool = False
    in_play: bool = True  # The followed line was being played, and not just looked at.
    people: str | None = None  # Their seats. With None, those that the cell gave.
    deals_quickly: bool = False


class FirstPlay(NamedTuple):
    """The first line that a learner finished alone against the computers."""

    code: str
    seat: str
    moves_given: int


@dataclass(frozen=True)
class SavedGame:
    """One row of My games."""

    study: SavedStudy
    date: int
    title: str
    counted: str  # The code of the line whose result is shown.
    people: str
    annotated: bool
    first_play: FirstPlay | None
