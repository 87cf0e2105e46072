"""What the coach says at the step shown."""

from dataclasses import replace

from brandeln_nb.coach.advice import Judgement
from brandeln_nb.coach.ideas.idea import Said
from brandeln_nb.exercises.contents import link_to
from brandeln_nb.exercises.shipped import shipped
from brandeln_nb.i18n import Translator
from brandeln_nb.players.heuristics import bidding
from brandeln_nb.render.scene import Link
from brandeln_nb.rules.auction import BETTEL
from brandeln_nb.rules.board import AUCTION, PLAY, Move
from brandeln_nb.screens.table.state import TableState
from brandeln_nb.study import editing


def hints_given(state: TableState) -> int:
    hint = state.coaching.hint
    return hint.given if hint and hint.view == state.mover else 0


def suggestion(state: TableState) -> Move | None:
    """The call or the suit that a newcomer may simply press. A card is never suggested."""
    view, deal = state.mover, state.deal
    if not view or view.phase is PLAY or "aids" in deal.hide:
        return None
    if state.presenting or state.own_deal or verdict(state):
        return None
    if state.coaching.hint and hints_given(state) == len(steps := state.coaching.hint.steps):
        return next(move for move in view.legal_moves if move == steps[-1].reason.facts["move"])
    if state.note:  # It may ask for a move, which the suggestion must not contradict.
        *before, here = editing.along(deal.initial_study, view.moves)
        is_written = state.setup.lesson and len(before) == len(view.moves) and here.after
        return here.after[0][0] if is_written else None
    if view.phase is not AUCTION:
        return bidding.trumps(view)
    call = bidding.call(view)
    return bidding.call_without_bettel(view) if call is BETTEL and not state.knows_bettel else call


def verdict(state: TableState) -> Judgement | None:
    """The verdict on the move that was chosen in the review."""
    if not (state.review and (chosen := state.review.chosen)):
        return None
    deal = state.deal
    here = chosen.n in state.review.on(deal.line) and deal.index == deal.turn_after(chosen.n)
    return chosen if here and not state.demonstrating else None


def said(state: TableState) -> Said | None:
    if judged := verdict(state):
        return judged.said
    given = hints_given(state)
    return state.coaching.hint.steps[given - 1] if state.coaching.hint and given else None


def sentence(state: TableState) -> str:
    if not (told := said(state)):
        return ""
    translator = addressing(state)
    text = told.reason.sentence(translator)
    if verdict(state):
        return text
    names_bettel = state.deal.game.phase is AUCTION and translator.move(BETTEL) in text
    if names_bettel and not state.knows_bettel:
        text += f" {translator.say('match.bettel_is')}"
    return f"{translator.say('quiz.hint', n=hints_given(state))} {text}"


def lesson_link(state: TableState) -> Link | None:
    return link_to_lesson(told.lesson, state.translator) if (told := said(state)) else None


def link_to_lesson(lesson: str, translator: Translator) -> Link | None:
    if not (lesson and (path := link_to(lesson, translator.language))):
        return None
    return Link(translator.say("review.lesson", title=shipped(lesson).title(translator)), path)


def addressing(state: TableState) -> Translator:
    """A translator that says "you" to the only person, or else to the one who is to move."""
    you = state.deal.people[0] if len(state.deal.people) == 1 else state.deal.person_to_move
    return replace(state.translator, you=you)
