"""Many exercises in the room of one, and the box into which pupils paste a teacher's code."""

from collections.abc import Callable, Mapping
from typing import Any

import ipywidgets

from brandeln_nb.course.controls import Result, button, text_box
from brandeln_nb.course.explorers import FITTING
from brandeln_nb.exercises.exercise import Exercise
from brandeln_nb.i18n import Translator
from brandeln_nb.progress.store import Progress
from brandeln_nb.widgets.exported import Exportable
from brandeln_nb.widgets.scene_widget import SceneWidget


class Pager(Exportable, ipywidgets.VBox):  # type: ignore[misc]
    """Opens at the first exercise that the learner has not solved, and so for the next learner."""

    def __init__(
        self,
        exercises: Mapping[str, Exercise],
        make: Callable[[str, Translator], SceneWidget[Any]],
        progress: Progress,
        translator: Translator,
    ) -> None:
        self._exercises, self._make, self._progress = exercises, make, progress
        titles = {name: each.fields.text("title", translator) for name, each in exercises.items()}
        options = [
            (f"{n}. {title}" if title else str(n), name)
            for n, (name, title) in enumerate(titles.items(), 1)
        ]
        self._menu = ipywidgets.Dropdown(options=options, value=self._unsolved(), layout=FITTING)
        back, on, self._page = ipywidgets.Button(), ipywidgets.Button(), ipywidgets.VBox()
        controls = ipywidgets.HBox([back, self._menu, on], layout={"flex_flow": "wrap"})
        super().__init__([controls, self._page])
        self._turn = progress.roll.turn
        self._show(translator)
        self._menu.observe(lambda _: self._show(self._page.children[0]._translator), "value")
        back.on_click(lambda _: self._leaf(-1))
        on.on_click(lambda _: self._leaf(1))
        progress.subscribe(self._follow)

    def _unsolved(self) -> str:
        record = self._progress.read()
        return min(self._exercises, key=lambda name: record.solved(self._exercises[name].question))

    def _show(self, translator: Translator) -> None:
        before, self._page.children = (
            self._page.children,
            [self._make(self._menu.value, translator)],
        )
        for widget in before:
            widget.close()
        self._page.children[0].observe(self._label, "_words")
        self._label()

    def _label(self, _change: object = None) -> None:
        say = self._page.children[0]._translator.say
        for control, key in zip(
            self.children[0].children, ("previous", "pager", "next"), strict=True
        ):
            control.description = say(f"answers.{key}")

    def _leaf(self, step: int) -> None:
        self._menu.index = (self._menu.index + step) % len(self._exercises)

    def _repr_mimebundle_(self, **options: Any) -> Any:
        """A box would drop the pictures of what it holds."""
        translator, exercises = self._page.children[0]._translator, self._exercises.values()
        view = {"version_major": 2, "version_minor": 0, "model_id": self.model_id}
        return {
            "application/vnd.jupyter.widget-view+json": view,
            "text/html": "".join(each.picture(translator) for each in exercises),
            "text/plain": "\n".join(each.asked(translator) for each in exercises),
        }, {}

    def _follow(self) -> None:
        if self._turn != self._progress.roll.turn:
            self._turn = self._progress.roll.turn
            self._menu.value = self._unsolved()


def paste_box(
    open_code: Callable[[str], list[ipywidgets.Widget]], translator: Translator
) -> ipywidgets.Widget:
    text, below = text_box(translator.say("answers.from_teacher"), 3), Result(translator)
    go = button(translator.say("answers.open"), lambda: below.show(lambda: open_code(text.value)))
    return ipywidgets.VBox([text, go, below])
