"""What the teacher's screens share."""

from dataclasses import dataclass, replace
from html import escape
from typing import Any

from brandeln_nb.i18n import Translator
from brandeln_nb.render.scene import Button, Form
from brandeln_nb.rules.game import Game
from brandeln_nb.screens.screen import Screen
from brandeln_nb.screens.table.screen import TableScreen, table_screen
from brandeln_nb.screens.table.setup import read_setup
from brandeln_nb.study.tree import Study


@dataclass(frozen=True, kw_only=True)
class Panel(Screen):
    @property
    def plain(self) -> Translator:
        """The translator for files, HTML and text boxes, where cards are spelled and not drawn."""
        return replace(self.translator, draws_cards=False)

    def labelled(self, key: str, action: str, value: object = None, **looks: Any) -> Button:
        return Button(self.translator.say(key), action, value, **looks)

    def open_table(self, given: Game | Study) -> TableScreen:
        """A table at which the teacher plays all four seats, with the cards face up."""
        return table_screen(read_setup(given, "NESW", open_hands=True), self.translator)

    def picture(self, translator: Translator) -> str:
        return "".join(f"<p>{escape(line)}</p>" for line in self.text(translator).splitlines())

    def text(self, translator: Translator) -> str:
        """Lists the choices that the panel offers."""
        rows = (replace(self, translator=translator).scene().form or Form()).rows
        return "\n".join(f"{r.title}: {', '.join(b.label for b in r.buttons)}" for r in rows)
