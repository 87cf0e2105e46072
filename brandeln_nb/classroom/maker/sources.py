"""Imports exercises from deals, lessons and files."""

from dataclasses import replace

from brandeln_nb.classroom.maker import position
from brandeln_nb.classroom.maker.overview import caption
from brandeln_nb.classroom.maker.saved import Saved, files_in, opened
from brandeln_nb.classroom.maker.state import ACTIONS, MakerState, empty
from brandeln_nb.classroom.panels.handouts import lesson_titles
from brandeln_nb.exercises.exercise import Exercise, read_exercise
from brandeln_nb.exercises.exercise_set import (
    LARGEST,
    exercise_set_from_code,
    open_exercise_set,
    read_exercise_set,
)
from brandeln_nb.exercises.fields import Fields
from brandeln_nb.exercises.files import decode
from brandeln_nb.exercises.shipped import shipped, shipped_study, study_names
from brandeln_nb.i18n.errors import input_error
from brandeln_nb.render.scene import Button, Field, Form, Heading, Row, Scene, Upload, Words
from brandeln_nb.rules.game import Game
from brandeln_nb.screens.actions import Files, choice
from brandeln_nb.screens.exercise.state import exercise_screen
from brandeln_nb.screens.table.actions.deal import read_deal
from brandeln_nb.screens.table.state import TableState


def deal_page(state: MakerState) -> Scene:
    say = state.translator.say
    studies = [(state.translator.word("make_study", name), name) for name in study_names()]
    return Scene(
        Words(
            say(f"make_moment.{state.edited.keys['kind']}"),
            actions=[state.button("back"), state.button("take_moment", main=True)],
        ),
        "make",
        form=Form(
            [choice(say("make.studies"), "our_study", studies)],
            [Field(say("make.paste_deal"), state.button("lay_out"), "deal")],
        ),
    )


@ACTIONS.add(when=lambda state: state.draft)
def from_deal(state: MakerState, _: object) -> MakerState:
    game = position.imported_game(state.edited) or Game.deal(state.seed)
    return state.at("deal", state.open_table(game))


@ACTIONS.add(when=lambda state: state.page == "deal", takes=lambda state: study_names())
def our_study(state: MakerState, name: str) -> MakerState:
    return state.at("deal", state.open_table(shipped_study(name)))


@ACTIONS.add(when=lambda state: state.page == "deal", takes=str)
def lay_out(state: MakerState, typed: str) -> MakerState:
    return state.at("deal", state.open_table(read_deal(typed)))


@ACTIONS.add(when=lambda state: state.page == "deal")
def take_moment(state: MakerState, _: object) -> MakerState:
    [table] = state.children
    assert isinstance(table, TableState)
    draft = position.cleared(state.edited)
    try:
        draft = draft.having(**draft.kind.keys_at(table.deal.game))
        if not position.cards_optional(draft):  # The others' texts may still be missing.
            draft.exercise(state.translator)
    except ValueError:
        raise input_error("make.other_moment", kind=draft.keys["kind"]) from None
    return state.editing(draft).at()


def _ours(state: MakerState) -> dict[str, Exercise]:
    """The chosen lesson's exercises, under the names that they get in the teacher's file."""
    exercises = shipped(state.lesson).exercises if state.lesson else {}
    return {f"{state.lesson}-{name}": each for name, each in exercises.items()}


def _is_taken(state: MakerState, name: str) -> bool:
    fields = Fields(_ours(state)[name].fields.keys, name)
    return read_exercise(fields).question.tag in state.exercise_set.questions


def ours_page(state: MakerState) -> Scene:
    translator, actions = state.translator, [state.button("back")]
    if not state.lesson:
        lessons = [Button(title, "lesson", n) for n, title in lesson_titles(translator).items()]
        heading = Heading(translator.say("make.which_lesson"))
        return Scene(Words(actions=actions), "make", heading, form=Form(buttons=lessons))
    taken = translator.say("make.taken")
    rows = [
        Row(
            caption(n, exercise, translator),
            [
                state.button("try_ours", name),
                Button(taken, "take", name, dim=True)
                if _is_taken(state, name)
                else state.button("take", name),
            ],
        )
        for n, (name, exercise) in enumerate(_ours(state).items(), 1)
    ]
    return Scene(
        Words(
            translator.say("make.so_far", n=len(state.entries)),
            actions=[state.labelled("make.other", "ours"), *actions],
        ),
        "make",
        Heading(shipped(state.lesson).title(translator)),
        form=Form(listing=rows),
    )


@ACTIONS.add(when=lambda state: not state.draft)
def ours(state: MakerState, _: object) -> MakerState:
    return replace(state.at("ours"), lesson="")


@ACTIONS.add(when=lambda state: state.page == "ours", takes=lambda s: list(lesson_titles(s.plain)))
def lesson(state: MakerState, name: str) -> MakerState:
    return replace(state, lesson=name)


@ACTIONS.add(when=lambda state: state.page == "ours", takes=lambda state: list(_ours(state)))
def try_ours(state: MakerState, name: str) -> MakerState:
    return state.at("ours", exercise_screen(_ours(state)[name], None, state.translator))


@ACTIONS.add(takes=lambda state: [name for name in _ours(state) if not _is_taken(state, name)])
def take(state: MakerState, name: str) -> MakerState:
    free = name
    while free in state.entries:  # It was taken before, and has been changed since.
        free += "-again"
    return state.with_entries(state.entries | {free: _ours(state)[name].fields.keys})


def sets_page(state: MakerState) -> Scene:
    say, rows = state.translator.say, []
    for path in files_in(state.folder.path):
        try:
            name = f"{open_exercise_set(path).title(state.translator)} · {path.name}"
        except ValueError:  # Opening it tells why.
            name = path.name
        rows.append(Row(name, [state.button("open_set", path.name)]))
    return Scene(
        Words(say("make.sets_kept"), actions=[state.button("back")]),
        "make",
        Heading(say("make.sets")),
        form=Form(
            listing=rows,
            fields=[Field(say("make.paste_code"), state.button("paste"), "lines")],
            upload=Upload(say("make.upload"), "upload", LARGEST),
            buttons=[state.button("new_set")],
        ),
    )


def _choosing(state: MakerState) -> bool:
    return state.page == "sets"


@ACTIONS.add(when=lambda state: not state.draft)
def sets(state: MakerState, _: object) -> MakerState:
    if state.save_error:
        raise input_error("make.not_left")
    return state.at("sets")


@ACTIONS.add(when=_choosing, takes=lambda s: [path.name for path in files_in(s.folder.path)])
def open_set(state: MakerState, name: str) -> MakerState:
    return state.working_on(*opened(state.folder.path / name))


@ACTIONS.add(when=_choosing)
def new_set(state: MakerState, _: object) -> MakerState:
    return state.working_on(*empty(state.translator))


@ACTIONS.add(when=_choosing, takes=Files)
def upload(state: MakerState, files: Files) -> MakerState:
    [(_, data)] = files
    if len(data) > LARGEST:
        raise input_error("fault.large_sheet", kilobytes=LARGEST // 1000)
    return state.working_on(read_exercise_set(decode(data)), None, Saved(""))


@ACTIONS.add(when=_choosing, takes=str)
def paste(state: MakerState, code: str) -> MakerState:
    return state.working_on(exercise_set_from_code(code), None, Saved(""))
