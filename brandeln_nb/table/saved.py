"""The deal in progress, kept in the browser so that it outlives the kernel."""

from contextlib import suppress
from dataclasses import dataclass

from brandeln_nb.rules.game import Game
from brandeln_nb.rules.view import board_of
from brandeln_nb.table.felt import Part, button
from brandeln_nb.table.sitting import Sitting
from brandeln_nb.words import Voice


@dataclass
class SavedDeal:
    key: str  # The same each time that a cell is run.
    offered: Game | None = None
    kept: Game | None = None

    @classmethod
    def of(cls, sitting: Sitting, in_match: bool) -> "SavedDeal":
        """A match has new cards each time, so it is known by its rules."""
        game = sitting.match.game
        return cls(f"deal:{''.join(sitting.people)}:{game.rules if in_match else game.code}:")

    def recall(self, stored: object, sitting: Sitting) -> bool:
        """Whether the browser has something to offer."""
        with suppress(ValueError):
            if isinstance(stored, dict) and not _begun(sitting):
                game = Game.from_code(stored.get(self.key, ""))
                self.offered = game if game != sitting.match.game else None
        return self.offered is not None

    def parts(self, sitting: Sitting, voice: Voice) -> Part:
        line = sitting.match.game
        if _begun(sitting):
            # Only a new move is written, so that a browser that was cleared stays clear.
            new, self.kept, self.offered = line != self.kept, line, None
            return {"keep": {self.key: line.code if line.to_move else None}} if new else {}
        if not self.offered:
            return {"recall": self.key}
        buttons = [
            button(voice.word("action", "resume"), "resume", main=True),
            button(voice.word("action", "forget_deal"), "forget", self.key),
        ]
        return {"offer": {"title": voice.say("more.saved_deal"), "buttons": buttons}}


def _begun(sitting: Sitting) -> bool:
    """Until a person has moved, a fresh table must not overwrite what is saved."""
    line, given = sitting.match.game, sitting.noted.moves
    history = board_of(line).history
    own = history[len(given) :] if line.moves[: len(given)] == given else history
    return any(seat in sitting.people for seat, _ in own)
