"""How a learner first played a deal, which is all that counts toward the cost of their choices."""

from dataclasses import dataclass, replace
from typing import Self

from brandeln_nb.coach.cost import Cost
from brandeln_nb.rules.game import Game


@dataclass(frozen=True)
class FirstLine:
    """A move is given by the number of moves before it. Only moves that were pressed can count."""

    moves: tuple[str, ...] = ()  # Up to the learner's latest move.
    counted: tuple[int, ...] = ()  # The choices that were made without help.
    hinted: tuple[int, ...] = ()
    # No later move counts: hidden cards were seen, a move was taken back, or the deal is over.
    closed: bool = False
    finished: str = ""  # The code of the line that was first played to its end.
    costs: tuple[Cost, ...] | None = None  # Of the counted choices, once they are worked out.

    @property
    def awaits_costs(self) -> bool:
        return bool(self.counted and self.finished) and self.costs is None

    @property
    def advance(self) -> tuple[object, ...]:
        """Of two copies of one line, the one that has got further has the greater value here."""
        done = self.costs is not None, bool(self.finished)
        return *done, len(self.moves), self.closed, len(self.hinted)

    def with_move(self, game: Game, moves_given: int, counts: bool) -> Self:
        """The learner has made the last move of `game`."""
        n, history = len(game.moves) - 1, game.board.history
        if self.closed or self.moves[: n + 1] == game.moves:
            return self
        # The learner may have moved where nothing noted it, as in an earlier release.
        unnoted = any(
            who is history[n][0] for who, _ in history[max(len(self.moves), moves_given) : n]
        )
        if unnoted or game.moves[: len(self.moves)] != self.moves:
            return replace(self, closed=True)
        counted = (n,) if counts and n not in self.hinted else ()
        return replace(self, moves=game.moves, counted=self.counted + counted)

    def with_hint(self, n: int) -> Self:
        is_news = not self.closed and n >= len(self.moves) and n not in self.hinted
        return replace(self, hinted=(*self.hinted, n)) if is_news else self
