"""A button for files.

ipywidgets' own sends them whole, in one message. Past 10 MB, Jupyter drops that without a word,
and the button stays dead.
"""

from collections.abc import Callable
from importlib.resources import files
from typing import Any

import traitlets
from anywidget import AnyWidget

Files = list[tuple[str, bytes]]


class Upload(AnyWidget):
    _esm = (files(__package__) / "upload.js").read_text("utf-8")

    description = traitlets.Unicode().tag(sync=True)
    largest = traitlets.Int().tag(sync=True)
    multiple = traitlets.Bool().tag(sync=True)

    def __init__(
        self, label: str, received: Callable[[Files], None], largest: int, multiple: bool = False
    ) -> None:
        super().__init__(description=label, largest=largest, multiple=multiple)
        self._received = received
        self._waiting: Files = []
        self._pieces: list[bytes] = []
        self.on_msg(self._receive)

    def _receive(self, _widget: object, message: dict[str, Any], buffers: list[Any]) -> None:
        self._pieces += buffers
        if message.get("more"):
            return
        self._waiting.append((str(message["name"]), b"".join(self._pieces)))
        self._pieces = []
        if message["last"]:
            arrived, self._waiting = self._waiting, []
            self._received(arrived)
