"""Whether a bid is made, and what it pays."""

from brandeln_nb.rules.auction import BETTEL, STAKE, TRICKS_NEEDED, Bid
from brandeln_nb.rules.seats import SEATS, Seat


def is_made(bid: Bid, taken: int) -> bool:
    return taken == 0 if bid is BETTEL else taken >= TRICKS_NEEDED[bid]


def settled(bid: Bid, taken: int, tricks_left: int) -> bool | None:
    """Whether the bid is made, or None while the tricks left can still change that."""
    made = is_made(bid, taken)
    return made if made == is_made(bid, taken + tricks_left) else None


def expected_tokens(bid: Bid, chance: float, declaring: bool = True) -> float:
    """What a seat wins on average, if its side wins the deal with this chance."""
    return (3 if declaring else 1) * STAKE[bid] * (2 * chance - 1)


def payouts(declarer: Seat, bid: Bid, made: bool) -> dict[Seat, int]:
    """The declarer gets the stake from each defender, or pays it to each."""
    stake = STAKE[bid] if made else -STAKE[bid]
    return {seat: 3 * stake if seat is declarer else -stake for seat in SEATS}
