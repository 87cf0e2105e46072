"""The plain controls that a pupil's paste box and the teacher's panels share."""

from collections.abc import Callable, Iterable
from html import escape

import ipywidgets
from ipywidgets import Widget

from brandeln_nb.i18n import Translator
from brandeln_nb.i18n.errors import cause


def button(label: str, pressed: Callable[[], None], main: bool = False) -> Widget:
    made = ipywidgets.Button(
        description=label, button_style="primary" if main else "", layout={"width": "max-content"}
    )
    made.on_click(lambda _: pressed())
    return made


def text_box(label: str, rows: int, text: str = "") -> Widget:
    return ipywidgets.Textarea(
        text,
        description=label,
        rows=rows,
        style={"description_width": "initial"},
        layout={"width": "auto", "flex_flow": "wrap"},
    )


def sentences(lines: Iterable[str], role: str = "status") -> Widget:
    return ipywidgets.HTML(f'<div role="{role}">{paragraphs(lines)}</div>')


def paragraphs(lines: Iterable[str]) -> str:
    return "".join(f"<p>{escape(each)}</p>" for each in lines)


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
