"""The answers to a worksheet, worked out by the engine, on pages of their own."""

from itertools import combinations

from brandeln_nb.classroom.handouts.paper import page, prose
from brandeln_nb.classroom.handouts.worksheet import addressing, section
from brandeln_nb.exercises.exercise_set import ExerciseSet
from brandeln_nb.exercises.goal import Goal
from brandeln_nb.exercises.question import Question
from brandeln_nb.exercises.quiz_questions import Order, Payout
from brandeln_nb.i18n import Translator
from brandeln_nb.progress.record import Answer
from brandeln_nb.rules.tricks import beats


def answer_key(exercise_set: ExerciseSet, translator: Translator) -> str:
    parts = []
    for n, exercise in enumerate(exercise_set.exercises.values(), 1):
        addressed = addressing(exercise.question, translator)
        answer, reason = _solved(exercise.question, addressed)
        why = f"{reason} {exercise.fields.text('why', translator)}"
        body = f"<p><b>{prose(answer, translator)}</b> {prose(why, translator)}</p>"
        parts.append(section(n, exercise, body, addressed))
    return page(
        translator.phrase("paper.key", title=exercise_set.title(translator)),
        "".join(parts),
        translator,
    )


def spelled(question: Question, answer: Answer, translator: Translator) -> str:
    if isinstance(question, Payout):
        payer, each, total = answer
        return translator.say(f"paper.{payer}", each=each, total=total)
    return ", ".join(map(translator.move, answer))


def _solved(question: Question, translator: Translator) -> tuple[str, str]:
    if isinstance(question, Goal):
        return _line_of_play(question, translator)
    right = question.solution
    answer, reason = (
        spelled(question, right, translator),
        question.mark(right).why.sentence(translator),
    )
    if isinstance(question, Order):
        numbers = ", ".join(str(right.index(card) + 1) for card in question.cards)
        answer = translator.phrase("paper.numbers", cards=answer, numbers=numbers)
        trump, pairs = question.trump, combinations(question.cards, 2)
        if not all(beats(a, b, trump) or beats(b, a, trump) for a, b in pairs):
            reason += " " + translator.say("paper.other_orders")
    return f"{answer}.", reason


def _line_of_play(goal: Goal, translator: Translator) -> tuple[str, str]:
    game = goal.next_turn(goal.game)
    good = goal.good_cards(game)
    key = "paper.any_card" if len(good) == len(game.legal_moves) else "hint.play"
    tricks = []
    for trick in goal.game.play(*goal.solution).tricks[len(game.tricks) :]:
        wins = translator.phrase("position.wins", who=trick.winner)
        tricks.append(f"{' '.join(map(translator.card, trick.cards))} ({wins})")
    return translator.say(key, cards=good), translator.say("paper.line", tricks="; ".join(tricks))
