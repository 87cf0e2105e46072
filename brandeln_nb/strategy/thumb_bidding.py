"""Rules of thumb for the auction and for naming trumps."""

from brandeln_nb.rules.auction import PASS, Bid, Call
from brandeln_nb.rules.cards import STRENGTH, SUITS, Cards, Suit
from brandeln_nb.rules.view import View


def _worth(hand: Cards, trump: Suit) -> float:
    return sum(0.5 + STRENGTH[trump][c] / 12 if c.suit is trump else c.rank == "A" for c in hand)


def trumps(view: View) -> Suit:
    return max(SUITS, key=lambda suit: _worth(view.hand, suit))


def call(view: View) -> Bid | Call:
    tricks = _worth(view.hand, trumps(view))
    bids = [bid for bid in view.legal_moves if isinstance(bid, Bid) and bid.isdigit()]
    return next((bid for bid in bids if int(bid) <= tricks), PASS)
