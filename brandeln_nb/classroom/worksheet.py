"""Exercises on paper, each with a place for the answer."""

from dataclasses import replace
from html import escape

from brandeln_nb.classroom.paper import card, page, prose, row
from brandeln_nb.rules.cards import Card, arranged
from brandeln_nb.rules.seats import ROUND_FROM, Seat
from brandeln_nb.rules.view import board_of
from brandeln_nb.teaching.exercise import Exercise
from brandeln_nb.teaching.goal import Goal
from brandeln_nb.teaching.question import Question
from brandeln_nb.teaching.quiz_questions import Calls, Order, Payout, Playable, Winner, book
from brandeln_nb.teaching.sheet import Sheet
from brandeln_nb.words import Voice

BOX = '<span class="box"></span>'


def worksheet(sheet: Sheet, voice: Voice) -> str:
    parts = [_blank(voice.say("paper.name"), "name")]
    for n, exercise in enumerate(sheet.exercises.values(), 1):
        addressed = addressing(exercise.question, voice)
        parts.append(section(n, exercise, _task(exercise.question, addressed), addressed))
    return page(sheet.title(voice), "".join(parts), voice)


def addressing(question: Question, voice: Voice) -> Voice:
    """The pupil is "you" in the same seat as on the screen."""
    if isinstance(question, Winner):
        return voice
    return replace(voice, you=question.seat if isinstance(question, Goal) else Seat.SOUTH)


def heading(n: int, exercise: Exercise, voice: Voice) -> str:
    titles = f"{voice.say('desk.pager')} {n}", exercise.entry.text("title", voice)
    return ": ".join(filter(None, titles))


def section(n: int, exercise: Exercise, body: str, voice: Voice) -> str:
    return (
        f"<section><h2>{escape(heading(n, exercise, voice))}</h2>"
        f"<p>{prose(exercise.asked(voice), voice)}</p>{body}</section>"
    )


def _task(question: Question, voice: Voice) -> str:
    if isinstance(question, Order):
        return row((card(each, voice, BOX) for each in question.cards), voice.say("paper.number"))
    if isinstance(question, Winner):
        played = zip(ROUND_FROM[question.leader], question.cards, strict=True)
        cards = (card(each, voice, _seat(seat, voice) + BOX) for seat, each in played)
        return row(cards, voice.say("paper.tick_one"))
    if isinstance(question, Playable):
        hand = (card(Card(each), voice, BOX) for each in question.options)
        return _trick(question.board.plays, voice) + row(hand, voice.say("paper.tick_hand"))
    if isinstance(question, Calls):
        calls = " · ".join(f"{_seat(s, voice)}: {voice.move(c)}" for s, c in question.board.calls)
        options = [voice.move(call).capitalize() for call in question.options]
        return f"<p>{calls}</p>{_choices('', options)}"
    if isinstance(question, Payout):
        payers = [voice.say(f"quiz.{payer}") for payer in question.rows[0]]
        sums = (_blank(f"{voice.say(f'quiz.row_{n}')}:", "short") for n in (1, 2))
        return _choices(voice.say("quiz.row_0"), payers) + "".join(sums)
    assert isinstance(question, Goal)
    return _ending(question, voice)


def _ending(goal: Goal, voice: Voice) -> str:
    """Paper cannot answer back, so the others have played up to the pupil's turn."""
    game = goal.next_turn(goal.game)
    board = board_of(game)
    facts = [
        voice.say("felt.trumps" if game.trump else "felt.no_trumps", trump=game.trump) + ".",
        voice.say("paper.taken", declarer=board.declarer, n=board.taken),
        voice.say("paper.turns", seats=", ".join(_seat(s, voice) for s in ROUND_FROM[goal.seat])),
    ]
    if game.trump:  # All rule books play Bettel alike.
        facts.append(voice.word("book", book(game.rules)))
    gone = [each for trick in game.tricks for each in trick.cards]
    if gone and not goal.open_hands:
        facts.append(voice.say("paper.gone", cards=gone))
    hands = (
        row(
            (card(each, voice) for each in arranged(game.hands[seat], game.trump)),
            _seat(seat, voice),
        )
        for seat in ROUND_FROM[goal.seat][: 4 if goal.open_hands else 1]
    )
    return (
        f"<p>{prose(' '.join(facts), voice)}</p>"
        f"<div>{_trick(board.plays[4 * len(game.tricks) :], voice)}</div>{''.join(hands)}"
        f"{_blank(voice.say('paper.card_now'), 'short')}"
        f"{_blank(voice.say('paper.plan'))}{_blank('')}"
    )


def _trick(plays: list[tuple[Seat, Card]], voice: Voice) -> str:
    cards = [card(each, voice, _seat(seat, voice)) for seat, each in plays]
    return row(cards, voice.say("paper.trick")) if cards else ""


def _seat(seat: Seat, voice: Voice) -> str:
    return voice.say("position.seat", who=seat)


def _choices(title: str, options: list[str]) -> str:
    boxes = "".join(f'<span class="choice">{BOX} {option}</span>' for option in options)
    return f'<p><span class="choice">{title}</span>{boxes}</p>' if title else f"<p>{boxes}</p>"


def _blank(title: str, kind: str = "") -> str:
    return f'<p class="blank {kind}">{title}</p>'
