"""How hard `club`, `expert` and the coach think."""

from typing import NamedTuple


class Style(NamedTuple):
    samples: int  # The most deals tried for one move,
    bettel_samples: int  # and for a card in Bettel, where a deal takes far less time.
    work: int  # No further deal is begun after so much: see `Scorer.work`.
    doubt: float  # The standard errors by which a move must beat the usual one.
    plain: float  # The share of plain play in a card's score, with trumps,
    learned: float  # and that of the learned play in Bettel. The rest is perfect play.
    rescues: float = 0  # The share of its trump contracts, lost in a trial, that it hopes to make.
    hears_calls: bool = False  # Every style hears a Bettel.
    reads_cards: bool = False  # With trumps,
    reads_bettel: bool = False  # and in Bettel.
    thorough: bool = False  # It tries every legal move on every deal.


CLUB = Style(samples=24, bettel_samples=96, work=25_000, doubt=1.0, plain=0.7, learned=1)
EXPERT = Style(
    samples=96,
    bettel_samples=384,
    work=80_000,
    doubt=0.3,
    plain=0.7,
    learned=1,
    rescues=0.15,
    hears_calls=True,
    reads_cards=True,
    reads_bettel=True,
)
# The coach does not take the learner, or anybody else, to follow the rules of thumb.
COACH = Style(
    samples=96,
    bettel_samples=192,
    work=40_000,
    doubt=0,
    plain=0,
    learned=0.7,
    hears_calls=True,
    reads_bettel=True,
    thorough=True,
)
