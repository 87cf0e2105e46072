"""The rule card, and a worksheet with its key for any lesson of the course."""

from ipywidgets import Widget

from brandeln_nb.classroom import controls
from brandeln_nb.classroom.handouts import for_print
from brandeln_nb.teaching.overview import COURSE
from brandeln_nb.teaching.sheet import shipped
from brandeln_nb.words import Voice


def handouts_panel(voice: Voice) -> Widget:
    sheets = [shipped(name) for name in ("class", *COURSE)]
    lesson = controls.menu(
        voice.say("panel.lesson"), ((s.title(voice), s) for s in sheets if s.exercises)
    )
    result = controls.Result(voice)

    def refresh(_change: object = None) -> None:
        result.show(lambda: [controls.links(for_print(lesson.value, pupils.voice), voice)])

    pupils = controls.ForPupils(voice, refresh)
    lesson.observe(refresh, "value")
    refresh()
    how = controls.sentences([voice.say("panel.print")], "note")
    return controls.panel(controls.line(lesson, *pupils.menus), result, how)
