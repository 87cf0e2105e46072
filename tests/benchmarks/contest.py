"""How long `brandeln tournament` takes as the class grows, beside the same games in one process.

python -m tests.benchmarks.contest            # 30 and 300 players
python -m tests.benchmarks.contest 30 60
"""

import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from brandeln_nb import tournament

DEALS = 100
PLAYER = "from brandeln_nb import player\n\nchoose = player('beginner').choose\n"


def command(size):
    """Gives the seconds by the clock, and the most processes and megabytes that were seen."""
    with TemporaryDirectory() as folder:
        for n in range(size):
            Path(folder, f"player_{n}.py").write_text(PLAYER, "utf-8")
        words = [sys.executable, "-m", "brandeln_nb", "tournament", folder, f"--deals={DEALS}"]
        start, processes, memory = time.perf_counter(), 0, 0
        run = psutil.Popen([*words, "--jobs=2"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        while True:
            with suppress(psutil.NoSuchProcess):
                alive = [run, *run.children(recursive=True)]
                processes = max(processes, len(alive))
                memory = max(memory, sum(each.memory_full_info().pss for each in alive))
            with suppress(subprocess.TimeoutExpired):
                standings, _ = run.communicate(timeout=1)
                break
    assert [line.split()[-1] for line in standings.splitlines()[2:]] == [b"0"] * size, standings
    return time.perf_counter() - start, processes, memory / 1e6


def in_one_process(size):
    start = time.perf_counter()
    players = {f"player_{n}": "beginner" for n in range(size)}
    tournament(players, DEALS, against=None, progress=False)
    return time.perf_counter() - start


def main(sizes):
    for size in sizes:
        (seconds, processes, memory), plain = command(size), in_one_process(size)
        print(
            f"{size} players: {seconds:.0f} s, {seconds / size:.2f} s a player, at most {processes}"
            f" processes and {memory:.0f} MB; in one process {plain:.0f} s",
            flush=True,
        )


if __name__ == "__main__":
    main([int(size) for size in sys.argv[1:]] or [30, 300])
