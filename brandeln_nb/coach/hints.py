"""Gives a hint in three steps. The coach picks a move, then looks for an idea that explains it."""

from dataclasses import replace
from typing import NamedTuple

from brandeln_nb.coach.ideas.begging import counts_points
from brandeln_nb.coach.ideas.bidding import as_trumps
from brandeln_nb.coach.ideas.fitting import alternatives, ideas, is_choice
from brandeln_nb.coach.ideas.idea import Idea, Said, say, visible_cards
from brandeln_nb.coach.ideas.outlook import Outlook
from brandeln_nb.i18n import Translator
from brandeln_nb.players.heuristics import bidding
from brandeln_nb.players.values import coach_for, move_values
from brandeln_nb.rules.auction import BETTEL, HOLD, PASS
from brandeln_nb.rules.board import AUCTION, PLAY, TRUMPS, Move
from brandeln_nb.rules.cards import SUITS, Card, Suit, arranged
from brandeln_nb.rules.refusal import Reason
from brandeln_nb.rules.view import View
from brandeln_nb.solver.exact import natural


class Advice(NamedTuple):
    move: Move
    reason: str
    worth: dict[Move, float]


def advise(view: View, *, language: str = "en") -> Advice:
    """Returns the coach's move for this view, its reason, and each move's expected tokens."""
    translator = Translator(None, language)
    move = suggested_move(view)
    reason = _explain_move(view, move, _best_idea(view, move)).reason
    return Advice(move, reason.sentence(replace(translator, you=view.seat)), move_values(view))


def hint(view: View) -> tuple[Said, Said, Said]:
    """Says what to think about, where to look, and what to do. The last has the fact `move`."""
    move = suggested_move(view)
    idea = _best_idea(view, move)
    return *first_hints(view, move, idea), _explain_move(view, move, idea)


def first_hints(view: View, move: Move, idea: Idea | None) -> tuple[Said, Said]:
    """Says what to think about and where to look for a known move. It samples no deals."""
    look = _where_to_look(view, move, idea)
    cards = visible_cards(view, look.facts)
    if idea:
        look = say("look.idea", idea=idea.name, look=look)
    lesson = idea.lesson if idea else ""
    return Said(_question(view)), Said(look, cards, lesson)


def suggested_move(view: View) -> Move:
    """Returns a move of the best value. Of equal cards, it prefers one that an idea explains."""
    coach = coach_for(view)
    cards = [move for move in coach.best_moves if isinstance(move, Card)]
    if explained := [card for card in cards if ideas(view, card)]:
        return natural(view.board, explained, coach.default_move)
    return natural(view.board, cards) if cards else coach.choose()


def sound_rival(view: View, move: Move) -> Move | None:
    """Finds the best other move that a review would not call a mistake."""
    coach = coach_for(view)
    return max(filter(coach.is_sound, alternatives(view, move)), key=coach.value, default=None)


def pair(view: View, one: Move, other: Move) -> Reason:
    return say("pair.calls" if view.phase is AUCTION else "pair.others", one=one, other=other)


def _percent(chance: float) -> int:
    return round(100 * chance)


def _question(view: View) -> Reason:
    if view.phase is AUCTION:
        key = "outbid_bettel" if view.bid is BETTEL else "compete" if view.bid else "open"
        return say(f"think.{key}", declarer=view.declarer, bid=view.bid)
    if view.phase is TRUMPS:
        return say("think.trumps", bid=view.bid)
    turn = Outlook(view)
    if len(turn.legal) == 1:
        key = "forced"
    elif view.board.made is not None:
        key = "settled"
    elif turn.trump:
        key = "declare" if turn.declaring else "defend"
    else:
        key = "beg" if turn.declaring else "catch"
    left = view.board.tricks_left
    return say(f"think.{key}", needed=turn.tricks_wanted, left=left, declarer=turn.declarer)


def _best_idea(view: View, move: Move) -> Idea | None:
    return next(iter(ideas(view, move)), None)


