"""The widget that shows scenes and hears presses. Tables and exercises build on it.

press -> {revision, action, value} -> actions[action](state, value) -> scene(state) -> browser
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path
from threading import RLock
from typing import Any, Generic

import traitlets
from anywidget import AnyWidget

from brandeln_nb.i18n import Translator
from brandeln_nb.i18n.errors import cause, is_input_error
from brandeln_nb.progress.backup import backup_of
from brandeln_nb.render import art
from brandeln_nb.render.scene import Frame, Scene, Shown, Words, as_json
from brandeln_nb.rules.cards import PLAIN_ORDER
from brandeln_nb.widgets.actions import Action, S
from brandeln_nb.widgets.exported import Exportable
from brandeln_nb.widgets.frame import FRAME, frame, note_press, who_is_there, with_chosen_pack

STATIC = Path(__file__).parent / "static"


@cache
def pack_art(language: str, pack: str) -> Any:
    translator, ink = Translator(language=language, pack=pack), art.ink(pack)
    # Nested by suit and rank, so that a search of the page for a card finds only a shown one.
    faces = {suit: {rank: art.face(rank + suit, pack) for rank in PLAIN_ORDER} for suit in ink}
    names = {each: translator.section(each) for each in ("index", "rank", "of", "pip", "list")}
    drawings = {"defs": art.defs(pack), "faces": faces, "back": art.back()}
    return as_json(drawings | {"pack": pack, "ink": ink, "names": names})


class SceneWidget(Exportable, AnyWidget, Generic[S]):
    _esm = (STATIC / "table.js").read_text("utf-8")
    _css = (STATIC / "table.css").read_text("utf-8")

    _shown: Any = traitlets.Dict().tag(sync=True)
    _art: Any = traitlets.Dict().tag(sync=True)
    _words: Any = traitlets.Dict().tag(sync=True)
    # It holds every hand, so it travels apart from the scene and is never drawn unasked.
    _code = traitlets.Unicode().tag(sync=True)

    # JupyterLab may deliver a message on another thread while a cell is running. One lock serves
    # all, because an answer in one widget redraws others.
    _lock = RLock()

    def __init__(
        self,
        state: S,
        actions: Mapping[str, Action[S]],
        scene: Callable[[S], Scene],
        after: Callable[[S, S], S] = lambda before, state: state,
        **widget_options: Any,
    ) -> None:
        """`after` sees each change that one of `actions` has made."""
        self._actions, self._scene_of, self._after = actions, scene, after
        self._drawn = Shown(0, Scene(Words()), Frame())
        if state.store:
            state.store.read()
        turn = state.store.roll.turn if state.store else 0
        state = replace(state, translator=replace(state.translator, draws_cards=True), turn=turn)
        self._state = state
        super().__init__(**self._synced(self._draw(state)), **widget_options)
        self.on_msg(self._receive)
        if state.store:
            state.store.subscribe(self._follow)

    @property
    def _translator(self) -> Translator:
        """For what is shown outside the widget."""
        return replace(self._state.translator, draws_cards=False)

    def _draw(self, state: S) -> Shown:
        return Shown(self._drawn.revision + 1, self._scene_of(state), frame(state))

    def _synced(self, shown: Shown) -> dict[str, object]:
        self._drawn, translator = shown, self._state.translator
        return {
            "_art": pack_art(translator.language, translator.pack),
            "_words": translator.section("ui"),
            "_code": str(self._state.code),
            "_shown": as_json(shown),
        }

    def _show(self, shown: Shown) -> None:
        with self.hold_sync():
            for name, value in self._synced(shown).items():
                setattr(self, name, value)

    def _set_state(self, state: S, always: bool = True) -> None:
        if state.progress and state.turn != state.progress.roll.turn:
            state = replace(state, turn=state.progress.roll.turn, pending=None).afresh()
        if state.progress and state.translator.any_pack:
            state = replace(
                state, translator=with_chosen_pack(state.translator, state.progress.record)
            )
        shown = self._draw(state)
        self._state = state
        if always or (shown.scene, shown.frame) != (self._drawn.scene, self._drawn.frame):
            self._show(shown)

    def _follow(self) -> None:
        with self._lock:
            if self.comm:
                self._set_state(self._state, always=False)

    def _receive(self, _widget: object, message: object, _buffers: object) -> None:
        if not isinstance(message, dict):
            return
        name, store = str(message.get("action")), self._state.store
        with self._lock:
            before, changes = self._drawn, store.changes if store else 0
            with self.hold_sync():
                try:
                    self._hear(name, message.get("value"), message.get("revision"))
                except Exception as error:  # Or it would go to a log that nobody reads.
                    halted = name == "tick" and self._drawn is before
                    revision = self._drawn.revision + 1
                    told = self._told(error)
                    self._show(replace(self._drawn, revision=revision, error=told, halted=halted))
            answer: dict[str, object] = {"heard": name}
            if store and self._state.progress:
                backup = backup_of(store)
                news = store.changes > changes
                answer |= {"keep": backup.due(), "kernel": backup.name, "news": news}
            self.send(answer)

    def _hear(self, name: str, value: object, revision: object) -> None:
        turn, current = self._state.turn, revision == self._drawn.revision
        if progress := self._state.progress:
            progress.read()
        if name == "look":
            if progress and isinstance(value, dict):
                backup_of(progress).hear(value, self._state.known)
            state, look = self._state, self._actions.get("look")
            self._set_state(look.run(state, None) if look else state, always=False)
        elif self._state.turn == turn:  # Or the press was made on the last learner's work.
            self._press(name, value, current)

    def _press(self, name: str, value: object, current: bool) -> None:
        state, pending = self._state, self._state.pending
        action = FRAME.get(name) or self._actions.get(name)
        if pending and name in ("yes", "no"):
            state = replace(state, pending=None)
            run = pending.run if name == "yes" else pending.otherwise
            self._set_state(self._after(state, run(state)))
            return
        if not action or not action.accepts(state, value) or (action.timely and not current):
            return
        if name not in FRAME and state.progress:
            if who_is_there(state):
                self._set_state(state, always=False)
                return
            note_press(state.progress)
        if name != "tick":
            state = replace(state, pending=None, said=None)
        pressed = action.run(state, value)
        self._set_state(pressed if name in FRAME else self._after(state, pressed))

    def _told(self, error: Exception) -> str:
        translator = self._state.translator
        if is_input_error(error):
            return cause(error, translator)
        return translator.say("story.failure", error=f"{type(error).__name__}: {error}")

    def _repr_mimebundle_(self, **options: Any) -> Any:
        bundle = super()._repr_mimebundle_(**options)
        assert bundle
        data, metadata = bundle
        picture = self._state.picture(self._translator)
        return data | {"text/plain": repr(self), "text/html": picture}, metadata

    def __repr__(self) -> str:
        return self._state.text(self._translator)
