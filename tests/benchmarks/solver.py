"""The time to value every opening lead of a whole deal, beside DDS, the C++ bridge solver.

    pip install -e ".[bench]"
    python -m tests.benchmarks.solver

Both get the same seven-card hands, leader and trumps, with ranks mapped so that the order of
trumps agrees. The games still differ: in bridge two play against two, and nobody must trump.
DDS is timed on the bare library call, with its input built beforehand and on one thread.
"""

import argparse
import gc
import platform
import statistics
import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from importlib.metadata import version

from brandeln_nb import Game
from brandeln_nb.rules.cards import STRENGTH, SUITS
from brandeln_nb.rules.seats import SEATS
from brandeln_nb.solver.exact import solve
from tests.benchmarks.engine import processor


def opening(seed: int, contract: str, rules: str) -> Game:
    """Forehand declares, in its longest suit, in any suit, or in Bettel."""
    game = Game.deal(seed, rules=rules)
    if contract == "Bettel":
        return game.play("bettel", "pass", "pass", "pass")
    suits = [card.suit for card in game.hands["E"]]
    trump = max(SUITS, key=suits.count) if contract == "longest suit" else SUITS[seed % 4]
    return game.play("3", "pass", "pass", "pass", trump)


def dds(game: Game) -> Callable[[], object]:
    from endplay import _dds

    deal, answer = _dds.deal(), _dds.futureTricks()
    deal.trump = SUITS.index(game.trump) if game.trump else 4
    deal.first = SEATS.index(game.to_move)
    for seat, hand in game.hands.items():
        for card in hand:
            rank = 8 + STRENGTH[game.trump][card]
            deal.remainCards[SEATS.index(seat)][SUITS.index(card.suit)] |= 1 << rank
    # No target, and the value of every card, as endplay's `solve_board` asks.
    return partial(_dds.SolveBoard, deal, -1, 3, 1, answer, 0)


def milliseconds(call: Callable[[], object]) -> float:
    """In CPU time, so that other work on the machine counts for little."""
    start = time.thread_time()
    call()
    return 1000 * (time.thread_time() - start)


def compare(deals: int, contract: str, rules: str) -> None:
    games = [opening(seed, contract, rules) for seed in range(deals)]
    ours, peer = [], []
    # Short turns in rotation: a slow spell hits both alike, and each has warm caches.
    for start in range(0, deals, 50):
        turn = games[start : start + 50]
        peer += [milliseconds(dds(game)) for game in turn]
        ours += [milliseconds(partial(solve, game)) for game in turn]
    unit, median = statistics.median(peer), statistics.median(ours)
    slow = statistics.quantiles(ours, n=20)[-1]
    print(
        f"{rules}, {contract:12}  DDS {unit:.2f} ms"
        f"  median {median:5.2f} ms = {median / unit:4.1f}x"
        f"  95th percentile {slow:5.1f} ms = {slow / unit:4.1f}x"
    )


def backup() -> None:
    tracemalloc.start()
    for seed in range(1, 1001):
        solve(opening(seed, "longest suit", "pierer-1857"))
        if seed in (100, 1000):
            gc.collect()
            held, peak = tracemalloc.get_traced_backup()
            print(f"After {seed:5,} deals: {held / 1000:.1f} kB held, peak {peak / 1000:,.0f} kB")
    tracemalloc.stop()


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the solver beside DDS.")
    parser.add_argument("--deals", type=int, default=500, help="deals for each line")
    deals = parser.parse_args().deals
    if deals < 2:
        parser.error("--deals must be at least 2")
    try:
        dds(opening(-1, "any suit", "pierer-1857"))()  # Warm up.
    except ModuleNotFoundError as error:
        raise SystemExit(f'{error}. Install the peer: pip install -e ".[bench]"') from None
    print(f"{processor()}, Python {platform.python_version()}, endplay {version('endplay')}")
    for rules in ("pierer-1857", "meyers-1905"):
        for contract in ("longest suit", "any suit"):
            compare(deals, contract, rules)
    compare(deals, "Bettel", "pierer-1857")
    backup()


if __name__ == "__main__":
    main()
