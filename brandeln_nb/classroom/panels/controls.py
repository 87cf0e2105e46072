"""The plain controls that the teacher's panels are made of."""

from base64 import b64encode
from collections.abc import Callable, Iterable
from html import escape
from importlib.resources import files
from typing import Any

import ipywidgets
from ipywidgets import Widget

from brandeln_nb.classroom.handouts.downloads import Handout
from brandeln_nb.i18n import Translator
from brandeln_nb.widgets.frame import SETTINGS

STYLE = (files(__package__) / "panel.css").read_text("utf-8")


def panel(*children: Widget) -> Widget:
    box = ipywidgets.VBox([ipywidgets.HTML(f"<style>{STYLE}</style>"), *children])
    return box.add_class("brandeln-panel")


def line(*children: Widget) -> Widget:
    return ipywidgets.HBox(children, layout={"flex_flow": "wrap", "align_items": "center"})


def menu(label: str, options: Iterable[tuple[str, Any]], **more: Any) -> Widget:
    return ipywidgets.Dropdown(description=label, options=list(options), **more)


def link(label: str, file: str, data: bytes) -> str:
    address = f"data:application/octet-stream;base64,{b64encode(data).decode()}"
    return f'<a download="{escape(file)}" href="{address}">↓ {escape(label)}</a>'


def links(handouts: Iterable[Handout], translator: Translator) -> Widget:
    made = (link(translator.say(f"handout.{h.kind}"), h.file, h.text.encode()) for h in handouts)
    return ipywidgets.HTML(" ".join(made))


class ForPupils:
    """The language and pack of what is handed out, which need not be the teacher's own."""

    def __init__(self, translator: Translator, changed: Callable[[], None]) -> None:
        self.menus = [
            menu(
                translator.say(f"panel.{what}"),
                ((translator.word(what, each), each) for each in options),
                value=getattr(translator, what),
            )
            for what, options in SETTINGS.items()
        ]
        for each in self.menus:
            each.observe(lambda _: changed(), "value")

    @property
    def translator(self) -> Translator:
        return Translator(None, *(each.value for each in self.menus))
