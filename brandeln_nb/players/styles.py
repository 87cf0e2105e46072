"""Sets how much `club`, `expert` and the coach calculate, and what they infer."""

from typing import NamedTuple


class Style(NamedTuple):
    samples: int  # At most this many deals are sampled for one move.
    bettel_samples: int  # A card in Bettel has its own limit, because its deals are much faster.
    work_limit: int  # No further deal is sampled once `Scorer.work` has grown by this much.
    bettel_work_limit: int  # The solver's positions take longer in Bettel.
    errors_to_deviate: float  # A move must beat the default move by this many standard errors.
    playout_share: float  # A playout gives this share of a card's score, and the solver the rest.
    bettel_playout_share: float
    rescue_rate: float = 0  # It expects defenders' errors to save this share of lost contracts.
    infers_from_calls: bool = False  # Even without this, it infers from a bid of Bettel.
    infers_from_cards: bool = False  # This applies to contracts with trumps.
    infers_from_bettel_cards: bool = False
    tries_every_move: bool = False  # Otherwise it drops moves that are clearly worse.
    # The rest concerns only the values of calls.
    extra_bettel_deals: int = 0  # Its own Bettel is played out on this many more for each sample.
    catch_rate: float = 0  # Defenders who think ahead catch this share more of its risky Bettels.
    trusts_beggars: bool = False  # It assumes that a seat that has begged holds a sound Bettel.
    others_rescue_rate: float = 0  # Others make this share of the trump bids that a playout loses.


CLUB = Style(
    samples=24,
    bettel_samples=96,
    work_limit=25_000,
    bettel_work_limit=25_000,
    errors_to_deviate=1.0,
    playout_share=0.7,
    bettel_playout_share=1,
)
EXPERT = CLUB._replace(
    samples=96,
    bettel_samples=384,
    work_limit=80_000,
    bettel_work_limit=80_000,
    errors_to_deviate=0.3,
    rescue_rate=0.15,
    infers_from_calls=True,
    infers_from_cards=True,
    infers_from_bettel_cards=True,
)
# The coach does not assume that the learner, or anybody else, follows the rules of thumb.
COACH = Style(
    samples=96,
    bettel_samples=192,
    work_limit=40_000,
    bettel_work_limit=26_000,
    errors_to_deviate=0,
    playout_share=0,
    bettel_playout_share=0.7,
    infers_from_calls=True,
    infers_from_bettel_cards=True,
    tries_every_move=True,
    extra_bettel_deals=4,
    catch_rate=0.04,
    trusts_beggars=True,
    others_rescue_rate=0.2,
)
