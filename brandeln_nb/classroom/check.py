"""Proves a whole exercise file sound, before pupils meet it."""

import warnings
from collections.abc import Iterator

from brandeln_nb.course.lesson import Lesson, main_line
from brandeln_nb.exercises.exercise import TEXTS
from brandeln_nb.exercises.exercise_set import ExerciseSet
from brandeln_nb.exercises.fields import unknown
from brandeln_nb.i18n import Translator
from brandeln_nb.i18n.errors import cause, input_error
from brandeln_nb.i18n.translator import LANGUAGES
from brandeln_nb.rules.game import most_moves


def check(exercise_set: ExerciseSet, translator: Translator) -> list[str]:
    """What was proved, a line for each exercise. A ValueError names every fault, one a line."""
    if not exercise_set.exercises:
        raise input_error("check.empty")

    def told(name: str, error: ValueError) -> str:
        return cause(exercise_set.located_error("exercise", name, error), translator)

    faults, lines = [], []
    first_with: dict[str, str] = {}
    for n, (name, exercise) in enumerate(exercise_set.exercises.items(), 1):
        question = exercise.question
        # Answers are kept by position, so two exercises on one position would share theirs.
        if (twin := first_with.setdefault(question.tag, name)) != name:
            faults.append(told(name, input_error("check.twins", twin=twin)))
        try:
            question.validate()
        except ValueError as error:
            faults.append(told(name, error))
        topic = translator.word("topic", question.topic)
        lines.append(f"{n}. {name} ({topic}): {exercise.asked(translator)}")
    if faults := faults + (
        _faults_of_displays(exercise_set, translator) or [*_unseen_texts(exercise_set, translator)]
    ):
        raise ValueError("\n".join(faults))
    return [translator.say("check.sound", n=len(lines)), *lines]


def _faults_of_displays(exercise_set: ExerciseSet, translator: Translator) -> list[str]:
    """Tables and pictures are read only when they are shown."""
    lesson, faults = Lesson(exercise_set), []
    for section, show in (
        ("picture", lesson.picture),
        ("table", lambda n: lesson.table(n).close()),
    ):
        for name in exercise_set.top.get(section, dict[str, object]()):
            try:
                with warnings.catch_warnings(action="ignore"):  # Late notes are faults here.
                    show(name)
            except ValueError as error:
                faults.append(cause(error, translator))
    return faults


def _unseen_texts(exercise_set: ExerciseSet, translator: Translator) -> Iterator[str]:
    """Texts in a language that we lack, and notes after the last move."""
    texts = [exercise_set.top.keys.get("title")]
    for each in exercise_set.exercises.values():
        texts += [*map(each.fields.keys.get, TEXTS), *each.question.texts]
    for name in exercise_set.top.get("picture", dict[str, object]()):
        texts += exercise_set.fields("picture", name).get("captions", list[object]())
    for name in exercise_set.top.get("table", dict[str, object]()):
        fields = exercise_set.fields("table", name)
        notes, last = fields.get("notes", dict[str, object]()), most_moves(main_line(fields))
        texts += notes.values()
        for n in notes:
            if int(n) > last:
                yield translator.say("check.late_note", name=name, n=n, last=last)
    typed = {language for text in texts if isinstance(text, dict) for language in text}
    for language in sorted(typed.difference(LANGUAGES)):
        yield cause(unknown("language", language, LANGUAGES), translator)
