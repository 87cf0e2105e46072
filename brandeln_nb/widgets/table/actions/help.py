"""The coach: hints, each card's value, and the review of a finished deal."""

from dataclasses import replace

from brandeln_nb.coach import hints
from brandeln_nb.coach.ideas.fitting import is_choice
from brandeln_nb.rules.seats import Seat
from brandeln_nb.widgets.table import coach
from brandeln_nb.widgets.table.actions import ACTIONS
from brandeln_nb.widgets.table.coaching import Hint, Review
from brandeln_nb.widgets.table.state import TableState


def _is_reviewed(state: TableState) -> bool:
    return state.line in state.reviews


def _with_review(state: TableState, review: Review) -> TableState:
    others = {line: each for line, each in state.reviews.items() if line != review.line}
    return replace(state, reviews=others | {review.line: review})


def _judge_next(state: TableState) -> TableState:
    if not (review := next((each for each in state.reviews.values() if not each.done), None)):
        return replace(state, work=None)
    return _with_review(state, review.further())


def _could_choose(state: TableState) -> bool:
    seat = state.person_to_move
    return bool(coach.verdict(state) and seat and is_choice(state.step.game.view(seat)))


def _has_lines(state: TableState) -> bool:
    judged = state.review.chosen if state.review and state.demonstrating else coach.verdict(state)
    return bool(judged and judged.lines)


def _shows(state: TableState, which: int) -> bool:
    chosen = state.review and state.review.chosen
    return bool(chosen and state.demonstrating and state.line == chosen.lines[which])


def _demonstrate(state: TableState, which: int) -> TableState:
    """It joins the study as a variation, and never counts in the ledger."""
    review = state.review
    assert review
    assert review.chosen
    line = review.chosen.lines[which]
    state = _with_review(state, replace(review, demonstrated=line))
    state = replace(state, counted=state.counted or review.line).following(line)
    return state.seek(state.step_after(review.chosen.n + 1))


@ACTIONS.add(when=lambda state: state.coached and state.mover)
def hint(state: TableState, _: object) -> TableState:
    assert state.mover
    given = coach.hints_given(state)
    steps = state.hint.steps if state.hint and given else hints.hint(state.mover)
    return replace(state, hint=Hint(state.mover, steps, min(given + 1, len(steps))))


@ACTIONS.add(
    when=lambda state: state.coached and len(state.shown) == 4,
    takes=bool,
    place="switch",
    on=lambda state: state.values,
)
def values(state: TableState, on: bool) -> TableState:
    return replace(state, values=on)


# The button stays once it is pressed, or the focus would jump from it to "Next deal".
@ACTIONS.add(
    when=lambda state: state.coached and state.step.kind == "pay" and not state.demonstrating,
    place="centre",
    on=_is_reviewed,
)
def review(state: TableState, _: object) -> TableState:
    if _is_reviewed(state):
        return state
    begun = Review(state.line, state.people or (Seat.SOUTH,), state.moves_given)
    return replace(_with_review(state, begun), work=_judge_next)


@ACTIONS.add(takes=lambda state: [each.n for each in state.review.judged] if state.review else ())
def reviewed(state: TableState, n: int) -> TableState:
    review = state.review
    assert review
    chosen = review.on(review.line)[n]
    on_its_line = n in review.on(state.line) and not state.demonstrating
    state = state if on_its_line else state.following(review.line)
    state = _with_review(state, replace(review, chosen=chosen, demonstrated=None))
    return state.seek(state.turn_after(chosen.n))


@ACTIONS.add(when=_has_lines, on=lambda state: _shows(state, 0))
def refutation(state: TableState, _: object) -> TableState:
    return _demonstrate(state, 0)


@ACTIONS.add(when=_has_lines, on=lambda state: _shows(state, 1))
def better_line(state: TableState, _: object) -> TableState:
    return _demonstrate(state, 1)


@ACTIONS.add(when=lambda state: _could_choose(state) or state.demonstrating, main=True)
def retry(state: TableState, _: object) -> TableState:
    review = state.review
    assert review
    assert review.chosen
    state = _with_review(state, replace(review, chosen=None, demonstrated=None))
    state = state.following(review.line.at(review.chosen.n))
    return state.seek(state.last)


@ACTIONS.add(when=lambda state: state.review, takes=bool, on=lambda state: state.sheet)
def all_grades(state: TableState, on: bool) -> TableState:
    return replace(state, sheet=on, pointing=False)
