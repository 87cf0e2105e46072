"""Lists the lessons with the learner's progress, and finds the one to continue with."""

from brandeln_nb.exercises.contents import COURSE, START, link_to
from brandeln_nb.exercises.exercise_set import ExerciseSet
from brandeln_nb.exercises.shipped import shipped
from brandeln_nb.i18n import Translator
from brandeln_nb.progress.record import Record
from brandeln_nb.render.scene import LessonRow, Link


def lessons() -> list[ExerciseSet]:
    return [shipped(name) for name in COURSE]


def is_start(exercise_set: ExerciseSet) -> bool:
    """Tells whether this is the start page. A teacher's file with the same name is not."""
    return exercise_set is shipped(START)


def listed_with(exercise_set: ExerciseSet) -> list[ExerciseSet]:
    """The progress list shows the whole course, except that a teacher's file is listed alone."""
    return [exercise_set] if exercise_set.exercises and exercise_set not in lessons() else lessons()


def lesson_row(
    record: Record, exercise_set: ExerciseSet, translator: Translator, current: bool
) -> LessonRow:
    solved = [record.solved(exercise.question) for exercise in exercise_set.exercises.values()]
    count = translator.say("progress.solved", n=sum(solved), total=len(solved)) if solved else ""
    link = _link(exercise_set, translator)
    return LessonRow(exercise_set.title(translator), solved, count, link, current)


def go_on(record: Record, translator: Translator) -> Link | None:
    """Links to the lesson of the newest answer or, if it is finished, the next unfinished one."""
    if not record.answers:  # A newcomer need not wait for every lesson to be read.
        return None
    course = lessons()
    place = {tag: n for n, lesson in enumerate(course) for tag in lesson.questions}
    tags = sorted(record.answers, key=lambda tag: record.answers[tag].time)
    newest = next((place[tag] for tag in reversed(tags) if tag in place), None)
    if newest is None:
        return None
    for lesson in course[newest:] + course[:newest]:
        finished = lesson.questions and all(map(record.solved, lesson.questions.values()))
        if not finished and (link := _link(lesson, translator)):
            return Link(translator.say("progress.go_on", title=lesson.title(translator)), link)
    return None


def _link(exercise_set: ExerciseSet, translator: Translator) -> str:
    return link_to(exercise_set.name, translator.language) if exercise_set in lessons() else ""
