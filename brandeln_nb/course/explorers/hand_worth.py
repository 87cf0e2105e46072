"""Build a hand by pressing cards, and watch the odds of each bid sharpen."""

from collections.abc import Callable

import ipywidgets

from brandeln_nb.i18n import Translator
from brandeln_nb.players.worth import Estimate, Worth
from brandeln_nb.render import grid, pictures
from brandeln_nb.render.charts import Bar, bar_chart, signed
from brandeln_nb.render.felt import Part, button, spread
from brandeln_nb.rules.auction import BIDS
from brandeln_nb.rules.cards import PACK, SUITS, Card, Cards, Suit, arranged, read_cards
from brandeln_nb.rules.deal import HAND_SIZE, read_seed, shuffled
from brandeln_nb.widgets.scene_widget import SceneWidget

FIRST_HAND = read_cards("AC KC JH AH KH 9S QD")
# Each goal is four times the last, which halves the error bars.
GOALS = (100, 400, 1600)
# A batch is short enough for a press to be answered promptly, even in Pyodide.
BATCH, PAUSE_MS = 5, 100


def explorer(translator: Translator) -> ipywidgets.Widget:
    result = ipywidgets.HTML()

    def show(worth: Worth | None) -> None:
        result.value = _report(worth, translator) if worth and worth.results else ""

    return ipywidgets.VBox([HandBuilder(translator, show), result])


class HandBuilder(SceneWidget):
    """One suit's cards lie on offer above the hand. Each tick tries a batch of deals."""

    def __init__(self, translator: Translator, on_change: Callable[[Worth | None], None]) -> None:
        self._suit, self._on_change = Suit.HEARTS, on_change
        self._hold(FIRST_HAND)
        super().__init__(translator)
        self._draw()

    def _hold(self, hand: Cards) -> None:
        self._hand, self._goal = hand, GOALS[0]
        self._worth = Worth(hand) if len(hand) == HAND_SIZE else None

    @property
    def _counting(self) -> bool:
        return bool(self._worth and len(self._worth.results) < self._goal)

    def _press(self, action: object, value: object, current: bool) -> None:
        # Only a tick must be current: ticks replace the scene all the time, under any press.
        if action == "tick" and current and self._worth and self._counting:
            self._worth = self._worth.after(BATCH)
        elif action == "suit" and value in SUITS:
            self._suit = Suit(str(value))
        elif action == "take" and value in PACK and value not in self._hand and not self._worth:
            self._hold(arranged((*self._hand, Card(value))))
        elif action == "drop" and value in self._hand:
            self._suit = Card(value).suit
            self._hold(Cards(card for card in self._hand if card != value))
        elif action == "clear":
            self._hold(Cards())
        elif action == "deal":
            self._hold(arranged(shuffled(read_seed(None))[:HAND_SIZE]))
        elif action == "goal" and value in GOALS:
            self._goal = max(self._goal, GOALS[GOALS.index(value)])
        else:
            return
        self._draw()

    def _draw(self) -> None:
        translator, missing = self._translator, HAND_SIZE - len(self._hand)
        story = "missing" if missing else "counting" if self._counting else "done"
        self._on_change(self._worth)
        self._show(
            {
                "size": "double",
                "tick": PAUSE_MS if self._counting else None,
                "cards": self._cards(),
                "actions": self._actions(),
                "story": translator.say(f"worth.{story}", n=missing, goal=self._goal),
            }
        )

    def _cards(self) -> list[Part]:
        translator = self._translator
        suit = spread([card for card in PACK if card.suit is self._suit], "line")
        offered = [card for card in suit if card["face"] not in self._hand]
        held = spread(arranged(self._hand), "low")
        full = {"refusal": translator.say("worth.full")} if self._worth else {}
        for action, cards, extra in (("take", offered, full), ("drop", held, {})):
            for card in cards:
                label = translator.say(f"worth.{action}", card=translator.card_name(card["face"]))
                card["button"] = button(label, action, card["face"], **extra)
        if held:
            held[len(held) // 2]["badge"] = translator.phrase("worth.yours")
        return offered + held

    def _actions(self) -> list[Part]:
        translator = self._translator
        actions = [
            button(translator.move(s).capitalize(), "suit", s, on=s is self._suit) for s in SUITS
        ]
        actions += [
            button(translator.say(f"worth.{action}"), action) for action in ("clear", "deal")
        ]
        if self._worth and not self._counting and self._goal < GOALS[-1]:
            goal = GOALS[GOALS.index(self._goal) + 1]
            actions.append(button(translator.say("worth.more", goal=goal), "goal", goal, main=True))
        return actions

    def _picture(self) -> str:
        return pictures.row(self._hand, translator=self._translator)

    def __repr__(self) -> str:
        return str(self._hand)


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
