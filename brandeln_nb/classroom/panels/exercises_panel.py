"""Write exercises, have them proved, and get everything that pupils need."""

from importlib.resources import files

from ipywidgets import Widget

from brandeln_nb.classroom.check import check
from brandeln_nb.classroom.handouts import downloads
from brandeln_nb.classroom.panels import controls
from brandeln_nb.classroom.panels.upload import Files, Upload
from brandeln_nb.course.controls import Result, button, sentences, text_box
from brandeln_nb.course.lesson import Lesson
from brandeln_nb.exercises.exercise_set import LARGEST, read_exercise_set
from brandeln_nb.exercises.files import decode
from brandeln_nb.i18n import Translator
from brandeln_nb.i18n.errors import input_error


def template(language: str) -> str:
    return (files(__package__) / "templates" / f"{language}.toml").read_text("utf-8")


def exercises_panel(translator: Translator) -> Widget:
    source = text_box(translator.say("panel.source"), 18, template(translator.language))
    result = Result(translator)
    pupils = controls.ForPupils(translator, lambda: result.show(made) if result.children else None)
    keep = controls.links([], translator)

    def made() -> list[Widget]:
        exercise_set, theirs = read_exercise_set(source.value), pupils.translator
        verdict = check(exercise_set, translator)[0]
        notebook, code = downloads.for_screen(exercise_set, theirs)
        lesson = Lesson(exercise_set, language=theirs.language, pack=theirs.pack)
        preview = Result(translator)
        return [
            sentences([f"✓ {verdict}", translator.say("panel.keep")]),
            controls.links(
                [notebook, *downloads.for_print(exercise_set, theirs)[:2], code], translator
            ),
            text_box(translator.say("panel.code"), 3, exercise_set.code),
            button(translator.say("panel.try"), lambda: preview.show(lambda: [lesson.exercises()])),
            preview,
        ]

    def edited(_change: object = None) -> None:
        result.clear()  # Its files are of the text before.
        file = translator.word("handout_file", "source")
        keep.value = controls.link(translator.say("handout.source"), file, source.value.encode())

    def opened(uploads: Files) -> None:
        [(_, data)] = uploads

        def loaded() -> list[Widget]:
            if len(data) > LARGEST:
                raise input_error("panel.too_large", kilobytes=LARGEST // 1000)
            source.value = decode(data)
            return made()

        result.show(loaded)

    source.observe(edited, "value")
    edited()
    return controls.panel(
        controls.line(Upload(translator.say("panel.open"), opened, LARGEST), keep),
        source,
        controls.line(*pupils.menus),
        button(translator.say("panel.check"), lambda: result.show(made), main=True),
        result,
    )
