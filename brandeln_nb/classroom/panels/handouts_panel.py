"""The rule card, a worksheet with its key for any lesson, and the files of a teacher's own."""

from ipywidgets import Widget

from brandeln_nb.classroom.handouts.downloads import for_print, for_screen, source_file
from brandeln_nb.classroom.panels import controls
from brandeln_nb.course.controls import Result, button, sentences
from brandeln_nb.course.lesson import Lesson
from brandeln_nb.course.shipped import shipped
from brandeln_nb.exercises.contents import COURSE
from brandeln_nb.exercises.exercise_set import ExerciseSet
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


def own_handouts(exercise_set: ExerciseSet, translator: Translator) -> Widget:
    result = Result(translator)

    def made() -> list[Widget]:
        theirs, preview = pupils.translator, Result(translator)
        notebook, code = for_screen(exercise_set, theirs)
        files = [
            notebook,
            *for_print(exercise_set, theirs)[:2],
            code,
            source_file(exercise_set, translator),
        ]
        lesson = Lesson(exercise_set, language=theirs.language, pack=theirs.pack)
        return [
            controls.links(files, translator),
            button(translator.say("panel.try"), lambda: preview.show(lambda: [lesson.exercises()])),
            preview,
        ]

    pupils = controls.ForPupils(translator, lambda: result.show(made))
    result.show(made)
    return controls.panel(controls.line(*pupils.menus), result)
