"""Checks a whole exercise file for faults before it is given to pupils."""

import warnings
from collections.abc import Iterator

from brandeln_nb.course.positions import lesson_picture, lesson_table, main_line
from brandeln_nb.exercises.exercise import TEXTS
from brandeln_nb.exercises.exercise_set import ExerciseSet
from brandeln_nb.exercises.fields import unknown
from brandeln_nb.i18n import Translator
from brandeln_nb.i18n.errors import error_message, input_error
from brandeln_nb.i18n.translator import LANGUAGES
from brandeln_nb.rules.game import most_moves


def check(exercise_set: ExerciseSet, translator: Translator) -> list[str]:
    """Returns a line for each exercise, or raises a ValueError with a line for each fault."""
    if not exercise_set.exercises:
        raise input_error("check.empty")

    def describe(name: str, error: ValueError) -> str:
        return error_message(exercise_set.located_error("exercise", name, error), translator)

    faults, lines = [], []
    name_by_tag: dict[str, str] = {}
    for n, (name, exercise) in enumerate(exercise_set.exercises.items(), 1):
        question = exercise.question
        # Answers are saved under the question's tag, so two equal questions would share them.
        if (twin := name_by_tag.setdefault(question.tag, name)) != name:
            faults.append(describe(name, input_error("check.twins", twin=twin)))
        try:
            question.validate()
        except ValueError as error:
            faults.append(describe(name, error))
        topic = translator.word("topic", question.topic)
        lines.append(f"{n}. {name} ({topic}): {exercise.asked(translator)}")
    display_faults = _display_faults(exercise_set, translator)
    faults += display_faults or _texts_never_shown(exercise_set, translator)
    if faults:
        raise ValueError("\n".join(faults))
    return [translator.say("check.sound", n=len(lines)), *lines]


def _display_faults(exercise_set: ExerciseSet, translator: Translator) -> list[str]:
    """Builds each table and picture, since their faults appear only when they are shown."""
    faults = []
    for section, build in ("picture", lesson_picture), ("table", lesson_table):
        for name in exercise_set.names(section):
            try:
                with warnings.catch_warnings(action="ignore"):  # Late notes are reported below.
                    build(exercise_set, name, Translator())
            except ValueError as error:
                faults.append(error_message(error, translator))
    return faults


def _texts_never_shown(exercise_set: ExerciseSet, translator: Translator) -> Iterator[str]:
    """Yields a fault for each note after the last move, and for each unknown language."""
    texts = [exercise_set.top.keys.get("title")]
    for each in exercise_set.exercises.values():
        texts += [*map(each.fields.keys.get, TEXTS), *each.question.texts]
    for name in exercise_set.names("picture"):
        texts += exercise_set.fields("picture", name).get("captions", list[object]())
    for name in exercise_set.names("table"):
        fields = exercise_set.fields("table", name)
        notes, last = fields.get("notes", dict[str, object]()), most_moves(main_line(fields))
        texts += notes.values()
        for n in notes:
            if int(n) > last:
                yield translator.say("check.late_note", name=name, n=n, last=last)
    typed = {language for text in texts if isinstance(text, dict) for language in text}
    for language in sorted(typed.difference(LANGUAGES)):
        yield error_message(unknown("language", language, LANGUAGES), translator)
