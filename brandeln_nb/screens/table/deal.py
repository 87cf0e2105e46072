"""The deal on a table: its study, the line that is followed, and the step that is shown."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal, Self

from brandeln_nb.rules.board import AUCTION, OVER, Move, read_move
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.match import Match, draw_for_seats
from brandeln_nb.rules.seats import Seat
from brandeln_nb.screens.table.timeline import Step, extended, timeline
from brandeln_nb.study import editing
from brandeln_nb.study.tree import Study

# How far the table steps by itself. "turn" stops when a person is to move, and "auto" also
# replays the people's recorded moves.
Flow = Literal["turn", "auto"] | None
MATCH_LENGTH = 4  # So each seat deals once.


@dataclass(frozen=True, kw_only=True)
class Deal:
    """A move makes its line `in_play`. If the table reaches that line's end, it is `played_out`.

    The ledger counts the line that was played out last, or else the study's first finished line.
    """

    match: Match  # As it stood when this deal was opened.
    initial_study: Study  # The study as it was then.
    study: Study
    people: tuple[Seat, ...]
    hide: frozenset[str] = frozenset()
    steps: tuple[Step, ...] = ()  # Along the line that is followed.
    index: int = 0
    flow: Flow = None
    seen: frozenset[Move] = frozenset()  # The moves that have been on the table.
    in_play: Game | None = None
    played_out: Game | None = None

    @classmethod
    def new(
        cls, match: Match, study: Study | None, people: tuple[Seat, ...], hide: frozenset[str]
    ) -> Self:
        study = study or Study(match.game)
        deal = cls(match=match, initial_study=study, study=study, people=people, hide=hide)
        deal = deal.opened_at(match.game)
        return deal.seek(0) if editing.is_annotated(study) else deal

    @property
    def step(self) -> Step:
        return self.steps[self.index]

    @property
    def game(self) -> Game:
        """The position that is shown."""
        return self.step.game

    @property
    def start(self) -> Game:
        return self.steps[0].game

    @property
    def line(self) -> Game:
        """The end of the line that is followed."""
        return self.steps[-1].game

    @property
    def last(self) -> int:
        return len(self.steps) - 1

    @property
    def person_to_move(self) -> Seat | None:
        return self.step.to_move if self.step.to_move in self.people else None

    @property
    def is_ending(self) -> bool:
        """An ending is played again when it is over. A whole deal is followed by the next."""
        return self.start.phase is not AUCTION

    @property
    def last_number(self) -> int:
        """The number of the deal with which the match ends, unless four more are asked for."""
        return -(-self.match.number // MATCH_LENGTH) * MATCH_LENGTH

    @property
    def counted_match(self) -> Match:
        """The match with the line that the ledger counts."""
        return replace(self.match, game=self.counted or self.line)

    @cached_property
    def counted(self) -> Game | None:
        """The line that the ledger counts. Merely looking at a line never changes it."""
        lines = (self.start.play(*moves) for moves in editing.ends(self.study))
        return self.played_out or next((line for line in lines if line.phase is OVER), None)

    @property
    def reached(self) -> Game:
        """How far the deal has got. Moves that came with it count only once they are shown."""
        reached = self.played_out or (self.game if self.line == self.match.game else self.line)
        return reached if reached.to_move else self.counted or reached

    @property
    def moves_given(self) -> int:
        """How many of this line's moves had been made when an unfinished game was opened."""
        given = self.match.game
        follows = given.to_move and self.line.moves[: len(given.moves)] == given.moves
        return len(given.moves) if follows else 0

    @cached_property
    def strayed_at(self) -> int | None:
        """The number of moves after which the position shown left the lines that were given."""
        *path, last = editing.along(self.initial_study, self.game.moves)
        return len(path) if last.after and len(path) < len(self.game.moves) else None

    def turn_after(self, moves_made: int) -> int:
        """The step at which the next move is chosen after `moves_made` moves."""
        return max(i for i, step in enumerate(self.steps) if len(step.game.moves) == moves_made)

    def step_after(self, moves_made: int) -> int:
        """The step at which the last of `moves_made` moves has just been made."""
        steps = enumerate(self.steps)
        return next(i for i, s in steps if len(s.game.moves) == moves_made and not s.dealing)

    def following(self, line: Game) -> Self:
        """Adds the line to the study, and follows it. A `seek` must come next."""
        steps = timeline(line, draw_for_seats(self.match), "stakes" not in self.hide)
        return replace(self, study=self.study.with_line(line), steps=steps)

    def seek(self, index: int, flow: Flow = None) -> Self:
        """Every way to a payout comes through here, so this decides what was played out."""
        index = max(0, min(index, self.last))
        game = self.steps[index].game
        deal = replace(self, index=index, flow=flow, seen=self.seen.union(game.moves))
        ends = game.phase is OVER and game == self.in_play
        return replace(deal, in_play=None, played_out=game) if ends else deal

    def opened_at(self, line: Game) -> Self:
        """A game that is unstarted or over opens at the deal, and any other at its latest move."""
        deal = self.following(line)
        return deal.seek(deal.last if line.moves and line.phase is not OVER else 0)

    def at_turn(self, line: Game, moves_made: int) -> Self:
        """Follows the line, and shows the step that `turn_after` gives."""
        deal = self.following(line)
        return deal.seek(deal.turn_after(moves_made))

    def at_move(self, line: Game, moves_made: int) -> Self:
        """Follows the line, and shows the step that `step_after` gives."""
        deal = self.following(line)
        return deal.seek(deal.step_after(moves_made))

    def move(self, move: Any, flow: Flow = "turn") -> Self:
        """A recorded move follows its line, and any other begins a variation."""
        game = self.game.play(read_move(move))  # One move, and never a line of them.
        deal = self
        if self.line.moves[: len(game.moves)] != game.moves:
            line = editing.continuation(self.study, game)
            steps = extended(self.steps[: self.index + 1], line, "stakes" not in self.hide)
            deal = replace(self, study=self.study.with_line(line), steps=steps)
        return replace(deal, in_play=deal.line).seek(self.index + 1, flow)

    def played_to(self, game: Game) -> Self:
        """Makes several moves at once, and shows the last step."""
        deal = replace(self.following(game), in_play=game)
        return deal.seek(deal.last)

    def with_study(self, study: Study) -> Self:
        """A line that has been deleted from the study no longer counts."""
        remains = self.played_out and study.with_line(self.played_out) == study
        return replace(self, study=study, played_out=self.played_out if remains else None)
