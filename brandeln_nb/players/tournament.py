"""Compares players on duplicate deals.

Each player plays each deal four times, once in each seat, so the luck of the cards cancels. A
player who is just like the opponents scores exactly nothing.
"""

import concurrent.futures
import pickle
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import BrokenExecutor, Executor
from itertools import islice, starmap
from math import ceil, sqrt
from statistics import fmean, stdev
from typing import Any, NamedTuple

from brandeln_nb.i18n import Translator
from brandeln_nb.players import seating
from brandeln_nb.players.duplicate import Chooser, Failure, Result, SeatedGame, play_out
from brandeln_nb.players.levels import as_chooser
from brandeln_nb.rules.deal import read_seed
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.ruleset import Rules, read_rules
from brandeln_nb.rules.seats import SEATS

FILLER = "beginner"  # It takes the empty seats when fewer than four players meet each other.


class Score(NamedTuple):
    """Holds a player's mean tokens a deal, its 95% interval, and the tokens of each deal."""

    mean: float
    low: float
    high: float
    tokens: tuple[float, ...]
    failures: tuple[Failure, ...]


def tournament(
    players: Mapping[str, object],
    deals: int = 100,
    *,
    against: object = "beginner",
    seed: str | int | None = 0,
    rules: str | Rules = "pierer-1857",
    executor: Executor | None = None,
    progress: bool = True,
    language: str = "en",
) -> "Standings":
    """Score each named player against three of `against`, all on the same deals.

    With `against=None` the players meet each other. Either way, each player plays each deal once
    from every seat. A move that raises or is illegal is reported, and a random one is made instead.
    An `executor` changes only the speed, as long as each move depends on nothing but its view.
    """
    if not isinstance(players, Mapping) or not players or None in players:
        raise ValueError("Give the players by name, as in {'mine': my_player, 'club': 'club'}.")
    if type(deals) is not int or deals < 2:
        raise ValueError(f"`deals` is a whole number of at least 2, not {deals!r}.")
    if isinstance(executor, type) or not (executor is None or hasattr(executor, "submit")):
        raise ValueError(
            "`executor` is a concurrent.futures executor, such as ProcessPoolExecutor(), "
            f"not {executor!r}."
        )
    if not isinstance(progress, bool):
        raise ValueError(f"`progress` is True or False, not {progress!r}.")
    translator = Translator(language=language)
    names, seed = list(players), read_seed(seed)
    choosers: dict[str | None, Chooser] = {
        name: _checked_chooser(name, like, executor) for name, like in players.items()
    }
    choosers[None] = _checked_chooser("against", FILLER if against is None else against, executor)
    seatings = seating.together(names, seed) if against is None else seating.alone(names)
    tables = seated_games(dealt(deals, seed, read_rules(rules)), seatings, translator)
    # The bar counts four games as one deal, and there are no fewer tables than seats.
    jobs = ceil(deals * max(len(names) / len(SEATS), 1)) if against is None else deals * len(names)
    with progress_bar(jobs, "deal", progress, translator) as bar:
        results = _run(tables, choosers, executor, bar.update)
    return Standings(names, results, translator)


class Standings(Mapping[str, Score]):
    """Maps each player's name to its score, with the best player first."""

    def __init__(self, names: list[str], results: Iterable[Result], translator: Translator) -> None:
        by_player: dict[str, list[Result]] = {name: [] for name in names}
        for result in sorted(results, key=lambda each: (each.deal, SEATS.index(each.seat))):
            by_player[result.player].append(result)
        scores = {name: _score(own) for name, own in by_player.items()}
        self._scores = dict(sorted(scores.items(), key=lambda named: -named[1].mean))
        self._results, self._translator = by_player, translator

    def rows(self) -> list[dict[str, Any]]:
        """Gives a plain dict for each player in each game, as `pandas.DataFrame` takes them."""
        results = (result for own in self._results.values() for result in own)
        return [each._asdict() | {"failures": len(each.failures)} for each in results]

    def __getitem__(self, name: str) -> Score:
        return self._scores[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._scores)

    def __len__(self) -> int:
        return len(self._scores)

    def __repr__(self) -> str:
        from brandeln_nb.render import standings

        return standings.as_text(self, self._translator)

    def _repr_html_(self) -> str:
        from brandeln_nb.render import standings

        return standings.as_html(self, self._translator)


