"""Makes the answer key to a worksheet. The engine works out the answers."""

from brandeln_nb.classroom.handouts.worksheet import section
from brandeln_nb.exercises.exercise_set import ExerciseSet
from brandeln_nb.i18n import Translator
from brandeln_nb.render.paper import page, prose


def answer_key(exercise_set: ExerciseSet, translator: Translator) -> str:
    parts = []
    for n, exercise in enumerate(exercise_set.exercises.values(), 1):
        addressed = exercise.question.addressing(translator)
        answer, reason = exercise.question.answer_key(addressed)
        why = f"{reason} {exercise.fields.text('why', translator)}"
        body = f"<p><b>{prose(answer, translator)}</b> {prose(why, translator)}</p>"
        parts.append(section(n, exercise, body, addressed))
    title = translator.phrase("paper.key", title=exercise_set.title(translator))
    return page(title, "".join(parts), translator)
