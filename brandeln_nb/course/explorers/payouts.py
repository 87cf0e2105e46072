"""Choose a bid and the tricks taken, and see who pays."""

from dataclasses import dataclass, replace
from typing import ClassVar

from brandeln_nb.course.explorers import Explorer
from brandeln_nb.exercises.kinds.payout import Payout
from brandeln_nb.render.charts import Bar, bar_chart, signed
from brandeln_nb.render.scene import Block, Form, Heading, Scene, Words
from brandeln_nb.rules.auction import BIDS, Bid
from brandeln_nb.rules.deal import HAND_SIZE
from brandeln_nb.rules.payout import is_made, payouts
from brandeln_nb.rules.seats import Seat
from brandeln_nb.screens.actions import onward_button

TRICKS = range(HAND_SIZE + 1)


@dataclass(frozen=True, kw_only=True)
class Payouts(Explorer):
    bid: Bid = Bid.FOUR
    taken: int = 4

    options: ClassVar = {"bid": BIDS, "taken": TRICKS}

    def scene(self) -> Scene:
        translator, bid = replace(self.translator, you=Seat.SOUTH), self.bid
        question = Payout(Seat.SOUTH, bid, self.taken)
        tokens = {n: payouts(Seat.SOUTH, bid, is_made(bid, n))[Seat.SOUTH] for n in TRICKS}
        title = translator.say("payouts.title", bid=bid)
        steps = [translator.phrase("payouts.step", n=n, tokens=signed(tokens[n])) for n in TRICKS]
        chart = bar_chart(
            [Bar(str(n), tokens[n], marked=n == self.taken) for n in TRICKS],
            title,
            f"{title}. {'; '.join(steps)}.",
            ticks=range(-24, 25, 12),
            across=translator.say("payouts.across"),
        )
        bids = self.row("bid", "payouts.bid", translator.move)
        return Scene(
            Words(
                question.mark(question.solution).why.sentence(translator),
                actions=[onward_button(self)],
            ),
            "explore-payouts",
            Heading(translator.say("payouts.heading")),
            form=Form([bids, self.row("taken", "payouts.taken", str)]),
            blocks=[Block(chart)],
        )


EXPLORER = Payouts
