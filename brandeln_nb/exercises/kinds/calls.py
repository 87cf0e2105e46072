"""The learner marks every call that may be made."""

from typing import ClassVar, Self

from brandeln_nb.exercises.display import Display, Options, Position, calls_so_far
from brandeln_nb.exercises.fields import Fields
from brandeln_nb.exercises.pressed import Allowed
from brandeln_nb.exercises.question import reason
from brandeln_nb.i18n import Translator
from brandeln_nb.i18n.errors import input_error
from brandeln_nb.rules.auction import BIDS, HOLD, HOLDABLE, PASS
from brandeln_nb.rules.board import AUCTION
from brandeln_nb.rules.cards import Cards
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.refusal import Reason
from brandeln_nb.rules.seats import LEFT_OF


class Calls(Allowed):
    topic = "auction"
    options = (PASS, HOLD, *BIDS)
    keys = ("dealer", "moves")
    defaults: ClassVar = {"dealer": "N", "moves": ""}

    @classmethod
    def read(cls, fields: Fields) -> Self:
        game = Fields({"seed": 0} | fields.some("dealer", "moves")).game()
        if game.phase is not AUCTION:
            raise input_error("fault.auction_over")
        return cls(game.board, Cards())

    @classmethod
    def keys_at(cls, game: Game) -> dict[str, object]:
        return {"dealer": str(game.dealer), "moves": " ".join(game.moves)}

    @property
    def case(self) -> str:
        if HOLD in self.solution:
            return "hold"
        return "open" if not self.board.bid else "later" if self.board.bid in HOLDABLE else "fixed"

    @property
    def signature(self) -> str:
        return " ".join(["calls", self.board.dealer, *(call for _, call in self.board.calls)])

    def ask(self) -> Reason:
        return Reason("ask.calls", self.facts | {"forehand": LEFT_OF[self.board.dealer]})

    def hints(self) -> tuple[Reason, Reason, Reason]:
        return (
            reason("hint.calls"),
            Reason("hint.high_bid" if self.board.bid else "why.open", self.facts),
            reason("hint.cards", cards=self.solution),
        )

    def display(self, translator: Translator) -> Display:
        return Display(
            position=Position(self.board, {}),
            facts=[calls_so_far(self.board, translator)],
            calls=Options("", {call: translator.move(call).capitalize() for call in self.options}),
        )


KIND = Calls
