"""Bettel, and today's `club` against that of an earlier release.

git archive --prefix=old/ 247d7e0 | tar x
python -m tests.benchmarks.bettel old           # everything
python -m tests.benchmarks.bettel old defence   # some parts
"""

import argparse
import importlib
import sys
from functools import lru_cache
from itertools import count, islice
from pathlib import Path
from statistics import fmean
from types import SimpleNamespace

from brandeln_nb import Game, player
from brandeln_nb.players.tournament import interval
from tests.benchmarks.players import show

SEED = "beggars"  # Tune on other deals, or these will flatter the change.


def load(folder):
    """The package in another folder. Its modules have the same names as ours, so swap them."""

    def unload():
        names = [name for name in sys.modules if name.split(".")[0] == "brandeln_nb"]
        return {name: sys.modules.pop(name) for name in names}

    ours = unload()
    sys.path.insert(0, str(folder))
    module = importlib.import_module("brandeln_nb")
    package = SimpleNamespace(Game=module.Game, player=module.player)  # These load lazily.
    sys.path.pop(0)
    unload()
    sys.modules.update(ours)
    return package


def club_of(package):
    """A release's `club`, as a function of a deal's seed, its dealer and the moves so far."""

    @lru_cache(maxsize=256)  # The plays of one deal often pass through the same positions.
    def choose(seed, dealer, moves):
        game = package.Game.deal(seed, dealer).play(*moves)
        return str(package.player("club").choose(game.view(game.to_move)))

    return choose


@lru_cache(maxsize=256)
def new(seed, dealer, moves):
    game = Game.deal(seed, dealer).play(*moves)
    return str(player("club").choose(game.view(game.to_move)))


def played(n, seats, moves=(), until=lambda game: False):
    """Deal `n`, played on from some moves until its result is settled."""
    seed, dealer = f"{SEED}/{n}", "NESW"[n % 4]
    game = Game.deal(seed, dealer).play(*moves)
    while game.to_move and not until(game):
        if len(game.legal_moves) == 1 or game.board.made is not None:
            game = game.play(game.legal_moves[0])
        else:
            game = game.play(seats[game.to_move](seed, dealer, tuple(map(str, game.moves))))
    return game


def four(chooser):
    return dict.fromkeys("NESW", chooser)


def defence(old, deals=500):
    """The old `club` bids and begs. Only the defenders change."""
    auctions = ((n, played(n, four(old), until=lambda g: g.phase != "auction")) for n in count())
    bettels = list(islice(((n, game) for n, game in auctions if game.bid == "bettel"), deals))
    print(f"Four old clubs bid {deals} Bettels in {bettels[-1][0] + 1} deals")
    made = {}
    for name, defender in (("old", old), ("new", new)):
        games = [played(n, four(defender) | {g.declarer: old}, g.moves) for n, g in bettels]
        made[name] = [100 * game.board.made for game in games]
        print(f"  made against three {name} clubs: {fmean(made[name]):.1f}%")
    mean, low, _ = interval([a - b for a, b in zip(made["old"], made["new"], strict=True)])
    print(f"  fewer by {mean:.1f} ± {mean - low:.1f} points")


def duel(old, deals=300):
    tokens = [
        fmean(played(n, four(old) | {seat: new}).payouts[seat] for seat in "NESW")
        for n in range(deals)
    ]
    show("The new club against three old ones", tokens)


def main():
    parts = {part.__name__: part for part in (defence, duel)}
    parser = argparse.ArgumentParser(description="Measure `club` against an earlier release's.")
    parser.add_argument("folder", type=Path, help="the folder that holds the old brandeln_nb")
    parser.add_argument("parts", nargs="*", help=f"any of: {', '.join(parts)}")
    parser.add_argument("--deals", type=int, help="deals for each part")
    arguments = parser.parse_args()
    if not (arguments.folder / "brandeln_nb").is_dir():
        parser.error(f"{arguments.folder} holds no brandeln_nb")
    if set(arguments.parts) - set(parts):
        parser.error(f"the parts are {', '.join(parts)}")
    if arguments.deals is not None and arguments.deals < 2:
        parser.error("--deals must be at least 2")
    old = club_of(load(arguments.folder))
    for name in arguments.parts or parts:
        parts[name](old, *[arguments.deals] if arguments.deals else [])


if __name__ == "__main__":
    main()
