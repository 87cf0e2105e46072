"""Made-up pupils, who answer the class notebook with a beginner's usual mistakes."""

from random import Random

from brandeln_nb.classroom.report.class_report import make_report
from brandeln_nb.classroom.report.inbox import Inbox
from brandeln_nb.course.class_deal import class_deal
from brandeln_nb.exercises.shipped import shipped
from brandeln_nb.i18n import Translator
from brandeln_nb.players.levels import player
from brandeln_nb.progress.codes import HandIn
from brandeln_nb.progress.record import Attempts

CLASS = shipped("class")
NINE_O_CLOCK = 1_772_442_000  # 2 March 2026, UTC.
# How often each exercise goes wrong, and how.
MISTAKES = {
    "one": (0.25, ["JH AH 7H 9H AS", "JH 7H AH AS 9H"]),
    "two": (0.45, ["JD", "JD", "AS"]),
    "three": (0.2, ["AS", "JH AS 9S"]),
    "four": (0.55, ["JH", "JH", "TC JH 9H KS"]),
    "five": (0.35, ["AC KC JC 7C", "AC KC JC"]),
    "six": (0.5, ["7S AH TS JS 7H KH 9C 9H"]),
    "seven": (0.3, ["defenders 5 15", "defenders 3 3"]),
    "eight": (0.15, ["declarer 4 12"]),
}


def pupil(name, seed=0, minutes=0):
    chance, answers = Random(seed), {}
    for key, (share, mistakes) in MISTAKES.items():
        question = CLASS.exercises[key].question
        right, wrong = question.solution, tuple(chance.choice(mistakes).split())
        mended = [Attempts(wrong, right, 2, hints) for hints in (0, 0, 0, 1, 3)]
        attempts = chance.choice([*mended, Attempts(wrong, wrong, 1, 0), None])
        answers[question.tag] = (
            attempts if chance.random() < share else Attempts(right, right, 1, 0)
        )
    return HandIn(name, NINE_O_CLOCK + 60 * minutes, answers)


def answering(name, sheet=CLASS, minutes=0, **attempts):
    """A hand-in with these attempts, by the exercises' names, and no others."""
    answers = {each.question.tag: attempts.get(key) for key, each in sheet.exercises.items()}
    return HandIn(name, NINE_O_CLOCK + 60 * minutes, answers)


def class_game(*calls, south="beginner", others="beginner"):
    """The class notebook's deal, played to its end. South begins with these calls, if legal."""
    game, calls = class_deal(CLASS).match.game, list(calls)
    while seat := game.to_move:
        chosen = calls.pop(0) if seat == "S" and calls else None
        level = south if seat == "S" else others
        game = game.play(
            chosen if chosen in game.legal_moves else player(level).choose(game.view(seat))
        )
    return game


def inbox_of(files):
    inbox = Inbox()
    for name, data in files.items():
        inbox.add(name, data.encode() if isinstance(data, str) else data)
    return inbox


def report_on(*hand_ins, files=(), language="en"):
    chat = "\n".join(each.code for each in hand_ins)
    return make_report(inbox_of({"chat.txt": chat, **dict(files)}), Translator(language=language))
