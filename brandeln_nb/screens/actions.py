"""A screen's table of actions: from a name to a function of the state and a value."""

from collections.abc import Callable, Container, Iterable
from dataclasses import dataclass
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from brandeln_nb.render.scene import Button, Row
from brandeln_nb.rules.refusal import Reason
from brandeln_nb.screens.screen import Outcome, S, Screen

Run = Callable[[S, Any], Screen | Outcome[Any]]
R = TypeVar("R", bound=Run[Any])
# In the middle of the felt, under it, on the toolbar, under "More" or "Tools", or by the sheet.
Place = Literal["centre", "side", "switch", "more", "tools", "study"]


class Files(list[tuple[str, bytes]]):
    """The names and contents of the files that were chosen in a field of the kind "file"."""


class Confirm(NamedTuple):
    """A question before an action. `yes` and `no` are labels under [action] in the catalogue."""

    question: Reason
    yes: str
    no: str = "cancel"
    otherwise: str = ""  # The action that a no leads to, if any.


@dataclass(frozen=True)
class Action(Generic[S]):
    """Its options are those of `Actions.add`."""

    run: Run[S]
    when: Callable[[S], object]
    takes: type | Callable[[S], Container[object]]
    confirm: Callable[[S, Any], Confirm | None] | None
    place: Place | None
    on: Callable[[S], bool] | None
    main: bool
    needs_current_revision: bool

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
        confirm: Callable[[S, Any], Confirm | None] | None = None,
        place: Place | None = None,
        on: Callable[[S], bool] | None = None,
        main: bool = False,
        needs_current_revision: bool = False,
    ) -> Callable[[R], R]:
        """Registers a function under its own name. A press that is not on offer changes nothing.

        when     Tells whether the action is on offer.
        takes    The value's type, or a function that gives the values on offer.
        confirm  Gives the question to ask first, or None if the action may run at once.
        place    Where its button stands. The label is its entry under [action] in the catalogue.
        on       Tells whether its button is lit. A press sends the opposite.
        needs_current_revision  Ignores a press on an earlier scene, so a double click acts once.
        """

        def register(run: R) -> R:
            options = when, takes, confirm, place, on, main, needs_current_revision
            self[name or run.__name__] = Action(run, *options)
            return run

        return register

    def buttons(self, place: Place, state: S) -> list[Button]:
        return self.offered(state, *(name for name, each in self.items() if each.place == place))

    def offered(self, state: S, *names: str) -> list[Button]:
        """The buttons of those of the named actions that are on offer."""
        return [self.button(name, state) for name in names if self[name].when(state)]

    def button(self, name: str, state: S) -> Button:
        action, label = self[name], state.translator.word("action", name)
        if action.on:
            return Button(label, name, not action.on(state), on=action.on(state))
        return Button(label, name, main=action.main)


def choice(title: str, action: str, options: Iterable[tuple[str, Any]], *chosen: object) -> Row:
    """A row with a button for each label and value. The button of a chosen value is lit."""
    buttons = (Button(label, action, v, on=v in chosen if chosen else None) for label, v in options)
    return Row(title, list(buttons))


def setting(name: str, options: Iterable[str], chosen: str | None, state: Screen) -> Row:
    """A choice under "More". Its labels are in the catalogue's section of the same name."""
    labelled = ((state.translator.word(name, option), option) for option in options)
    return choice(state.translator.say(f"more.{name}"), name, labelled, chosen)


def hint_button(given: int, state: Screen) -> Button:
    """After the third hint the button stays, or the focus would jump from it to a card."""
    return Button(state.translator.word("action", f"hint_{min(given, 2)}"), "hint", dim=given >= 3)


def onward_button(state: Screen, to_the_end: bool = False) -> Button:
    """The browser scrolls on to what follows the screen, or to the lesson's closing card."""
    label = state.translator.word("action", "onward")
    return Button(label, "onward", "finish" if to_the_end else None, main=True)
