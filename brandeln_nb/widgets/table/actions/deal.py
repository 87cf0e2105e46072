"""Dealing, moving and stepping."""

from dataclasses import replace

from brandeln_nb.coach import advice
from brandeln_nb.players.levels import LEVELS, player
from brandeln_nb.rules.board import OVER, PLAY
from brandeln_nb.rules.codes import is_meant_as_code
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.game_code import GAME_CODE
from brandeln_nb.rules.match import with_deal
from brandeln_nb.rules.refusal import Reason
from brandeln_nb.rules.seats import SEATS
from brandeln_nb.study import editing
from brandeln_nb.widgets.table.actions import ACTIONS
from brandeln_nb.widgets.table.saved import begun
from brandeln_nb.widgets.table.state import TableState


def _waits_at(state: TableState, *kinds: str) -> bool:
    return state.step.kind in kinds and not state.flow


def _is_over(state: TableState) -> bool:
    return state.step.game.phase is OVER and state.index == state.last


def _has_left_the_notes(state: TableState) -> bool:
    noted = state.counted_notes or editing.is_annotated(state.opening)
    return bool(noted) and state.strayed_at is not None


def _is_settled(state: TableState) -> bool:
    game = state.step.game
    settled = game.phase is PLAY and game.board.made is not None
    return settled and state.step.kind != "full" and "stakes" not in state.hide


@ACTIONS.add("deal", when=lambda s: _waits_at(s, "seats", "ready"), place="centre", main=True)
@ACTIONS.add("draw", when=lambda s: _waits_at(s, "welcome"), place="centre", main=True)
def go_on(state: TableState, _: object) -> TableState:
    return state.seek(state.index + 1, "turn")


@ACTIONS.add(when=lambda state: state.step.dealing, place="centre")
def skip(state: TableState, _: object) -> TableState:
    return state.seek(state.turn_after(0), "turn")


@ACTIONS.add(when=lambda state: state.covered, place="centre", main=True, timely=True)
def uncover(state: TableState, _: object) -> TableState:
    return replace(state, holder=state.person_to_move)


@ACTIONS.add(when=lambda s: s.mover, takes=lambda s: s.step.game.legal_moves, timely=True)
def move(state: TableState, chosen: str) -> TableState:
    return begun(state.move(chosen))


@ACTIONS.add(when=lambda s: s.wants_tick or (s.review and not s.review.done), timely=True)
def tick(state: TableState, _: object) -> TableState:
    if (review := state.review) and not review.done:
        judged = advice.judge(review.line, review.wanted[len(review.judged)])
        return replace(state, review=replace(review, judged=(*review.judged, judged)))
    return state.advance()


@ACTIONS.add(takes=int)
def seek(state: TableState, index: int) -> TableState:
    beyond = index > state.last == state.index and state.can_advance
    return state.advance() if beyond else state.seek(index)


@ACTIONS.add(takes=bool)
def autoplay(state: TableState, on: bool) -> TableState:
    start = state.index if state.can_advance or not on else 0
    return state.seek(start, "auto" if on else None)


@ACTIONS.add(when=_is_settled, place="side")
def play_out(state: TableState, _: object) -> TableState:
    game = state.line if state.line.phase is OVER else state.step.game
    while game.to_move:
        game = game.play(player("beginner").choose(game.view(game.to_move)))
    state = replace(state.following(game), counted=game)
    return state.seek(state.last)


@ACTIONS.add(when=_has_left_the_notes, place="side")
def rejoin(state: TableState, _: object) -> TableState:
    fork = state.step.game.at(state.strayed_at or 0)
    noted = state.following(editing.continuation(state.opening, fork))
    return noted.seek(noted.turn_after(state.strayed_at or 0))


@ACTIONS.add(when=lambda s: _is_over(s) and s.repeats, place="centre", main=True)
def again(state: TableState, _: object) -> TableState:
    state = state.opened(state.match.game)
    return state.seek(state.index, "turn")


@ACTIONS.add(
    when=lambda s: _is_over(s) and not (s.repeats or s.suspended),
    place="centre",
    main=True,
    timely=True,
)
def next_deal(state: TableState, _: object) -> TableState:
    match = replace(state.match, game=state.counted or state.line).next_deal()
    return begun(state.with_match(match).seek(0, "turn"))


@ACTIONS.add(when=lambda s: not s.presenting, takes=bool, place="switch", on=lambda s: s.open_hands)
def open_hands(state: TableState, on: bool) -> TableState:
    def lay(state: TableState) -> TableState:
        return replace(state, open_hands=on, holder=None)

    secret = on and len(state.people) > 1 and state.line.phase is not OVER
    return (
        state.asking(Reason("more.show_all", {}), lay, "show_all", "no") if secret else lay(state)
    )


@ACTIONS.add(takes=lambda state: LEVELS)
def level(state: TableState, name: str) -> TableState:
    return replace(state, level=name, players=dict.fromkeys(SEATS, player(name)))


@ACTIONS.add("open", takes=str)
def open_typed(state: TableState, typed: str) -> TableState:
    """A word is a seed. A mistyped code is not, or the class would get different deals."""
    if not typed.strip():
        return state
    code = str(GAME_CODE.within(typed))
    is_word = code == typed and not is_meant_as_code(typed)
    game = Game.deal(typed, rules=state.line.rules) if is_word else Game.from_code(code)
    if game.at(0) == state.steps[0].game:
        return begun(state.opened(state.steps[0].game.play(*game.moves)))
    return with_other_deal(state, game)


def with_other_deal(state: TableState, game: Game) -> TableState:
    """The match goes on with it. A deal that is under way is not dropped unasked."""
    state = state.back()

    def open_it(state: TableState) -> TableState:
        return begun(state.with_match(with_deal(replace(state.match, game=state.played), game)))

    moved = any(seat in state.people for seat, _ in state.played.board.history)
    if state.slot and moved and state.played.to_move:
        return state.asking(Reason("more.replace", {}), open_it, "replace")
    return open_it(state)
