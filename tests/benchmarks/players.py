"""The players' strength on duplicate deals, the time that they and the coach take, and memory.

    python -m tests.benchmarks.players             # everything, in about half an hour
    python -m tests.benchmarks.players club coach  # some parts

Times are CPU time, so that other work on the machine counts for little.
"""

import argparse
import gc
import platform
import resource
import statistics
import sys
import time
from array import array
from collections import Counter, defaultdict
from concurrent.futures import Executor, Future
from functools import lru_cache
from itertools import count

from brandeln_nb import Game, Rules, player
from brandeln_nb.coach.advice import decisions, judge
from brandeln_nb.coach.summary import summary
from brandeln_nb.players.styles import EXPERT
from brandeln_nb.players.thinking import Thinker
from brandeln_nb.players.tournament import dealt, interval, tournament
from tests.benchmarks.engine import processor

SEED = "rungs"  # Tune on other deals, or these will flatter the change.
DEALS = 400


class Timed:
    """A level that notes how long it thinks. Once the result is settled, it saves the time."""

    def __init__(self, level):
        self.level, self.seconds = level, defaultdict(lambda: array("d"))

    def choose(self, view):
        if len(view.legal_moves) == 1 or view.board.made is not None:
            return view.legal_moves[0]
        start = time.process_time()
        move = player(self.level).choose(view)
        self.seconds[view.phase].append(time.process_time() - start)
        return move

    def report(self):
        for phase, seconds in self.seconds.items():
            spread(f"{self.level}, {phase}", seconds)


class Seer(Thinker):
    """The expert's way of thinking, given the true deal as its only sample."""

    def __init__(self, view, game):
        super().__init__(view, EXPERT._replace(rescue_rate=0), seed=0)
        self.hands = game.play(*view.moves).hands

    def _sample_deals(self):
        yield 1.0, {seat: list(hand) for seat, hand in self.hands.items()}

    def _is_worth_trying(self, call):
        return True


def seer(deals):
    """A tournament plays its deals in order, so its progress tells which one is on the table."""
    games = dealt(deals, SEED, Rules())

    def choose(view):
        return Seer(view, games[0]).choose()

    return contest("all hands seen", choose, "beginner", deals, lambda done, total: games.pop(0))


def spread(name, seconds):
    slow = (
        statistics.quantiles(seconds, n=20, method="inclusive")[-1] if seconds[1:] else seconds[0]
    )
    print(
        f"  {name}: {len(seconds):,} timed, median {statistics.median(seconds):.3f} s,"
        f" 95th percentile {slow:.3f} s, longest {max(seconds):.3f} s"
    )


def show(name, tokens):
    mean, low, _ = interval(tokens)
    print(f"{name}: {mean:+.2f} ± {mean - low:.2f} tokens a deal, {len(tokens):,} duplicate deals")


def contest(name, tested, against, deals, after_deal=lambda done, total: None):
    done = count(1)

    class OneByOne(Executor):
        def submit(self, play, *deal):
            future = Future()
            future.set_result(play(*deal))
            print(f"{name}: {(n := next(done))} of {deals}", end="\r", file=sys.stderr)
            after_deal(n, deals)
            return future

    # The four plays of a deal often pass through the same views.
    opponent = lru_cache(maxsize=128)(Timed(against).choose)
    options = {"against": opponent, "seed": SEED, "executor": OneByOne(), "progress": False}
    score = tournament({name: tested}, deals, **options)[name]
    assert not score.failures, score.failures[0]
    show(f"{name} against {against}", score.tokens)
    return score.tokens


def beginner(deals=DEALS):
    contest("beginner", "beginner", "random", deals)


def club(deals=DEALS):
    def backup(done, total):
        if done in (125, 250, total):
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss  # In kB, on Linux.
            gc.collect()
            held = sys.getallocatedblocks()
            print(f"  after {4 * done:,} deals played: {held:,} objects held, peak {peak:,} kB")

    timed = Timed("club")
    contest("club", timed, "beginner", deals, backup)
    timed.report()


def expert(deals=DEALS // 2):
    timed = Timed("expert")
    tokens = contest("expert", timed, "beginner", deals)
    timed.report()
    ceiling = seer(deals)
    show("  the gap", [seen - own for seen, own in zip(ceiling, tokens, strict=True)])


def duel(deals=DEALS):
    contest("expert", Timed("expert"), "club", deals)


def coach(deals=60):
    """Reviews South, a beginner among beginners."""
    reviews, moves, grades = [], [], Counter()
    for seed in range(deals):
        game = Game.deal(seed, "NESW"[seed % 4])
        while game.to_move:
            game = game.play(player("beginner").choose(game.view(game.to_move)))
        start, judged = time.process_time(), []
        for n in decisions(game, "S"):
            before = time.process_time()
            judged.append(judge(game, n))
            grades[judged[-1].grade] += 1
            moves.append(time.process_time() - before)
        summary(game, judged, ["S"])
        reviews.append(time.process_time() - start)
    print(f"The coach's grades: {dict(grades)}")
    spread("one move", moves)
    spread("a whole review", reviews)


def main():
    global SEED
    parts = {part.__name__: part for part in (club, beginner, coach, expert, duel)}
    parser = argparse.ArgumentParser(description="Measure the players and the coach.")
    parser.add_argument("parts", nargs="*", help=f"any of: {', '.join(parts)}")
    parser.add_argument("--deals", type=int, help="deals for each part")
    parser.add_argument("--seed", default=SEED, help="for other deals")
    arguments = parser.parse_args()
    SEED = arguments.seed
    if set(arguments.parts) - set(parts):
        parser.error(f"the parts are {', '.join(parts)}")
    if arguments.deals is not None and arguments.deals < 2:
        parser.error("--deals must be at least 2")
    print(f"{processor()}, Python {platform.python_version()}")
    for name in arguments.parts or parts:
        parts[name](*[arguments.deals] if arguments.deals else [])


if __name__ == "__main__":
    main()
