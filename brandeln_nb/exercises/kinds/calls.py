"""Mark every call that may be made."""

from html import escape
from types import MappingProxyType
from typing import Self

from brandeln_nb.exercises.fields import Fields
from brandeln_nb.exercises.pressed import Allowed
from brandeln_nb.exercises.question import reason
from brandeln_nb.i18n import Translator
from brandeln_nb.i18n.errors import input_error
from brandeln_nb.progress.record import Answer
from brandeln_nb.render import paper
from brandeln_nb.render.felt import Layout
from brandeln_nb.render.scene import Button, Centre, Felt
from brandeln_nb.rules.auction import BIDS, HOLD, HOLDABLE, PASS
from brandeln_nb.rules.board import AUCTION
from brandeln_nb.rules.cards import Cards
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.refusal import Reason
from brandeln_nb.rules.seats import LEFT_OF, SEATS


class Calls(Allowed):
    topic = "auction"
    options = (PASS, HOLD, *BIDS)
    keys = ("dealer", "moves")
    defaults = MappingProxyType({"dealer": "N", "moves": ""})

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

    def felt(self, picked: Answer, translator: Translator) -> Felt:
        layout = Layout(self.board, {}, translator)

        def toggle(call: str, label: str) -> Button:
            return Button(label, "pick", call, on=call in picked)

        buttons = [toggle(call, translator.move(call).capitalize()) for call in (PASS, HOLD)]
        return Felt(
            [card for seat in SEATS for card in layout.hand(seat)],
            layout.plates(0, self.board.to_move),
            Centre(buttons, ladder=layout.ladder(toggle)),
            calls=layout.calls(),
            short=0,
        )

    def how(self, translator: Translator) -> str:
        return translator.say("quiz.calls")

    def picture(self, translator: Translator) -> str:
        calls = (f"{translator.word('seat', s)}: {translator.move(c)}" for s, c in self.board.calls)
        return f"<p>{escape(' · '.join(calls))}</p>"

    def on_paper(self, translator: Translator) -> str:
        calls = (
            f"{paper.seat_name(s, translator)}: {translator.move(c)}" for s, c in self.board.calls
        )
        options = [translator.move(call).capitalize() for call in self.options]
        return f"<p>{' · '.join(calls)}</p>{paper.choices('', options)}"


KIND = Calls
