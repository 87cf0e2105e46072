"""Dealing, moving and stepping."""

import re
from dataclasses import replace

from brandeln_nb.players.levels import player
from brandeln_nb.progress.changes import DealForgotten
from brandeln_nb.rules.board import OVER, PLAY
from brandeln_nb.rules.codes import is_meant_as_code
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.game_code import GAME_CODE
from brandeln_nb.rules.match import with_deal
from brandeln_nb.rules.refusal import Reason
from brandeln_nb.rules.ruleset import Rules
from brandeln_nb.screens.actions import Confirm
from brandeln_nb.screens.screen import Outcome
from brandeln_nb.screens.table import counting, judging, saving
from brandeln_nb.screens.table.actions import ACTIONS
from brandeln_nb.screens.table.saving import with_save_slot
from brandeln_nb.screens.table.state import TableState
from brandeln_nb.study import editing
from brandeln_nb.study.tree import Study

# A tag such as [Seed "mozart"], or a note.
_STUDY_TEXT = re.compile(r"\[\s*\w+\s*[\"“„”]|\{.*\}|\S\s*\n\s*\S", re.DOTALL)


def _waits_at(state: TableState, *kinds: str) -> bool:
    return state.deal.step.kind in kinds and not state.deal.flow


def is_over(state: TableState) -> bool:
    return state.deal.game.phase is OVER and state.deal.index == state.deal.last


def _is_off_the_annotated_line(state: TableState) -> bool:
    noted = state.cell_notes or editing.is_annotated(state.deal.initial_study)
    return bool(noted) and state.deal.strayed_at is not None


def _is_settled(state: TableState) -> bool:
    deal = state.deal
    settled = deal.game.phase is PLAY and deal.game.board.made is not None
    return settled and deal.step.kind != "full" and "stakes" not in deal.hide


def ask_before_showing_all(state: TableState, on: object) -> Confirm | None:
    """Every action that shows other people's cards asks this first."""
    secret = on is not False and state.has_secrets
    return Confirm(Reason("more.show_all", {}), "show_all", "no") if secret else None


def ask_before_replacing(state: TableState, _: object = None) -> Confirm | None:
    """A deal that is under way is not dropped without a question."""
    state = state.back_to_own()
    reached = state.deal.reached
    moved = any(seat in state.deal.people for seat, _ in reached.board.history)
    under_way = state.saved_as.slot and moved and reached.to_move
    return Confirm(Reason("more.replace", {}), "replace") if under_way else None


@ACTIONS.add("deal", when=lambda s: _waits_at(s, "seats", "ready"), place="centre", main=True)
@ACTIONS.add("draw", when=lambda s: _waits_at(s, "welcome"), place="centre", main=True)
def go_on(state: TableState, _: object) -> TableState:
    return state.showing(state.deal.seek(state.deal.index + 1, "turn"))


@ACTIONS.add(when=lambda state: state.deal.step.dealing, place="centre")
def skip(state: TableState, _: object) -> TableState:
    return state.showing(state.deal.seek(state.deal.turn_after(0), "turn"))


@ACTIONS.add(when=lambda s: s.covered, place="centre", main=True, needs_current_revision=True)
def uncover(state: TableState, _: object) -> TableState:
    return replace(state, visibility=replace(state.visibility, holder=state.deal.person_to_move))


@ACTIONS.add(
    when=lambda state: state.mover,
    takes=lambda state: state.deal.game.legal_moves,
    needs_current_revision=True,
)
def move(state: TableState, chosen: str) -> Outcome[TableState]:
    moved = with_save_slot(state.move(chosen))
    return Outcome(moved, counting.after_move(state, moved))


@ACTIONS.add(
    when=lambda s: s.coaching.unfinished_review or s.wants_tick, needs_current_revision=True
)
def tick(state: TableState, _: object) -> TableState | Outcome[TableState]:
    if not (unfinished := state.coaching.unfinished_review):
        return state.advance()
    review = unfinished.further()
    state = state.with_review(review)
    return judging.with_review(state, review) if review.done else state


@ACTIONS.add(takes=int)
def seek(state: TableState, index: int) -> TableState:
    beyond = index > state.deal.last == state.deal.index and state.can_advance
    return state.advance() if beyond else state.showing(state.deal.seek(index))


@ACTIONS.add(takes=bool)
def autoplay(state: TableState, on: bool) -> TableState:
    start = state.deal.index if state.can_advance or not on else 0
    return state.showing(state.deal.seek(start, "auto" if on else None))


