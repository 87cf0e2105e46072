"""Takes four hands, typed or pressed, and puts them on a table."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from brandeln_nb.classroom.panels.joining import deal_link
from brandeln_nb.classroom.panels.panel import Panel
from brandeln_nb.i18n.errors import input_error
from brandeln_nb.render.scene import Button, Field, Form, Scene, Words
from brandeln_nb.rules.auction import BETTEL, BIDS
from brandeln_nb.rules.cards import PACK, SUITS
from brandeln_nb.rules.deal import HAND_SIZE, read_hands, read_some_hands
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.seats import SEATS
from brandeln_nb.screens.actions import Actions, choice
from brandeln_nb.screens.hand_editor import HandEditor

ACTIONS: Actions["PositionPanel"] = Actions()
EXAMPLE_HANDS = {"N": "TS 9H", "E": "JS 7H", "S": "KH 7S", "W": "AH 9C"}
EXAMPLE_FACTS = {"bid": BETTEL, "dealer": "N", "declarer": "S", "leader": "S", "trump": "hearts"}


@dataclass(frozen=True, kw_only=True)
class PositionPanel(Panel):
    typed: Mapping[str, str] = field(default_factory=lambda: EXAMPLE_HANDS)
    facts: Mapping[str, Any] = field(default_factory=lambda: EXAMPLE_FACTS | {"taken": 0})
    hand: str = "S"  # The hand that pressed cards go to.
    laid: Game | None = None

    actions = ACTIONS

    def options(self) -> dict[str, list[tuple[str, Any]]]:
        """The labels and values of each fact that the chosen bid needs."""
        translator = self.translator
        seats = [(translator.word("seat", seat), seat) for seat in SEATS]
        bids = [(translator.say("deals.auction"), ""), *((translator.move(b), b) for b in BIDS)]
        if not self.facts["bid"]:
            return {"bid": bids, "dealer": seats}
        suits = [(translator.move(suit).capitalize(), suit) for suit in SUITS]
        trump = {} if self.facts["bid"] == BETTEL else {"trump": suits}
        taken = [(str(n), n) for n in range(HAND_SIZE)]
        return {"bid": bids, "declarer": seats, **trump, "leader": seats, "taken": taken}

    def scene(self) -> Scene:
        say, hands = self.translator.say, read_some_hands({})
        with suppress(ValueError):  # A hand may be half typed. Laying it out names the fault.
            hands = read_some_hands(self.typed)
        boxes = [
            Field(self.translator.word("seat", s), Button("", "type_hand", s), key=s, text=text)
            for s, text in self.typed.items()
        ]
        facts = [
            choice(say(f"deals.{k}"), "choose", [(t, [k, v]) for t, v in each], [k, self.facts[k]])
            for k, each in self.options().items()
        ]
        lay = self.labelled("deals.lay", "lay", main=True)
        return Scene(
            Words(say("deals.copy" if self.children else "deals.spelling"), actions=[lay]),
            "make-position",
            form=Form(HandEditor(hands, self.hand).rows(self.translator, say("make.slot")), boxes),
            answer=Form(facts, output=deal_link(self, self.laid) if self.laid else None),
        )


@ACTIONS.add(takes=list)
def type_hand(state: PositionPanel, value: list[str]) -> PositionPanel:
    seat, text = value
    return replace(state, typed={**state.typed, seat: text})


@ACTIONS.add(takes=lambda state: SEATS)
def hand_of(state: PositionPanel, seat: str) -> PositionPanel:
    return replace(state, hand=seat)


@ACTIONS.add(takes=lambda state: PACK)
def hold_card(state: PositionPanel, card: str) -> PositionPanel:
    editor = HandEditor(read_some_hands(state.typed), state.hand)
    hands = editor.holding(editor.toggled(card)).hands
    return replace(state, typed={seat: " ".join(hand) for seat, hand in hands.items()})


@ACTIONS.add(takes=lambda s: [[key, v] for key, each in s.options().items() for _, v in each])
def choose(state: PositionPanel, pair: list[Any]) -> PositionPanel:
    return replace(state, facts={**state.facts, pair[0]: pair[1]})


@ACTIONS.add()
def lay(state: PositionPanel, _: object) -> PositionPanel:
    hands, facts = read_hands(state.typed), {key: state.facts[key] for key in state.options()}
    if facts["bid"]:
        game = Game.ending(hands, **facts)
    elif all(len(hand) == HAND_SIZE for hand in hands.values()):
        game = Game.from_hands(hands, facts["dealer"])
    else:
        raise input_error("deals.seven")
    return replace(state, laid=game, children=(state.open_table(game),))
