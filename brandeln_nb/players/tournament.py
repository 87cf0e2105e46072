"""Compares players on duplicate deals.

Each deal is played four times, with the player once in each seat against three opponents, so the
luck of the cards cancels: a player who is just like the opponents scores exactly nothing.
"""

import concurrent.futures
import pickle
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import BrokenExecutor, Executor
from math import sqrt
from statistics import fmean, stdev
from typing import Any, NamedTuple

from brandeln_nb.i18n import Translator
from brandeln_nb.i18n.errors import error_message
from brandeln_nb.players.levels import as_chooser, player
from brandeln_nb.rules.deal import read_seed
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.ruleset import Rules, read_rules
from brandeln_nb.rules.seats import SEATS
from brandeln_nb.rules.view import View

Chooser = Callable[[View], Any]


class Failure(NamedTuple):
    """Records a move that raised or was illegal. `code` is the position before it."""

    code: str
    error: str


class Score(NamedTuple):
    """Holds a player's mean tokens a deal, its 95% interval, and the tokens of each deal."""

    mean: float
    low: float
    high: float
    tokens: tuple[float, ...]
    failures: tuple[Failure, ...]


_Result = tuple[float, list[Failure]]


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

    Each deal is played four times, with the player once in each seat. A move that raises or is
    illegal is reported, and a random one is made instead. An `executor` changes only the speed, as
    long as each player's move depends on nothing but its view.
    """
    if not isinstance(players, Mapping) or not players:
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
    choosers = {name: _checked_chooser(name, like, executor) for name, like in players.items()}
    opponent = _checked_chooser("against", against, executor)
    games = dealt(deals, read_seed(seed), read_rules(rules))
    jobs = [(each, opponent, game, translator) for game in games for each in choosers.values()]
    with _progress_bar(len(jobs), progress, translator) as bar:
        results = _run(jobs, executor, bar.update)
    scores = {name: _score(results[i :: len(choosers)]) for i, name in enumerate(choosers)}
    return Standings(scores, translator)


class Standings(Mapping[str, Score]):
    """Maps each player's name to its score, with the best player first."""

    def __init__(self, scores: Mapping[str, Score], translator: Translator) -> None:
        self._scores = dict(sorted(scores.items(), key=lambda named: -named[1].mean))
        self._translator = translator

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


def _progress_bar(total: int, shown: bool, translator: Translator) -> Any:
    from tqdm.auto import tqdm  # This is imported late, because it loads ipywidgets.

    class Bar(tqdm):  # type: ignore[misc]
        monitor_interval = 0  # The monitor is a thread, and Pyodide has none.

    desc, unit = translator.say("standings.playing"), translator.phrase("standings.unit")
    return Bar(total=total, desc=desc, unit=unit, disable=not shown)


def dealt(deals: int, seed: str, rules: Rules) -> list[Game]:
    """Deals a tournament's games. A longer tournament begins with those of a shorter one."""
    return [Game.deal(f"{seed}/{n}", SEATS[n % 4], rules) for n in range(deals)]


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
    jobs: list[tuple[Chooser, Chooser, Game, Translator]],
    executor: Executor | None,
    count: Callable[[], object],
) -> list[_Result]:
    futures = [executor.submit(_play_in_each_seat, *job) for job in jobs] if executor else []
    results = []
    try:
        for n, job in enumerate(jobs):
            results.append(futures[n].result() if futures else _play_in_each_seat(*job))
            count()
    except BrokenExecutor as error:
        raise ValueError(
            "A worker process stopped. It may not have found a player that was defined in a "
            "notebook: put the player in a module, or leave out the executor."
        ) from error
    finally:
        for future in futures[len(results) :]:  # An interrupt must not leave a cluster busy.
            future.cancel()
    return results


def _play_in_each_seat(
    chooser: Chooser, opponent: Chooser, start: Game, translator: Translator
) -> _Result:
    tokens, failures = 0, []
    for seat in SEATS:
        game = start
        while mover := game.to_move:
            view = game.view(mover)
            try:
                game = game.play((chooser if mover is seat else opponent)(view))
            except (Exception, SystemExit) as error:  # A pupil's player may raise anything.
                message = f"{type(error).__name__}: {error_message(error, translator)}"
                whose = "" if mover is seat else translator.say("standings.opponent") + " "
                failures.append(Failure(game.code, whose + message))
                # With the beginner's move, a player that always fails would score like one.
                game = game.play(player("random").choose(view))
        assert game.payouts
        tokens += game.payouts[seat]
    return tokens / len(SEATS), failures


def _score(results: list[_Result]) -> Score:
    tokens = tuple(mean for mean, _ in results)
    return Score(*interval(tokens), tokens, tuple(f for _, failed in results for f in failed))
