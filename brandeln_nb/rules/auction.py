"""The bids, and who may call what."""

from brandeln_nb.rules.seats import LEFT_OF, ROUND_FROM, Seat
from brandeln_nb.rules.spelled import Spelled


class Bid(Spelled):
    BRANDEL = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    BETTEL = "bettel"
    MORD = "mord"


class Call(Spelled):
    PASS = "pass"
    HOLD = "hold"


BIDS = tuple(Bid)
BETTEL, MORD, PASS, HOLD = Bid.BETTEL, Bid.MORD, Call.PASS, Call.HOLD
STAKE = dict(zip(BIDS, (3, 4, 5, 6, 7, 8), strict=True))
TRICKS_NEEDED = dict(zip(BIDS, (3, 4, 5, 6, 0, 7), strict=True))
HOLDABLE = (Bid.FOUR, Bid.FIVE, Bid.SIX)


def higher_than(bid: Bid | None) -> tuple[Bid, ...]:
    return BIDS[BIDS.index(bid) + 1 :] if bid else BIDS


def bid_of(call: str, highest: Bid | None) -> Bid:
    """The bid that a call stands for. To hold is to take over the highest bid so far."""
    return highest if highest and call is HOLD else Bid(call)


def sits_earlier(seat: Seat, other: Seat, dealer: Seat) -> bool:
    from_forehand = ROUND_FROM[LEFT_OF[dealer]]
    return from_forehand.index(seat) < from_forehand.index(other)


def legal_calls(
    seat: Seat, bid: Bid | None, bidder: Seat | None, dealer: Seat
) -> tuple[Bid | Call, ...]:
    """Pass, or bid higher. Four, Five and Six may be held by a player who sits earlier."""
    # An earlier player who is still in has bid before, and so has been outbid.
    if bidder and bid in HOLDABLE and sits_earlier(seat, bidder, dealer):
        return (PASS, HOLD, *higher_than(bid))
    return (PASS, *higher_than(bid))


def next_speaker(seat: Seat, bid: Bid | None, passed: set[Seat]) -> Seat | None:
    """None once the auction is over: on Mord, three passes to a bid, or four passes."""
    if bid is MORD or len(passed) == (3 if bid else 4):
        return None
    return next(other for other in ROUND_FROM[LEFT_OF[seat]] if other not in passed)
