"""The score sheet: lines, notes and marks."""

from dataclasses import replace

from brandeln_nb.i18n.errors import input_error
from brandeln_nb.rules.board import OVER
from brandeln_nb.rules.cards import PACK
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.refusal import Reason
from brandeln_nb.study import editing
from brandeln_nb.study.tree import Study
from brandeln_nb.widgets.table.actions import ACTIONS
from brandeln_nb.widgets.table.saved import begun
from brandeln_nb.widgets.table.state import TableState


def _edited(state: TableState, study: Study) -> TableState:
    return state if study == state.study else begun(replace(state, study=study, edited=True))


def _is_variation(state: TableState) -> bool:
    return next(editing.ends(state.study))[: len(state.line.moves)] != state.line.moves


@ACTIONS.add(takes=bool, place="more", on=lambda state: state.sheet)
def sheet(state: TableState, on: bool) -> TableState:
    return replace(state, sheet=on, pointing=False)


@ACTIONS.add(takes=str)
def line(state: TableState, moves: str) -> TableState:
    """Goes to the first move in which that line differs."""
    game = editing.continuation(state.study, state.steps[0].game.play(*moves.split()))
    shared = len(list(editing.along(Study(state.line), game.moves))) - 1
    there = state.following(game)
    return there.seek(there.step_after(min(shared + 1, len(game.moves))))


@ACTIONS.add(when=_is_variation, place="study")
def promote(state: TableState, _: object) -> TableState:
    counted = state.line if state.line.phase is OVER else state.counted
    return begun(replace(state, study=editing.promoted(state.study, state.line), counted=counted))


@ACTIONS.add(when=lambda state: editing.line_count(state.study) > 1, place="study", timely=True)
def delete_line(state: TableState, _: object) -> TableState:
    doomed = editing.continuation(state.study, state.line)

    def delete(state: TableState) -> TableState:
        study = editing.without(state.study, doomed)
        fork = len(list(editing.along(study, doomed.moves))) - 1
        counted = None if state.counted == doomed else state.counted
        review = None if state.review and state.review.line == doomed else state.review
        state = replace(state, study=study, counted=counted, review=review)
        state = state.following(editing.continuation(study, doomed.at(fork)))
        return begun(state.seek(state.turn_after(fork)))

    return state.asking(Reason("sheet.delete", {}), delete, "really_delete")


@ACTIONS.add(takes=list)
def note(state: TableState, value: list[object]) -> TableState:
    """It names its position, since the table may have moved on while it was typed."""
    if len(value) != 2 or not all(isinstance(each, str) for each in value):
        raise input_error("study.not_a_note", given=type(value).__name__)
    code, text = map(str, value)
    language = state.translator.language
    return _edited(state, editing.with_note_in(state.study, Game.from_code(code), text, language))


@ACTIONS.add(takes=bool, place="study", on=lambda state: state.pointing)
def point(state: TableState, on: bool) -> TableState:
    return replace(state, pointing=on)


@ACTIONS.add(when=lambda state: state.pointing, takes=lambda state: PACK)
def mark(state: TableState, card: str) -> TableState:
    marks: list[str] = list(editing.marks(state.study, state.step.game))
    marks = [each for each in marks if each != card] if card in marks else [*marks, card]
    return _edited(state, editing.with_marks(state.study, state.step.game, marks))


@ACTIONS.add(when=lambda s: len(s.people) < 4, takes=bool, place="study", on=lambda s: s.paused)
def pause(state: TableState, on: bool) -> TableState:
    return replace(state, paused=on, flow=None if on else "turn")


@ACTIONS.add(when=lambda s: s.paused and s.step.to_move and not s.person_to_move, place="side")
def play_on(state: TableState, _: object) -> TableState:
    return pause(state, False)


@ACTIONS.add(takes=bool, place="study", on=lambda state: state.exporting)
def as_text(state: TableState, on: bool) -> TableState:
    return replace(state, exporting=on)
