"""These rules of thumb choose a card in Bettel. The lists at the end give their order."""

from brandeln_nb.players.heuristics.turn import Rule, Turn
from brandeln_nb.rules.cards import Card


def lead_your_worst_card(turn: Turn) -> Card | None:
    """Lead a high card from a short suit, but never a top card: whoever can beat it must."""

    def danger(card: Card) -> tuple[int, int]:
        return len(turn.lower(card)) - turn.length(card.suit), turn.strength(card)

    return max((card for card in turn.legal if not turn.is_top(card)), key=danger, default=None)


def shed_a_high_card(turn: Turn) -> Card | None:
    """When you cannot win the trick, get rid of the card most likely to win a later one."""
    beating = turn.beating()
    return min(
        (card for card in turn.legal if card not in beating),
        key=lambda card: (not turn.lower(card), turn.above(card)),
        default=None,
    )


def lead_where_partners_can_duck(turn: Turn) -> Card | None:
    """Lead low in a suit whose ace, king and queen are gone or yours, so no partner need win."""
    return turn.lowest(c for c in _traps(turn) if turn.out(c.suit)[0].rank not in "AKQ")


def lead_under_the_beggar(turn: Turn) -> Card | None:
    """Lead the suit with most cards out, and keep your lowest for its second round."""
    return max(
        _traps(turn), key=lambda card: (len(turn.out(card.suit)), turn.strength(card)), default=None
    )


def discard_high(turn: Turn) -> Card | None:
    """Throw a high card of a suit that the beggar may hold, so that it cannot save the beggar."""
    if turn.length(turn.trick[0].suit):
        return None
    return turn.highest(card for card in turn.legal if not turn.is_void(turn.declarer, card.suit))


def stay_under_the_beggar(turn: Turn) -> Card | None:
    """If you must overtake before the beggar plays, do it as low as you can."""
    may_follow = turn.opponents_to_come and not turn.is_void(turn.declarer, turn.trick[0].suit)
    return turn.lowest(turn.beating()) if may_follow else None


def play_high(turn: Turn) -> Card | None:
    """When it makes no difference to this trick, play high and keep low cards to lead."""
    return turn.highest(turn.legal)


def play_low(turn: Turn) -> Card | None:
    """Play your lowest card, and hope that another player must beat it."""
    return turn.lowest(turn.legal)


def _traps(turn: Turn) -> list[Card]:
    """Lists the leads that the beggar may be forced to beat."""
    return [card for card in turn.legal if turn.may_hold_above(turn.declarer, card)]


DECLARER_LEADS: tuple[Rule, ...] = (lead_your_worst_card, play_low)
DECLARER_FOLLOWS: tuple[Rule, ...] = (shed_a_high_card, play_low)
DEFENDER_LEADS: tuple[Rule, ...] = (lead_where_partners_can_duck, lead_under_the_beggar, play_low)
DEFENDER_FOLLOWS: tuple[Rule, ...] = (discard_high, stay_under_the_beggar, play_high)
