"""Turns what happens at a table into changes of the learner's record, and restores saved deals."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import TypeVar

from brandeln_nb.i18n.errors import input_error
from brandeln_nb.players.levels import LEVELS
from brandeln_nb.progress.changes import Change, DealSaved, GameEdited, GameSaved
from brandeln_nb.progress.record import Dated, Record
from brandeln_nb.progress.roster import new_id
from brandeln_nb.progress.saved import FirstPlay, SavedDeal, SavedGame, SavedStudy
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.game_code import GAME_CODE
from brandeln_nb.rules.match import Match, match_from_data, match_to_data
from brandeln_nb.rules.seats import Seat
from brandeln_nb.screens.table.modes import SavedAs
from brandeln_nb.screens.table.state import TableState
from brandeln_nb.study import editing
from brandeln_nb.study.tree import Study

T = TypeVar("T", bound=TableState)


def with_save_slot(state: T) -> T:
    """Outside a lesson the slot is new, so play that ignores an offered deal does not erase it."""
    if state.saved_as.slot or state.own_deal:
        return state
    slot = state.setup.slot_prefix + (state.setup.slot_name or new_id(f"slot {state.seed}"))
    return replace(state, saved_as=replace(state.saved_as, slot=slot))


def marked_as_annotated(state: T) -> T:
    """My games lists an annotated deal from now on, and never drops it."""
    return with_save_slot(replace(state, saved_as=replace(state.saved_as, annotated=True)))


def changes(before: TableState, state: T) -> tuple[T, tuple[Change, ...]]:
    """What must be saved after a press. A script that only calls `table.play` saves nothing."""
    deal, old, saved_as = state.deal, before.deal, state.saved_as
    same_deal = deal.initial_study is old.initial_study
    # A deal that was only opened, or returned to, is saved already.
    if not state.progress or (saved_as.stored and not same_deal):
        return state, ()
    edited = (deal.study, deal.played_out) != (saved_as.study, old.played_out)
    stepped = (deal.index, deal.line, state.level) != (old.index, old.line, before.level)
    stepped |= state.tools.standings != before.tools.standings
    listed = saved_as.annotated or saved_as.game_id in state.record.games
    in_games = edited and (listed or (deal.played_out and not deal.hide))
    in_slot = saved_as.slot and (edited or stepped or not before.saved_as.slot)
    if not (in_games or in_slot):
        return state, ()
    study, game_id = _saved_study(state), saved_as.game_id or new_id(f"game {state.seed}")
    state = replace(
        state, saved_as=replace(saved_as, game_id=game_id, stored=study, study=deal.study)
    )
    found: list[Change] = []
    if in_games:
        by_a_move = same_deal and deal.index > old.index
        game = _saved_game(state, study)
        found.append((GameSaved if by_a_move else GameEdited)(game_id, game, saved_as.stored))
    if in_slot:
        found.append(DealSaved(saved_as.slot, _saved_deal(state, study), saved_as.stored))
    return state, tuple(found)


def with_stored_lines(state: T) -> T:
    """Takes in the lines and notes that another table has saved for the same game."""
    saved_as, record, deal = state.saved_as, state.record, state.deal
    game = record.games.get(saved_as.game_id, Dated(0, None)).value
    left = record.deals.get(saved_as.slot, Dated(0, None)).value
    stored = game or (left if left and left.game_id == saved_as.game_id else None)
    if not (stored and saved_as.stored) or stored.study == saved_as.stored:
        return state
    with suppress(ValueError):  # A damaged game is reported when it is opened from My games.
        before, theirs = saved_as.stored.parse(), stored.study.parse()
        deal = deal.with_study(editing.merged(before, deal.study, theirs).with_line(deal.line))
        saved_as = replace(saved_as, stored=stored.study, study=theirs)
        saved_as = replace(saved_as, annotated=saved_as.annotated or stored.annotated)
        return replace(state, deal=deal, saved_as=saved_as)
    return state


def resumable_deal(state: TableState) -> tuple[str, SavedDeal] | None:
    """The latest deal that was left at this table, with its slot."""
    if not state.progress or state.saved_as.slot or state.own_deal:
        return None
    setup, deals = state.setup, dict(state.record.deals)
    for copy in () if state.record.name else state.progress.browser_only:
        deals = deals if copy.name else {**copy.deals, **deals}
    # The first release's slots end with the prefix.
    slots = re.compile(
        re.escape(setup.slot_prefix) + f"({re.escape(setup.slot_name) or '[0-9A-Z]{6}'})?"
    )
    left = [(time, s, deal) for s, (time, deal) in deals.items() if deal and slots.fullmatch(s)]
    return max(left, key=lambda each: each[0])[1:] if left else None


def has_begun_a_match(record: Record) -> bool:
    """The slot of a single deal holds that deal's code, and the slot of a match holds none."""
    return any(f":{GAME_CODE.prefix}" not in slot for slot in record.deals)


