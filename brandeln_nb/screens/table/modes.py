"""What a table is being used for, and the small parts of its state."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from brandeln_nb.progress.saved import SavedStudy
from brandeln_nb.rules.seats import Seat
from brandeln_nb.screens.hand_editor import HandEditor
from brandeln_nb.screens.table.coaching import Coaching
from brandeln_nb.screens.table.deal import Deal
from brandeln_nb.study.tree import Study


@dataclass(frozen=True)
class Visibility:
    """Whose hands are shown."""

    open_hands: bool = False
    holder: Seat | None = None  # Of several people at one screen, the one who has it now.
    revealed: frozenset[Seat] = frozenset()  # On a projector.


@dataclass(frozen=True)
class Tools:
    """The tools that are switched on."""

    sheet: bool = False
    card_values: bool = False
    pointing: bool = False  # A press on a card marks it.
    predicting: bool = False
    paused: bool = False  # The computers wait, and the learner may move for them.
    # These end with the next step.
    writing: bool = False  # A note is half typed.
    standings: bool = False  # They take the place of a match's last payout.
    export: Literal["text", "page", "exercise"] | None = None


@dataclass(frozen=True)
class SavedAs:
    """Where the deal on the table is saved, and what was last read or written there."""

    slot: str = ""  # The table gets one when a person first moves.
    game_id: str = ""
    annotated: bool = False  # Then My games lists it, finished or not.
    stored: SavedStudy | None = None
    study: Study | None = None  # The table's study at that time.


class OwnDeal(NamedTuple):
    """The learner's own deal, which waits while a saved game, a study or a real deal is shown."""

    deal: Deal
    visibility: Visibility
    tools: Tools
    coaching: Coaching
    saved_as: SavedAs


@dataclass(frozen=True)
class Playing:
    """A deal is on the table, and no page has taken its place."""


@dataclass(frozen=True)
class BrowsingGames:
    page: int = 0


@dataclass(frozen=True)
class EnteringDeal:
    editor: HandEditor
    dealer: Seat = Seat.NORTH


@dataclass(frozen=True)
class ChoosingSeats:
    """The page on which friends choose the seats that people play."""

    people: tuple[Seat, ...]


@dataclass(frozen=True)
class ChoosingPractice:
    """The page that offers the drills, the puzzles, a deal for each role, and My mistakes."""


Mode = Playing | BrowsingGames | EnteringDeal | ChoosingSeats | ChoosingPractice
