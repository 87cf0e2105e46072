"""Proves a whole exercise file sound, before pupils meet it."""

from brandeln_nb.teaching.exercise import prove
from brandeln_nb.teaching.lesson import Lesson
from brandeln_nb.teaching.sheet import Sheet
from brandeln_nb.words import Voice
from brandeln_nb.words.faults import cause, unusable


def check(sheet: Sheet, voice: Voice) -> list[str]:
    """What was proved, a line for each exercise. A ValueError names every fault, one a line."""
    if not sheet.exercises:
        raise unusable("check.empty")
    faults, lines = [], []
    first_with: dict[str, str] = {}
    for n, (name, exercise) in enumerate(sheet.exercises.items(), 1):
        question = exercise.question
        # Answers are kept by position, so two exercises on one position would share theirs.
        if (twin := first_with.setdefault(question.tag, name)) != name:
            faults.append(voice.phrase("check.twins", name=name, twin=twin))
        try:
            prove(question)
        except ValueError as error:
            faults.append(voice.phrase("check.fault", name=name, cause=cause(error, voice)))
        lines.append(
            f"{n}. {name} ({voice.word('topic', question.topic)}): {exercise.asked(voice)}"
        )
    if faults := faults + _faults_of_displays(sheet, voice):
        raise ValueError("\n".join(faults))
    return [voice.say("check.sound", n=len(lines)), *lines]


def _faults_of_displays(sheet: Sheet, voice: Voice) -> list[str]:
    """Tables and pictures are read only when they are shown."""
    lesson, faults = Lesson(sheet.code), []
    for section, show in (
        ("picture", lesson.picture),
        ("table", lambda n: lesson.table(n).close()),
    ):
        for name in sheet.top.get(section, dict[str, object]()):
            try:
                show(name)
            except ValueError as error:
                faults.append(cause(error, voice))
    return faults
