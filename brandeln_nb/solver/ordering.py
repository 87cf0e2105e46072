"""Orders the cards that the search tries. The order changes its speed, and never its answer."""

from functools import lru_cache

from brandeln_nb.solver.packed import CHOICES, HAND, SIDE_SUITS, TRUMPS

Choices = tuple[int, ...]


@lru_cache(maxsize=256)
def low_to_high(hand: int) -> Choices:
    """Lists a hand suit by suit from low to high, with trumps last."""
    return tuple(card for suit in (*SIDE_SUITS, TRUMPS) for card in CHOICES[hand & suit])


def leads(deal: int, seat: int) -> Choices:
    hand, defence = deal >> 28 * seat & HAND, deal >> 28 | deal >> 56 | deal >> 84
    winners: Choices = ()
    losers: Choices = ()
    if seat == 0:
        for suit in SIDE_SUITS:
            if hand & suit > defence & suit:
                winners += CHOICES[hand & suit][::-1]
            else:
                losers += CHOICES[hand & suit][::-1]
        trumps = CHOICES[hand & TRUMPS][::-1]
        if not defence & TRUMPS:  # Give up the losers while trumps can win the lead back.
            return losers + winners + trumps
        has_top_trump = hand & TRUMPS > defence & TRUMPS
        return trumps + winners + losers if has_top_trump else winners + losers + trumps
    forcing: Choices = ()
    for suit in (*SIDE_SUITS, TRUMPS):
        if holding := hand & suit:
            if not deal & suit:
                forcing += CHOICES[holding][::-1]
            elif holding > deal & suit:
                winners += CHOICES[holding][::-1]
            elif defence & suit > deal & suit:
                winners += CHOICES[holding]
            else:
                losers += CHOICES[holding]
    return winners + losers + forcing


def bettel_leads(deal: int, seat: int) -> Choices:
    """Lists low cards first, beginning with the suits in which the beggar has a higher card."""
    hand = deal >> 28 * seat & HAND
    traps: Choices = ()
    others: Choices = ()
    for suit in (*SIDE_SUITS, TRUMPS):
        if holding := hand & suit:
            if deal & suit > holding & -holding:
                traps += CHOICES[holding]
            else:
                others += CHOICES[holding]
    return traps + others


def bettel_discards(deal: int, seat: int) -> Choices:
    """Lists high cards first, beginning with the suits in which the beggar could win a trick."""
    hand, defence = deal >> 28 * seat & HAND, deal >> 28 | deal >> 56 | deal >> 84
    urgent: Choices = ()
    others: Choices = ()
    for suit in (*SIDE_SUITS, TRUMPS):
        theirs = defence & suit
        if deal & suit > theirs & -theirs > 0:
            urgent += CHOICES[hand & suit][::-1]
        else:
            others += CHOICES[hand & suit][::-1]
    return urgent + others
