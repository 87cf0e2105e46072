"""The maker's state, and what all its pages use."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

import tomli_w

from brandeln_nb.classroom.maker.draft import Draft
from brandeln_nb.classroom.maker.saved import Saved, body_of
from brandeln_nb.classroom.panels.panel import Panel
from brandeln_nb.exercises.exercise_set import VERSION, ExerciseSet, read_exercise_set
from brandeln_nb.i18n import Translator
from brandeln_nb.progress.folder import Folder
from brandeln_nb.render.scene import Button
from brandeln_nb.screens.actions import Actions
from brandeln_nb.screens.screen import Screen


@dataclass(frozen=True, kw_only=True)
class MakerState(Panel):
    folder: Folder
    exercise_set: ExerciseSet
    saved: Saved
    draft: Draft | None = None  # It joins the set when the teacher presses Done.
    page: str = ""  # With none, the draft is shown, or else the list.
    hand: str = ""  # The hand or trick that pressed cards go to.
    lesson: str = ""  # The lesson of the course from which exercises are being taken.
    save_error: str = ""  # Why the work could not be saved.
    remark: str = ""  # What happened to the file. It is shown until the next action.

    @property
    def entries(self) -> dict[str, Any]:
        return dict(self.exercise_set.top.keys.get("exercise", {}))

    def at(self, page: str = "", *children: Screen) -> Self:
        """Goes to a page. A table, an exercise to try, or the handouts may stand below it."""
        return replace(self, page=page, children=children)

    @property
    def edited(self) -> Draft:
        assert self.draft
        return self.draft

    def editing(self, draft: Draft) -> Self:
        return replace(self, draft=draft)

    def working_on(self, exercise_set: ExerciseSet, draft: Draft | None, saved: Saved) -> Self:
        return replace(self.at(), exercise_set=exercise_set, draft=draft, saved=saved)

    def with_top(self, **keys: object) -> Self:
        text = tomli_w.dumps(self.exercise_set.top.keys | keys)
        return replace(self, exercise_set=read_exercise_set(text))

    def with_entries(self, entries: Mapping[str, Any]) -> Self:
        return self.with_top(exercise=entries)

    def button(self, action: str, value: object = None, **looks: Any) -> Button:
        return Button(self.translator.word("make_action", action), action, value, **looks)

    def text(self, translator: Translator) -> str:
        asked = (each.asked(translator) for each in self.exercise_set.exercises.values())
        return "\n".join([self.exercise_set.title(translator), *asked])


def empty(translator: Translator) -> tuple[ExerciseSet, None, Saved]:
    """A new set of exercises. No file is written until the set changes."""
    text = tomli_w.dumps({"version": VERSION, "title": translator.say("make.untitled")})
    exercise_set = read_exercise_set(text)
    return exercise_set, None, Saved(body_of(exercise_set, None))


ACTIONS: Actions[MakerState] = Actions()


@ACTIONS.add(when=lambda state: state.page)
def back(state: MakerState, _: object) -> MakerState:
    return state.at()
