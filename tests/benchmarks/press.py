"""What a press costs in the kernel, with a fresh record and with full ones.

    python -m tests.benchmarks.press

Times are CPU time from the message to the reply, saving included. The cases take turns, so that a
busy machine slows them all alike. "Sent" is all that goes to the browser, as JSON.
"""

import gc
import json
import os
import statistics
import time
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

from brandeln_nb import Game, Lesson, Study, Table
from tests.benchmarks import records
from tests.screens.presses import Browser, send, shown, tick_on
from tests.support import play_randomly

DEALS = 12
MAIN = play_randomly(Game.deal("mozart").play("3 pass pass pass"))


def timed(widget, action, value, *neighbours):
    """The milliseconds and the bytes of one press. `neighbours` are widgets that it may redraw."""
    message = {"revision": shown(widget)["revision"], "action": action, "value": value}
    sent = []
    for each in (widget, *neighbours):
        each.comm.send = lambda data, buffers=None: sent.append(json.dumps(data))
    vars(widget).pop("send", None)
    start = time.process_time()
    widget._handle_custom_msg(message, [])
    return 1000 * (time.process_time() - start), sum(map(len, sent))


def close(*widgets):
    """A widget that stayed open would be redrawn by every later answer."""
    for widget in widgets:
        widget.close()


def moves(browser, seed):
    table = browser.show(Table(Game.deal(seed).play("3"), "NESW", open_hands=True))
    while table.game.to_move:
        if shown(table)["prompt"]:
            yield timed(table, "move", table.game.legal_moves[-1])
        else:
            send(table, "tick")
    close(table)


def counted_moves(browser, seed):
    """Alone against the computers, a move also notes whether it counts toward the costs."""
    table = browser.show(Table(Game.deal(f"alone {seed}").play("3"), players="beginner"))
    while tick_on(table) and table.game.to_move:
        yield timed(table, "move", table.game.legal_moves[-1])
    close(table)


def answers(browser, _seed):
    """Wrong answers in a lesson whose progress list is on the page too."""
    lesson = Lesson("trump-order")
    name, exercise = next(
        (name, each)
        for name, each in lesson._exercise_set.exercises.items()
        if each.fields.keys["kind"] == "winner"
    )
    quiz, listing = browser.show(lesson.exercise(name)), browser.show(lesson.progress())
    for card in set(exercise.question.cards) - {exercise.question.winning}:
        yield timed(quiz, "pick", str(card), listing)
    close(quiz, listing)


PRESSES = {"A move": moves, "A move that counts": counted_moves, "An answer": answers}


def large_study():
    study, seed = Study(MAIN), 0
    while study._root.moves < 2000:
        study, seed = study.with_line(play_randomly(MAIN.at(5 + seed % 12), seed)), seed + 1
    return study


def variations(study):
    """With the score sheet open, it tries another move at each step of the main line."""
    table = Table(study, "NESW", open_hands=True)
    send(table, "sheet", True)
    send(table, "note", [MAIN.code, "From here on, the study is saved."])
    for step in range(14, shown(table)["timeline"]["last"]):
        send(table, "line", " ".join(MAIN.moves))
        send(table, "seek", step)
        for _ in range(4):
            if shown(table)["prompt"]:
                yield timed(table, "move", table.game.legal_moves[-1])


def report(results):
    first = None
    for case, presses in results.items():
        times, sizes = zip(*presses, strict=True)
        median, mean = statistics.median(times), statistics.mean(times)
        first = first or median
        print(
            f"  {case:24} median {median:5.2f} ms ({median / first:.2f}x), mean {mean:5.2f} ms,",
            end="",
        )
        print(f" at most {max(sizes) / 1000:.1f} kB sent, {len(times)} presses")


def main():
    with TemporaryDirectory() as temporary:
        folders = {case: Path(temporary, case) for case in records.FOLDERS}
        browsers = {case: Browser() for case in folders}
        for case, folder in folders.items():
            folder.mkdir()
            records.fill(folder, records.FOLDERS[case])
        for title, presses in PRESSES.items():
            results = defaultdict(list)
            for seed in range(DEALS):
                for case, folder in folders.items():
                    os.chdir(folder)
                    gc.collect()
                    results[case] += presses(browsers[case], seed)
            print(title)
            report(results)
        os.chdir(temporary)
        print("A move beside the score sheet")
        studies = {"One line": Study(MAIN), "A study of 2,000 moves": large_study()}
        report({case: list(variations(study)) for case, study in studies.items()})
        os.chdir("/")


if __name__ == "__main__":
    main()
