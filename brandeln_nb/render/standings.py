"""A tournament with a progress bar, and its result as a table and a chart."""

from collections.abc import Iterator, Mapping
from concurrent.futures import Executor
from html import escape

from tqdm.auto import tqdm

from brandeln_nb.i18n import Translator
from brandeln_nb.players import tournament as duplicate
from brandeln_nb.players.tournament import Score
from brandeln_nb.render import grid
from brandeln_nb.render.charts import Bar, bar_chart, signed
from brandeln_nb.rules.ruleset import Rules

ERRORS_SHOWN = 3
LONGEST_ERROR = 300


class _ProgressBar(tqdm):  # type: ignore[misc]
    monitor_interval = 0  # The monitor is a thread, and Pyodide has none.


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
    illegal is reported, and a random one is made instead. An `executor` changes only the speed.
    """
    if not isinstance(progress, bool):
        raise ValueError(f"`progress` is True or False, not {progress!r}.")
    translator = Translator(language=language)
    with _ProgressBar(
        desc=translator.say("standings.playing"),
        unit=translator.phrase("standings.unit"),
        disable=not progress,
    ) as bar:

        def advance(done: int, total: int) -> None:
            if done == 1:
                bar.reset(total)
            bar.update()

        scores = duplicate.tournament(
            players,
            deals,
            against=against,
            seed=seed,
            rules=rules,
            executor=executor,
            progress=advance,
        )
    return Standings(scores, translator)


class Standings(Mapping[str, Score]):
    """Each player's score by name, the best first."""

    def __init__(self, scores: Mapping[str, Score], translator: Translator) -> None:
        self._scores = dict(sorted(scores.items(), key=lambda fields: -fields[1].mean))
        self._translator = translator

    def __getitem__(self, name: str) -> Score:
        return self._scores[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._scores)

    def __len__(self) -> int:
        return len(self._scores)

    def __repr__(self) -> str:
        lines = [grid.as_text(*self._table())]
        for heading, errors in self._failures():
            lines += ["", heading, *(f"  {error}\n    {call}" for error, call in errors.items())]
        return "\n".join(lines)

    def _repr_html_(self) -> str:
        caption, rows = self._table()
        title = self._translator.say("standings.tokens")
        description = "; ".join(f"{name}: {mean} ({span})" for name, mean, span, _ in rows[1:])
        bars = [Bar(str(name), s.mean, (s.low, s.high)) for name, s in self.items()]
        chart = bar_chart(
            bars, title, f"{title}. {description}.", sideways=True, number=self._translator.number
        )
        parts = [
            grid.as_html(caption, rows),
            f'<p style="margin-top:.6em">{chart}</p>',
        ]
        for heading, errors in self._failures():
            items = (f"<li>{escape(e)}<br><code>{escape(c)}</code></li>" for e, c in errors.items())
            parts.append(f"<p><b>{escape(heading)}</b></p><ul>{''.join(items)}</ul>")
        # JupyterLab would read the text between two dollar signs as mathematics.
        return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(parts)}</div>'

    def _table(self) -> tuple[str, grid.Rows]:
        translator = self._translator
        rows = [
            [translator.say(f"standings.{h}") for h in ("player", "tokens", "interval", "failed")]
        ]
        for name, score in self.items():
            mean, low, high = (
                translator.number(signed(n, 2)) for n in (score.mean, score.low, score.high)
            )
            span = translator.phrase("standings.between", low=low, high=high)
            rows.append([str(name), mean, span, str(len(score.failures))])
        deals = len(next(iter(self.values())).tokens)
        return translator.say("standings.caption", n=deals), rows

    def _failures(self) -> Iterator[tuple[str, dict[str, str]]]:
        """For each player that failed: its first few different errors, and where each arose."""
        for name, score in self.items():
            errors: dict[str, str] = {}
            for code, error in score.failures:
                if len(errors) < ERRORS_SHOWN:
                    errors.setdefault(error[:LONGEST_ERROR], f'Game.from_code("{code}")')
            if errors:
                n = len(score.failures)
                yield self._translator.phrase("standings.failures", name=name, n=n), errors
