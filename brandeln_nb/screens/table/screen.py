"""The table as a screen. Its mode decides which actions are on offer, and which scene is drawn."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

from brandeln_nb.i18n import Translator
from brandeln_nb.progress.changes import TableFinished
from brandeln_nb.progress.record import Record
from brandeln_nb.render.scene import Scene
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.refusal import Reason
from brandeln_nb.screens.actions import Action, Actions
from brandeln_nb.screens.screen import Outcome
from brandeln_nb.screens.table import counting, modes, saving
from brandeln_nb.screens.table.actions import ACTIONS
from brandeln_nb.screens.table.pages import friends, games, practice, real_deal
from brandeln_nb.screens.table.scene import scene
from brandeln_nb.screens.table.setup import Setup, read_setup
from brandeln_nb.screens.table.state import TableState
from brandeln_nb.study import editing

MODES: dict[type, tuple[Actions[TableState], Callable[[TableState], Scene]]] = {
    modes.Playing: (ACTIONS, scene),
    modes.BrowsingGames: (games.PAGE, games.scene),
    modes.EnteringDeal: (real_deal.PAGE, real_deal.scene),
    modes.ChoosingSeats: (friends.PAGE, friends.scene),
    modes.ChoosingPractice: (practice.PAGE, practice.scene),
}


@dataclass(frozen=True, kw_only=True)
class TableScreen(TableState):
    counts_choices = True

    @property
    def actions(self) -> Mapping[str, Action[Any]]:
        return MODES[type(self.mode)][0]

    def scene(self) -> Scene:
        drawn, setup = MODES[type(self.mode)][1](self), self.setup
        finished = setup.finish_key in self.record.finished_tables
        return replace(drawn, solved=finished) if setup.is_task else drawn

    def after_action(self, before: Self) -> Outcome[Self]:
        state, changes = saving.changes(before, self)
        changes += tuple(counting.after_any_press(before, self))
        key, deal = self.setup.finish_key, self.deal
        at_the_end = not deal.game.to_move and deal.start == editing.start(self.setup.study)
        if key and at_the_end and (finished := TableFinished(key, deal.game)).is_first(self.record):
            changes += (finished,)
        return Outcome(state, changes)

    def with_stored_work(self) -> Self:
        return saving.with_stored_lines(self)

    def on_display(self) -> Self:
        """A lesson's table goes on from where this learner left it.

        It is restored only once a browser shows it, so that the cell's own moves come first.
        """
        offer = saving.resumable_deal(self) if self.setup.slot_name else None
        if not offer or offer[0] not in self.record.deals:
            return self
        return replace(saving.resumed(self, *offer), remark=Reason("more.resumed", {}))

    def with_link(self, text: str) -> Self:
        """The Play page's table opens a game code from its start, with the learner as South.

        The deal gets a save slot of its own, so an unfinished match stays as it is.
        """
        is_plain = self.setup.bettel_waits and not isinstance(self.mode, modes.ChoosingPractice)
        if not (is_plain or self.setup.linked):
            return self
        setup = replace(read_setup(Game.from_code(text).at(0)), linked=True)
        if setup.slot_prefix == self.setup.slot_prefix:
            return self
        return self.new(setup, translator=self.translator, progress=self.progress).on_display()

    def for_next_learner(self) -> Self:
        state = self.back_to_own()
        return state.as_given().with_tools(sheet=False) if state.saved_as.slot else state

    def restorable(self, record: Record, copy: Record) -> Reason | None:
        shows_games = isinstance(self.mode, modes.BrowsingGames)
        n = len(copy.saved_games.keys() - record.games.keys()) if shows_games else 0
        return Reason("games.remembered", {"n": n}) if n else None


def table_screen(setup: Setup, translator: Translator) -> TableScreen:
    has_variations = editing.line_count(setup.study) > 1 and not setup.lesson
    return TableScreen.new(setup, translator=translator, tools=modes.Tools(sheet=has_variations))
