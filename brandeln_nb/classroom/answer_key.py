"""The answers to a worksheet, worked out by the engine, on pages of their own."""

from itertools import combinations

from brandeln_nb.classroom.paper import page, prose
from brandeln_nb.classroom.worksheet import addressing, section
from brandeln_nb.rules.tricks import beats
from brandeln_nb.teaching.goal import Goal
from brandeln_nb.teaching.question import Answer, Question
from brandeln_nb.teaching.quiz_questions import Order, Payout
from brandeln_nb.teaching.sheet import Sheet
from brandeln_nb.words import Voice


def answer_key(sheet: Sheet, voice: Voice) -> str:
    parts = []
    for n, exercise in enumerate(sheet.exercises.values(), 1):
        addressed = addressing(exercise.question, voice)
        answer, reason = _solved(exercise.question, addressed)
        why = f"{reason} {exercise.entry.text('why', voice)}"
        body = f"<p><b>{prose(answer, voice)}</b> {prose(why, voice)}</p>"
        parts.append(section(n, exercise, body, addressed))
    return page(voice.phrase("paper.key", title=sheet.title(voice)), "".join(parts), voice)


def spelled(question: Question, answer: Answer, voice: Voice) -> str:
    if isinstance(question, Payout):
        payer, each, total = answer
        return voice.say(f"paper.{payer}", each=each, total=total)
    return ", ".join(map(voice.move, answer))


def _solved(question: Question, voice: Voice) -> tuple[str, str]:
    if isinstance(question, Goal):
        return _line_of_play(question, voice)
    right = question.solution
    answer, reason = spelled(question, right, voice), question.mark(right).why.sentence(voice)
    if isinstance(question, Order):
        numbers = ", ".join(str(right.index(card) + 1) for card in question.cards)
        answer = voice.phrase("paper.numbers", cards=answer, numbers=numbers)
        trump, pairs = question.trump, combinations(question.cards, 2)
        if not all(beats(a, b, trump) or beats(b, a, trump) for a, b in pairs):
            reason += " " + voice.say("paper.other_orders")
    return f"{answer}.", reason


def _line_of_play(goal: Goal, voice: Voice) -> tuple[str, str]:
    game = goal.next_turn(goal.game)
    good = goal.good_cards(game)
    key = "paper.any_card" if len(good) == len(game.legal_moves) else "hint.play"
    tricks = []
    for trick in goal.game.play(*goal.solution).tricks[len(game.tricks) :]:
        wins = voice.phrase("position.wins", who=trick.winner)
        tricks.append(f"{' '.join(map(voice.card, trick.cards))} ({wins})")
    return voice.say(key, cards=good), voice.say("paper.line", tricks="; ".join(tricks))
