"""Makes a worksheet for printing, with room for the answer to each exercise."""

from html import escape

from brandeln_nb.exercises.exercise import Exercise
from brandeln_nb.exercises.exercise_set import ExerciseSet
from brandeln_nb.i18n import Translator
from brandeln_nb.render.paper import blank, page, prose


def worksheet(exercise_set: ExerciseSet, translator: Translator) -> str:
    parts = [blank(translator.say("paper.name"), "name")]
    for n, exercise in enumerate(exercise_set.exercises.values(), 1):
        addressed = exercise.question.addressing(translator)
        parts.append(section(n, exercise, exercise.question.on_paper(addressed), addressed))
    return page(exercise_set.title(translator), "".join(parts), translator)


def heading(n: int, exercise: Exercise, translator: Translator) -> str:
    titles = f"{translator.say('answers.pager')} {n}", exercise.fields.text("title", translator)
    return ": ".join(filter(None, titles))


def section(n: int, exercise: Exercise, body: str, translator: Translator) -> str:
    return (
        f"<section><h2>{escape(heading(n, exercise, translator))}</h2>"
        f"<p>{prose(exercise.asked(translator), translator)}</p>{body}</section>"
    )
