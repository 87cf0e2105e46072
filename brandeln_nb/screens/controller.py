"""Runs one screen. It is all that a host calls, and it takes and gives plain JSON.

{revision, action, value} -> actions[action](state, value) -> state.scene() -> the browser
"""

import time
from base64 import b64decode
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import cache
from itertools import count
from secrets import token_hex
from typing import Any, NamedTuple

from brandeln_nb.exercises.shipped import course_questions
from brandeln_nb.i18n import Translator
from brandeln_nb.i18n.errors import error_message, input_error, is_input_error
from brandeln_nb.progress.changes import Change, StillHere
from brandeln_nb.progress.keeper import Progress, RecordKeeper
from brandeln_nb.render import art
from brandeln_nb.render.scene import Frame, Scene, Shown, Words, as_json
from brandeln_nb.rules.cards import PLAIN_ORDER
from brandeln_nb.rules.refusal import Reason
from brandeln_nb.screens.actions import Action, Confirm, Files
from brandeln_nb.screens.frame import FRAME, frame, identity_question, press_is_worth_recording
from brandeln_nb.screens.screen import Outcome, Screen

_ids = count(1)


@cache
def pack_art(language: str, pack: str) -> Any:
    translator, ink = Translator(language=language, pack=pack), art.ink(pack)
    # Nested by suit and rank, so that a search of the page for a card finds only a shown one.
    faces = {suit: {rank: art.face(rank + suit, pack) for rank in PLAIN_ORDER} for suit in ink}
    names = {each: translator.section(each) for each in ("index", "rank", "of", "pip", "list")}
    drawings = {"defs": art.defs(pack), "faces": faces, "back": art.back()}
    return as_json(drawings | {"pack": pack, "ink": ink, "names": names})


class _Unconfirmed(NamedTuple):
    """A press that waits for a yes."""

    action: str
    value: object
    confirm: Confirm


