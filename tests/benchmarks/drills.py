"""Checks the bank of the drills of judgement: its marking, its mix, and the time for a question.

python -m tests.benchmarks.drills                    # everything, in about a quarter of an hour
python -m tests.benchmarks.drills bidding mix speed  # some parts
"""

import argparse
import os
import statistics
import tempfile
import time
from collections import Counter
from functools import partial
from random import Random

from brandeln_nb import Game, player
from brandeln_nb.course.lesson import LessonScreens
from brandeln_nb.exercises.bank.entries import LEVELS, TOPICS, Entry, bank
from brandeln_nb.exercises.bank.making import coach_with, fools_beginner, kind_of
from brandeln_nb.exercises.decision import Decision

SEED = "agreement"  # The bank was made with another.


def agreement(topic, questions=200):
    """A question agrees only if the review, with ten times its sampling, marks every move alike."""
    agreed = 0
    for n, entry in enumerate(Random(SEED).sample(bank(topic), questions), 1):
        asked = entry.decision
        again = Decision.judged(asked.game, coach_with(10, asked.view, SEED))
        if again.accepted == asked.accepted:
            agreed += 1
        else:
            print(f"  was {entry.line}\n  now {Entry.of(again, entry.level).line}")
        if n % 20 == 0:
            print(f"{topic}: {agreed} of {n} agree", flush=True)


def mix(deals=200):
    for topic in TOPICS:
        decisions = [entry.decision for entry in bank(topic)]
        kinds = Counter(kind_of(each.view, each.best) for each in decisions)
        hardest = [entry.decision for entry in bank(topic) if entry.level == LEVELS]
        print(f"{topic}: {dict(kinds)}, {len({each.case for each in decisions})} ideas")
        print(
            f"  beginner misses {sum(map(fools_beginner, hardest))} of the {len(hardest)} hardest"
        )
    club, calls = player("club"), Counter()
    for n in range(deals):
        game = Game.deal(f"{SEED}/{n}", "NESW"[n % 4])
        while game.phase == "auction":
            view = game.view(game.to_move)
            game = game.play(call := club.choose(view))
            calls[kind_of(view, call)] += 1
    print(f"The calls of four clubs in {deals} deals: {dict(calls)}")


def speed(questions=200):
    """Times the press of "Next question" until the scene is ready to be sent."""
    os.chdir(tempfile.mkdtemp())
    for topic in TOPICS:
        screen, times = LessonScreens("card-play").drill(topic, SEED), []
        for _ in range(questions):
            revision, start = screen.display()["_shown"]["revision"], time.process_time()
            screen.receive({"action": "next", "revision": revision})
            times.append(1000 * (time.process_time() - start))
        print(f"{topic}: median {statistics.median(times):.0f} ms, longest {max(times):.0f} ms")


PARTS = {topic: partial(agreement, topic) for topic in TOPICS} | {"mix": mix, "speed": speed}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(PARTS), help=", ".join(PARTS))
    for part in parser.parse_args().parts:
        PARTS[part]()
