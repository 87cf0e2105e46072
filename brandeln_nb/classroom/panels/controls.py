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
from brandeln_nb.i18n.errors import cause
from brandeln_nb.widgets.frame import SETTINGS

STYLE = (files(__package__) / "panel.css").read_text("utf-8")


def panel(*children: Widget) -> Widget:
    box = ipywidgets.VBox([ipywidgets.HTML(f"<style>{STYLE}</style>"), *children])
    return box.add_class("brandeln-panel")


def line(*children: Widget) -> Widget:
    return ipywidgets.HBox(children, layout={"flex_flow": "wrap", "align_items": "center"})


def button(label: str, pressed: Callable[[], None], main: bool = False) -> Widget:
    made = ipywidgets.Button(description=label, button_style="primary" if main else "")
    made.on_click(lambda _: pressed())
    return made


def menu(label: str, options: Iterable[tuple[str, Any]], **more: Any) -> Widget:
    return ipywidgets.Dropdown(description=label, options=list(options), **more)


def text_box(label: str, rows: int, text: str = "") -> Widget:
    return ipywidgets.Textarea(text, description=label, rows=rows)


def sentences(lines: Iterable[str], role: str = "status") -> Widget:
    return ipywidgets.HTML(f'<div role="{role}">{paragraphs(lines)}</div>')


def paragraphs(lines: Iterable[str]) -> str:
    return "".join(f"<p>{escape(each)}</p>" for each in lines)


def link(label: str, file: str, data: bytes) -> str:
    address = f"data:application/octet-stream;base64,{b64encode(data).decode()}"
    return f'<a download="{escape(file)}" href="{address}">↓ {escape(label)}</a>'


def links(handouts: Iterable[Handout], translator: Translator) -> Widget:
    made = (link(translator.say(f"handout.{h.kind}"), h.file, h.text.encode()) for h in handouts)
    return ipywidgets.HTML(" ".join(made))


class Result(ipywidgets.VBox):  # type: ignore[misc]
    """Where a panel answers. An error in a callback would go to a log that nobody reads."""

    def __init__(self, translator: Translator) -> None:
        super().__init__()
        self._translator = translator

    def show(self, make: Callable[[], list[Widget]]) -> None:
        translator = self._translator
        self.children = [sentences([translator.say("panel.busy")])]
        try:
            self.children = make()
        except ValueError as error:
            self.children = [sentences(cause(error, translator).splitlines(), "alert")]
        except Exception as error:
            failure = translator.say("panel.failure", error=f"{type(error).__name__}: {error}")
            self.children = [sentences([failure], "alert")]

    def clear(self, _change: object = None) -> None:
        self.children = []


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
