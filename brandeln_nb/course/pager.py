"""Many exercises in the room of one, and the box into which pupils paste a teacher's code."""

from collections.abc import Callable, Sequence

import ipywidgets

from brandeln_nb.course.controls import Result, button, text_box
from brandeln_nb.course.explorers import FITTING
from brandeln_nb.i18n import Translator
from brandeln_nb.widgets.scene_widget import SceneWidget


def pager(
    titles: Sequence[str], make: Callable[[int], SceneWidget], first: int
) -> ipywidgets.Widget:
    options = [(f"{n + 1}. {title}" if title else str(n + 1), n) for n, title in enumerate(titles)]
    menu = ipywidgets.Dropdown(options=options, value=first, layout=FITTING)
    back, on, page = ipywidgets.Button(), ipywidgets.Button(), ipywidgets.VBox()

    def label(_change: object = None) -> None:
        for control, key in (menu, "pager"), (back, "previous"), (on, "next"):
            control.description = page.children[0]._translator.say(f"desk.{key}")

    def show(_change: object = None) -> None:
        widget = make(menu.value)
        for before in page.children:
            widget._speak(
                before._translator
            )  # The learner may have chosen another language or pack.
            before.close()
        widget.observe(label, "_words")
        page.children = [widget]
        label()

    def turn(step: int) -> None:
        menu.value = (menu.value + step) % len(titles)

    menu.observe(show, "value")
    back.on_click(lambda _: turn(-1))
    on.on_click(lambda _: turn(1))
    show()
    return ipywidgets.VBox([ipywidgets.HBox([back, menu, on], layout={"flex_flow": "wrap"}), page])


def paste_box(
    open_code: Callable[[str], list[ipywidgets.Widget]], translator: Translator
) -> ipywidgets.Widget:
    text, below = text_box(translator.say("desk.from_teacher"), 3), Result(translator)
    go = button(translator.say("desk.open"), lambda: below.show(lambda: open_code(text.value)))
    return ipywidgets.VBox([text, go, below])
