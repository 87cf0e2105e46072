"""The public face of the card table."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

import traitlets

from brandeln_nb.i18n import Translator
from brandeln_nb.players.levels import DEFAULT_LEVEL, LEVELS, as_chooser
from brandeln_nb.render import pictures
from brandeln_nb.render.felt import Part, button
from brandeln_nb.rules.board import AUCTION
from brandeln_nb.rules.deal import read_seed
from brandeln_nb.rules.describe import describe
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.match import Match
from brandeln_nb.rules.seats import SEATS, Seat, by_seat, read_seat
from brandeln_nb.widgets.scene_widget import SceneWidget, choice
from brandeln_nb.widgets.table import controls, projector, replay
from brandeln_nb.widgets.table.as_exercise import as_exercise
from brandeln_nb.widgets.table.coaching import Coaching
from brandeln_nb.widgets.table.saved import SavedDeal
from brandeln_nb.widgets.table.scene import Scene
from brandeln_nb.widgets.table.state import TableState

HIDEABLE = ("aids", "stakes", "toolbar", "trumps")


class Table(SceneWidget):
    """A card table. With no game, it starts a match against three computer players.

    `seats` are those that people play. `players` is a level, a player or a function of a view,
    or a dict of those by seat. `notes` maps a number of moves made to a text shown there.
    `hide` leaves things out for a lesson: "aids", "stakes", "toolbar" or "trumps".
    `language` is "en" or "de"; `pack` is "french", "four-colour" or "german".
    """

    game: Game = traitlets.Instance(Game, read_only=True)  # type: ignore[assignment]

    def __init__(
        self,
        game: Game | Match | None = None,
        seats: str | Iterable[str] = "S",
        players: Any = DEFAULT_LEVEL,
        open_hands: bool = False,
        notes: Mapping[int, str | dict[str, str]] | None = None,
        *,
        hide: str | Iterable[str] = (),
        language: str = "en",
        pack: str = "french",
        layout: Any = None,
    ) -> None:
        match = _read_match(game)
        chosen = by_seat(players, "players") if isinstance(players, Mapping) else None
        state = TableState(
            match,
            people=_read_people(seats),
            players={
                seat: as_chooser(players if chosen is None else chosen.get(seat, DEFAULT_LEVEL))
                for seat in SEATS
            },
            open_hands=bool(open_hands),
            hide=_read_hide(hide),
            notes=_read_notes(notes or {}),
            noted=match.game,
            repeats=match.game.at(0).phase is not AUCTION,
            level=players if players in LEVELS else None,
        ).opened()
        self._state = state
        self._coaching = Coaching()
        self._saved = SavedDeal.of(state, in_match=not isinstance(game, Game))
        translator = Translator(language=language, pack=pack)
        super().__init__(translator, **({} if layout is None else {"layout": layout}))
        self._set_state(state)

    def play(self, *moves: str | int) -> None:
        """Make the people's next moves. The computers move at once, before and after each."""
        with self._lock:
            state = self._state.until_a_person_moves()
            for move in moves:
                state = state.move(move).until_a_person_moves()
            self._set_state(state)

    def _press(self, action: object, value: object, current: bool) -> None:
        if action in ("move", "tick", "uncover", "next_deal") and not current:
            return
        state, saved = self._state, self._saved
        if coached := self._coaching.press(state, action, value):
            self._set_state(coached)
        elif action == "stored":
            if saved.recall(value, state):
                self._draw()
        elif action in ("resume", "forget"):
            game, saved.offered = saved.offered, None
            self._set_state(state.with_game(game) if game and action == "resume" else state)
        elif action in ("save", "as_exercise"):
            self._show(self._scene | {"output": self._output(action)}, self._code)
        else:
            pressed = controls.press(projector.press(state, action, value), action, value)
            if pressed is not state:
                self._set_state(pressed)

    def _set_state(self, state: TableState) -> None:
        self._state = state
        self._draw()
        self.set_trait("game", state.step.game)

    def _draw(self) -> None:
        self._show(self._felt() | self._around(), self._state.step.game.code)

    def _felt(self) -> Part:
        state, people = self._state, self._state.people
        translator = self._translator
        scene = (
            projector.scene(state, translator)
            if state.presenting
            else Scene(state, translator).data()
        )
        you = people[0] if len(people) == 1 else state.person_to_move
        return self._coaching.dress(scene, state, replace(translator, you=you))

    def _around(self) -> Part:
        """What lies under "More", and what the browser keeps."""
        state, translator = self._state, self._translator
        more = {
            "rows": [choice("level", LEVELS, state.level, translator), *self._settings()],
            "fields": [
                button(translator.word("action", "open"), "open", title=translator.say("more.open"))
            ],
            "buttons": [
                button(translator.word("action", a), a) for a in ("save", "as_exercise", "forget")
            ],
        }
        return {"more": more} | self._saved.parts(state, translator)

    def _output(self, action: object) -> Part:
        title = self._translator.say(f"more.{action}")
        if action == "as_exercise":
            return {"title": title, "text": as_exercise(self._state)}
        page = replay.page(self._state, self._translator)
        return {"title": title, "text": page, "file": "brandeln-deal.html"}

    def _picture(self) -> str:
        board, state = self.game.board, self._state
        return pictures.position(board, state.shown, self._translator, "trumps" not in state.hide)

    def __repr__(self) -> str:
        board, state = self._state.step.game.board, self._state
        return describe(board, state.shown, self._translator, "trumps" not in state.hide)


def _read_match(game: object) -> Match:
    if isinstance(game, Game):
        return Match(game, read_seed(None))
    if game is not None and not isinstance(game, Match):
        raise ValueError(
            f"A table takes a game, not {type(game).__name__}: "
            "write Table(Game.deal('mozart')) or Table(Game.from_code(code))."
        )
    return game or Match.start()


def _read_people(seats: str | Iterable[str]) -> tuple[Seat, ...]:
    if isinstance(seats, str):
        seats = re.findall(r"\w+", seats)
        seats = [s for word in seats for s in (word if not word.upper().strip("NESW") else [word])]
    if not isinstance(seats, Iterable):
        raise ValueError(f"`seats` are letters such as 'S' or 'NESW', not {seats!r}.")
    chosen = {read_seat(seat) for seat in seats}
    return tuple(seat for seat in SEATS if seat in chosen)


def _read_hide(hide: str | Iterable[str]) -> frozenset[str]:
    several = isinstance(hide, Iterable) and not isinstance(hide, str)
    names = frozenset(map(str, hide if several else str(hide).split()))
    if unknown := names.difference(HIDEABLE):
        raise ValueError(f"Cannot hide {min(unknown)!r}. Choose from {', '.join(HIDEABLE)}.")
    return names


def _read_notes(notes: Mapping[int, object]) -> dict[int, object]:
    if not isinstance(notes, Mapping) or not all(str(n).isdecimal() for n in notes):
        raise ValueError("`notes` maps a number of moves made to a text: {5: 'Draw trumps.'}.")
    return {
        int(n): {key: str(each) for key, each in text.items()}
        if text and isinstance(text, dict)
        else str(text)
        for n, text in notes.items()
    }
