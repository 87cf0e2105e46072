"""Choose a bid and the tricks taken, and see who pays."""

from dataclasses import replace

import ipywidgets

from brandeln_nb.display.charts import Bar, bar_chart, signed
from brandeln_nb.rules.auction import BIDS, Bid
from brandeln_nb.rules.deal import HAND_SIZE
from brandeln_nb.rules.payout import is_made, payouts
from brandeln_nb.rules.seats import Seat
from brandeln_nb.teaching.explorers import FITTING
from brandeln_nb.teaching.quiz_questions import Payout
from brandeln_nb.words import Voice


def explorer(voice: Voice) -> ipywidgets.Widget:
    bid = ipywidgets.Dropdown(
        options=[(voice.move(each), each) for each in BIDS],
        value=Bid.FOUR,
        description=voice.say("payouts.bid"),
        layout=FITTING,
    )
    taken = ipywidgets.Dropdown(  # The slider of ipywidgets has no name for a screen reader.
        options=range(HAND_SIZE + 1),
        value=4,
        description=voice.say("payouts.taken"),
        layout=FITTING,
    )
    result = ipywidgets.HTML()

    def refresh(_change: object = None) -> None:
        result.value = _result(bid.value, taken.value, replace(voice, you=Seat.SOUTH))

    for control in (bid, taken):
        control.style.description_width = "8em"
        control.observe(refresh, "value")
    refresh()
    return ipywidgets.VBox([bid, taken, result])


def _result(bid: Bid, taken: int, voice: Voice) -> str:
    question = Payout(Seat.SOUTH, bid, taken)
    story = question.mark(question.solution).why.sentence(voice)
    tokens = [payouts(Seat.SOUTH, bid, is_made(bid, n))[Seat.SOUTH] for n in range(HAND_SIZE + 1)]
    title = voice.say("payouts.title", bid=bid)
    steps = [voice.phrase("payouts.step", n=n, tokens=signed(t)) for n, t in enumerate(tokens)]
    chart = bar_chart(
        [Bar(str(n), value, marked=n == taken) for n, value in enumerate(tokens)],
        title,
        f"{title}. {'; '.join(steps)}.",
        ticks=range(-24, 25, 12),
        across=voice.say("payouts.across"),
    )
    return f'<p role="status" style="line-height:1.5">{story}</p>{chart}'
