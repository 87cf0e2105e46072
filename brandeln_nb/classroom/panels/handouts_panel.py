"""The rule card, and a worksheet with its key for any lesson of the course."""

from ipywidgets import Widget

from brandeln_nb.classroom.handouts.downloads import for_print
from brandeln_nb.classroom.panels import controls
from brandeln_nb.course.controls import Result, sentences
from brandeln_nb.course.shipped import shipped
from brandeln_nb.exercises.contents import COURSE
from brandeln_nb.i18n import Translator


def handouts_panel(translator: Translator) -> Widget:
    exercise_sets = [shipped(name) for name in ("class", *COURSE)]
    lesson = controls.menu(
        translator.say("panel.lesson"),
        ((s.title(translator), s) for s in exercise_sets if s.exercises),
    )
    result = Result(translator)

    def refresh(_change: object = None) -> None:
        result.show(
            lambda: [controls.links(for_print(lesson.value, pupils.translator), translator)]
        )

    pupils = controls.ForPupils(translator, refresh)
    lesson.observe(refresh, "value")
    refresh()
    how = sentences([translator.say("panel.print")], "note")
    return controls.panel(controls.line(lesson, *pupils.menus), result, how)
