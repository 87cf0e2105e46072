"""The maker as a screen. It draws the current page, and saves the work after every action."""

from collections.abc import Callable
from dataclasses import replace
from typing import Self

from brandeln_nb.classroom.maker import editor, overview, sources
from brandeln_nb.classroom.maker.saved import body_of, made_in, opened
from brandeln_nb.classroom.maker.state import ACTIONS, MakerState, empty
from brandeln_nb.i18n import Translator
from brandeln_nb.i18n.errors import error_message
from brandeln_nb.progress.folder import Folder
from brandeln_nb.render.scene import Row, Scene

PAGES: dict[str, Callable[[MakerState], Scene]] = {
    "": lambda state: (editor.draft_page if state.draft else overview.list_page)(state),
    "kinds": editor.kinds_page,
    "trying": editor.trying_page,
    "hand_out": overview.hand_out_page,
    "deal": sources.deal_page,
    "ours": sources.ours_page,
    "sets": sources.sets_page,
}


class Maker(MakerState):
    actions = ACTIONS

    def scene(self) -> Scene:
        page = PAGES[self.page](self)
        if self.remark:
            page = replace(page, words=replace(page.words, story=self.remark))
        warning = self.translator.say("make.trouble", error=self.save_error)
        return replace(page, offer=Row(warning, [])) if self.save_error else page

    def after_action(self, before: Self) -> Self:
        state, say = replace(self, remark="", save_error=""), self.translator.say
        body, old = body_of(self.exercise_set, self.draft), self.saved
        if body == old.body:
            return state
        try:
            new = old.written(body, self.folder.path, self.translator.word("make", "file"))
        except OSError as error:
            return replace(state, save_error=error.strerror or str(error))
        if old.name not in ("", new.name):
            state = replace(state, remark=say("make.copied", name=old.name, file=new.name))
        return replace(state, saved=new)


def maker_screen(folder: Folder, translator: Translator) -> Maker:
    """Opens the newest file that the maker has written in the folder, or else an empty set."""
    exercise_set, _, saved = empty(translator)
    state = Maker(translator=translator, folder=folder, exercise_set=exercise_set, saved=saved)
    if not (made := made_in(folder.path)):
        return state
    try:
        return state.working_on(*opened(made[0]))
    except ValueError as error:
        told = translator.say(
            "make.unreadable", file=made[0].name, causes=error_message(error, translator)
        )
        return replace(state, remark=told)
