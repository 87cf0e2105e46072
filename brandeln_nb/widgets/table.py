"""The public face of the card table."""

from collections.abc import Iterable, Mapping
from typing import Any

import traitlets

from brandeln_nb.progress.keeper import RecordKeeper, current_keeper
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.match import Match
from brandeln_nb.screens.exercise.puzzle import Puzzle
from brandeln_nb.screens.frame import cell_translator
from brandeln_nb.screens.screen import Outcome
from brandeln_nb.screens.table.screen import table_screen
from brandeln_nb.screens.table.setup import USUAL_PLAYERS, read_setup
from brandeln_nb.screens.table.state import TableState
from brandeln_nb.study.tree import Study
from brandeln_nb.widgets.adapter import ScreenWidget


class GameWidget(ScreenWidget):
    """What a program sees of a table, or of an exercise that is played out."""

    game: Game = traitlets.Instance(Game, read_only=True)  # type: ignore[assignment]
    study: Study = traitlets.Instance(Study, read_only=True)  # type: ignore[assignment]

    def __init__(self, screen: TableState, keeper: RecordKeeper | None, **options: Any) -> None:
        super().__init__(screen, keeper, **options)
        self._sync()

    def play(self, *moves: str | int) -> None:
        """Make the people's next moves. The computers move at once, before and after each."""

        def played(before: Any) -> TableState | Outcome[Any]:
            state: TableState = before.until_a_person_moves()
            for move in moves:
                state = state.move(move).until_a_person_moves()
            # A puzzle's answer counts. A table saves only what is pressed.
            return state.after_action(before) if isinstance(state, Puzzle) else state

        with self._lock:
            self._controller.run(played)

    def _sync(self) -> None:
        super()._sync()
        if isinstance(screen := self._controller.screen, TableState):
            self.set_trait("study", screen.deal.study)
            self.set_trait("game", screen.deal.game)


class Table(GameWidget):
    """A card table. With no game, it offers a match of four deals against three computer players.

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
        players: Any = USUAL_PLAYERS,
        open_hands: bool = False,
        notes: Mapping[int, str | dict[str, str]] | None = None,
        *,
        hide: str | Iterable[str] = (),
        language: str = "en",
        pack: str | None = None,
        layout: Any = None,
    ) -> None:
        setup = read_setup(game, seats, players, open_hands, notes, hide)
        screen = table_screen(setup, cell_translator(language, pack))
        super().__init__(screen, current_keeper(), **{} if layout is None else {"layout": layout})
