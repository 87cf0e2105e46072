"""Makes any screen a widget. It only carries messages between the browser and a controller."""

import sys
from dataclasses import replace
from threading import RLock
from typing import Any

import traitlets
from anywidget import AnyWidget
from IPython.core.getipython import get_ipython
from IPython.display import display

from brandeln_nb.frontend import SCRIPT, STYLE
from brandeln_nb.i18n import Translator
from brandeln_nb.progress.keeper import RecordKeeper
from brandeln_nb.screens.controller import Controller
from brandeln_nb.screens.screen import Screen

# In an HTML export, nbconvert prefers the widget to its picture, and needs a network to draw it.
# This second picture shows only where an export has left a widget that has not come alive.
EXPORTED = """<div class="brandeln-exported" hidden>{picture}</div><style>
body:has(script[type*="widget-view"]):not(:has(.brandeln-table)) .brandeln-exported {{
  display: block !important;
}}</style>"""


class ScreenWidget(AnyWidget):
    _esm = SCRIPT
    _css = STYLE

    # These are the keys of `Controller.display`.
    _shown: Any = traitlets.Dict().tag(sync=True)
    _children: Any = traitlets.List().tag(sync=True)
    _art: Any = traitlets.Dict().tag(sync=True)
    _words: Any = traitlets.Dict().tag(sync=True)
    _code = traitlets.Unicode().tag(sync=True)

    # JupyterLab may deliver a message on another thread while a cell is running. One lock serves
    # all widgets, because an answer in one of them redraws others.
    _lock = RLock()

    def __init__(self, screen: Screen, keeper: RecordKeeper | None, **options: Any) -> None:
        with self._lock:
            self._controller = Controller(screen, keeper, self._sync)
            super().__init__(**self._controller.display(), **options)
        self.on_msg(self._receive)

    def _sync(self) -> None:
        if self.comm:
            with self.hold_sync():
                for name, value in self._controller.display().items():
                    if value is not getattr(self, name):
                        setattr(self, name, value)
            # A kernel sends from another thread, which would have to wait while the move is saved.
            # Flushing returns once that thread has sent all that is queued.
            if sys.stdout:
                sys.stdout.flush()

    def _receive(self, _widget: object, message: object, _buffers: object) -> None:
        if isinstance(message, dict):
            with self._lock:
                self.send(self._controller.receive(message))

    @property
    def _translator(self) -> Translator:
        """Outside the widget, cards are spelled out and not drawn."""
        return replace(self._controller.screen.translator, draws_cards=False)

    def _repr_mimebundle_(self, **options: Any) -> Any:
        bundle = super()._repr_mimebundle_(**options)
        assert bundle
        data, metadata = bundle
        picture = self._controller.screen.picture(self._translator)
        return data | {"text/plain": repr(self), "text/html": picture}, metadata

    def _ipython_display_(self) -> None:
        request = getattr(get_ipython(), "parent_header", {})
        if request.get("content", {}).get("allow_stdin", True):
            raise NotImplementedError  # Somebody is watching, so IPython shows the bundle as usual.
        data, metadata = self._repr_mimebundle_()
        for bundle in data, {"text/html": EXPORTED.format(picture=data["text/html"])}:
            display(bundle, raw=True, metadata=metadata)  # type: ignore[no-untyped-call]

    def __repr__(self) -> str:
        return self._controller.screen.text(self._translator)