@ACTIONS.add(when=_is_settled, place="side")
def play_out(state: TableState, _: object) -> TableState:
    deal = state.deal
    game = deal.line if deal.line.phase is OVER else deal.game
    while game.to_move:
        game = game.play(player("beginner").choose(game.view(game.to_move)))
    # The coach's line is shown to its end, but does not count.
    return state.showing(deal.seek(deal.last) if state.demonstrating else deal.played_to(game))


@ACTIONS.add(when=_is_off_the_annotated_line, place="side")
def rejoin(state: TableState, _: object) -> TableState:
    deal, fork = state.deal, state.deal.strayed_at or 0
    return state.showing(
        deal.at_turn(editing.continuation(deal.initial_study, deal.game.at(fork)), fork)
    )


@ACTIONS.add(when=lambda s: is_over(s) and s.deal.is_ending, place="centre", main=True)
def again(state: TableState, _: object) -> TableState:
    deal = state.deal.opened_at(state.deal.match.game)
    return state.showing(deal.seek(deal.index, "turn")).covered_again()


@ACTIONS.add(
    when=lambda state: not state.presenting,
    takes=bool,
    confirm=ask_before_showing_all,
    place="switch",
    on=lambda state: state.visibility.open_hands,
)
def open_hands(state: TableState, on: bool) -> TableState:
    return replace(state, visibility=replace(state.visibility, open_hands=on, holder=None))


def read_deal(typed: str, rules: str | Rules = "pierer-1857") -> Game | Study:
    """Reads a deal's text, a game code, or a word to deal from.

    A mistyped code or text is never taken for a word, or a class would get different deals.
    """
    code = str(GAME_CODE.within(typed))
    is_code = code != typed or is_meant_as_code(typed)
    if _STUDY_TEXT.search(typed) and not (is_code and "[" not in typed):
        return Study.from_text(typed)
    return Game.from_code(code) if is_code else Game.deal(typed, rules=rules)


def _typed_study(state: TableState, typed: str) -> Study:
    given = read_deal(typed, state.deal.line.rules) if typed.strip() else state.deal.game
    return given if isinstance(given, Study) else Study(given)


def _ask_before_opening(state: TableState, typed: str) -> Confirm | None:
    other = editing.start(_typed_study(state, typed)) != state.deal.start
    return ask_before_replacing(state) if other else None


@ACTIONS.add("open", takes=str, confirm=_ask_before_opening)
def open_typed(state: TableState, typed: str) -> TableState:
    """If the deal is on the table already, its lines and notes are merged in."""
    if not typed.strip():
        return state
    study, deal = _typed_study(state, typed), state.deal
    line = editing.main_line(study)
    if line.at(0) == deal.start:
        deal = deal.with_study(editing.merged(None, deal.study, study))
        state = with_save_slot(state.showing(deal.opened_at(deal.start.play(*line.moves))))
    else:
        state = with_other_deal(state, line, study)
    return saving.marked_as_annotated(state) if editing.is_annotated(study) else state


def with_other_deal(state: TableState, game: Game, study: Study | None = None) -> TableState:
    """The match goes on with that deal, and keeps its ledger."""
    state = state.back_to_own()
    match = with_deal(replace(state.deal.match, game=state.deal.reached), game)
    return with_save_slot(state.with_new_deal(match, study))


@ACTIONS.add(when=saving.resumable_deal, main=True)
def resume(state: TableState, _: object) -> TableState:
    offer = saving.resumable_deal(state)
    assert offer
    return saving.resumed(state, *offer)


@ACTIONS.add(when=saving.resumable_deal, needs_current_revision=True)
def forget_deal(state: TableState, _: object) -> Outcome[TableState]:
    offer = saving.resumable_deal(state)
    assert offer
    return Outcome(state, (DealForgotten(offer[0], None),))


def _ask_before_ending_the_match(state: TableState, _: object) -> Confirm | None:
    has_ledger = state.deal.match.number > 1
    return Confirm(Reason("more.drop_match", {}), "start_again") if has_ledger else None


@ACTIONS.add(when=lambda s: s.saved_as.slot, confirm=_ask_before_ending_the_match, place="more")
def start_again(state: TableState, _: object) -> Outcome[TableState]:
    forgotten = DealForgotten(state.saved_as.slot, None)
    return Outcome(state.as_given().with_tools(sheet=False), (forgotten,))
