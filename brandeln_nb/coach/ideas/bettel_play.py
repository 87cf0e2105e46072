"""Ideas for a card in Bettel. Each function gives the most telling first."""

from collections.abc import Iterator

from brandeln_nb.coach.ideas.idea import Idea, idea
from brandeln_nb.coach.ideas.outlook import Outlook
from brandeln_nb.rules.cards import Card


def ideas(turn: Outlook, card: Card) -> Iterator[Idea]:
    if turn.declaring:
        return _begs(turn, card)
    if not turn.trick:
        return _catcher_leads(turn, card)
    follows = card.suit is turn.trick[0].suit
    return _catcher_follows(turn, card) if follows else _catcher_discards(turn, card)


def _begs(turn: Outlook, card: Card) -> Iterator[Idea]:
    higher, lower, last = turn.higher(card), turn.lower(card), turn.length(card.suit) == 1
    if not turn.trick:
        if higher and last and len(higher + lower) > len(turn.may_follow(card.suit)):
            yield idea("beg_void", higher=higher)
        if higher and lower:
            yield idea("beg_lead", higher=higher, lower=lower)
    elif card.suit is not turn.trick[0].suit:
        if lower:
            yield idea("beg_throw", lower=lower)
        if last and higher:
            yield idea("beg_throw_last")
    elif card not in turn.beating():
        if kept := turn.reserve(card):
            yield idea("beg_under", kept=kept)
    elif turn.spared(card) and (threats := turn.threats(card)):
        yield idea("beg_low", threats=threats)


def _catcher_leads(turn: Outlook, card: Card) -> Iterator[Idea]:
    if turn.is_void(turn.declarer, card.suit):
        return
    is_low = turn.spared(card) or len(turn.lower(card)) <= len(turn.higher(card))
    if (kept := turn.reserve(card)) and _over(turn, kept):
        yield idea("catch_keep_low", kept=kept, over=_over(turn, kept))
    elif is_low and (over := _over(turn, card)):
        through = turn.to_come[0] is turn.declarer
        yield idea("catch_through" if through else "catch_lead", over=over)
    for seat in turn.partners:
        if turn.is_void(seat, card.suit):
            yield idea("catch_discard", who=seat)


def _catcher_discards(turn: Outlook, card: Card) -> Iterator[Idea]:
    if under := turn.may_hold(turn.opponents, turn.lower(card)):
        yield idea("catch_throw", under=under)
    kept = [other for other in turn.legal if _over(turn, other)]
    if kept and turn.is_void(turn.declarer, card.suit):
        yield idea("catch_keep_leads", kept=kept)


def _catcher_follows(turn: Outlook, card: Card) -> Iterator[Idea]:
    high = turn.spared(card) if turn.behind and card in turn.beating() else None
    if high and (over := [other for other in _over(turn, card) if other in turn.lower(high)]):
        yield idea("catch_low", over=over, other=high)
    if (kept := turn.reserve(card)) and _over(turn, kept):
        escaped = not turn.behind and (turn.winner is not turn.declarer or card in turn.beating())
        yield idea("catch_shed" if escaped else "catch_keep_low", kept=kept, over=_over(turn, kept))


def _over(turn: Outlook, card: Card) -> list[Card]:
    """The cards with which the beggar may have to overtake it."""
    return turn.may_hold(turn.opponents, turn.higher(card))
