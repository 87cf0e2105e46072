"""Notes which of the learner's moves count toward the cost of their choices."""

from collections.abc import Iterator

from brandeln_nb.coach.ideas.fitting import is_choice
from brandeln_nb.progress.changes import CardsSeen, Change, DealFinished, HintTaken, MoveMade
from brandeln_nb.screens.table.state import TableState
from brandeln_nb.study import editing


def after_move(before: TableState, state: TableState) -> tuple[Change, ...]:
    if not (_records_choices(state) and before.mover):
        return ()
    deal, key = state.deal, state.deal.start.code
    if _knows_more_than_the_seat(before):
        return () if _is_closed(state) else (CardsSeen(key),)
    return (MoveMade(key, deal.game, deal.moves_given, is_choice(before.mover)),)


def after_any_press(before: TableState, state: TableState) -> Iterator[Change]:
    """A hint or a look at the hands is saved at once, so that a reload does not undo it."""
    deal, old = state.deal, before.deal
    if not _records_choices(state):
        return
    # An export holds every hand. The cards' values are shown only with open hands.
    looked = state.tools.export or (len(state.shown) > 1 and not state.setup.open_hands)
    if looked and not _is_closed(state):
        yield CardsSeen(deal.start.code)
    if deal.initial_study is old.initial_study:
        if state.coaching.hint not in (None, before.coaching.hint):
            yield HintTaken(deal.start.code, len(deal.game.moves))
        if deal.played_out and not old.played_out:
            yield DealFinished(deal.start.code, deal.played_out.code)


def _records_choices(state: TableState) -> bool:
    return bool(state.counts_choices and state.progress and not state.deal.hide)


def _is_closed(state: TableState) -> bool:
    noted = state.record.first_lines.get(state.deal.start.code)
    return bool(noted and noted.value.closed)


def _knows_more_than_the_seat(state: TableState) -> bool:
    """Other lines and later moves show hidden cards, and an author's notes may name the move."""
    deal = state.deal
    has_other_moves = any(moves != deal.game.moves for moves in editing.ends(deal.study))
    guided = state.cell_notes or editing.is_annotated(deal.initial_study)
    laid_open = state.setup.open_hands or len(state.shown) > 1 or state.coaching.projected
    return bool(has_other_moves or guided or laid_open or len(deal.people) != 1)
