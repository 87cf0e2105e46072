"""Build a hand, and estimate the chance of each bid from more and more random deals."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from html import escape
from typing import Self

from brandeln_nb.coach.bettel_points import PASS_TOKENS
from brandeln_nb.course.hand_builder import HAND_ACTIONS, HandBuilder, bettel_verdict
from brandeln_nb.i18n import Translator
from brandeln_nb.players.worth import Estimate, Worth
from brandeln_nb.render import grid, pictures
from brandeln_nb.render.charts import Bar, bar_chart, signed
from brandeln_nb.render.scene import Block, Button, Scene
from brandeln_nb.rules.auction import BIDS, PASS
from brandeln_nb.rules.cards import Cards, arranged, read_cards
from brandeln_nb.rules.deal import HAND_SIZE
from brandeln_nb.screens.actions import Actions

FIRST_HAND = read_cards("AC KC JH AH KH 9S QD")
UNTRIED = Worth(FIRST_HAND)
# How many deals to try. Each goal is four times the last, which halves the error bars.
GOALS = (100, 400, 1600)
# Each tick tries a batch of deals, few enough for a press to be answered promptly in Pyodide.
BATCH, PAUSE_MS = 5, 100
ACTIONS: Actions["HandWorth"] = Actions(HAND_ACTIONS)


@dataclass(frozen=True, kw_only=True)
class HandWorth(HandBuilder):
    hand: Cards = FIRST_HAND
    worth: Worth | None = UNTRIED  # None while the hand lacks a card.
    goal: int = GOALS[0]

    actions = ACTIONS

    @property
    def counting(self) -> bool:
        return bool(self.worth and len(self.worth.results) < self.goal)

    def holding(self, hand: Cards) -> Self:
        worth = Worth(hand) if len(hand) == HAND_SIZE else None
        return replace(self, hand=hand, worth=worth, goal=GOALS[0])

    def scene(self) -> Scene:
        say, worth, missing = self.translator.say, self.worth, self.missing
        key = "missing" if missing else "counting" if self.counting else "done"
        story, buttons = say(f"worth.{key}", n=missing, goal=self.goal), []
        if worth and not self.counting and self.goal < GOALS[-1]:
            more = GOALS[GOALS.index(self.goal) + 1]
            buttons.append(Button(say("worth.more", goal=more), "goal", more))
        return replace(
            self.hand_scene(say("worth.heading"), story, buttons),
            blocks=[Block(_odds(worth, self.translator))] if worth and worth.results else [],
            tick=PAUSE_MS if self.counting else None,
        )

    def picture(self, translator: Translator) -> str:
        """A still picture gets no ticks, so it tries the first goal's deals at once."""
        odds = _odds(_first_estimate(self.hand), translator) if self.worth else ""
        return pictures.row(arranged(self.hand), translator=translator) + odds

    def text(self, translator: Translator) -> str:
        return " ".join(map(translator.card, arranged(self.hand)))


EXPLORER = HandWorth


@ACTIONS.add(when=lambda state: state.counting, needs_current_revision=True)
def tick(state: HandWorth, _: object) -> HandWorth:
    return replace(state, worth=state.worth and state.worth.after(BATCH))


@ACTIONS.add(takes=lambda state: GOALS)
def goal(state: HandWorth, deals: int) -> HandWorth:
    return replace(state, goal=max(state.goal, int(deals)))


@cache
def _first_estimate(hand: Cards) -> Worth:
    return Worth(hand).after(GOALS[0])


def _odds(worth: Worth, translator: Translator) -> str:
    """A chart of each call's expected tokens, a table of figures, and the Bettel points."""

    def between(estimate: Estimate, write: Callable[[float], str]) -> str:
        value, low, high = map(write, estimate)
        return translator.phrase("worth.between", value=value, low=low, high=high)

    rows = [
        [translator.say(f"worth.{head}") for head in ("bid", "trumps", "made", "chance", "tokens")]
    ]
    bars = []
    for bid in BIDS:
        trump, made, chance, tokens = worth.odds(bid)
        rows.append(
            [
                translator.move(bid),
                translator.move(trump) if trump else translator.phrase("worth.none"),
                str(made),
                between(chance, "{:.0%}".format),
                between(tokens, lambda number: translator.number(signed(number, 1))),
            ]
        )
        bars.append(Bar(translator.move(bid), tokens.value, (tokens.low, tokens.high)))
    bars.append(Bar(translator.move(PASS).capitalize(), PASS_TOKENS))
    rows.append([bars[-1].label, "", "", "", translator.number(signed(PASS_TOKENS, 1))])
    title = translator.say("worth.title", n=len(worth.results))
    description = f"{title}. {'; '.join(f'{row[0]}: {row[-1]}' for row in rows[1:])}."
    chart = bar_chart(bars, title, description, ticks=range(-24, 25, 12))
    table = grid.as_html(translator.say("worth.caption", n=len(worth.results)), rows)
    return f"{chart}{table}<p>{escape(bettel_verdict(worth.hand, translator))}</p>"
