"""Plays the tournament of a folder of players, with few processes alive at once.

A class meets at new tables for every deal, and starting four processes for each game would be slow.
So all games are begun together, and the players take turns: each makes all the moves that are
waiting for it, and its process then ends. About 25 turns finish every game, in a class of any size.
"""

import csv
import io
from collections import deque
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Event
from typing import Any

from brandeln_nb.classroom.contest.entry import Entry
from brandeln_nb.classroom.report.report_text import escape_formula
from brandeln_nb.i18n.errors import input_error
from brandeln_nb.players.duplicate import Chooser, Result, SeatedGame
from brandeln_nb.players.levels import player
from brandeln_nb.players.tournament import FILLER
from brandeln_nb.rules.board import PLAY
from brandeln_nb.rules.cards import PACK


def player_files(folder: Path) -> dict[str, Path]:
    """Gives each player's name with its file. Editors and macOS leave hidden copies behind."""
    if not folder.is_dir():
        raise input_error("contest.no_folder", folder=folder)
    found = (each for each in sorted(folder.absolute().iterdir()) if each.suffix.lower() == ".py")
    files = {path.stem: path for path in found if not path.name.startswith(".")}
    if not files:
        raise input_error("contest.no_players", folder=folder)
    return files


def play(
    tables: Iterable[SeatedGame],
    entries: Mapping[str, Entry],
    jobs: int,
    count: Callable[[int], None],
) -> list[Result]:
    """Plays all the games. It calls `count` with the number of cards just played or thrown in."""
    waiting: dict[str, deque[SeatedGame]] = {name: deque() for name in entries}
    results: list[Result] = []
    filler, stopped = player(FILLER), Event()

    def move(table: SeatedGame, chooser: Chooser) -> None:
        if table.game.phase is PLAY:
            count(1)
        table.move(chooser)

    def queue_for_next_player(table: SeatedGame) -> None:
        while table.game.to_move:
            if table.mover is not None:
                waiting[table.mover].append(table)
                return
            move(table, filler)
        count(0 if table.game.bid else len(PACK))
        results.extend(list(table.results()))

    def take_turn(name: str) -> None:
        try:
            while waiting[name] and not stopped.is_set():
                table = waiting[name].popleft()
                move(table, entries[name])
                queue_for_next_player(table)
        finally:
            entries[name].stop()

    for table in tables:
        queue_for_next_player(table)
    with ThreadPoolExecutor(jobs) as pool:
        try:
            while any(waiting.values()):
                list(pool.map(take_turn, waiting))
        finally:
            stopped.set()
    return results


def as_csv(rows: list[dict[str, Any]]) -> bytes:
    """Writes a byte-order mark, so that Excel reads the names rightly. pandas skips it."""
    file = io.StringIO()
    writer = csv.DictWriter(file, rows[0])
    writer.writeheader()
    writer.writerows(row | {"player": escape_formula(row["player"])} for row in rows)
    return file.getvalue().encode("utf-8-sig", errors="replace")
