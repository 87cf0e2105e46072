"""The maker as a widget, with room below it for another."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import ipywidgets

from brandeln_nb.classroom.maker import editor, overview, sources
from brandeln_nb.classroom.maker.saved import body_of, made_in, opened
from brandeln_nb.classroom.maker.state import ACTIONS, MakerState, empty
from brandeln_nb.exercises.question import reason
from brandeln_nb.i18n import Translator
from brandeln_nb.i18n.errors import cause
from brandeln_nb.progress.folder import Folder
from brandeln_nb.render.scene import Row, Scene
from brandeln_nb.widgets.scene_widget import SceneWidget

PAGES: dict[str, Callable[[MakerState], Scene]] = {
    "": lambda state: (editor.draft_page if state.draft else overview.list_page)(state),
    "kinds": editor.kinds_page,
    "trying": editor.trying_page,
    "hand_out": overview.hand_out_page,
    "deal": sources.deal_page,
    "ours": sources.ours_page,
    "sets": sources.sets_page,
}


def scene(state: MakerState) -> Scene:
    page = PAGES[state.page](state)
    if not state.trouble:
        return page
    return replace(page, offer=Row(state.translator.say("make.trouble", error=state.trouble), []))


def save(_before: MakerState, state: MakerState) -> MakerState:
    body, before = body_of(state.exercise_set, state.draft), state.saved
    if body == before.body:
        return replace(state, trouble="")
    try:
        saved = before.written(body, state.folder.path, state.translator.word("make", "file"))
    except OSError as error:
        return replace(state, trouble=error.strerror or str(error))
    state = replace(state, saved=saved, trouble="")
    if before.name in ("", saved.name):
        return state
    return replace(state, said=reason("make.copied", name=before.name, file=saved.name))


def _latest(translator: Translator) -> MakerState:
    exercise_set, _, saved = empty(translator)
    folder = Folder(Path.cwd())
    state = MakerState(translator=translator, folder=folder, exercise_set=exercise_set, saved=saved)
    if not (made := made_in(folder.path)):
        return state
    try:
        return state.working_on(*opened(made[0]))
    except ValueError as error:
        told = reason("make.unreadable", file=made[0].name, causes=cause(error, translator))
        return replace(state, said=told)


def maker_panel(translator: Translator) -> ipywidgets.Widget:
    maker = SceneWidget(_latest(translator), ACTIONS, scene, save)
    panel = ipywidgets.VBox([maker], layout={"grid_gap": "0.6em"})

    def host(_change: object) -> None:
        guest, before = maker._state.guest, panel.children[1:]
        panel.children = [maker, guest] if guest else [maker]
        for widget in before:
            if widget is not guest:
                widget.close()

    maker.observe(host, "_shown")
    return panel