def _where_to_look(view: View, move: Move, idea: Idea | None) -> Reason:
    if isinstance(move, Card):
        turn = Outlook(view)
        out = turn.out(move.suit)
        cards, key = turn.held(move.suit), "look.suit" if out else "look.last_of_suit"
        look = say(key, suit=move.suit, out=out, cards=cards)
        trick = say("look.trick", winner=turn.winner, winning=turn.winning, cards=cards, look=look)
        return trick if turn.trick else look
    if view.bid is BETTEL:
        return say("look.mord", cards=view.hand)
    if move is BETTEL or (move is PASS and counts_points(idea)):
        return say("look.bettel", cards=view.hand)
    suit = move if isinstance(move, Suit) else bidding.trumps(view)
    held = [other for other in SUITS if other is not suit and as_trumps(view, other)]
    if view.phase is AUCTION or not held:
        return say("look.best_suit", suit=suit, cards=as_trumps(view, suit))
    rival = max(held, key=bidding.points_by_suit(view.hand).__getitem__)
    one, other = sorted((suit, rival))  # Sorting keeps the order from hinting at the answer.
    both = as_trumps(view, one) + as_trumps(view, other)
    return say("look.compare", one=one, other=other, cards=both)


def _explain_move(view: View, move: Move, idea: Idea | None) -> Said:
    if isinstance(move, Card):
        do = "play" if view.trick else "lead"
    else:
        do = "name" if isinstance(move, Suit) else move if move in (PASS, HOLD) else "bid"
    facts = {"move": move, "do": say(f"do.{do}", move=move, bid=view.bid)}
    figures = _weigh(view, move, idea)
    if not figures:
        assert idea
        return idea.explain(view, "move.with_idea", **facts)
    if idea:
        key = "with_caveat" if figures == say("figures.no_matter") else "with_both"
        return idea.explain(view, f"move.{key}", figures=figures, **facts)
    reason = say("move.with_figures", figures=figures, **facts)
    return Said(reason, visible_cards(view, facts, figures.facts))


def _weigh(view: View, move: Move, idea: Idea | None) -> Reason | None:
    """Says how much the choice matters. A card that an idea explains needs no figures."""
    if len(view.legal_moves) == 1:
        return say("figures.only")
    if view.board.made is not None:
        return say("figures.settled")
    if not is_choice(view):
        return say("figures.alike", cards=arranged(map(Card, view.legal_moves), view.trump))
    if view.phase is PLAY and coach_for(view).nothing_matters():
        return say("figures.no_matter")
    figures = None if idea and view.phase is PLAY else _compare_in_figures(view, move, idea)
    if not (rival := sound_rival(view, move)):
        return figures
    key = "close" if coach_for(view).is_close(move, rival) else "unsure"
    doubt = say(f"figures.{key}", pair=pair(view, move, rival), rival=rival)
    if not figures:
        return doubt
    return say("figures.with_doubt", figures=figures, doubt=doubt, rival=rival, **figures.facts)


def _compare_in_figures(view: View, move: Move, idea: Idea | None) -> Reason:
    """Compares a call with passing or begging, and any other move with a clearly worse one."""
    coach, worth = coach_for(view), move_values(view)
    others = alternatives(view, move)
    worse = [other for other in others if not coach.is_sound(other)]
    if view.phase is AUCTION:
        usual = BETTEL if counts_points(idea) and move is not BETTEL else PASS
        other = usual if usual in others else max(others, key=worth.__getitem__)
        return say("figures.calls", own=worth[move], other=other, worth=worth[other])
    other = max(worse or others, key=worth.__getitem__)
    own, chance = _percent(coach.chance(move)), _percent(coach.chance(other))
    side = "make" if view.seat is view.declarer else "beat"
    same = "_same" if own == chance else ""
    return say(f"figures.{side}{same}", own=own, other=other, chance=chance, bid=view.bid)
