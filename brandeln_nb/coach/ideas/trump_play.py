"""Finds the ideas for a card when there are trumps. The most instructive are yielded first."""

from collections.abc import Iterator

from brandeln_nb.coach.ideas.idea import Idea, idea
from brandeln_nb.coach.ideas.outlook import Outlook
from brandeln_nb.rules.cards import Card
from brandeln_nb.rules.tricks import beats


def ideas(turn: Outlook, card: Card) -> Iterator[Idea]:
    if not turn.trick:
        return _leads(turn, card)
    return _overtakes(turn, card) if card in turn.beating() else _does_not_overtake(turn, card)


def _leads(turn: Outlook, card: Card) -> Iterator[Idea]:
    is_trump, sure = card.suit is turn.trump, not turn.threats(card)
    if sure and turn.tricks_wanted == 1:
        yield idea("decider")
    if is_trump and turn.is_top(card) and turn.opponents_may_trump():
        yield idea("draw_trumps", out=turn.out(turn.trump))
    if sure:
        yield idea("sure_lead")
    elif is_trump:
        yield from _keeps_top_trump(turn, card)
        yield from _sets_up_a_card(turn, card)
        if turn.declaring and len(turn.may_follow(card.suit)) > 1 and turn.out(card.suit)[1:]:
            yield idea("trade_trumps", out=turn.out(turn.trump))
    else:
        yield from _side_leads(turn, card)


def _side_leads(turn: Outlook, card: Card) -> Iterator[Idea]:
    out, higher = turn.out(card.suit), turn.higher(card)
    for seat in (*turn.opponents, *turn.partners):
        if turn.is_void(seat, card.suit) and not turn.is_void(seat, turn.trump):
            if seat in turn.partners:
                yield idea("partner_trumps", who=seat)
            elif turn.spare or not turn.declaring:  # A declarer must be able to lose the trick.
                yield idea("force", who=seat)
    if not higher and out:
        yield idea("top_card")
    if turn.declaring and not turn.spare:
        return
    yield from _makes_void(turn, card)
    yield from _sets_up_a_card(turn, card)
    if turn.declaring:
        if higher and turn.trumps:
            yield idea("lose_early", higher=higher, n=turn.spare, kept=turn.held(turn.trump))
        return
    in_doubt = turn.may_hold(turn.partners, out) == out and turn.may_hold(turn.opponents, out)
    if len(out) <= 3 and in_doubt and turn.opponents_may_trump():
        yield idea("force_scarce", out=out)
    yield from _keeps_winners(turn, card)


def _overtakes(turn: Outlook, card: Card) -> Iterator[Idea]:
    assert turn.winning
    threats, partners = turn.threats(card), turn.winner in turn.partners
    if partners and not turn.threats(turn.winning):  # The trick is this side's already.
        if len(turn.beating()) == len(turn.legal):
            yield from _keeps_top_trump(turn, card)
            yield from _keeps_higher_card(turn, card, "spend_least")
        return
    if not threats:
        if turn.tricks_wanted == 1:
            yield idea("decider")
        if partners:
            yield idea("cover")
        yield from _keeps_top_trump(turn, card)
        yield from _keeps_higher_card(turn, card, "win_cheaply")
        yield idea("win")
    elif card.suit is turn.trump and turn.trick[0].suit is not turn.trump:
        yield from _keeps_higher_card(turn, card, "trump_low")
        if (low := turn.lower_alternative(card)) and turn.threats(low) != threats:
            yield idea("trump_high", threats=threats, other=low)
        if any(other.suit is not turn.trump for other in turn.legal):
            yield idea("trump", threats=threats)
    else:
        higher = turn.may_hold(turn.opponents_to_come, turn.higher(card))
        if not higher:
            yield idea("top_card_follows")
        yield from _keeps_top_trump(turn, card)
        if higher and turn.lower_alternative(card):
            yield idea("push", higher=higher)
        yield from _keeps_higher_card(turn, card, "beat_cheaply")


def _does_not_overtake(turn: Outlook, card: Card) -> Iterator[Idea]:
    assert turn.winning
    if kept := turn.highest(turn.beating()):
        helpers = [seat for seat in turn.to_come if seat in turn.partners]
        hopes = (other for other in turn.unseen if beats(other, turn.winning, turn.trump))
        if turn.winner in turn.partners:
            yield idea("dont_overtake", kept=kept)
        elif turn.may_hold(helpers, hopes):
            yield idea("wait", kept=kept)
        yield from _keeps_top_trump(turn, card)
    elif card.suit in (turn.trick[0].suit, turn.trump):
        yield from _keeps_higher_card(turn, card, "play_low")
    if card.suit not in (turn.trick[0].suit, turn.trump):
        yield from _discards(turn, card)


def _discards(turn: Outlook, card: Card) -> Iterator[Idea]:
    if not turn.declaring:
        live = [other for other in turn.legal if not turn.is_void(turn.declarer, other.suit)]
        if live and card not in live:
            yield idea("throw_dead", kept=live)
    yield from _makes_void(turn, card)
    yield from _keeps_winners(turn, card)
    for suit in dict.fromkeys(other.suit for other in turn.side_cards):
        kept, *guards = turn.held(suit)
        if suit is not card.suit and 0 < turn.above(kept) == len(guards):
            yield idea("keep_guard", kept=kept, guards=guards, higher=turn.higher(kept))
    if turn.higher(card) and all(turn.above(card) >= turn.above(c) for c in turn.legal):
        yield idea("throw_weakest", higher=turn.higher(card))


def _keeps_higher_card(turn: Outlook, card: Card, key: str) -> Iterator[Idea]:
    if kept := turn.higher_alternative(card):
        yield idea(key, kept=kept)


def _keeps_top_trump(turn: Outlook, card: Card) -> Iterator[Idea]:
    kept = turn.highest(turn.trumps)
    if kept and turn.is_top(kept) and turn.differs(card, kept):
        yield idea("keep_top_trump", kept=kept)


def _keeps_winners(turn: Outlook, card: Card) -> Iterator[Idea]:
    kept = [other for other in turn.side_cards if turn.is_top(other) and turn.out(other.suit)]
    if kept and turn.higher(card):
        yield idea("keep_winners", higher=turn.higher(card), kept=kept)


def _makes_void(turn: Outlook, card: Card) -> Iterator[Idea]:
    """Yields the idea of making a void, if somebody will have a card of that suit left to lead."""
    falling = turn.to_come if turn.trick else turn.may_follow(card.suit)
    outlasts = len(turn.out(card.suit)) > len(falling)
    if turn.length(card.suit) == 1 and turn.length(turn.trump) and turn.higher(card) and outlasts:
        yield idea("make_void", kept=turn.held(turn.trump))


def _sets_up_a_card(turn: Outlook, card: Card) -> Iterator[Idea]:
    """Yields the idea of setting up a card, if the hand has a low one for each that is higher."""
    kept, *rest = [other for other in turn.held(card.suit) if other is not card] or [card]
    higher = turn.higher(kept)
    can_wait = turn.spare >= len(higher) or not turn.declaring
    if kept is not card and turn.higher(card) and 0 < len(higher) <= len(rest) + 1 and can_wait:
        yield idea("set_up", kept=kept, higher=higher, n=len(higher))
