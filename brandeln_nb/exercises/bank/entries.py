"""Reads and writes the bank. A line holds a level, an idea, a game's code and each move's worth.

    2 pass_poor BG1-… pass=-1.9* 3=-5.2 4=-11.0 …

A star marks the accepted moves.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple, Self

from brandeln_nb.exercises.decision import Decision
from brandeln_nb.rules.board import read_move
from brandeln_nb.rules.game import Game

TOPICS = ("bidding", "card-play")
LEVELS = 3


class Entry(NamedTuple):
    """A drill picks by level and idea, so only the question that is asked needs to be parsed."""

    level: int
    idea: str
    code: str
    moves: str

    @classmethod
    def of(cls, decision: Decision, level: int) -> Self:
        worth, accepted = decision.worth, decision.accepted
        moves = (f"{move}={worth[move]:z.1f}{'*' * (move in accepted)}" for move in worth)
        return cls(level, decision.case, decision.game.code, " ".join(moves))

    @property
    def line(self) -> str:
        return " ".join(map(str, self))

    @property
    def decision(self) -> Decision:
        game = Game.from_code(self.code)
        assert game.to_move
        pairs = (each.split("=") for each in self.moves.split())
        written = {read_move(move): text for move, text in pairs}
        worth = {move: float(text.rstrip("*")) for move, text in written.items()}
        accepted = frozenset(move for move, text in written.items() if text.endswith("*"))
        return Decision(game, game.to_move, worth, accepted)


def bank_file(topic: str) -> Path:
    return Path(__file__).with_name(f"{topic}.txt")


@cache
def bank(topic: str) -> tuple[Entry, ...]:
    lines = (line.split(" ", 3) for line in bank_file(topic).read_text("utf-8").splitlines())
    return tuple(Entry(int(level), idea, code, moves) for level, idea, code, moves in lines)