class Controller:
    """`on_change` is called whenever `display()` has something new to show.

    With no keeper, nothing that happens on the screen is anybody's progress. Only the site's
    own pages give `site`, which is the address of the site's root, with a final slash.
    """

    def __init__(
        self,
        screen: Screen,
        keeper: RecordKeeper | None,
        on_change: Callable[[], None] = lambda: None,
        site: str = "",
    ) -> None:
        self.id = next(_ids)
        self._keeper, self._site = keeper, site
        self._on_change: Callable[[], None] = lambda: None  # The host is not ready yet.
        self._children: list[Controller] = []
        self._shown, self._shown_json = Shown(0, Scene(Words()), Frame()), None
        self._felt_revision = 0  # The revision at which the felt last changed.
        self._press_revision = 0  # Since this revision, only ticks that moved nothing have come.
        self._unconfirmed: _Unconfirmed | None = None
        self._notice: Reason | None = None
        self._files = Files()  # Those that have arrived for the next upload.
        self._displayed = False  # Whether a browser has shown the screen.
        self._progress_drawn: Progress | None = None
        if keeper:
            keeper.read()
            keeper.subscribe(self._follow_progress)
        self._generation = keeper.progress.roster.generation if keeper else 0
        self.screen = screen
        self.show(replace(screen, translator=replace(screen.translator, draws_cards=True)))
        self._on_change = on_change
        for child in self._descendants():
            child._on_change = on_change

    def display(self) -> dict[str, Any]:
        """All that the browser draws. A child has art of its own only if it needs other art."""
        own = self._own_display()
        children = [child._own_display() | {"id": child.id} for child in self._descendants()]
        for child in children:
            if child["_art"] is own["_art"]:
                del child["_art"], child["_words"]
        return own | {"_children": children}

    def receive(self, message: Mapping[str, Any]) -> dict[str, Any]:
        """Handles a message from the browser, and returns the reply to it."""
        # In Pyodide, the browser's null arrives as a false value that is not None.
        name, child_id = str(message.get("action")), message.get("child") or None
        reply: dict[str, Any] = {"heard": name, "child": child_id}
        target = next((each for each in self._descendants() if each.id == child_id), None)
        if not (target := self if child_id is None else target):
            return reply
        before, press_revision = target._shown, target._press_revision
        try:
            reply |= target._handle(name, message)
        except Exception as error:  # Otherwise it would go to a log that nobody reads.
            halted = name == "tick" and target._shown is before
            target._send(replace(target._shown, error=target._explain(error), halted=halted))
        # A press must not be lost because the coach did a piece of work while it was on its way.
        if name == "tick" and target._felt_revision <= before.revision:
            target._press_revision = press_revision
        if keeper := self._keeper:
            trouble = keeper.progress.trouble
            keeper.save()
            if reply.get("news") or keeper.progress.trouble != trouble:
                keeper.notify()
            writes = keeper.browser.pending_writes(keeper.progress.roster)
            reply |= {"keep": reply.get("keep", {}) | writes, "kernel": keeper.kernel_id}
        return reply

    def show(self, screen: Screen, only_if_changed: bool = False) -> None:
        """Makes `screen` the current state. If it cannot be drawn, the old state stays."""
        screen = self._up_to_date(screen)
        confirm = self._unconfirmed and self._unconfirmed.confirm
        scene = screen.scene()
        scene = replace(scene, tick=None) if confirm else scene
        shown = Shown(0, scene, frame(screen, confirm, self._notice))
        self.screen, self._progress_drawn = screen, self._keeper.progress if self._keeper else None
        running = {id(child.screen): child for child in self._children}
        self._children = [
            running.get(id(each)) or Controller(each, self._keeper, self._on_change, self._site)
            for each in screen.children
        ]
        if not only_if_changed or (scene, shown.frame) != (self._shown.scene, self._shown.frame):
            self._send(shown)

    def _send(self, shown: Shown) -> None:
        if shown.scene.felt != self._shown.scene.felt:
            self._felt_revision = self._shown.revision + 1
        self._shown = replace(shown, revision=self._shown.revision + 1)
        self._press_revision = self._shown.revision
        self._shown_json = as_json(self._shown)
        self._on_change()

    def _own_display(self) -> dict[str, Any]:
        translator = self.screen.translator
        return {
            "_art": pack_art(translator.language, translator.pack),
            "_words": translator.section("ui"),
            # It holds every hand, so it travels apart from the scene and is never drawn unasked.
            "_code": str(self.screen.code),
            "_shown": self._shown_json,
        }

    def _descendants(self) -> Iterator["Controller"]:
        for child in self._children:
            yield child
            yield from child._descendants()

    def current(self) -> Screen:
        """The state, with each child as it stands now."""
        if not self._children:
            return self.screen
        return replace(self.screen, children=tuple(child.screen for child in self._children))

    def _up_to_date(self, screen: Screen) -> Screen:
        """Tells the screen the time, a fresh seed, and the learner's record as it is now."""
        # What happens in front of a class is nobody's progress.
        progress = self._keeper.progress if self._keeper and not screen.presenting else None
        translator = screen.translator
        if progress and translator.any_pack and translator.pack != progress.roster.current.pack:
            translator = replace(translator, pack=progress.roster.current.pack)
        progress = progress if screen.reads_progress else None
        screen = replace(screen, translator=translator, progress=progress, site=self._site)
        screen = replace(screen, now=time.time(), seed=token_hex(8))
        if not progress or progress.roster.generation == self._generation:
            return screen.with_stored_work()
        self._generation, self._unconfirmed = progress.roster.generation, None
        screen = self._up_to_date(screen.for_next_learner())
        return screen.on_display() if self._displayed else screen

    def _follow_progress(self) -> None:
        if self._keeper and self._keeper.progress is not self._progress_drawn:
            self.show(self.current(), only_if_changed=True)

    def _handle(self, name: str, message: Mapping[str, Any]) -> dict[str, Any]:
        """In the reply, "news" says that other screens should show a change of the record."""
        value, revision = message.get("value"), message.get("revision")
        generation = message.get("generation", self._shown.frame.generation)
        # A card still counts if only a note was saved while the press was on its way.
        since = {"move": self._felt_revision, "tick": self._shown.revision}
        oldest = since.get(name, self._press_revision)
        is_current = revision in range(oldest, self._shown.revision + 1)
        items = None
        if name == "look" and isinstance(value, dict):
            items = {str(key): text for key, text in value.items() if isinstance(text, str)}
        if keeper := self._keeper:
            before = keeper.progress
            keeper.read()
            if items is not None:
                keeper.read_browser(items, lambda: {**course_questions(), **self.screen.questions})
            if keeper.progress is not before:
                keeper.notify()
        state = self._up_to_date(self.current())
        if name == "look":
            self._displayed = True
            state = state if items is None else state.with_browser_storage(items)
            self.show(state.on_display(), only_if_changed=True)
        elif name == "link":  # It is no press, so it does not wait for "Who is learning?".
            if isinstance(value, str) and value:
                self._open_link(state, value)
        elif name == "file":
            self._receive_piece(value)
        elif generation != self._shown.frame.generation:  # It was sent before the learner changed.
            return {"ignored": True}
        else:
            return self._press(state, name, value, is_current)
        return {}

    def _open_link(self, state: Screen, text: str) -> None:
        try:
            self.show(state.with_link(text), only_if_changed=not self._shown.error)
        except ValueError as error:
            raise input_error("link.unusable", causes=[error]) from None

    def _press(self, state: Screen, name: str, value: object, is_current: bool) -> dict[str, Any]:
        confirmed = False
        if self._unconfirmed and name in ("yes", "no"):
            (wanted, value, confirm), self._unconfirmed = self._unconfirmed, None
            name, confirmed = wanted if name == "yes" else confirm.otherwise, True
        action = FRAME.get(name) or state.actions.get(name)
        if action and action.takes is Files:
            value, self._files = self._files or None, Files()
        stale = action and action.needs_current_revision and not (is_current or confirmed)
        blocked = name not in FRAME and identity_question(state)
        if not action or stale or blocked or not action.accepts(state, value):
            if confirmed or blocked:
                self.show(state, only_if_changed=True)
            return {"ignored": True}
        if name != "tick":
            self._unconfirmed = self._notice = None
        if not confirmed and action.confirm and (question := action.confirm(state, value)):
            self._unconfirmed = _Unconfirmed(name, value, question)
            self.show(state)
            return {}
        return self._run(action, state, value, name in FRAME)

    def _run(
        self, action: Action[Any], before: Screen, value: object, in_frame: bool
    ) -> dict[str, Any]:
        state, changes, notice, removals = _outcome(action.run(before, value))
        if not in_frame:
            if type(state) is type(before):
                state, more, later_notice, _ = _outcome(state.after_action(before))
                changes, notice = changes + more, later_notice or notice
            changes += (StillHere(),) * press_is_worth_recording(before)
        self._notice = notice or self._notice
        news = self._apply(changes, state)
        self.show(state)
        return {"news": True, "keep": dict.fromkeys(removals)} if removals else {"news": news}

    def run(self, step: Callable[[Any], Screen | Outcome[Any]]) -> None:
        """Changes the state for a program, as when a cell calls `table.play`."""
        state, changes, *_ = _outcome(step(self._up_to_date(self.current())))
        news = self._apply(changes, state)
        self.show(state)
        if self._keeper and news:
            self._keeper.notify()

    def _apply(self, changes: tuple[Change, ...], state: Screen) -> bool:
        """Answers and notes are stored before they are confirmed. A move is stored afterwards."""
        if not (self._keeper and changes) or state.presenting:
            return False
        self._keeper.apply(changes)
        if news := not all(change.saved_after_drawing for change in changes):
            self._keeper.save()
        return news

    def _receive_piece(self, piece: object) -> None:
        """Jupyter drops a message of over 10 MB without a word, so a file arrives in pieces."""
        match piece:
            case {"name": str(name), "data": str(data), "file": int(n), "offset": int(offset)}:
                start = self._files[n][1] if offset else b""
                self._files[n:] = [(name, start + b64decode(data))]

    def _explain(self, error: Exception) -> str:
        translator = self.screen.translator
        if is_input_error(error):
            return error_message(error, translator)
        return translator.say("story.failure", error=f"{type(error).__name__}: {error}")


def _outcome(result: Screen | Outcome[Any]) -> Outcome[Any]:
    return result if isinstance(result, Outcome) else Outcome(result)
