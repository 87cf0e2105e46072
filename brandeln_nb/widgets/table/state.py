"""Who sits at a table, the study of its deal, and the step shown. It knows no widget."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal, Self, cast

from brandeln_nb.i18n import Translator
from brandeln_nb.players.levels import player
from brandeln_nb.progress.record import Record
from brandeln_nb.render import pictures
from brandeln_nb.render.scene import Output, Scene, Styled
from brandeln_nb.rules.board import AUCTION, OVER, Move, read_move
from brandeln_nb.rules.cards import Cards
from brandeln_nb.rules.describe import describe
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.match import Match, opening_draw
from brandeln_nb.rules.refusal import Reason
from brandeln_nb.rules.seats import SEATS, Seat
from brandeln_nb.rules.view import View
from brandeln_nb.study import editing
from brandeln_nb.study.markup import spans, with_names
from brandeln_nb.study.tree import Study
from brandeln_nb.widgets.state import State
from brandeln_nb.widgets.table.coaching import Hint, Review
from brandeln_nb.widgets.table.timeline import Step, timeline

# "turn" runs on until a person is to move; "auto" replays the people's recorded moves too.
Flow = Literal["turn", "auto"] | None
_OF_ONE_DEAL: dict[str, Any] = dict.fromkeys(("holder", "review", "counted", "written")) | {
    "seen": frozenset(),
    "game_id": "",
    "edited": False,
    "pointing": False,
}


@dataclass(frozen=True, kw_only=True)
class TableState(State):
    # As the cell set it up.
    given: Match
    given_study: Study
    people: tuple[Seat, ...]
    players: Mapping[Seat, Callable[[View], Any]]
    level: str | None = None  # Of the computer players, if they have one and the same.
    open_hands: bool = False
    hide: frozenset[str] = frozenset()
    notes: Mapping[int, object] = field(default_factory=dict)  # On the line that was given.
    key: str = ""  # Under which its deals are kept: the same each time that the cell is run.
    lesson: str = ""  # Its name there. A lesson's table comes back by itself; any other asks.
    # The deal.
    match: Match  # As this deal was opened.
    opening: Study  # Likewise.
    study: Study
    steps: tuple[Step, ...] = ()  # Along the line of the study that is followed.
    index: int = 0
    flow: Flow = None
    paused: bool = False
    counted: Game | None = None  # The line for the ledger: the last that was played to its end.
    # What is kept of it.
    slot: str = ""  # Where in the learner's record, once a person has moved.
    game_id: str = ""  # Under "My games".
    edited: bool = False
    written: tuple[Study, str] | None = None  # The study when its text was last made.
    resumed: bool = False
    # What lies over it.
    page: Callable[[Any], Scene] | None = None  # Shown in place of the table.
    typed_hands: Mapping[Seat, Cards] = field(default_factory=dict)
    typed_seat: Seat = Seat.SOUTH
    typed_dealer: Seat = Seat.NORTH
    suspended: "TableState | None" = None  # The deal that waits while another is studied.
    # Who sees what.
    holder: Seat | None = None  # Of several people at one screen, the one who has it.
    revealed: frozenset[Seat] = frozenset()  # The hands shown on a projector.
    seen: frozenset[Move] = frozenset()  # The moves that have been on the table.
    sheet: bool = False
    pointing: bool = False
    predicting: bool = False
    values: bool = False
    hint: Hint | None = None
    review: Review | None = None
    # Until the next step.
    trouble: Reason | None = None
    output: Output | None = None
    exporting: bool = False

    @property
    def step(self) -> Step:
        return self.steps[self.index]

    @property
    def last(self) -> int:
        return len(self.steps) - 1

    @property
    def line(self) -> Game:
        return self.steps[-1].game

    @property
    def played(self) -> Game:
        """The line that counts, less what was given beforehand and has not been reached."""
        return self.counted or (self.step.game if self.line == self.match.game else self.line)

    @property
    def code(self) -> str:
        return self.step.game.code

    @property
    def repeats(self) -> bool:
        """An ending is played again; a whole deal is followed by the next."""
        return self.steps[0].game.phase is not AUCTION

    @property
    def person_to_move(self) -> Seat | None:
        return self.step.to_move if self.step.to_move in self.people else None

    @cached_property
    def mover(self) -> View | None:
        """The view of whoever's move can be pressed now. A paused computer's can, if it is seen."""
        seat = self.step.to_move if self.paused else self.person_to_move
        return self.step.game.view(seat) if seat and seat in self.shown else None

    @property
    def covered(self) -> bool:
        """The device must change hands before the next person's cards are shown."""
        return not self.presenting and self.person_to_move not in (None, *self.shown)

    @cached_property
    def shown(self) -> dict[Seat, Cards]:
        alone = len(self.people) == 1
        seats = SEATS if self.open_hands else self.people if alone else (self.holder,)
        shown = self.revealed if self.presenting else seats
        return {seat: hand for seat, hand in self.step.game.hands.items() if seat in shown}

    @property
    def coached(self) -> bool:
        """Where a lesson hides something, or a class predicts, the coach would give it away."""
        return not (self.hide or self.predicting)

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
            # Beside the score sheet, a mere look at the end of a line does not lengthen it.
            return self.can_advance and not self.paused and bool(self.flow or not self.sheet)
        waits = self.person_to_move or (self.paused and self.step.to_move)
        return self.flow == "auto" or (self.flow == "turn" and not waits)

    @property
    def counted_notes(self) -> Mapping[int, object]:
        return self.notes if self.match.game == self.given.game else {}

    @cached_property
    def strayed_at(self) -> int | None:
        """The number of moves after which the game shown left the lines that were given."""
        moves = self.step.game.moves
        *path, last = editing.along(self.opening, moves)
        return len(path) if last.after and len(path) < len(moves) else None

    @cached_property
    def note(self) -> list[Styled]:
        game, translator = self.step.game, self.translator
        counted = self.counted_notes.get(len(game.moves), "") if self.strayed_at is None else ""
        text = translator.choose(counted)
        text = with_names(text, translator) if self.lesson else text
        own = spans(self.study.note(game, translator.language), translator)
        first = [Styled(text + "\n" * bool(own))] if text else []
        return first + [Styled(span.text, span.style) for span in own]

    def as_given(self) -> Self:
        return self.with_match(self.given, self.given_study)

    def with_match(self, match: Match, study: Study | None = None) -> Self:
        study = study or Study(match.game)
        state = replace(self, match=match, opening=study, study=study, **_OF_ONE_DEAL)
        state = state.opened(match.game)
        return state.seek(0) if editing.is_annotated(study) else state

    def opened(self, line: Game) -> Self:
        """A game that is unstarted or over opens at the deal, any other at its latest move."""
        state = self.following(line)
        return state.seek(state.last if line.moves and line.phase is not OVER else 0)

    def following(self, line: Game) -> Self:
        steps = timeline(line, opening_draw(self.match), "stakes" not in self.hide)
        return replace(self, study=self.study.with_line(line), steps=steps)

    def seek(self, index: int, flow: Flow = None) -> Self:
        index = max(0, min(index, self.last))
        moved = replace(
            self, index=index, trouble=None, output=None, exporting=False, resumed=False
        )
        return replace(
            moved,
            seen=self.seen.union(moved.step.game.moves),
            flow=flow if moved.can_advance else None,
            holder=None if moved.person_to_move not in (None, self.holder) else self.holder,
        )

    def turn_after(self, moves_made: int) -> int:
        """The step at which the next move is chosen after so many."""
        return max(i for i, step in enumerate(self.steps) if len(step.game.moves) == moves_made)

    def step_after(self, moves_made: int) -> int:
        """The step at which the last of so many moves has just been made."""
        steps = enumerate(self.steps)
        return next(i for i, s in steps if len(s.game.moves) == moves_made and not s.dealing)

    def move(self, move: Any, flow: Flow = "turn") -> Self:
        """A recorded move follows its line; another begins a variation."""
        game = self.step.game.play(read_move(move))  # One move, and never a line of them.
        recorded = self.line.moves[: len(game.moves)] == game.moves
        state = self if recorded else self.following(editing.continuation(self.study, game))
        state = state if game.to_move else replace(state, counted=game)
        return state.seek(self.index + 1, flow)

    def advance(self) -> Self:
        """One step along the line or, at its end, a computer's move."""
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

    def until_a_person_moves(self) -> Self:
        state, trouble = self, None
        while state.can_advance and not state.person_to_move:
            state = state.advance()
            trouble = state.trouble or trouble
        return replace(state, trouble=trouble, flow=None)

    def played_on_from(self, before: Self) -> Self:
        """After moves, whether pressed or made by a program."""
        return self

    def missing(self, record: Record, copy: Record) -> Reason | None:
        if not self.page:
            return super().missing(record, copy)
        games = [key for key, each in copy.of_kind("game").items() if each.value]
        n = len(set(games) - record.kept.keys())
        return Reason("games.remembered", {"n": n}) if n else None

    def presented(self, on: bool) -> Self:
        revealed = frozenset(self.shown)
        return replace(self, presenting=on, revealed=revealed, predicting=False, flow=None)

    def afresh(self) -> Self:
        state = self.back() if self.suspended else self
        state = replace(state, page=None, typed_hands={})
        return replace(state.as_given(), slot="", hint=None, sheet=False) if state.slot else state

    def back(self) -> Self:
        """To the deal that waits."""
        frame = {name: getattr(self, name) for name in ("translator", "turn", "presenting", "said")}
        return cast(Self, replace(self.suspended or self, **frame))

    def picture(self, translator: Translator) -> str:
        titled = "trumps" not in self.hide
        return pictures.position(self.step.game.board, self.shown, translator, titled)

    def text(self, translator: Translator) -> str:
        return describe(self.step.game.board, self.shown, translator, "trumps" not in self.hide)
