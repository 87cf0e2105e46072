"""An exercise as a still picture with its question, for print and for pages with no widgets."""

from dataclasses import replace
from html import escape

from brandeln_nb.display import pictures
from brandeln_nb.rules.cards import arranged
from brandeln_nb.rules.seats import ROUND_FROM
from brandeln_nb.rules.view import board_of
from brandeln_nb.teaching.exercise import Exercise
from brandeln_nb.teaching.goal import Goal
from brandeln_nb.teaching.quiz_questions import Calls, Order, Playable, Winner
from brandeln_nb.words import Voice


def exercise(shown: Exercise, voice: Voice) -> str:
    question, picture = shown.question, ""
    if isinstance(question, Order):
        picture = pictures.row(question.cards, voice=voice)
    elif isinstance(question, Winner):
        seats = [voice.word("seat", seat) for seat in ROUND_FROM[question.leader]]
        picture = pictures.row(question.cards, seats, voice)
    elif isinstance(question, Playable):
        seats = [voice.word("seat", seat) for seat, _ in question.board.plays]
        picture = pictures.row(question.board.trick, seats, voice)
        picture += " " + pictures.row(arranged(question.hand), voice=voice)
    elif isinstance(question, Calls):
        calls = [f"{voice.word('seat', s)}: {voice.move(c)}" for s, c in question.board.calls]
        picture = f"<p>{escape(' · '.join(calls))}</p>"
    elif isinstance(question, Goal):
        hands = {
            s: h
            for s, h in question.game.hands.items()
            if question.open_hands or s is question.seat
        }
        picture = pictures.position(
            board_of(question.game), hands, replace(voice, you=question.seat)
        )
    return f"<p>{escape(shown.asked(voice))}</p>{picture}"