def progress_bar(total: int, unit: str, shown: bool, translator: Translator) -> Any:
    from tqdm.auto import tqdm  # This is imported late, because it loads ipywidgets.

    class Bar(tqdm):  # type: ignore[misc]
        monitor_interval = 0  # The monitor is a thread, and Pyodide has none.

    desc, unit = translator.say("standings.playing"), translator.phrase(f"standings.{unit}")
    return Bar(total=total, desc=desc, unit=unit, disable=not shown)


def dealt(deals: int, seed: str, rules: Rules) -> list[Game]:
    """Deals a tournament's games. A longer tournament begins with those of a shorter one."""
    return [Game.deal(f"{seed}/{n}", SEATS[n % 4], rules) for n in range(deals)]


def seated_games(
    games: Iterable[Game], seatings: Iterable[list[seating.Seating]], translator: Translator
) -> Iterator[SeatedGame]:
    for deal, (game, tables) in enumerate(zip(games, seatings, strict=False)):
        yield from (SeatedGame(deal, names, game, translator) for names in tables)


def interval(tokens: Sequence[float]) -> tuple[float, float, float]:
    """Returns the mean, and the ends of its 95% interval by Student's t."""
    mean = fmean(tokens)
    margin = _student_t(len(tokens) - 1) * stdev(tokens) / sqrt(len(tokens))
    return mean, mean - margin, mean + margin


def _student_t(degrees: int) -> float:
    """Returns Student's t for 95%. Above four degrees, Fisher's series is within 0.3% of it."""
    if degrees <= 4:
        return (12.706, 4.303, 3.182, 2.776)[degrees - 1]
    return 1.96 + 2.372 / degrees + 2.823 / degrees**2 + 2.556 / degrees**3


def _checked_chooser(name: object, like: object, executor: Executor | None) -> Chooser:
    try:
        chooser = as_chooser(like)
    except ValueError as error:
        raise ValueError(f"{name!r}: {error}") from None
    # The class is looked up only when needed, because Pyodide has no processes.
    if executor and isinstance(executor, concurrent.futures.ProcessPoolExecutor):
        try:
            pickle.dumps(chooser)
        except Exception as error:  # Pickling may raise nearly anything.
            raise ValueError(
                f"{name!r} cannot be sent to another process ({error}). Define it with def at the "
                "top level of a module, or leave out the executor."
            ) from None
    return chooser


def _run(
    tables: Iterator[SeatedGame],
    choosers: Mapping[str | None, Chooser],
    executor: Executor | None,
    count: Callable[[], object],
) -> list[Result]:
    # A job is four games, so that sending it to another process costs less than playing it.
    batches = iter(lambda: list(islice(tables, len(SEATS))), [])
    jobs = ((batch, {n: choosers[n] for each in batch for n in each.names}) for batch in batches)
    futures = [executor.submit(play_out, *job) for job in jobs] if executor else []
    finished = (future.result() for future in futures) if executor else starmap(play_out, jobs)
    results = []
    try:
        for played in finished:
            results += played
            count()
    except BrokenExecutor as error:
        raise ValueError(
            "A worker process stopped. It may not have found a player that was defined in a "
            "notebook: put the player in a module, or leave out the executor."
        ) from error
    finally:
        for future in futures:  # An interrupt must not leave a cluster busy.
            future.cancel()
    return results


def _score(results: list[Result]) -> Score:
    by_deal = defaultdict(list)
    for result in results:
        by_deal[result.deal].append(result.tokens)
    tokens = tuple(map(fmean, by_deal.values()))
    return Score(*interval(tokens), tokens, tuple(f for each in results for f in each.failures))
