"""Finds the ideas for a card in Bettel. Each function yields the most instructive first."""

from collections.abc import Iterator

from brandeln_nb.coach.ideas.idea import Idea, idea
from brandeln_nb.coach.ideas.outlook import Outlook
from brandeln_nb.rules.cards import Card


def ideas(turn: Outlook, card: Card) -> Iterator[Idea]:
    if turn.declaring:
        return _beggar_plays(turn, card)
    if not turn.trick:
        return _catcher_leads(turn, card)
    follows = card.suit is turn.trick[0].suit
    return _catcher_follows(turn, card) if follows else _catcher_discards(turn, card)


def _beggar_plays(turn: Outlook, card: Card) -> Iterator[Idea]:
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
        if kept := turn.lower_alternative(card):
            yield idea("beg_under", kept=kept)
    elif turn.higher_alternative(card) and (threats := turn.threats(card)):
        yield idea("beg_low", threats=threats)


def _catcher_leads(turn: Outlook, card: Card) -> Iterator[Idea]:
    if turn.is_void(turn.declarer, card.suit):
        return
    is_low = turn.higher_alternative(card) or len(turn.lower(card)) <= len(turn.higher(card))
    if (kept := turn.lower_alternative(card)) and (over := _beggars_higher_cards(turn, kept)):
        yield idea("catch_keep_low", kept=kept, over=over)
    elif is_low and (over := _beggars_higher_cards(turn, card)):
        through = turn.to_come[0] is turn.declarer
        yield idea("catch_through" if through else "catch_lead", over=over)
    for seat in turn.partners:
        if turn.is_void(seat, card.suit):
            yield idea("catch_discard", who=seat)


def _catcher_discards(turn: Outlook, card: Card) -> Iterator[Idea]:
    if under := turn.may_hold(turn.opponents, turn.lower(card)):
        yield idea("catch_throw", under=under)
    kept = [other for other in turn.legal if _beggars_higher_cards(turn, other)]
    if kept and turn.is_void(turn.declarer, card.suit):
        yield idea("catch_keep_leads", kept=kept)


def _catcher_follows(turn: Outlook, card: Card) -> Iterator[Idea]:
    overtakes, high = card in turn.beating(), turn.higher_alternative(card)
    if high and overtakes and turn.opponents_to_come:
        over = [other for other in _beggars_higher_cards(turn, card) if other in turn.lower(high)]
        if over:
            yield idea("catch_low", over=over, other=high)
    if (kept := turn.lower_alternative(card)) and (over := _beggars_higher_cards(turn, kept)):
        escaped = not turn.opponents_to_come and (turn.winner is not turn.declarer or overtakes)
        yield idea("catch_shed" if escaped else "catch_keep_low", kept=kept, over=over)


def _beggars_higher_cards(turn: Outlook, card: Card) -> list[Card]:
    """Lists the cards with which the beggar may have to overtake this one."""
    return turn.may_hold(turn.opponents, turn.higher(card))
