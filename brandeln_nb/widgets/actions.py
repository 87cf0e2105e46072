"""A widget's table of actions: from a name to a function of state and value."""

from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar

from brandeln_nb.i18n import Translator
from brandeln_nb.render.scene import Button, Row
from brandeln_nb.rules.cards import PACK, SUITS, Card, Cards
from brandeln_nb.widgets.state import State

S = TypeVar("S", bound=State)
Run = Callable[[S, Any], S]
# In the middle of the felt, under it, on the toolbar, under "More", or by the score sheet.
Place = Literal["centre", "side", "switch", "more", "study"]


@dataclass(frozen=True)
class Action(Generic[S]):
    run: Run[S]
    when: Callable[[S], object]
    takes: type | Callable[[S], Container[object]]
    place: Place | None
    on: Callable[[S], bool] | None
    main: bool
    timely: bool

    def accepts(self, state: S, value: object) -> bool:
        if not self.when(state):
            return False
        if isinstance(self.takes, type):
            return self.takes is object or type(value) is self.takes
        return value in self.takes(state)


class Actions(dict[str, Action[S]]):
    def add(
        self,
        name: str = "",
        *,
        when: Callable[[S], object] = lambda state: True,
        takes: type | Callable[[S], Container[object]] = object,
        place: Place | None = None,
        on: Callable[[S], bool] | None = None,
        main: bool = False,
        timely: bool = False,
    ) -> Callable[[Run[S]], Run[S]]:
        """Enters a function under its own name. A press that is not on offer changes nothing.

        when    Whether it is on offer.
        takes   The value's type, or what gives the values on offer.
        place   Where its button stands. The label is its entry under [action] in the catalogue.
        on      Whether its button is lit. A press sends the opposite.
        timely  Only for the scene that was pressed, so that a double click acts once.
        """

        def enter(run: Run[S]) -> Run[S]:
            self[name or run.__name__] = Action(run, when, takes, place, on, main, timely)
            return run

        return enter

    def buttons(self, place: Place, state: S) -> list[Button]:
        return [
            self.button(name, state)
            for name, action in self.items()
            if action.place == place and action.when(state)
        ]

    def button(self, name: str, state: S) -> Button:
        action, label = self[name], state.translator.word("action", name)
        if action.on:
            return Button(label, name, not action.on(state), on=action.on(state))
        return Button(label, name, main=action.main)


def choice(what: str, options: tuple[str, ...], chosen: str | None, state: State) -> Row:
    """A row of buttons, of which one is on."""
    translator = state.translator
    buttons = [Button(translator.word(what, o), what, o, on=o == chosen) for o in options]
    return Row(translator.say(f"more.{what}"), buttons)


def pack_rows(held: Mapping[Any, Cards], chosen: str, translator: Translator) -> list[Row]:
    """The pack, to press cards into the `chosen` one of several hands."""
    holders = {card: holder for holder, cards in held.items() for card in cards}

    def button(card: Card) -> Button:
        holder, label = holders.get(card), translator.card(card)
        return Button(
            label, "hold_card", card, on=holder == chosen, dim=holder not in (None, chosen)
        )

    return [
        Row(translator.word("suit", s).capitalize(), [button(c) for c in PACK if c.suit is s])
        for s in SUITS
    ]


def hint_button(given: int, state: State) -> Button:
    """After the third hint the button stays, or the focus would jump from it to a card."""
    return Button(state.translator.word("action", f"hint_{min(given, 2)}"), "hint", dim=given >= 3)
