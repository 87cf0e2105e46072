"""Who sits at a table, the line of play so far, and the step shown. It knows no widget."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal

from brandeln_nb.players.levels import player
from brandeln_nb.rules.board import OVER, PLAY
from brandeln_nb.rules.cards import Cards
from brandeln_nb.rules.deal import read_seed
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.match import Match, opening_draw
from brandeln_nb.rules.refusal import Reason
from brandeln_nb.rules.seats import SEATS, Seat
from brandeln_nb.rules.view import View
from brandeln_nb.widgets.table.timeline import Step, timeline

# "turn" runs on until a person is to move; "auto" replays the people's recorded moves too.
Flow = Literal["turn", "auto"] | None


@dataclass(frozen=True)
class TableState:
    match: Match
    people: tuple[Seat, ...]
    players: Mapping[Seat, Callable[[View], Any]]
    open_hands: bool
    hide: frozenset[str]
    notes: Mapping[int, object]  # Each a text, or one for each language.
    noted: Game  # The line that the notes speak of.
    repeats: bool  # An ending or a puzzle is played again; a deal is followed by the next.
    steps: tuple[Step, ...] = ()
    index: int = 0
    flow: Flow = None
    holder: Seat | None = None  # Of several people at one screen, the one who has it.
    trouble: Reason | None = None
    level: str | None = None  # Of the computer players, if they have one and the same.
    revealed: frozenset[Seat] | None = None  # The hands shown on a projector; None without one.
    predicting: bool = False

    @property
    def step(self) -> Step:
        return self.steps[self.index]

    @property
    def last(self) -> int:
        return len(self.steps) - 1

    @property
    def person_to_move(self) -> Seat | None:
        return self.step.to_move if self.step.to_move in self.people else None

    @property
    def covered(self) -> bool:
        """The device must change hands before the next person's cards are shown."""
        return not self.presenting and self.person_to_move not in (None, *self.shown)

    @property
    def presenting(self) -> bool:
        return self.revealed is not None

    @property
    def shown(self) -> dict[Seat, Cards]:
        alone = len(self.people) == 1
        seats = SEATS if self.open_hands else self.people if alone else (self.holder,)
        shown = seats if self.revealed is None else self.revealed
        return {seat: hand for seat, hand in self.step.game.hands.items() if seat in shown}

    @property
    def can_advance(self) -> bool:
        """On a projector, the forward key makes the people's moves too."""
        waited_for = () if self.presenting else self.people
        return self.index < self.last or self.step.to_move not in (None, *waited_for)

    @property
    def wants_tick(self) -> bool:
        if self.presenting and self.flow != "auto" and not self.step.dealing:
            return False
        if self.index == self.last:
            return self.can_advance
        return self.flow == "auto" or (self.flow == "turn" and not self.person_to_move)

    @property
    def can_play_out(self) -> bool:
        settled = self.step.game.phase is PLAY and self.step.game.board.made is not None
        return settled and self.step.kind != "full" and "stakes" not in self.hide

    @property
    def strayed_at(self) -> int | None:
        """The number of moves after which the game shown left the line of the notes."""
        pairs = zip(self.step.game.moves, self.noted.moves, strict=False)
        return next((n for n, (made, noted) in enumerate(pairs) if made != noted), None)

    @property
    def note(self) -> object:
        return self.notes.get(len(self.step.game.moves), "") if self.strayed_at is None else ""

    def opened(self) -> "TableState":
        """A game that is unstarted or over opens at the deal, any other at its latest move."""
        game, state = self.match.game, self.with_line(self.match.game)
        return state.seek(state.last if game.moves and game.phase is not OVER else 0)

    def with_line(self, line: Game) -> "TableState":
        steps = timeline(line, opening_draw(self.match), "stakes" not in self.hide)
        return replace(self, match=replace(self.match, game=line), steps=steps)

    def with_match(self, match: Match) -> "TableState":
        game, ending = match.game, match.game.at(0).phase is PLAY
        return replace(
            self, match=match, notes={}, noted=game, repeats=ending, holder=None
        ).opened()

    def with_game(self, game: Game) -> "TableState":
        """Another line of the same deal keeps the match and the notes."""
        if game.at(0) != self.noted.at(0):
            return self.with_match(Match(game, read_seed(None)))
        line = self.match.game.at(0).play(*game.moves)
        return self.with_line(line).opened()

    def seek(self, index: int, flow: Flow = None) -> "TableState":
        moved = replace(self, index=max(0, min(index, self.last)), flow=flow, trouble=None)
        return replace(
            moved,
            flow=flow if moved.can_advance else None,
            holder=None if moved.person_to_move not in (None, self.holder) else self.holder,
        )

    def seek_turn(self, moves_made: int) -> "TableState":
        """To where the next move is chosen after so many."""
        fitting = [i for i, step in enumerate(self.steps) if len(step.game.moves) == moves_made]
        return self.seek(fitting[-1])

    def skip_dealing(self) -> "TableState":
        return self.seek(self.seek_turn(0).index, "turn")

    def move(self, move: Any, flow: Flow = "turn") -> "TableState":
        """The recorded move keeps what followed; another move replaces it."""
        game = self.step.game.play(move)
        recorded = self.match.game.moves[: len(game.moves)] == game.moves
        return (self if recorded else self.with_line(game)).seek(self.index + 1, flow)

    def advance(self) -> "TableState":
        """One step along the record or, at its end, a computer's move."""
        seat = self.step.to_move
        if self.index < self.last or not seat:
            return self.seek(self.index + 1, self.flow)
        view, flow = self.step.game.view(seat), self.flow or "turn"
        try:
            return self.move(self.players[seat](view), flow)
        except (Exception, SystemExit) as error:  # A pupil's player may even call exit().
            cause = f"{type(error).__name__}: {error}"
            trouble = Reason("story.player_failed", {"who": seat, "error": cause})
            return replace(self.move(player("beginner").choose(view), flow), trouble=trouble)

    def until_a_person_moves(self) -> "TableState":
        state, trouble = self, None
        while state.can_advance and not state.person_to_move:
            state = state.advance()
            trouble = state.trouble or trouble
        return replace(state, trouble=trouble, flow=None)

    def play_out(self) -> "TableState":
        game = self.step.game
        if self.match.game.phase is OVER:
            game = self.match.game
        while game.to_move:
            game = game.play(player("beginner").choose(game.view(game.to_move)))
        state = self.with_line(game)
        return state.seek(state.last)

    def rejoin(self) -> "TableState":
        return self.with_line(self.noted).seek_turn(self.strayed_at or 0)

    def again(self) -> "TableState":
        state = self.with_line(self.noted).opened()
        return state.seek(state.index, "turn")

    def next_deal(self) -> "TableState":
        return self.with_match(self.match.next_deal()).seek(0, "turn")
