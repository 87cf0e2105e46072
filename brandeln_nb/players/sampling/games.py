"""Whole games that fit a view, for players that people write themselves."""

from random import Random

from brandeln_nb.players.sampling.deals import Deals
from brandeln_nb.rules.deal import read_seed
from brandeln_nb.rules.game import Game, with_hands
from brandeln_nb.rules.view import View

MOST_GAMES = 1_000_000


def sample_games(view: View, n: int, seed: str | int | None = None) -> tuple[Game, ...]:
    """Gives `n` games that look just like this view from its seat.

    Every placing of the hidden cards that leaves all plays so far legal is equally likely, whatever
    was bid. Each game is drawn afresh, so the same one may come twice.
    """
    if not isinstance(view, View):
        raise ValueError(
            f"Games are sampled for a view, not a {type(view).__name__}. Pass game.view(seat)."
        )
    if type(n) is not int or not 0 <= n <= MOST_GAMES:
        raise ValueError(f"`n` is a whole number from 0 to {MOST_GAMES:,}, not {n!r}.")
    deals, chance = Deals(view), Random(read_seed(seed))
    # Of all its methods, only `random` gives the same numbers in every Python release.
    drawn = (deals[int(chance.random() * len(deals))] for _ in range(n))
    return tuple(with_hands(view.board, hands) for hands in drawn)
