"""Progress files as they stand after a year's use, for the benchmarks of a press."""

import time
from dataclasses import replace
from functools import cache
from pathlib import Path

from brandeln_nb import Game, Match
from brandeln_nb.coach.cost import Cost
from brandeln_nb.progress.changes import (
    CostsFound,
    DealFinished,
    DealSaved,
    GameSaved,
    LearnerOpened,
    MoveMade,
)
from brandeln_nb.progress.folder import FILE_NAME
from brandeln_nb.progress.keeper import RecordKeeper
from brandeln_nb.progress.record import Attempts, Record
from brandeln_nb.progress.roster import new_id
from brandeln_nb.progress.saved import FirstPlay, SavedDeal, SavedGame, SavedStudy
from brandeln_nb.rules.match import match_to_data
from tests.support import play_randomly

# The number of learners in the folder who have each played 1,000 deals and given 3,000 answers.
FOLDERS = {"A fresh record": 0, "A full record": 1, "30 full records": 30}


@cache
def full_record():
    record, now = Record(), time.time()
    for n in range(1000):
        game = play_randomly(Game.deal(n), n)
        study, game_id = SavedStudy(game.code), new_id(str(n))
        saved = SavedGame(study, int(now), "", game.code, "S", False, FirstPlay(game.code, "S", 0))
        match = match_to_data(Match.start(n))
        deal = SavedDeal(study, game.code, 9, match, "club", game.code if n % 2 else None, game_id)
        start = game.at(0).code
        changes = (
            GameSaved(game_id, saved),
            DealSaved(f"S:pierer-1857:{game_id}", deal),
            MoveMade(start, game, len(game.moves) - 1, was_a_choice=bool(n % 2)),
            DealFinished(start, game.code),
            CostsFound(start, (Cost("bidding"), *[Cost("defending", 0.5, "cover")] * 4)),
        )
        for change in changes:
            record = change.to_record(record, now - 1000 + n)
    attempts = Attempts(("AS",), ("9H", "JH"), 2, 1, int(now))
    return replace(record, answers={f"{n:05}": attempts for n in range(3000)})


def fill(folder: Path, learners: int):
    """Writes the folder's progress file."""
    (folder / FILE_NAME).unlink(missing_ok=True)
    keeper = RecordKeeper(folder)
    names = [f"Pupil {n:02}" if learners > 1 else "" for n in range(learners)]
    records = (replace(full_record(), id=new_id(name), name=name) for name in names)
    keeper.apply(LearnerOpened(record, {}) for record in records)
    keeper.save()
