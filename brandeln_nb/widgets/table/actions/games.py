"""My games, and studies that are pasted or uploaded. The deal at the table waits meanwhile."""

import time
from base64 import b64decode
from dataclasses import replace
from typing import Any

from brandeln_nb.exercises.files import decode
from brandeln_nb.progress.record import MOST_KEPT
from brandeln_nb.render.scene import Button, Field, Form, Heading, Row, Scene, Words
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.match import Match
from brandeln_nb.rules.refusal import Reason
from brandeln_nb.rules.seats import Seat
from brandeln_nb.study import editing
from brandeln_nb.study.tree import Study
from brandeln_nb.widgets.table import saved
from brandeln_nb.widgets.table.actions import ACTIONS
from brandeln_nb.widgets.table.narration import result
from brandeln_nb.widgets.table.state import TableState


def studying(state: TableState, study: Study, people: tuple[Seat, ...]) -> TableState:
    waiting = replace(state.back(), page=None)
    main = editing.continuation(study, editing.start(study))
    state = replace(waiting, suspended=waiting, people=people, hide=frozenset(), sheet=True)
    state = state.with_match(Match(main, ""), study)
    return state.seek(state.turn_after(0))


def _games(state: TableState) -> dict[str, Any]:
    kept = state.progress.record.of_kind("game") if state.progress else {}
    return {key: each.value for key, each in reversed(kept.items()) if each.value}


def _page(state: TableState) -> Scene:
    say = state.translator.say
    rows = [_row(state, key, data) for key, data in _games(state).items()]
    fields = [
        Field(say("games.paste"), ACTIONS.button("paste", state), "lines"),
        Field(say("games.upload"), ACTIONS.button("upload", state), "file"),
    ]
    story = say("games.limit" if rows else "games.none", n=MOST_KEPT["game"])
    return Scene(
        Words(story, actions=[ACTIONS.button("close", state)]),
        question=Heading(state.translator.word("action", "games")),
        form=Form(fields=fields, listing=rows),
    )


def _row(state: TableState, key: str, data: Any) -> Row:
    translator = state.translator
    try:
        with saved.reading():
            day = time.strftime(translator.word("games", "day"), time.localtime(data["date"]))
            parts = [day, data.get("title"), result(Game.from_code(data["counted"]), translator)]
            parts += [translator.word("games", "annotated")] if data["annotated"] else []
            title = " · ".join(filter(None, parts))
    except ValueError:
        title = translator.say("more.damaged_deal")
    word = translator.word
    return Row(title, [Button(word("action", a), a, key) for a in ("reopen", "delete_game")])


@ACTIONS.add(when=lambda state: state.progress, place="more")
def games(state: TableState, _: object) -> TableState:
    return replace(state, page=_page)


@ACTIONS.add(when=lambda state: state.page)
def close(state: TableState, _: object) -> TableState:
    return replace(state, page=None)


@ACTIONS.add(when=lambda state: state.suspended, place="side")
def back(state: TableState, _: object) -> TableState:
    return state.back()


@ACTIONS.add(takes=lambda state: list(_games(state)))
def reopen(state: TableState, key: str) -> TableState:
    data = _games(state)[key]
    with saved.reading():
        counted, people = Game.from_code(data["counted"]), tuple(map(Seat, data["people"]))
        study = saved.study_of(data, Study(counted))
    if key == state.back().game_id:  # Or there would be two of it, each undoing the other's notes.
        return replace(state.back(), page=None, sheet=True)
    state = replace(studying(state, study, people), open_hands=True, game_id=key)
    return replace(
        state, edited=bool(data["annotated"]), counted=counted if counted.payouts else None
    )


@ACTIONS.add(takes=lambda state: list(_games(state)), timely=True)
def delete_game(state: TableState, key: str) -> TableState:
    def delete(state: TableState) -> TableState:
        assert state.progress
        state.progress.change(lambda record: record.keep(key, None))
        return state

    return state.asking(Reason("games.delete", {}), delete, "really_delete")


@ACTIONS.add(takes=str)
def paste(state: TableState, text: str) -> TableState:
    people = state.back().people
    return replace(studying(state, Study.from_text(text), people), open_hands=True, edited=True)


@ACTIONS.add(takes=str)
def upload(state: TableState, data: str) -> TableState:
    return paste(state, decode(b64decode(data)))
