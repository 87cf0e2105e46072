"""Whether the cost of a choice tells better players from worse, and how long a press waits for it.

    python -m tests.benchmarks.cost ranking pieces

In `ranking`, each level plays South's cards of the same deals against three `beginner` players.
"""

import argparse
import os
import statistics
import time
from tempfile import TemporaryDirectory

from brandeln_nb import Game, Table, player
from brandeln_nb.coach.cost import cost_of
from brandeln_nb.coach.ideas.fitting import is_choice
from brandeln_nb.progress.trend import RECENT_DEALS, mean_cost
from tests.benchmarks.press import timed
from tests.screens.presses import Browser, send, shown, tick_on

LEVELS = ("random", "beginner", "club")


def dealt(seed, n):
    return Game.deal(f"{seed} {n}", dealer="NESW"[n % 4])


def costs_by_level(game, seed):
    """The coach keeps only its last views, so the levels that reach one are judged together."""
    made = {}
    for level in LEVELS:
        line, south = game, player(level, seed)
        while line.to_move:
            view = line.view(line.to_move)
            chooses = view.seat == "S" and is_choice(view)
            if line.board.made is not None:  # No later move is a choice.
                break
            move = (south if view.seat == "S" else player("beginner")).choose(view)
            if chooses:
                made.setdefault(view, {})[level] = move
            line = line.play(move)
    costs = {level: [] for level in LEVELS}
    for view, moves in made.items():
        for level, move in moves.items():
            costs[level].append(cost_of(view, move))
    return costs


def is_in_order(deals):
    random, beginner, club = (mean_cost([deal[level] for deal in deals]) for level in LEVELS)
    return random > beginner > club


def ranking(options):
    runs = []
    for run in range(options.runs):
        seed = f"{options.seed} {run}"
        deals = [costs_by_level(dealt(seed, n), seed) for n in range(options.deals)]
        runs.append(deals)
        own = {level: [deal[level] for deal in deals] for level in LEVELS}
        means = (f"{k} {mean_cost(v):.3f} ({sum(map(len, v))} choices)" for k, v in own.items())
        verdict = "in order" if is_in_order(deals) else "NOT in order"
        print(
            f"Run {run + 1}: {', '.join(means)}: {verdict}, {time.process_time():.0f} s", flush=True
        )
    for size in options.deals, RECENT_DEALS, 10:
        parts = [run[n : n + size] for run in runs for n in range(0, len(run) - size + 1, size)]
        print(f"Over {size} deals, {sum(map(is_in_order, parts))} of {len(parts)} are in order.")


def pieces(options):
    """Times each tick of My games, after 20 deals that `beginner` has pressed."""
    with TemporaryDirectory() as folder:
        os.chdir(folder)
        browser, ticks = Browser(), []
        for n in range(20):
            table = browser.show(Table(dealt(options.seed, n), players="beginner"))
            send(table, "skip")
            while tick_on(table) and table.game.to_move:
                send(table, "move", player("beginner").choose(table.game.view("S")))
            table.close()
        send(table := browser.show(Table()), "games")
        while shown(table)["tick"] is not None:
            ticks.append(timed(table, "tick", None)[0])
        os.chdir("/")
    median, high = statistics.median(ticks), statistics.quantiles(ticks, n=20)[-1]
    print(f"{len(ticks)} ticks in {sum(ticks) / 1000:.1f} s: median {median:.0f} ms,", end=" ")
    print(f"95% within {high:.0f} ms, the longest {max(ticks):.0f} ms")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="+", choices=("ranking", "pieces"))
    parser.add_argument("--runs", type=int, default=10)
    parser.add_argument("--deals", type=int, default=150)
    parser.add_argument("--seed", default="cost")
    options = parser.parse_args()
    for part in options.parts:
        {"ranking": ranking, "pieces": pieces}[part](options)
