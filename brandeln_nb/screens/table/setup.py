"""What the cell gave a table. It never changes while the table is in use."""

import re
import warnings
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from brandeln_nb.players.levels import DEFAULT_LEVEL, LEVELS, as_chooser
from brandeln_nb.rules.deal import read_seed
from brandeln_nb.rules.game import Game, most_moves
from brandeln_nb.rules.match import Match
from brandeln_nb.rules.seats import SEATS, Seat, by_seat, read_seat
from brandeln_nb.rules.view import View
from brandeln_nb.study import editing
from brandeln_nb.study.tree import Study

HIDEABLE = ("aids", "stakes", "toolbar", "trumps")


class _NotGiven(str):
    """It equals the default level, but can be told from a level that the cell named."""


USUAL_PLAYERS: str = _NotGiven(DEFAULT_LEVEL)


@dataclass(frozen=True, kw_only=True)
class Setup:
    match: Match
    study: Study
    people: tuple[Seat, ...]
    players: Mapping[Seat, Callable[[View], Any]]
    level: str | None = None  # Of the computer players, if they all have the same.
    has_menu: bool = False  # It was given no game, so it opens with Play and the other choices.
    bettel_waits: bool = False  # Nor was it given players, so it spares a newcomer their Bettel.
    open_hands: bool = False
    hide: frozenset[str] = frozenset()
    notes: Mapping[int, object] = field(default_factory=dict)  # By the number of moves made.
    # Its save slots begin with this, which is the same each time that the cell is run.
    slot_prefix: str = ""
    lesson: str = ""  # The table's name in its lesson.
    finish_key: str = ""  # Under it, the record notes that a lesson's deal was seen to its end.
    is_task: bool = False  # Seeing the deal to its end is one of the lesson's tasks.
    linked: bool = False  # The deal came from the page's address, and not from the cell.

    @property
    def slot_name(self) -> str:
        """A table that has one always saves in the same slot, and restores it without asking."""
        return "link" if self.linked else self.lesson


def read_setup(
    game: object = None,
    seats: str | Iterable[str] = "S",
    players: Any = DEFAULT_LEVEL,
    open_hands: bool = False,
    notes: Mapping[int, object] | None = None,
    hide: str | Iterable[str] = (),
) -> Setup:
    """Checks the arguments of `Table`."""
    study = game if isinstance(game, Study) else None
    game = editing.main_line(study) if study else game
    match, people = _read_match(game), _read_people(seats)
    by_player = by_seat(players, "players") if isinstance(players, Mapping) else None
    # A match has new cards each time, so it is known by its rules.
    known_by = game.code if isinstance(game, Game) else match.game.rules
    setup = Setup(
        match=match,
        study=study or Study(match.game),
        people=people,
        players={
            seat: as_chooser(players if by_player is None else by_player.get(seat, DEFAULT_LEVEL))
            for seat in SEATS
        },
        level=str(players) if players in LEVELS else None,
        has_menu=game is None,
        bettel_waits=game is None and players is USUAL_PLAYERS,
        open_hands=bool(open_hands),
        hide=_read_hide(hide),
        notes=_read_notes(notes or {}),
        slot_prefix=f"{''.join(people)}:{known_by}:",
    )
    if late := [n for n in setup.notes if n > most_moves(match.game)]:
        warnings.warn(
            f"The note at {min(late)} can never be shown: "
            f"this deal ends by move {most_moves(match.game)}.",
            stacklevel=3,
        )
    return setup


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
