"""Exercises on paper, each with a place for the answer."""

from dataclasses import replace
from html import escape

from brandeln_nb.classroom.handouts.paper import card, page, prose, row
from brandeln_nb.exercises.exercise import Exercise
from brandeln_nb.exercises.exercise_set import ExerciseSet
from brandeln_nb.exercises.goal import Goal
from brandeln_nb.exercises.question import Question
from brandeln_nb.exercises.quiz_questions import Calls, Order, Payout, Playable, Winner, book
from brandeln_nb.i18n import Translator
from brandeln_nb.rules.cards import Card, arranged
from brandeln_nb.rules.seats import ROUND_FROM, Seat
from brandeln_nb.rules.view import board_of

BOX = '<span class="box"></span>'


def worksheet(exercise_set: ExerciseSet, translator: Translator) -> str:
    parts = [_blank(translator.say("paper.name"), "name")]
    for n, exercise in enumerate(exercise_set.exercises.values(), 1):
        addressed = addressing(exercise.question, translator)
        parts.append(section(n, exercise, _exercise_state(exercise.question, addressed), addressed))
    return page(exercise_set.title(translator), "".join(parts), translator)


def addressing(question: Question, translator: Translator) -> Translator:
    """The pupil is "you" in the same seat as on the screen."""
    if isinstance(question, Winner):
        return translator
    return replace(translator, you=question.seat if isinstance(question, Goal) else Seat.SOUTH)


def heading(n: int, exercise: Exercise, translator: Translator) -> str:
    titles = f"{translator.say('desk.pager')} {n}", exercise.fields.text("title", translator)
    return ": ".join(filter(None, titles))


def section(n: int, exercise: Exercise, body: str, translator: Translator) -> str:
    return (
        f"<section><h2>{escape(heading(n, exercise, translator))}</h2>"
        f"<p>{prose(exercise.asked(translator), translator)}</p>{body}</section>"
    )


def _exercise_state(question: Question, translator: Translator) -> str:
    if isinstance(question, Order):
        return row(
            (card(each, translator, BOX) for each in question.cards), translator.say("paper.number")
        )
    if isinstance(question, Winner):
        played = zip(ROUND_FROM[question.leader], question.cards, strict=True)
        cards = (card(each, translator, _seat(seat, translator) + BOX) for seat, each in played)
        return row(cards, translator.say("paper.tick_one"))
    if isinstance(question, Playable):
        hand = (card(Card(each), translator, BOX) for each in question.options)
        return _trick(question.board.plays, translator) + row(
            hand, translator.say("paper.tick_hand")
        )
    if isinstance(question, Calls):
        calls = " · ".join(
            f"{_seat(s, translator)}: {translator.move(c)}" for s, c in question.board.calls
        )
        options = [translator.move(call).capitalize() for call in question.options]
        return f"<p>{calls}</p>{_choices('', options)}"
    if isinstance(question, Payout):
        payers = [translator.say(f"quiz.{payer}") for payer in question.rows[0]]
        sums = (_blank(f"{translator.say(f'quiz.row_{n}')}:", "short") for n in (1, 2))
        return _choices(translator.say("quiz.row_0"), payers) + "".join(sums)
    assert isinstance(question, Goal)
    return _ending(question, translator)


def _ending(goal: Goal, translator: Translator) -> str:
    """Paper cannot answer back, so the others have played up to the pupil's turn."""
    game = goal.next_turn(goal.game)
    board = board_of(game)
    facts = [
        translator.say("felt.trumps" if game.trump else "felt.no_trumps", trump=game.trump) + ".",
        translator.say("paper.taken", declarer=board.declarer, n=board.taken),
        translator.say(
            "paper.turns", seats=", ".join(_seat(s, translator) for s in ROUND_FROM[goal.seat])
        ),
    ]
    if game.trump:  # All rule books play Bettel alike.
        facts.append(translator.word("book", book(game.rules)))
    gone = [each for trick in game.tricks for each in trick.cards]
    if gone and not goal.open_hands:
        facts.append(translator.say("paper.gone", cards=gone))
    hands = (
        row(
            (card(each, translator) for each in arranged(game.hands[seat], game.trump)),
            _seat(seat, translator),
        )
        for seat in ROUND_FROM[goal.seat][: 4 if goal.open_hands else 1]
    )
    return (
        f"<p>{prose(' '.join(facts), translator)}</p>"
        f"<div>{_trick(board.plays[4 * len(game.tricks) :], translator)}</div>{''.join(hands)}"
        f"{_blank(translator.say('paper.card_now'), 'short')}"
        f"{_blank(translator.say('paper.plan'))}{_blank('')}"
    )


def _trick(plays: list[tuple[Seat, Card]], translator: Translator) -> str:
    cards = [card(each, translator, _seat(seat, translator)) for seat, each in plays]
    return row(cards, translator.say("paper.trick")) if cards else ""


def _seat(seat: Seat, translator: Translator) -> str:
    return translator.say("position.seat", who=seat)


def _choices(title: str, options: list[str]) -> str:
    boxes = "".join(f'<span class="choice">{BOX} {option}</span>' for option in options)
    return f'<p><span class="choice">{title}</span>{boxes}</p>' if title else f"<p>{boxes}</p>"


def _blank(title: str, kind: str = "") -> str:
    return f'<p class="blank {kind}">{title}</p>'
