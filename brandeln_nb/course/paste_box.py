"""The box into which pupils paste their teacher's exercise code."""

from dataclasses import dataclass, replace
from html import escape

from brandeln_nb.course.answers import HandingIn
from brandeln_nb.course.positions import lesson_picture, lesson_table
from brandeln_nb.exercises.exercise_set import ExerciseSet, exercise_set_from_code
from brandeln_nb.i18n import Translator
from brandeln_nb.i18n.errors import input_error
from brandeln_nb.render.scene import Block, Button, Field, Form, Heading, Scene, Words
from brandeln_nb.screens.actions import Actions
from brandeln_nb.screens.exercise.state import pager
from brandeln_nb.screens.screen import Screen

MOST_LINKED = 40  # A short link could hold thousands of tables and pictures, and stall the page.
ACTIONS: Actions["PasteBox"] = Actions()


@dataclass(frozen=True, kw_only=True)
class PasteBox(Screen):
    """It shows the file's pictures. Its tables, its exercises and "Hand in" are the children."""

    exercise_set: ExerciseSet | None = None
    link: str = ""  # The code in the page's address. Once that is open, the box is not needed.

    actions = ACTIONS

    def scene(self) -> Scene:
        say, opened = self.translator.say, self.exercise_set
        button = Button(say("answers.open"), "open", main=not opened)
        plain = replace(self.translator, draws_cards=False)
        pictures = (
            [lesson_picture(opened, n, plain) for n in opened.names("picture")] if opened else []
        )
        blocks = [Block(each.html) for each in pictures]
        if opened and self.link:
            return Scene(Words(), question=Heading(opened.title(self.translator)), blocks=blocks)
        form = Form(fields=[Field(say("answers.from_teacher"), button, "lines")])
        return Scene(Words(), form=form, blocks=blocks)

    def with_link(self, text: str) -> "PasteBox":
        if text == self.link:
            return self
        opened = exercise_set_from_code(text)
        if len(opened.names("table") + opened.names("picture")) > MOST_LINKED:
            raise input_error("link.too_much", most=MOST_LINKED)
        return replace(_showing(self, opened), link=text)

    def picture(self, translator: Translator) -> str:
        return f"<p>{escape(self.text(translator))}</p>"

    def text(self, translator: Translator) -> str:
        return translator.say("answers.from_teacher")


@ACTIONS.add("open", takes=str)
def open_code(state: PasteBox, pasted: str) -> PasteBox:
    return _showing(state, exercise_set_from_code(pasted))


def _showing(state: PasteBox, opened: ExerciseSet) -> PasteBox:
    translator = state.translator
    if not opened.exercises:
        raise input_error("fault.no_exercises", name=opened.name)
    children = (
        *(lesson_table(opened, name, translator) for name in opened.names("table")),
        pager(opened, state.record, translator),
        HandingIn(exercise_set=opened, translator=translator),
    )
    return replace(state, exercise_set=opened, children=children)
