"""The deal in progress, kept in the browser so that it outlives the kernel."""

from contextlib import suppress
from dataclasses import dataclass

from brandeln_nb.i18n import Translator
from brandeln_nb.render.felt import Part, button
from brandeln_nb.rules.game import Game
from brandeln_nb.widgets.table.state import TableState


@dataclass
class SavedDeal:
    key: str  # The same each time that a cell is run.
    offered: Game | None = None
    kept: Game | None = None

    @classmethod
    def of(cls, state: TableState, in_match: bool) -> "SavedDeal":
        """A match has new cards each time, so it is known by its rules."""
        game = state.match.game
        return cls(f"deal:{''.join(state.people)}:{game.rules if in_match else game.code}:")

    def recall(self, stored: object, state: TableState) -> bool:
        """Whether the browser has something to offer."""
        with suppress(ValueError):
            if isinstance(stored, dict) and not _begun(state):
                game = Game.from_code(stored.get(self.key, ""))
                self.offered = game if game != state.match.game else None
        return self.offered is not None

    def parts(self, state: TableState, translator: Translator) -> Part:
        line = state.match.game
        if _begun(state):
            # Only a new move is written, so that a browser that was cleared stays clear.
            new, self.kept, self.offered = line != self.kept, line, None
            return {"keep": {self.key: line.code if line.to_move else None}} if new else {}
        if not self.offered:
            return {"recall": self.key}
        buttons = [
            button(translator.word("action", "resume"), "resume", main=True),
            button(translator.word("action", "forget_deal"), "forget", self.key),
        ]
        return {"offer": {"title": translator.say("more.saved_deal"), "buttons": buttons}}


def _begun(state: TableState) -> bool:
    """Until a person has moved, a fresh table must not overwrite what is saved."""
    line, given = state.match.game, state.noted.moves
    history = line.board.history
    own = history[len(given) :] if line.moves[: len(given)] == given else history
    return any(seat in state.people for seat, _ in own)
