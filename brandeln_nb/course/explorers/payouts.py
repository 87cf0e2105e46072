"""Choose a bid and the tricks taken, and see who pays."""

from dataclasses import replace

import ipywidgets

from brandeln_nb.course.explorers import FITTING
from brandeln_nb.exercises.kinds.payout import Payout
from brandeln_nb.i18n import Translator
from brandeln_nb.render.charts import Bar, bar_chart, signed
from brandeln_nb.rules.auction import BIDS, Bid
from brandeln_nb.rules.deal import HAND_SIZE
from brandeln_nb.rules.payout import is_made, payouts
from brandeln_nb.rules.seats import Seat


def explorer(translator: Translator) -> ipywidgets.Widget:
    bid = ipywidgets.Dropdown(
        options=[(translator.move(each), each) for each in BIDS],
        value=Bid.FOUR,
        description=translator.say("payouts.bid"),
        layout=FITTING,
    )
    taken = ipywidgets.Dropdown(  # The slider of ipywidgets has no name for a screen reader.
        options=range(HAND_SIZE + 1),
        value=4,
        description=translator.say("payouts.taken"),
        layout=FITTING,
    )
    result = ipywidgets.HTML()

    def refresh(_change: object = None) -> None:
        result.value = _result(bid.value, taken.value, replace(translator, you=Seat.SOUTH))

    for control in (bid, taken):
        control.style.description_width = "8em"
        control.observe(refresh, "value")
    refresh()
    return ipywidgets.VBox([bid, taken, result])


def _result(bid: Bid, taken: int, translator: Translator) -> str:
    question = Payout(Seat.SOUTH, bid, taken)
    story = question.mark(question.solution).why.sentence(translator)
    tokens = [payouts(Seat.SOUTH, bid, is_made(bid, n))[Seat.SOUTH] for n in range(HAND_SIZE + 1)]
    title = translator.say("payouts.title", bid=bid)
    steps = [translator.phrase("payouts.step", n=n, tokens=signed(t)) for n, t in enumerate(tokens)]
    chart = bar_chart(
        [Bar(str(n), value, marked=n == taken) for n, value in enumerate(tokens)],
        title,
        f"{title}. {'; '.join(steps)}.",
        ticks=range(-24, 25, 12),
        across=translator.say("payouts.across"),
    )
    return f'<p role="status" style="line-height:1.5">{story}</p>{chart}'
