"""The list of the teacher's exercises: their title and order, and handing them out."""

from dataclasses import replace
from textwrap import shorten
from typing import Any

from brandeln_nb.classroom.check import check
from brandeln_nb.classroom.maker.draft import Draft, judged
from brandeln_nb.classroom.maker.state import ACTIONS, MakerState
from brandeln_nb.classroom.maker.texts import box, rewritten
from brandeln_nb.classroom.panels.handouts import HandoutsPanel
from brandeln_nb.exercises.exercise import Exercise
from brandeln_nb.exercises.question import reason
from brandeln_nb.exercises.source import Source
from brandeln_nb.i18n import Translator
from brandeln_nb.i18n.errors import input_error
from brandeln_nb.render.scene import Form, Heading, Output, Row, Scene, Words
from brandeln_nb.screens.actions import Confirm


def caption(n: int, exercise: Exercise, translator: Translator) -> str:
    addressed = exercise.question.addressing(translator)
    parts = exercise.fields.text("title", translator), exercise.asked(addressed)
    return shorten(f"{n}. {' · '.join(filter(None, parts))}", 115, placeholder=" …")


def list_page(state: MakerState) -> Scene:
    translator, exercises, rows = state.translator, state.exercise_set.exercises, []
    for n, (name, exercise) in enumerate(exercises.items(), 1):
        finding = judged(Draft.of(exercise, translator), translator)
        title = caption(n, exercise, translator) + ("" if finding.sound else f" ✗ {finding.text}")
        buttons = [
            state.button("edit", name),
            state.button("up", name, dim=n == 1),
            state.button("down", name, dim=n == len(exercises)),
            state.button("delete", name),
        ]
        rows.append(Row(title, buttons))
    saved = "make.saved_on_site" if state.site else "make.saved"
    told = "make.none" if not rows else saved if state.saved.name else "make.unsaved"
    title = state.exercise_set.top.keys.get("title", "")
    return Scene(
        Words(
            translator.say(told, n=len(rows), file=state.saved.name),
            actions=[state.button("hand_out", main=True)] if rows else [],
        ),
        "make-list",
        Heading(translator.say("make.title")),
        form=Form(
            listing=rows,
            fields=[box(state, state.plain.say("make.set_title"), "retitle", "title", [title])],
            buttons=[state.button("new", main=not rows), *map(state.button, ("ours", "sets"))],
        ),
    )


def hand_out_page(state: MakerState) -> Scene:
    told = "make.hand_out_on_site" if state.site else "make.hand_out"
    return Scene(
        Words(state.translator.say(told), actions=[state.button("back")]),
        "make",
        Heading(state.exercise_set.title(state.translator)),
        form=Form(output=Output(state.translator.say("make.code"), state.exercise_set.code)),
    )


def _names(state: MakerState) -> list[str]:
    return [] if state.draft else list(state.entries)


@ACTIONS.add(takes=list)
def retitle(state: MakerState, value: list[Any]) -> MakerState:
    before = state.exercise_set.top.keys.get("title", "")
    match value:
        case ["title", str(typed)]:
            return state.with_top(title=rewritten(before, typed.strip(), state))
    return state


def _swapped(state: MakerState, name: str, step: int) -> MakerState:
    entries, names = state.entries, list(state.entries)
    names.insert(names.index(name) + step, names.pop(names.index(name)))
    return state.with_entries({each: entries[each] for each in names})


@ACTIONS.add(takes=lambda state: _names(state)[1:])
def up(state: MakerState, name: str) -> MakerState:
    return _swapped(state, name, -1)


@ACTIONS.add(takes=lambda state: _names(state)[:-1])
def down(state: MakerState, name: str) -> MakerState:
    return _swapped(state, name, 1)


def _ask_before_deleting(state: MakerState, name: str) -> Confirm:
    return Confirm(reason("make.sure_delete", n=_names(state).index(name) + 1), "really_delete")


@ACTIONS.add(takes=_names, confirm=_ask_before_deleting)
def delete(state: MakerState, name: str) -> MakerState:
    return state.with_entries({key: v for key, v in state.entries.items() if key != name})


@ACTIONS.add(when=_names)
def hand_out(state: MakerState, _: object) -> MakerState:
    try:  # Errors must name no line of the file, because the maker shows none.
        check(replace(state.exercise_set, source=Source()), state.translator)
    except ValueError as error:
        raise input_error("fault.several", causes=[error]) from None
    files = HandoutsPanel(translator=state.translator, pupils=state.plain, own=state.exercise_set)
    return state.at("hand_out", files)
