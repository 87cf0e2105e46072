"""What the kinds share whose question and answer are their author's, and not the engine's."""

from dataclasses import dataclass, replace

from brandeln_nb.exercises.fields import ENDING_KEYS, GAME_KEYS, Fields
from brandeln_nb.exercises.pressed import Pressed
from brandeln_nb.exercises.question import reason, rules_key
from brandeln_nb.i18n import Translator
from brandeln_nb.i18n.errors import input_error
from brandeln_nb.render import paper, pictures
from brandeln_nb.render.felt import Layout
from brandeln_nb.render.scene import Felt
from brandeln_nb.rules.cards import arranged
from brandeln_nb.rules.describe import headline
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.refusal import Reason
from brandeln_nb.rules.ruleset import Rules
from brandeln_nb.rules.seats import SEATS, Seat, read_seat

POSITION_KEYS = (*GAME_KEYS, *ENDING_KEYS, "seat")


def read_setting(fields: Fields) -> tuple[str, Game | None, Seat]:
    """The first three fields of a `Stated`."""
    if not fields.text("question", Translator()):
        raise input_error("fault.missing", name="question")
    game = fields.game() if fields.some(*POSITION_KEYS) else None
    return fields.name, game, read_seat(fields.get("seat", "S"))


@dataclass(frozen=True)
class Stated(Pressed):
    name: str
    game: Game | None
    seat: Seat
    case = "stated"
    checks_at_once = True

    @classmethod
    def keys_at(cls, game: Game) -> dict[str, object]:
        return {"code": game.code, "seat": str(game.to_move or Seat.SOUTH)}

    @property
    def setting(self) -> str:
        """For a signature. Words may change, so only the name tells such questions apart."""
        # If game codes get a version 2, this must still be a code of version 1.
        return f"{self.name} {self.game.code} {self.seat}" if self.game else self.name

    def ask(self) -> Reason:
        return reason("ask.stated", book=rules_key(self.game.rules if self.game else Rules()))

    def addressing(self, translator: Translator) -> Translator:
        return replace(translator, you=self.seat)

    def felt(self, picked: object, translator: Translator) -> Felt | None:
        if not (game := self.game):
            return None
        layout = Layout(game.board, {self.seat: game.hands[self.seat]}, translator, self.seat)
        tricks = len(game.tricks)
        plays = game.board.plays[4 * tricks :]
        return Felt(
            [*(card for seat in SEATS for card in layout.hand(seat)), *layout.trick(plays)],
            layout.plates(tricks, game.to_move),
            order=layout.order(),
            contract=layout.contract(tricks),
            calls=layout.calls(),
            reading=[*layout.reading(plays), *layout.tricks_read(tricks)],
        )

    def prompt(self, picked: object, checked: bool, translator: Translator) -> str:
        """The seat has seen the tricks that have left the felt."""
        gone = [card for trick in self.game.tricks for card in trick.cards] if self.game else []
        return translator.say("paper.gone", cards=gone) if gone else ""

    def picture(self, translator: Translator) -> str:
        if not self.game:
            return ""
        hands = {self.seat: self.game.hands[self.seat]}
        return pictures.position(self.game.board, hands, self.addressing(translator))

    def on_paper(self, translator: Translator) -> str:
        """The position. A kind adds the place for its answer."""
        if not (game := self.game):
            return ""
        board = game.board
        calls = (f"{paper.seat_name(s, translator)}: {translator.move(c)}" for s, c in board.calls)
        facts = " · ".join(calls), headline(board, translator), self.prompt((), False, translator)
        hand = [
            paper.card(each, translator) for each in arranged(game.hands[self.seat], game.trump)
        ]
        return (
            "".join(f"<p>{paper.prose(fact, translator)}</p>" for fact in facts if fact)
            + paper.trick(board.plays[4 * len(game.tricks) :], translator)
            + (paper.row(hand, translator.say("paper.your_cards")) if hand else "")
        )
