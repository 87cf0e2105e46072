"""The coach: hints, each card's value, and the review of a finished deal."""

from dataclasses import replace

from brandeln_nb.coach import advice, hints
from brandeln_nb.rules.refusal import Reason
from brandeln_nb.rules.seats import Seat
from brandeln_nb.widgets.table.actions import ACTIONS
from brandeln_nb.widgets.table.coaching import Hint, Review
from brandeln_nb.widgets.table.state import TableState


def hints_given(state: TableState) -> int:
    return state.hint.given if state.hint and state.hint.view == state.mover else 0


def verdict_here(state: TableState) -> Reason | None:
    """What the coach says, if the table stands at the move chosen in the review."""
    review = state.review
    if not review or review.chosen not in review.stops:
        return None
    n, why = review.stops[review.chosen]
    return why if _shares(state, review, n) and state.index == state.turn_after(n) else None


def _shares(state: TableState, review: Review, n: int) -> bool:
    """Whether the line that is followed has the reviewed move too."""
    return state.line.moves[: n + 1] == review.line.moves[: n + 1]


def _is_reviewed(state: TableState) -> bool:
    return bool(state.review and state.review.line == state.line)


@ACTIONS.add(when=lambda state: state.coached and state.mover)
def hint(state: TableState, _: object) -> TableState:
    assert state.mover
    given = hints_given(state)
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
@ACTIONS.add(when=lambda s: s.coached and s.step.kind == "pay", place="centre", on=_is_reviewed)
def review(state: TableState, _: object) -> TableState:
    if _is_reviewed(state):
        return state
    line, seats = state.line, state.people or (Seat.SOUTH,)
    wanted = sorted(n for seat in seats for n in advice.decisions(line, seat))
    return replace(state, review=Review(line, tuple(wanted)))


@ACTIONS.add(takes=lambda state: list(state.review.stops) if state.review else ())
def reviewed(state: TableState, stop: str) -> TableState:
    review = state.review
    assert review
    n = review.stops[stop][0]
    state = state if _shares(state, review, n) else state.following(review.line)
    return replace(state, review=replace(review, chosen=stop)).seek(state.turn_after(n))


@ACTIONS.add(when=verdict_here, place="side", main=True)
def retry(state: TableState, _: object) -> TableState:
    """From a person's move: this one, or the last before a computer's."""
    game = state.step.game
    own = [n for n, (seat, _) in enumerate(game.board.history) if seat in state.people]
    state = state.following(game.at(own[-1]) if own and not state.person_to_move else game)
    return state.seek(state.last)
