"""The widget that shows scenes and hears presses. Tables and exercises build on it."""

from pathlib import Path
from threading import RLock
from typing import Any

import traitlets
from anywidget import AnyWidget

from brandeln_nb.display import art
from brandeln_nb.rules.cards import PLAIN_ORDER
from brandeln_nb.table.felt import Part
from brandeln_nb.words import Voice

STATIC = Path(__file__).parent / "static"


def pack_art() -> Part:
    # Nested by suit and rank, so that a search of the page for a card finds only a shown one.
    faces = {suit: {rank: art.face(rank + suit) for rank in PLAIN_ORDER} for suit in art.INK}
    return {"defs": art.defs(), "faces": faces, "back": art.back(), "ink": art.INK}


class Stage(AnyWidget):
    _esm = (STATIC / "table.js").read_text("utf-8")
    _css = (STATIC / "table.css").read_text("utf-8")

    _scene: Any = traitlets.Dict().tag(sync=True)
    _art: Any = traitlets.Dict().tag(sync=True)
    _words: Any = traitlets.Dict().tag(sync=True)
    _code = traitlets.Unicode().tag(sync=True)

    def __init__(self, voice: Voice, **widget_options: Any) -> None:
        # JupyterLab may deliver a message on another thread while a cell is running.
        self._lock = RLock()
        self._revision = 0
        self._voice = voice
        super().__init__(_art=pack_art(), _words=voice.section("ui"), **widget_options)
        self.on_msg(self._receive)

    def _press(self, action: object, value: object, current: bool) -> None:
        """`current` is false when the press answered a scene that has since been replaced."""
        raise NotImplementedError

    def _picture(self) -> str:
        """HTML for where widgets do not run."""
        raise NotImplementedError

    def _show(self, scene: Part, code: str = "") -> None:
        self._revision += 1
        with self.hold_sync():
            self._code = code
            self._scene = scene | {"revision": self._revision}

    def _receive(self, _widget: object, message: object, _buffers: object) -> None:
        if not isinstance(message, dict):
            return
        with self._lock:
            before = self._revision
            try:
                current = message.get("revision") == before
                self._press(message.get("action"), message.get("value"), current)
            except Exception as error:  # Or it would go to a log that nobody reads.
                story = self._voice.say("story.failure", error=f"{type(error).__name__}: {error}")
                # A tick that changed nothing would only fail again.
                stuck = {"tick": None} if self._revision == before else {}
                self._show(self._scene | {"story": story} | stuck, self._code)
            self.send({"heard": True})

    def _repr_mimebundle_(self, **options: Any) -> Any:
        bundle = super()._repr_mimebundle_(**options)
        assert bundle
        data, metadata = bundle
        return data | {"text/plain": repr(self), "text/html": self._picture()}, metadata
