"""Asking the coach: hints, each card's value, and the review of a finished deal."""

from dataclasses import replace

from brandeln_nb.coach import hints
from brandeln_nb.coach.advice import Judgement
from brandeln_nb.coach.ideas.fitting import is_choice
from brandeln_nb.rules.seats import Seat
from brandeln_nb.screens.table import coach
from brandeln_nb.screens.table.actions import ACTIONS
from brandeln_nb.screens.table.coaching import Hint, Review
from brandeln_nb.screens.table.state import TableState


def _is_reviewed(state: TableState) -> bool:
    return state.deal.line in state.coaching.reviews


def _chosen(state: TableState) -> tuple[Review, Judgement]:
    """The review, and its verdict on the move that the learner chose to look at."""
    assert state.review
    assert state.review.chosen
    return state.review, state.review.chosen


def _had_a_choice(state: TableState) -> bool:
    seat = state.deal.person_to_move
    return bool(coach.verdict(state) and seat and is_choice(state.deal.game.view(seat)))


def _has_lines_to_show(state: TableState) -> bool:
    judged = state.review.chosen if state.review and state.demonstrating else coach.verdict(state)
    return bool(judged and judged.lines)


def _is_showing(state: TableState, which: int) -> bool:
    chosen = state.review and state.review.chosen
    return bool(chosen and state.demonstrating and state.deal.line == chosen.lines[which])


def _demonstrate(state: TableState, which: int) -> TableState:
    """The coach's line joins the study as a variation. It never counts in the ledger."""
    review, chosen = _chosen(state)
    state = state.with_review(replace(review, demonstrated=chosen.lines[which]))
    return state.showing(state.deal.at_move(chosen.lines[which], chosen.n + 1))


@ACTIONS.add(when=lambda state: state.coach_allowed and state.mover)
def hint(state: TableState, _: object) -> TableState:
    assert state.mover
    given, before = coach.hints_given(state), state.coaching.hint
    steps = before.steps if before and given else hints.hint(state.mover)
    hinted = Hint(state.mover, steps, min(given + 1, len(steps)))
    return replace(state, coaching=replace(state.coaching, hint=hinted))


@ACTIONS.add(
    when=lambda state: state.coach_allowed and len(state.shown) == 4,
    takes=bool,
    place="switch",
    on=lambda state: state.tools.card_values,
)
def values(state: TableState, on: bool) -> TableState:
    return state.with_tools(card_values=on)


# The button stays once it is pressed, or the focus would jump from it to "Next deal".
@ACTIONS.add(
    when=lambda state: (
        state.coach_allowed and state.deal.step.kind == "pay" and not state.demonstrating
    ),
    place="centre",
    on=_is_reviewed,
)
def review(state: TableState, _: object) -> TableState:
    deal = state.deal
    if _is_reviewed(state):
        return state
    return state.with_review(Review(deal.line, deal.people or (Seat.SOUTH,), deal.moves_given))


@ACTIONS.add(takes=lambda state: [each.n for each in state.review.judged] if state.review else ())
def reviewed(state: TableState, n: int) -> TableState:
    """Goes to the move that follows `n` others, and shows the verdict on it."""
    review = state.review
    assert review
    on_this_line = n in review.on(state.deal.line) and not state.demonstrating
    deal = state.deal.at_turn(state.deal.line if on_this_line else review.line, n)
    review = replace(review, chosen=review.on(review.line)[n], demonstrated=None)
    return state.with_review(review).showing(deal)


@ACTIONS.add(when=_has_lines_to_show, on=lambda state: _is_showing(state, 0))
def refutation(state: TableState, _: object) -> TableState:
    return _demonstrate(state, 0)


@ACTIONS.add(when=_has_lines_to_show, on=lambda state: _is_showing(state, 1))
def better_line(state: TableState, _: object) -> TableState:
    return _demonstrate(state, 1)


@ACTIONS.add(when=lambda state: _had_a_choice(state) or state.demonstrating, main=True)
def retry(state: TableState, _: object) -> TableState:
    review, chosen = _chosen(state)
    state = state.with_review(replace(review, chosen=None, demonstrated=None))
    return state.showing(state.deal.at_turn(review.line.at(chosen.n), chosen.n))


@ACTIONS.add("all_grades", when=lambda s: s.review, takes=bool, on=lambda s: s.tools.sheet)
@ACTIONS.add(takes=bool, place="tools", on=lambda state: state.tools.sheet)
def sheet(state: TableState, on: bool) -> TableState:
    return state.with_tools(sheet=on, pointing=False, writing=False)
