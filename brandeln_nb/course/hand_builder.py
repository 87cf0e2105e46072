"""What the explorers share in which the learner puts a hand together."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from brandeln_nb.coach.bettel_points import LIMIT, points, written_sum
from brandeln_nb.course.explorers import Explorer
from brandeln_nb.i18n import Translator
from brandeln_nb.render.felt import spread
from brandeln_nb.render.scene import Button, Felt, Form, Heading, Scene, Words
from brandeln_nb.rules.cards import PACK, Cards, arranged
from brandeln_nb.rules.deal import HAND_SIZE, read_seed, shuffled
from brandeln_nb.rules.refusal import Reason
from brandeln_nb.screens.actions import Actions, onward_button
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

    def hand_scene(
        self, title: str, story: str, buttons: Sequence[Button] = (), badges: Iterable[str] = ()
    ) -> Scene:
        """The pack to choose from and the hand. `buttons` follow those that change the hand."""
        say = self.translator.say
        own = [Button(say("worth.clear"), "empty"), Button(say("worth.deal"), "deal")]
        sprites = [
            replace(s, button=Button(say("worth.drop", card=s.key), "hold_card", s.key))
            for s in spread(arranged(self.hand), "line", badges=badges)
        ]
        return Scene(
            Words(story, actions=[*own, *buttons, onward_button(self)]),
            "explore-worth",
            Heading(title),
            form=Form(self.editor.rows(self.translator)),
            felt=Felt(sprites, size="single"),
        )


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
