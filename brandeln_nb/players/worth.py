"""Estimates what each bid is worth on a hand, from sampled deals.

Bids with trumps are solved with all hands known. That would misjudge Bettel, so the learned weights
play it out with the cards hidden.
"""

from dataclasses import dataclass, replace
from math import sqrt
from typing import NamedTuple

from brandeln_nb.players.bettel.play import PublicFacts
from brandeln_nb.players.sampling import playout
from brandeln_nb.rules.auction import BETTEL, TRICKS_NEEDED, Bid
from brandeln_nb.rules.cards import SUITS, Cards, Suit
from brandeln_nb.rules.deal import HAND_SIZE, shuffled
from brandeln_nb.rules.payout import expected_tokens
from brandeln_nb.rules.ruleset import Rules
from brandeln_nb.rules.seats import Seat
from brandeln_nb.solver.exact import Makeable, declarer_tricks

_Z = 1.96  # For 95% intervals.


class Estimate(NamedTuple):
    """Holds a value and the ends of its 95% interval."""

    value: float
    low: float
    high: float


class Odds(NamedTuple):
    trump: Suit | None
    made: int
    chance: Estimate
    tokens: Estimate


@dataclass(frozen=True)
class Worth:
    """Holds a hand and what it could make in each deal solved so far."""

    hand: Cards
    seed: str = ""
    results: tuple[Makeable, ...] = ()

    def __post_init__(self) -> None:
        if not len(self.hand) == len(set(self.hand)) == HAND_SIZE:
            raise ValueError(f"A hand is seven different cards, not '{self.hand}'.")

    def after(self, samples: int) -> "Worth":
        """Solves more deals. They are numbered, so the size of the batches changes nothing."""
        done = len(self.results)
        more = map(self._solve_deal, range(done, done + samples))
        return replace(self, results=(*self.results, *more))

    def odds(self, bid: Bid) -> Odds:
        if not self.results:
            raise ValueError("No deal has been tried yet.")
        if bid is BETTEL:
            trump, made = None, sum(result.bettel for result in self.results)
        else:
            # One suit serves all deals, because a declarer cannot see the other hands.
            trump = max(SUITS, key=lambda suit: self._made_and_tricks(bid, suit))
            made = self._made_and_tricks(bid, trump)[0]
        chance = wilson_interval(made, len(self.results))
        return Odds(trump, made, chance, Estimate(*(expected_tokens(bid, p) for p in chance)))

    def _made_and_tricks(self, bid: Bid, trump: Suit) -> tuple[int, int]:
        """Counts the deals in which the bid is made and, to break ties, the tricks taken."""
        tricks = [result.tricks[trump] for result in self.results]
        return sum(taken >= TRICKS_NEEDED[bid] for taken in tricks), sum(tricks)

    def _solve_deal(self, number: int) -> Makeable:
        rest = [card for card in shuffled(f"{self.seed}/{number}") if card not in self.hand]
        others = (Seat.WEST, Seat.NORTH, Seat.EAST)
        hands = {seat: Cards(rest[n::3]) for n, seat in enumerate(others)} | {Seat.SOUTH: self.hand}
        tricks = {trump: declarer_tricks(hands, Seat.SOUTH, trump, Rules()) for trump in SUITS}
        return Makeable(tricks, playout.bettel(PublicFacts(), Seat.SOUTH, hands))


def wilson_interval(made: int, tried: int) -> Estimate:
    """Estimates a chance. This interval keeps a width even if every deal went the same way."""
    middle = (made + _Z**2 / 2) / (tried + _Z**2)
    margin = _Z * sqrt(made * (tried - made) / tried + _Z**2 / 4) / (tried + _Z**2)
    return Estimate(made / tried, max(0, middle - margin), min(1, middle + margin))
