"""The public face of the card table."""

import re
import warnings
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, TypeVar

import traitlets

from brandeln_nb.players.levels import DEFAULT_LEVEL, LEVELS, as_chooser
from brandeln_nb.progress.backup import DEAL
from brandeln_nb.progress.store import progress_here
from brandeln_nb.rules.deal import read_seed
from brandeln_nb.rules.game import Game, most_moves
from brandeln_nb.rules.match import Match
from brandeln_nb.rules.seats import SEATS, Seat, by_seat, read_seat
from brandeln_nb.study import editing
from brandeln_nb.study.tree import Study
from brandeln_nb.widgets.frame import for_learner
from brandeln_nb.widgets.scene_widget import SceneWidget
from brandeln_nb.widgets.table import saved
from brandeln_nb.widgets.table.actions import ACTIONS
from brandeln_nb.widgets.table.scene import scene
from brandeln_nb.widgets.table.state import TableState

HIDEABLE = ("aids", "stakes", "toolbar", "trumps")
T = TypeVar("T", bound=TableState)


class GameWidget(SceneWidget[T]):
    """What a program sees of a table, or of an exercise that is played out."""

    game: Game = traitlets.Instance(Game, read_only=True)  # type: ignore[assignment]
    study: Study = traitlets.Instance(Study, read_only=True)  # type: ignore[assignment]

    def __init__(self, state: T, *behaviour: Any, **options: Any) -> None:
        super().__init__(state.as_given(), *behaviour, **options)
        self._publish()

    def play(self, *moves: str | int) -> None:
        """Make the people's next moves. The computers move at once, before and after each."""
        with self._lock:
            state = self._state.until_a_person_moves()
            for move in moves:
                state = state.move(move).until_a_person_moves()
            self._set_state(state.played_on_from(self._state))

    def _set_state(self, state: T, always: bool = True) -> None:
        super()._set_state(state, always)
        self._publish()

    def _publish(self) -> None:
        self.set_trait("study", self._state.study)
        self.set_trait("game", self._state.step.game)


class Table(GameWidget[TableState]):
    """A card table. With no game, it starts a match against three computer players.

    `seats` are those that people play. `players` is a level, a player or a function of a view,
    or a dict of those by seat. `notes` maps a number of moves made to a text shown there.
    `hide` leaves things out for a lesson: "aids", "stakes", "toolbar" or "trumps".
    `language` is "en" or "de"; `pack` is "french", "four-colour" or "german", and by default
    the one that the learner last chose.
    """

    def __init__(
        self,
        game: Game | Match | Study | None = None,
        seats: str | Iterable[str] = "S",
        players: Any = DEFAULT_LEVEL,
        open_hands: bool = False,
        notes: Mapping[int, str | dict[str, str]] | None = None,
        *,
        hide: str | Iterable[str] = (),
        language: str = "en",
        pack: str | None = None,
        layout: Any = None,
    ) -> None:
        study = game if isinstance(game, Study) else None
        game = editing.continuation(game, editing.start(game)) if isinstance(game, Study) else game
        match, people = _read_match(game), _read_people(seats)
        study = study or Study(match.game)
        progress = progress_here()
        chosen = by_seat(players, "players") if isinstance(players, Mapping) else None
        # A match has new cards each time, so it is known by its rules.
        known_by = game.code if isinstance(game, Game) else match.game.rules
        state = TableState(
            translator=for_learner(language, pack, progress.read()),
            store=progress,
            given=match,
            given_study=study,
            sheet=editing.line_count(study) > 1,
            people=people,
            players={
                seat: as_chooser(players if chosen is None else chosen.get(seat, DEFAULT_LEVEL))
                for seat in SEATS
            },
            level=players if players in LEVELS else None,
            open_hands=bool(open_hands),
            hide=_read_hide(hide),
            notes=_read_notes(notes or {}),
            key=f"{DEAL}{''.join(people)}:{known_by}:",
            match=match,
            study=study,
            opening=study,
        )
        if late := [n for n in state.notes if n > most_moves(match.game)]:
            warnings.warn(
                f"The note at {min(late)} can never be shown: "
                f"this deal ends by move {most_moves(match.game)}.",
                stacklevel=2,
            )
        options = {} if layout is None else {"layout": layout}
        super().__init__(state, ACTIONS, scene, saved.keep, **options)


def in_lesson(table: Table, name: str) -> Table:
    """Makes it come back by itself as it was left."""
    table._set_state(replace(table._state, lesson=name, sheet=False))
    return table


def _read_match(game: object) -> Match:
    if isinstance(game, Game):
        return Match(game, read_seed(None))
    if game is not None and not isinstance(game, Match):
        raise ValueError(
            f"A table takes a game, a match or a study, not {type(game).__name__}: "
            "write Table(Game.deal('mozart')) or Table(Game.from_code(code))."
        )
    return game or Match.start()


def _read_people(seats: str | Iterable[str]) -> tuple[Seat, ...]:
    if isinstance(seats, str):
        seats = re.findall(r"\w+", seats)
        seats = [s for word in seats for s in (word if not word.upper().strip("NESW") else [word])]
    if not isinstance(seats, Iterable):
        raise ValueError(f"`seats` are letters such as 'S' or 'NESW', not {seats!r}.")
    chosen = {read_seat(seat) for seat in seats}
    return tuple(seat for seat in SEATS if seat in chosen)


def _read_hide(hide: str | Iterable[str]) -> frozenset[str]:
    several = isinstance(hide, Iterable) and not isinstance(hide, str)
    names = frozenset(map(str, hide if several else str(hide).split()))
    if unknown := names.difference(HIDEABLE):
        raise ValueError(f"Cannot hide {min(unknown)!r}. Choose from {', '.join(HIDEABLE)}.")
    return names


def _read_notes(notes: Mapping[int, object]) -> dict[int, object]:
    if not isinstance(notes, Mapping) or not all(str(n).isdecimal() for n in notes):
        raise ValueError("`notes` maps a number of moves made to a text: {5: 'Draw trumps.'}.")
    return {
        int(n): {key: str(each) for key, each in text.items()}
        if text and isinstance(text, dict)
        else str(text)
        for n, text in notes.items()
    }
