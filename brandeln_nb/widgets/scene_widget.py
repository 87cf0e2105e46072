"""The widget that shows scenes and hears presses. Tables and exercises build on it."""

import json
from dataclasses import replace
from pathlib import Path
from threading import RLock
from typing import Any

import traitlets
from anywidget import AnyWidget

from brandeln_nb.i18n import Translator
from brandeln_nb.i18n.errors import cause, is_input_error
from brandeln_nb.i18n.translator import LANGUAGES, PACKS
from brandeln_nb.render import art
from brandeln_nb.render.felt import Part, button
from brandeln_nb.rules.cards import PLAIN_ORDER

STATIC = Path(__file__).parent / "static"
SETTINGS = {"language": LANGUAGES, "pack": PACKS}
BLANK: Part = {
    "phase": "question",
    "cards": [],
    "plates": [],
    "centre": {"buttons": []},
    "actions": [],
    "switches": [],
    "story": "",
    "prompt": "",
    "note": "",
    "reading": [],
}


def pack_art(translator: Translator) -> Part:
    pack, ink = translator.pack, art.ink(translator.pack)
    # Nested by suit and rank, so that a search of the page for a card finds only a shown one.
    faces = {suit: {rank: art.face(rank + suit, pack) for rank in PLAIN_ORDER} for suit in ink}
    names = {section: translator.section(section) for section in ("index", "rank", "of", "list")}
    drawings = {"defs": art.defs(pack), "faces": faces, "back": art.back()}
    return _plain(drawings | {"pack": pack, "ink": ink, "names": names})


def _plain(part: Part) -> Part:
    """Cards and seats are subclasses of str, which marimo does not send."""
    plain: Part = json.loads(json.dumps(part))
    return plain


def choice(what: str, options: tuple[str, ...], chosen: str | None, translator: Translator) -> Part:
    """A row of buttons, of which one is on."""
    buttons = [
        button(translator.word(what, each), what, each, on=each == chosen) for each in options
    ]
    return {"title": translator.say(f"more.{what}"), "buttons": buttons}


class SceneWidget(AnyWidget):
    _esm = (STATIC / "table.js").read_text("utf-8")
    _css = (STATIC / "table.css").read_text("utf-8")

    _scene: Any = traitlets.Dict().tag(sync=True)
    _art: Any = traitlets.Dict().tag(sync=True)
    _words: Any = traitlets.Dict().tag(sync=True)
    # These two hold every hand, so they travel apart from the scene and are never drawn unasked.
    _code = traitlets.Unicode().tag(sync=True)
    _storage: Any = traitlets.Dict().tag(sync=True)

    # JupyterLab may deliver a message on another thread while a cell is running. One lock serves
    # all, because an answer in one widget redraws others.
    _lock = RLock()

    def __init__(self, translator: Translator, **widget_options: Any) -> None:
        self._revision = 0
        self._translator = translator
        super().__init__(
            _art=pack_art(translator), _words=translator.section("ui"), **widget_options
        )
        self.on_msg(self._receive)

    def _press(self, action: object, value: object, current: bool) -> None:
        """`current` is false when the press answered a scene that has since been replaced."""
        raise NotImplementedError

    def _draw(self) -> None:
        """Shows the present state."""
        raise NotImplementedError

    def _start_afresh(self) -> None:
        """Drops what the learner has done here."""
        self._draw()

    def _picture(self) -> str:
        """HTML for where widgets do not run."""
        raise NotImplementedError

    def _settings(self) -> list[Part]:
        translator = self._translator
        return [
            choice(what, all_, getattr(translator, what), translator)
            for what, all_ in SETTINGS.items()
        ]

    def _show(self, scene: Part, code: str = "") -> None:
        self._revision += 1
        scene = _plain(BLANK | scene | {"revision": self._revision})
        with self.hold_sync():
            self._code = str(code)
            self._storage = {"keep": scene.pop("keep", {}), "recall": scene.pop("recall", "")}
            self._scene = scene

    def _tell(self, story: str, **more: object) -> None:
        self._show(self._scene | {"story": story, "prompt": ""} | more, self._code)

    def _receive(self, _widget: object, message: object, _buffers: object) -> None:
        if not isinstance(message, dict):
            return
        with self._lock:
            before = self._revision
            try:
                self._hear(message.get("action"), message.get("value"), message.get("revision"))
            except Exception as error:  # Or it would go to a log that nobody reads.
                told, named = is_input_error(error), f"{type(error).__name__}: {error}"
                story = (
                    cause(error, self._translator)
                    if told
                    else self._translator.say("story.failure", error=named)
                )
                # A tick that changed nothing would only fail again.
                self._tell(
                    story, verdict="wrong", **({"tick": None} if self._revision == before else {})
                )
            self.send({"heard": True})

    def _hear(self, action: object, value: object, revision: object) -> None:
        if not isinstance(action, str):
            return
        if value not in SETTINGS.get(action, ()):
            self._press(action, value, revision == self._revision)
            return
        chosen: Part = {action: value}
        self._speak(replace(self._translator, **chosen))

    def _speak(self, translator: Translator) -> None:
        self._translator = translator
        with self.hold_sync():
            self._art, self._words = pack_art(self._translator), self._translator.section("ui")
            self._draw()

    def _repr_mimebundle_(self, **options: Any) -> Any:
        bundle = super()._repr_mimebundle_(**options)
        assert bundle
        data, metadata = bundle
        return data | {"text/plain": repr(self), "text/html": self._picture()}, metadata
