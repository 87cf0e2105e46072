"""The maker's state, and what all its pages use."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

import tomli_w
from ipywidgets import Widget

from brandeln_nb.classroom.maker.draft import Draft
from brandeln_nb.classroom.maker.saved import Saved, body_of
from brandeln_nb.course.controls import paragraphs
from brandeln_nb.course.lesson import WIDGETS
from brandeln_nb.exercises.exercise import Exercise
from brandeln_nb.exercises.exercise_set import VERSION, ExerciseSet, read_exercise_set
from brandeln_nb.exercises.question import reason
from brandeln_nb.i18n import Translator
from brandeln_nb.progress.folder import Folder
from brandeln_nb.render.scene import Button
from brandeln_nb.widgets.actions import Actions
from brandeln_nb.widgets.exercise.state import ExerciseState
from brandeln_nb.widgets.state import State


@dataclass(frozen=True, kw_only=True)
class MakerState(State):
    folder: Folder
    exercise_set: ExerciseSet
    saved: Saved
    draft: Draft | None = None  # It joins the set when she keeps it.
    page: str = ""  # With none, the draft is shown, or else the list.
    slot: str = ""  # The hand or trick that pressed cards go to.
    lesson: str = ""  # Of the course, to take exercises from.
    guest: Widget | None = None  # Shown below: a table, an exercise to try, or the handouts.
    trouble: str = ""  # Why the work could not be saved.

    @property
    def entries(self) -> dict[str, Any]:
        return dict(self.exercise_set.top.keys.get("exercise", {}))

    @property
    def plain(self) -> Translator:
        """For a box to type in, and for other widgets."""
        return replace(self.translator, draws_cards=False)

    def at(self, page: str = "", guest: Widget | None = None) -> Self:
        return replace(self, page=page, guest=guest)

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

    def trying(self, exercise: Exercise) -> Widget:
        """With no store, so that it is nobody's progress."""
        state = ExerciseState(
            translator=self.plain, exercise=exercise, heading=reason("make.as_pupil")
        )
        return WIDGETS[exercise.question.answered_by](state)

    def button(self, action: str, value: object = None, **looks: Any) -> Button:
        return Button(self.translator.word("make_action", action), action, value, **looks)

    def picture(self, translator: Translator) -> str:
        return paragraphs(self.text(translator).splitlines())

    def text(self, translator: Translator) -> str:
        asked = (each.asked(translator) for each in self.exercise_set.exercises.values())
        return "\n".join([self.exercise_set.title(translator), *asked])


def empty(translator: Translator) -> tuple[ExerciseSet, None, Saved]:
    """No file is written until it changes."""
    text = tomli_w.dumps({"version": VERSION, "title": translator.say("make.untitled")})
    exercise_set = read_exercise_set(text)
    return exercise_set, None, Saved(body_of(exercise_set, None))


ACTIONS: Actions[MakerState] = Actions()


@ACTIONS.add(when=lambda state: state.page)
def back(state: MakerState, _: object) -> MakerState:
    return state.at()
