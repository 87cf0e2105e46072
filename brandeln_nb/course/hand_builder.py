"""What the explorers share in which the learner puts a hand together."""

from dataclasses import dataclass, replace
from typing import Any, Self

from brandeln_nb.coach.bettel_points import LIMIT, points, written_sum
from brandeln_nb.course.explorers import Explorer
from brandeln_nb.i18n import Translator
from brandeln_nb.render.felt import spread
from brandeln_nb.render.scene import Button, Felt, Form
from brandeln_nb.rules.cards import PACK, Cards, arranged
from brandeln_nb.rules.deal import HAND_SIZE, read_seed, shuffled
from brandeln_nb.rules.refusal import Reason
from brandeln_nb.screens.actions import Actions
from brandeln_nb.screens.hand_editor import HandEditor
from brandeln_nb.screens.screen import Outcome

# These accept a press on an earlier scene, because an explorer's ticks may replace it all the time.
HAND_ACTIONS: Actions[Any] = Actions()


@dataclass(frozen=True, kw_only=True)
class HandBuilder(Explorer):
    hand: Cards

    actions = HAND_ACTIONS

    @property
    def editor(self) -> HandEditor:
        return HandEditor({"hand": self.hand}, "hand")

    @property
    def missing(self) -> int:
        return HAND_SIZE - len(self.hand)

    def holding(self, hand: Cards) -> Self:
        return replace(self, hand=hand)

    def hand_buttons(self) -> list[Button]:
        say = self.translator.say
        return [Button(say("worth.clear"), "empty"), Button(say("worth.deal"), "deal")]

    def pack_form(self) -> Form:
        return Form(self.editor.rows(self.translator))

    def hand_felt(self, *badges: str) -> Felt:
        say = self.translator.say
        sprites = [
            replace(s, button=Button(say("worth.drop", card=s.key), "hold_card", s.key))
            for s in spread(arranged(self.hand), "line", badges=badges)
        ]
        return Felt(sprites, size="single")


def bettel_verdict(hand: Cards, translator: Translator) -> str:
    key = "bettel_points.low" if points(hand) <= LIMIT else "bettel_points.high"
    return translator.say(key, sum=written_sum(arranged(hand)), limit=LIMIT)


@HAND_ACTIONS.add(takes=lambda state: PACK)
def hold_card(state: HandBuilder, card: str) -> HandBuilder | Outcome[HandBuilder]:
    hand = state.editor.toggled(card)
    if len(hand) > HAND_SIZE:
        return Outcome(state, notice=Reason("worth.full", {}))
    return state.holding(arranged(hand))


@HAND_ACTIONS.add()
def empty(state: HandBuilder, _: object) -> HandBuilder:
    return state.holding(Cards())


@HAND_ACTIONS.add()
def deal(state: HandBuilder, _: object) -> HandBuilder:
    return state.holding(arranged(shuffled(read_seed(state.seed))[:HAND_SIZE]))