def resumed(state: T, slot: str, saved: SavedDeal) -> T:
    with reporting_damage():
        line = Game.from_code(saved.followed)
        match = match_from_data(saved.match) if saved.match else Match(line.at(0), state.seed)
        # A code has neither the cell's notes nor the order of dealing.
        given = match.number == 1 and line.at(0) == state.setup.match.game.at(0)
        state = state.as_given() if given else state.with_new_deal(match)
        if saved.people is not None:
            state = state.with_people(tuple(map(Seat, saved.people)))
        deal = replace(state.deal, study=saved.study.parse(state.deal.study))
        study, deal = deal.study, deal.following(deal.start.play(*line.moves))
        played_out = Game.from_code(saved.played_out) if saved.played_out else None
        deal = replace(deal, played_out=played_out, in_play=deal.line if saved.in_play else None)
        step = deal.last if saved.step is None else saved.step
        state = state.showing(deal.seek(step, "turn" if state.tools.sheet else None))
    level = saved.level if state.setup.level and saved.level in LEVELS else state.level
    saved_as = SavedAs(slot, saved.game_id, saved.annotated, saved.study, study)
    state = replace(state, saved_as=saved_as, level=level, deals_quickly=saved.deals_quickly)
    return with_stored_lines(state)


@contextmanager
def reporting_damage() -> Iterator[None]:
    try:
        yield
    except (KeyError, TypeError, ValueError, AttributeError, OverflowError):
        raise input_error("more.damaged_deal") from None


def _saved_study(state: TableState) -> SavedStudy:
    """Writes the study's text only if the code of one line cannot tell what is new."""
    deal, saved_as = state.deal, state.saved_as
    stored, last_saved = saved_as.stored, saved_as.study
    # The cell gives its own study again, so that need not be saved until somebody annotates it.
    from_cell = deal.initial_study is state.setup.study and not saved_as.annotated
    if stored and stored.text and last_saved:
        if last_saved == deal.study:
            return stored
        old = Game.from_code(stored.line).moves
        if deal.line.moves[: len(old)] == old and last_saved.with_line(deal.line) == deal.study:
            return SavedStudy(deal.line.code, stored.text)
    else:
        given = deal.initial_study if from_cell else Study(deal.start)
        if given.with_line(deal.line) == deal.study:
            return SavedStudy(deal.line.code)
    return SavedStudy(deal.line.code, deal.study.text)


def _saved_deal(state: TableState, study: SavedStudy) -> SavedDeal | None:
    """A single deal that is over leaves nothing to come back to, and nor does a finished match.

    A deal from a link stays, because a tablet may reload its page at any time.
    """
    if state.tools.standings:
        return None
    deal, setup, saved_as = state.deal, state.setup, state.saved_as
    over = not deal.game.to_move and not saved_as.annotated and deal.match.number == 1
    given = deal.match.game == setup.match.game
    single = deal.is_ending or (given and setup.match.game.code in setup.slot_prefix)
    if over and single and not setup.linked:
        return None
    return SavedDeal(
        study=study,
        followed=deal.line.code,
        step=deal.index,
        match=match_to_data(deal.match),
        level=state.level or setup.level,
        played_out=deal.played_out.code if deal.played_out else None,
        in_play=deal.in_play == deal.line,
        game_id=saved_as.game_id,
        annotated=saved_as.annotated,
        people="".join(deal.people),
        deals_quickly=state.deals_quickly,
    )


def _saved_game(state: TableState, study: SavedStudy) -> SavedGame:
    deal, played = state.deal, state.deal.played_out
    alone = len(deal.people) == 1 and not state.own_deal
    first_play = None
    if played and alone and played != deal.match.game:
        first_play = FirstPlay(played.code, deal.people[0], deal.moves_given)
    return SavedGame(
        study=study,
        date=int(state.now),
        title=editing.title(deal.study),
        counted=(deal.counted or editing.main_line(deal.study)).code,
        people="".join(deal.people),
        annotated=state.saved_as.annotated,
        first_play=first_play,
    )
