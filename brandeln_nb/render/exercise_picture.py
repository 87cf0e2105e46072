"""An exercise as a still picture with its question, for print and for pages with no widgets."""

from dataclasses import replace
from html import escape

from brandeln_nb.exercises.exercise import Exercise
from brandeln_nb.exercises.goal import Goal
from brandeln_nb.exercises.quiz_questions import Calls, Order, Playable, Winner
from brandeln_nb.i18n import Translator
from brandeln_nb.render import pictures
from brandeln_nb.rules.cards import arranged
from brandeln_nb.rules.seats import ROUND_FROM
from brandeln_nb.rules.view import board_of


def exercise(shown: Exercise, translator: Translator) -> str:
    question, picture = shown.question, ""
    if isinstance(question, Order):
        picture = pictures.row(question.cards, translator=translator)
    elif isinstance(question, Winner):
        seats = [translator.word("seat", seat) for seat in ROUND_FROM[question.leader]]
        picture = pictures.row(question.cards, seats, translator)
    elif isinstance(question, Playable):
        seats = [translator.word("seat", seat) for seat, _ in question.board.plays]
        picture = pictures.row(question.board.trick, seats, translator)
        picture += " " + pictures.row(arranged(question.hand), translator=translator)
    elif isinstance(question, Calls):
        calls = [
            f"{translator.word('seat', s)}: {translator.move(c)}" for s, c in question.board.calls
        ]
        picture = f"<p>{escape(' · '.join(calls))}</p>"
    elif isinstance(question, Goal):
        hands = {
            s: h
            for s, h in question.game.hands.items()
            if question.open_hands or s is question.seat
        }
        picture = pictures.position(
            board_of(question.game), hands, replace(translator, you=question.seat)
        )
    return f"<p>{escape(shown.asked(translator))}</p>{picture}"
