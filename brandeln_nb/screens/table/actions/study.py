"""Working on the score sheet: lines, notes and marks, and typing the moves of a real deal."""

from dataclasses import replace

from brandeln_nb.i18n.errors import input_error
from brandeln_nb.rules.board import OVER
from brandeln_nb.rules.cards import PACK
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.refusal import Reason
from brandeln_nb.rules.seats import SEATS
from brandeln_nb.screens.actions import Confirm
from brandeln_nb.screens.table.actions import ACTIONS
from brandeln_nb.screens.table.saving import marked_as_annotated, with_save_slot
from brandeln_nb.screens.table.state import TableState
from brandeln_nb.study import editing
from brandeln_nb.study.tree import Study


def _with_annotation(state: TableState, study: Study) -> TableState:
    if study == state.deal.study:
        return state
    return marked_as_annotated(replace(state, deal=replace(state.deal, study=study)))


def _is_variation(state: TableState) -> bool:
    moves = state.deal.line.moves
    return next(editing.ends(state.deal.study))[: len(moves)] != moves


def _is_real_deal(state: TableState) -> bool:
    return bool(state.own_deal and state.deal.people == SEATS)


@ACTIONS.add(takes=str)
def line(state: TableState, moves: str) -> TableState:
    """Follows another line, from the first move in which it differs."""
    deal = state.deal
    game = editing.continuation(deal.study, deal.start.play(*moves.split()))
    shared = len(list(editing.along(Study(deal.line), game.moves))) - 1
    return state.showing(deal.at_move(game, min(shared + 1, len(game.moves))))


@ACTIONS.add(when=_is_variation, place="study")
def promote(state: TableState, _: object) -> TableState:
    deal = state.deal
    played_out = deal.line if deal.line.phase is OVER else deal.played_out
    deal = replace(deal, study=editing.promoted(deal.study, deal.line), played_out=played_out)
    return with_save_slot(replace(state, deal=deal))


@ACTIONS.add(
    when=lambda state: editing.line_count(state.deal.study) > 1,
    confirm=lambda state, _: Confirm(Reason("sheet.delete", {}), "really_delete"),
    place="study",
    needs_current_revision=True,
)
def delete_line(state: TableState, _: object) -> TableState:
    deleted = editing.continuation(state.deal.study, state.deal.line)
    deal = state.deal.with_study(editing.without(state.deal.study, deleted))
    fork = len(list(editing.along(deal.study, deleted.moves))) - 1
    deal = deal.at_turn(editing.continuation(deal.study, deleted.at(fork)), fork)
    return with_save_slot(replace(state, coaching=state.coaching.without(deleted)).showing(deal))


@ACTIONS.add(takes=list)
def note(state: TableState, value: list[object]) -> TableState:
    """The value is the position's code, the note, and optionally the text that the box replaces.

    The table may have moved on while the note was typed, and another table may have changed it.
    """
    if len(value) not in (2, 3) or not all(isinstance(each, str) for each in value):
        raise input_error("study.not_a_note", given=type(value).__name__)
    code, text, *replaced = map(str, value)
    study, game, language = state.deal.study, Game.from_code(code), state.translator.language
    if replaced:
        text = editing.joined_notes(replaced[0].strip(), text.strip(), study.note(game, language))
    state = _with_annotation(state, editing.with_note_in(study, game, text, language))
    return state.with_tools(writing=False)


@ACTIONS.add(takes=list)
def note_draft(state: TableState, value: list[object]) -> TableState:
    """A half-typed note is saved too, and the table stays where it is even after a reload."""
    return note(state, value).with_tools(writing=True)


@ACTIONS.add(takes=bool, place="study", on=lambda state: state.tools.pointing)
def point(state: TableState, on: bool) -> TableState:
    return state.with_tools(pointing=on)


@ACTIONS.add(when=lambda state: state.tools.pointing, takes=lambda state: PACK)
def mark(state: TableState, card: str) -> TableState:
    study, game = state.deal.study, state.deal.game
    marks: list[str] = list(editing.marks(study, game))
    marks = [each for each in marks if each != card] if card in marks else [*marks, card]
    return _with_annotation(state, editing.with_marks(study, game, marks))


@ACTIONS.add(
    when=lambda state: len(state.deal.people) < 4,
    takes=bool,
    place="study",
    on=lambda state: state.tools.paused,
)
def pause(state: TableState, on: bool) -> TableState:
    deal = replace(state.deal, flow=None if on else "turn")
    return replace(state, deal=deal).with_tools(paused=on, writing=False)


@ACTIONS.add(
    when=lambda s: s.tools.paused and s.deal.step.to_move and not s.deal.person_to_move,
    place="side",
)
def play_on(state: TableState, _: object) -> TableState:
    return pause(state, False)


@ACTIONS.add(when=_is_real_deal, takes=str)
def type_moves(state: TableState, typed: str) -> TableState:
    return state.showing(state.deal.played_to(state.deal.game.play(typed)))


def _ask_before_losing_a_note(state: TableState, _: object) -> Confirm | None:
    *_path, last = editing.along(state.deal.study, state.deal.line.moves)
    return Confirm(Reason("sheet.undo", {}), "really_undo") if last.annotated else None


@ACTIONS.add(
    when=lambda s: _is_real_deal(s) and s.deal.game.moves and s.deal.game == s.deal.line,
    confirm=_ask_before_losing_a_note,
    place="side",
)
def undo(state: TableState, _: object) -> TableState:
    deal, before = state.deal, state.deal.line.at(-1)
    deal = deal.with_study(editing.taken_back(deal.study, deal.line))
    return state.showing(deal.at_turn(before, len(before.moves)))
