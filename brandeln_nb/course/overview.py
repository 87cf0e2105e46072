"""The learner's way through the course."""

from brandeln_nb.course.shipped import shipped
from brandeln_nb.exercises.contents import COURSE, START, link_to
from brandeln_nb.exercises.exercise_set import ExerciseSet
from brandeln_nb.exercises.question import Question
from brandeln_nb.i18n import Translator
from brandeln_nb.progress.record import Record
from brandeln_nb.render.scene import LessonRow, Link


def lessons() -> list[ExerciseSet]:
    return [shipped(name) for name in COURSE]


def questions() -> dict[str, Question]:
    return {tag: question for lesson in lessons() for tag, question in lesson.questions.items()}


def is_start(exercise_set: ExerciseSet) -> bool:
    """By identity, since a teacher's file may have any title."""
    return exercise_set is shipped(START)


def neighbours(exercise_set: ExerciseSet) -> list[ExerciseSet]:
    """A lesson of the course is shown among the others; any other exercises stand alone."""
    return [exercise_set] if exercise_set.exercises and exercise_set not in lessons() else lessons()


def lesson_row(
    record: Record, exercise_set: ExerciseSet, translator: Translator, current: bool
) -> LessonRow:
    solved = [record.solved(exercise.question) for exercise in exercise_set.exercises.values()]
    count = translator.say("progress.solved", n=sum(solved), total=len(solved)) if solved else ""
    link = _link(exercise_set, translator)
    return LessonRow(exercise_set.title(translator), solved, count, link, current)


def go_on(record: Record, translator: Translator) -> Link | None:
    """The lesson of the newest answer or, if that is finished, the next unfinished one."""
    if not record.answers:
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
