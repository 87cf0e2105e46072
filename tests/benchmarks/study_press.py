"""A press at a table whose study has 2,000 moves, beside one in a fresh deal.

    python -m tests.benchmarks.study_press

Times are CPU time in the kernel, from the message to the new scene, with the score sheet open and
the deal being saved. Both tables step through the same line, and try a variation at each step.
"""

import os
import statistics
import time
from tempfile import TemporaryDirectory

from brandeln_nb import Game, Study, Table
from tests.screens.presses import send, shown
from tests.support import play_randomly

MAIN = play_randomly(Game.deal("mozart").play("3 pass pass pass"))


def large():
    study, seed = Study(MAIN), 0
    while len({line.moves[:n] for line in study.lines for n in range(1, 34)}) < 2000:
        study = study.with_line(play_randomly(MAIN.at(5 + seed % 12), seed))
        seed += 1
    return study


def timed(table, action, value):
    message = {"revision": shown(table)["revision"], "action": action, "value": value}
    start = time.process_time()
    table._handle_custom_msg(message, [])
    return 1000 * (time.process_time() - start)


def presses(study):
    with TemporaryDirectory() as folder:
        os.chdir(folder)
        table, times = Table(study, "NESW", open_hands=True), {"step": [], "move": []}
        send(table, "sheet", True)
        send(table, "note", [MAIN.code, "Kept from here on."])
        for step in range(14, shown(table)["timeline"]["last"]):
            send(table, "line", " ".join(MAIN.moves))
            times["step"].append(timed(table, "seek", step))
            for _ in range(4):
                if shown(table)["prompt"]:
                    times["move"].append(timed(table, "move", table.game.legal_moves[-1]))
        os.chdir("/")
    return times


if __name__ == "__main__":
    runs = [[presses(study) for study in (Study(MAIN), large())] for _ in range(3)]
    for kind in ("step", "move"):
        fresh, big = (statistics.median(t for run in runs for t in run[n][kind]) for n in range(2))
        print(f"A {kind}: {big:.1f} ms in the study, {fresh:.1f} ms fresh: {big / fresh:.2f}x")
