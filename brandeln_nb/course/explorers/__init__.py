"""Screens for trying a rule out. Each module here names its screen's class `EXPLORER`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from html import escape
from importlib import import_module
from itertools import groupby
from pkgutil import iter_modules
from typing import Any, ClassVar

from brandeln_nb.exercises.fields import unknown
from brandeln_nb.i18n import Translator
from brandeln_nb.render import pictures
from brandeln_nb.render.scene import Felt, Row
from brandeln_nb.rules.cards import Card
from brandeln_nb.screens.actions import Actions, choice
from brandeln_nb.screens.screen import Screen

ACTIONS: Actions[Any] = Actions()


class Explorer(Screen):
    """It shows the learner's pack, but saves no progress and so never asks who is learning."""

    reads_progress = False
    # The fields that the learner may set, and the values on offer for each.
    options: ClassVar[Mapping[str, Sequence[Any]]] = {}

    actions = ACTIONS

    def row(self, name: str, title: str, label: Callable[[Any], str]) -> Row:
        """The buttons that set one field. `title` is a key in the catalogue."""
        labelled = ((label(value), [name, value]) for value in self.options[name])
        return choice(self.translator.say(title), "choose", labelled, [name, getattr(self, name)])

    def suit_row(self, name: str, title: str, no_suit: str = "explore.no_trumps") -> Row:
        say, move = self.translator.say, self.translator.move
        row = self.row(name, title, lambda suit: move(suit).capitalize() if suit else say(no_suit))
        pairs = zip(row.buttons, self.options[name], strict=True)
        return replace(row, buttons=[replace(b, suit=suit and suit.letter) for b, suit in pairs])

    def picture(self, translator: Translator) -> str:
        """The scene without its buttons: the sentences, each row of cards, and any chart."""
        scene = replace(self, translator=translator).scene()
        felt = scene.felt or Felt()
        parts = [escape(line) for line in self.text(translator).splitlines()]
        names = iter(plate.name for plate in felt.plates)
        for _, group in groupby(felt.cards, lambda sprite: sprite.at):
            sprites = list(group)
            cards, badges = [Card(s.face or "") for s in sprites], [s.badge or "" for s in sprites]
            parts.append(escape(next(names, "")))
            parts.append(pictures.row(cards, badges if any(badges) else (), translator))
        paragraphs = "".join(f"<p>{part}</p>" for part in parts if part)
        return paragraphs + "".join(block.html for block in scene.blocks)

    def text(self, translator: Translator) -> str:
        scene = replace(self, translator=translator).scene()
        rows = scene.form.rows if scene.form else ()
        chosen = [f"{row.title}: {b.label}" for row in rows for b in row.buttons if b.on]
        note = "".join(span.text for span in scene.words.note)
        return "\n".join(filter(None, [" · ".join(chosen), scene.words.story, note]))


@ACTIONS.add(takes=lambda state: [[name, v] for name in state.options for v in state.options[name]])
def choose(state: Explorer, sent: list[Any]) -> Explorer:
    """The browser sends a field's name and plain JSON. The field takes the option that is equal."""
    name, value = sent
    return replace(state, **{name: next(each for each in state.options[name] if each == value)})


def explorer(name: str, translator: Translator) -> Screen:
    names = [module.name.replace("_", "-") for module in iter_modules(__path__)]
    if name not in names:
        raise unknown("explorer", name, names)
    make: type[Screen] = import_module(f"{__name__}.{name.replace('-', '_')}").EXPLORER
    return make(translator=translator)
