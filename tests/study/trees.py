"""Studies of any size, for tests and benchmarks."""

import random

from brandeln_nb import Game, Study
from brandeln_nb.study import editing
from tests.support import play_randomly


def grown(moves, note=""):
    """Exactly so many moves, in lines that branch anywhere. Each line has the note at its fork."""
    chance = random.Random(0)
    lines = [Game.deal("study")]
    study = Study(lines[0])
    while (left := moves - study._root.moves) > 0:
        line = chance.choice(lines)
        fork = line.at(chance.randint(0, len(line.moves)))
        lines.append(play_randomly(fork, chance.random(), left))
        study = editing.with_note_in(study.with_line(lines[-1]), fork, note, "en")
    return study
