"""Build a hand by pressing cards, and watch the odds of each bid sharpen."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Self

import ipywidgets

from brandeln_nb.i18n import Translator
from brandeln_nb.players.worth import Estimate, Worth
from brandeln_nb.render import grid, pictures
from brandeln_nb.render.charts import Bar, bar_chart, signed
from brandeln_nb.render.felt import spread
from brandeln_nb.render.scene import Button, Felt, Scene, Sprite, Words
from brandeln_nb.rules.auction import BIDS
from brandeln_nb.rules.cards import PACK, SUITS, Card, Cards, Suit, arranged, read_cards
from brandeln_nb.rules.deal import HAND_SIZE, read_seed, shuffled
from brandeln_nb.widgets.actions import Actions
from brandeln_nb.widgets.scene_widget import SceneWidget
from brandeln_nb.widgets.state import State

FIRST_HAND = read_cards("AC KC JH AH KH 9S QD")
# Each goal is four times the last, which halves the error bars.
GOALS = (100, 400, 1600)
# A batch is short enough for a press to be answered promptly, even in Pyodide.
BATCH, PAUSE_MS = 5, 100


@dataclass(frozen=True, kw_only=True)
class HandState(State):
    """One suit's cards lie on offer above the hand. Each tick tries a batch of deals."""

    suit: Suit = Suit.HEARTS
    hand: Cards = FIRST_HAND
    worth: Worth | None = None
    goal: int = GOALS[0]

    @property
    def counting(self) -> bool:
        return bool(self.worth and len(self.worth.results) < self.goal)

    def holding(self, hand: Cards) -> Self:
        worth = Worth(hand) if len(hand) == HAND_SIZE else None
        return replace(self, hand=hand, worth=worth, goal=GOALS[0])

    def picture(self, translator: Translator) -> str:
        return pictures.row(self.hand, translator=translator)

    def text(self, translator: Translator) -> str:
        return str(self.hand)


ACTIONS: Actions[HandState] = Actions()


def explorer(translator: Translator) -> ipywidgets.Widget:
    result = ipywidgets.HTML()

    def report(_before: HandState, state: HandState) -> HandState:
        worth = state.worth
        result.value = _report(worth, translator) if worth and worth.results else ""
        return state

    state = HandState(translator=translator).holding(FIRST_HAND)
    return ipywidgets.VBox([SceneWidget(state, ACTIONS, _scene, report), result])


# Only a tick must be timely: ticks replace the scene all the time, under any press.
@ACTIONS.add(when=lambda state: state.counting, timely=True)
def tick(state: HandState, _: object) -> HandState:
    return replace(state, worth=state.worth and state.worth.after(BATCH))


@ACTIONS.add(takes=lambda state: SUITS)
def suit(state: HandState, chosen: str) -> HandState:
    return replace(state, suit=Suit(chosen))


@ACTIONS.add(when=lambda s: not s.worth, takes=lambda s: [c for c in PACK if c not in s.hand])
def take(state: HandState, card: str) -> HandState:
    return state.holding(arranged((*state.hand, Card(card))))


@ACTIONS.add(takes=lambda state: state.hand)
def drop(state: HandState, card: str) -> HandState:
    return replace(state, suit=Card(card).suit).holding(Cards(c for c in state.hand if c != card))


@ACTIONS.add()
def empty(state: HandState, _: object) -> HandState:
    return state.holding(Cards())


@ACTIONS.add()
def deal(state: HandState, _: object) -> HandState:
    return state.holding(arranged(shuffled(read_seed(None))[:HAND_SIZE]))


@ACTIONS.add(takes=lambda state: GOALS)
def goal(state: HandState, deals: int) -> HandState:
    return replace(state, goal=max(state.goal, int(deals)))


def _scene(state: HandState) -> Scene:
    say, missing = state.translator.say, HAND_SIZE - len(state.hand)
    story = "missing" if missing else "counting" if state.counting else "done"
    actions = [
        Button(state.translator.move(s).capitalize(), "suit", s, on=s is state.suit) for s in SUITS
    ]
    actions += [Button(say("worth.clear"), "empty"), Button(say("worth.deal"), "deal")]
    if state.worth and not state.counting and state.goal < GOALS[-1]:
        more = GOALS[GOALS.index(state.goal) + 1]
        actions.append(Button(say("worth.more", goal=more), "goal", more, main=True))
    return Scene(
        Words(say(f"worth.{story}", n=missing, goal=state.goal), actions=actions),
        felt=Felt(_cards(state), size="double"),
        tick=PAUSE_MS if state.counting else None,
    )


def _cards(state: HandState) -> list[Sprite]:
    translator = state.translator

    def pressing(card: Sprite, action: str, refusal: str | None, badge: str | None) -> Sprite:
        label = translator.say(f"worth.{action}", card=translator.card_name(card.key))
        return replace(card, button=Button(label, action, card.key, refusal), badge=badge)

    full = translator.say("worth.full") if state.worth else None
    on_offer = spread([card for card in PACK if card.suit is state.suit], "line")
    yours = {len(state.hand) // 2: translator.phrase("worth.yours")}
    return [
        pressing(card, "take", full, None) for card in on_offer if card.key not in state.hand
    ] + [
        pressing(card, "drop", None, yours.get(card.z))
        for card in spread(arranged(state.hand), "low")
    ]


def _report(worth: Worth, translator: Translator) -> str:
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
    # Without `contain`, the widget would grow wider than a phone.
    looks = "display:flex;flex-wrap:wrap;gap:.6em;align-items:start;contain:inline-size"
    return f'<div style="{looks}">{chart}{table}</div>'
