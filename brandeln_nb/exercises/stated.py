"""The base class for questions whose answer is stated by their author, and not by the engine."""

from dataclasses import dataclass, field

from brandeln_nb.exercises.display import Display, Position, calls_so_far, cards_gone
from brandeln_nb.exercises.fields import ENDING_KEYS, GAME_KEYS, Fields
from brandeln_nb.exercises.pressed import Pressed
from brandeln_nb.exercises.question import reason, rules_key
from brandeln_nb.i18n import Translator
from brandeln_nb.i18n.errors import input_error
from brandeln_nb.rules.describe import headline
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.refusal import Reason
from brandeln_nb.rules.ruleset import Rules
from brandeln_nb.rules.seats import Seat, read_seat

POSITION_KEYS = (*GAME_KEYS, *ENDING_KEYS, "seat")


def read_setting(fields: Fields) -> tuple[str, Game | None, Seat]:
    """Reads the name, game and seat, which are the first three fields of a `Stated`."""
    if not fields.text("question", Translator()):
        raise input_error("fault.missing", name="question")
    game = fields.game() if fields.some(*POSITION_KEYS) else None
    return fields.name, game, read_seat(fields.get("seat", "S"))


@dataclass(frozen=True)
class Stated(Pressed):
    name: str
    game: Game | None
    seat: Seat = field()  # It does not inherit the default.
    case = "stated"
    checks_at_once = True

    @property
    def identity(self) -> str:
        """The end of the signature. It has the exercise's name, since the wording may change."""
        # If game codes get a version 2, this must still be a code of version 1.
        return f"{self.name} {self.game.code} {self.seat}" if self.game else self.name

    def ask(self) -> Reason:
        return reason("ask.stated", book=rules_key(self.game.rules if self.game else Rules()))

    def prompt(self, picked: object, checked: bool, translator: Translator) -> str:
        return cards_gone(self.game.board, translator) if self.game else ""

    def display(self, translator: Translator) -> Display:
        """Describes the position, if there is one. Each kind adds the place for its answer."""
        if not (game := self.game):
            return Display()
        return Display(
            position=Position(game.board, {self.seat: game.hands[self.seat]}, self.seat),
            facts=[say(game.board, translator) for say in (calls_so_far, headline, cards_gone)],
        )
