"""Lists the lessons with the learner's progress, and finds the one to continue with."""

from brandeln_nb.exercises.contents import START, link_to
from brandeln_nb.exercises.exercise_set import ExerciseSet
from brandeln_nb.exercises.path import PARTS, PATH, has_finished, table_key, tasks_done
from brandeln_nb.exercises.shipped import shipped
from brandeln_nb.i18n import Translator
from brandeln_nb.progress.record import Record
from brandeln_nb.render.scene import LessonRow, Link, PathPart


def name_in_course(exercise_set: ExerciseSet) -> str:
    """Returns a lesson's name, or "" for a teacher's file, even if that has such a name."""
    name = exercise_set.name
    return name if name in (START, *PATH) and exercise_set is shipped(name) else ""


def lesson_row(record: Record, exercise_set: ExerciseSet, translator: Translator) -> LessonRow:
    solved, name = tasks_done(record, exercise_set), name_in_course(exercise_set)
    count = translator.say("progress.solved", n=sum(solved), total=len(solved)) if solved else ""
    link = link_to(name, translator.language) if name else ""
    return LessonRow(exercise_set.title(translator), solved, count, link)


def path(record: Record, current: str | None, translator: Translator) -> list[PathPart]:
    """Lists the parts of the course with their lessons. `current` is the one to continue."""
    return [
        PathPart(
            translator.say(f"path.{part}"),
            [lesson_row(record, shipped(name), translator) for name in lessons],
            lessons.index(current) if current in lessons else None,
        )
        for part, lessons in PARTS.items()
    ]


def lesson_to_continue(record: Record) -> str | None:
    """The lesson that was last worked on or, if that is finished, the next unfinished one."""

    def last_worked_on(name: str) -> float:
        lesson, tables = shipped(name), record.finished_tables
        keys = (table_key(lesson, table) for table in lesson.names("table"))
        times = [record.answers[tag].time for tag in lesson.questions if tag in record.answers]
        return max([*times, *(tables[key].time for key in keys if key in tables)], default=-1)

    latest = PATH.index(max(PATH, key=last_worked_on))
    onward = PATH[latest:] + PATH[:latest]
    # A gap in the course proper comes before an extra that the learner has not begun.
    ranked = sorted(onward, key=lambda name: name in PARTS["extras"] and name != PATH[latest])
    return next((name for name in ranked if not has_finished(record, name)), None)


def course_is_finished(record: Record) -> bool:
    """Tells whether every lesson is finished, apart from the extras."""
    return all(has_finished(record, name) for name in PATH if name not in PARTS["extras"])


def link(notebook: str, label: str, translator: Translator, main: bool = False) -> list[Link]:
    """Returns a list of one link to the notebook, or of none if there is no course."""
    address = link_to(notebook, translator.language)
    return [Link(label, address, main)] if address else []
