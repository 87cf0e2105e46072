"""Build a hand, and estimate the chance of each bid from more and more random deals."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from typing import Self

from brandeln_nb.course.explorers import Explorer
from brandeln_nb.i18n import Translator
from brandeln_nb.players.worth import Estimate, Worth
from brandeln_nb.render import grid, pictures
from brandeln_nb.render.charts import Bar, bar_chart, signed
from brandeln_nb.render.felt import spread
from brandeln_nb.render.scene import Block, Button, Felt, Form, Heading, Scene, Words
from brandeln_nb.rules.auction import BIDS
from brandeln_nb.rules.cards import PACK, Cards, arranged, read_cards
from brandeln_nb.rules.deal import HAND_SIZE, read_seed, shuffled
from brandeln_nb.rules.refusal import Reason
from brandeln_nb.screens.actions import Actions, onward_button
from brandeln_nb.screens.hand_editor import HandEditor
from brandeln_nb.screens.screen import Outcome

FIRST_HAND = read_cards("AC KC JH AH KH 9S QD")
UNTRIED = Worth(FIRST_HAND)
# How many deals to try. Each goal is four times the last, which halves the error bars.
GOALS = (100, 400, 1600)
# Each tick tries a batch of deals, few enough for a press to be answered promptly in Pyodide.
BATCH, PAUSE_MS = 5, 100
ACTIONS: Actions["HandWorth"] = Actions()


@dataclass(frozen=True, kw_only=True)
class HandWorth(Explorer):
    hand: Cards = FIRST_HAND
    worth: Worth | None = UNTRIED  # None while the hand lacks a card.
    goal: int = GOALS[0]

    @property
    def actions(self) -> Actions["HandWorth"]:
        return ACTIONS

    @property
    def editor(self) -> HandEditor:
        return HandEditor({"hand": self.hand}, "hand")

    @property
    def counting(self) -> bool:
        return bool(self.worth and len(self.worth.results) < self.goal)

    def holding(self, hand: Cards) -> Self:
        worth = Worth(hand) if len(hand) == HAND_SIZE else None
        return replace(self, hand=hand, worth=worth, goal=GOALS[0])

    def scene(self) -> Scene:
        say, worth, missing = self.translator.say, self.worth, HAND_SIZE - len(self.hand)
        story = "missing" if missing else "counting" if self.counting else "done"
        actions = [Button(say("worth.clear"), "empty"), Button(say("worth.deal"), "deal")]
        if worth and not self.counting and self.goal < GOALS[-1]:
            more = GOALS[GOALS.index(self.goal) + 1]
            actions.append(Button(say("worth.more", goal=more), "goal", more))
        sprites = [
            replace(s, button=Button(say("worth.drop", card=s.key), "hold_card", s.key))
            for s in spread(arranged(self.hand), "line")
        ]
        return Scene(
            Words(
                say(f"worth.{story}", n=missing, goal=self.goal),
                actions=[*actions, onward_button(self)],
            ),
            "explore-worth",
            Heading(say("worth.heading")),
            form=Form(self.editor.rows(self.translator)),
            felt=Felt(sprites, size="single"),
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


# The other actions accept a press on an earlier scene, because ticks replace it all the time.
@ACTIONS.add(when=lambda state: state.counting, needs_current_revision=True)
def tick(state: HandWorth, _: object) -> HandWorth:
    return replace(state, worth=state.worth and state.worth.after(BATCH))


@ACTIONS.add(takes=lambda state: PACK)
def hold_card(state: HandWorth, card: str) -> HandWorth | Outcome[HandWorth]:
    hand = state.editor.toggled(card)
    if len(hand) > HAND_SIZE:
        return Outcome(state, notice=Reason("worth.full", {}))
    return state.holding(arranged(hand))


@ACTIONS.add()
def empty(state: HandWorth, _: object) -> HandWorth:
    return state.holding(Cards())


@ACTIONS.add()
def deal(state: HandWorth, _: object) -> HandWorth:
    return state.holding(arranged(shuffled(read_seed(state.seed))[:HAND_SIZE]))


@ACTIONS.add(takes=lambda state: GOALS)
def goal(state: HandWorth, deals: int) -> HandWorth:
    return replace(state, goal=max(state.goal, int(deals)))


@cache
def _first_estimate(hand: Cards) -> Worth:
    return Worth(hand).after(GOALS[0])


def _odds(worth: Worth, translator: Translator) -> str:
    """A chart of the expected tokens for each bid, and a table with all the figures."""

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
    title = translator.say("worth.title", n=len(worth.results))
    description = f"{title}. {'; '.join(f'{row[0]}: {row[-1]}' for row in rows[1:])}."
    chart = bar_chart(bars, title, description, ticks=range(-24, 25, 12))
    table = grid.as_html(translator.say("worth.caption", n=len(worth.results)), rows)
    return chart + table
