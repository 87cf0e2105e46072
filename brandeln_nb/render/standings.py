"""A tournament's result as a table and a chart."""

from collections.abc import Iterator, Mapping
from html import escape

from brandeln_nb.i18n import Translator
from brandeln_nb.players.tournament import Score
from brandeln_nb.render import grid
from brandeln_nb.render.charts import Bar, bar_chart, signed

ERRORS_SHOWN = 3
LONGEST_ERROR = 300
Scores = Mapping[str, Score]


def as_text(scores: Scores, translator: Translator) -> str:
    lines = [grid.as_text(*_table(scores, translator))]
    for heading, errors in _failures(scores, translator):
        lines += ["", heading, *(f"  {error}\n    {call}" for error, call in errors.items())]
    return "\n".join(lines)


def as_html(scores: Scores, translator: Translator) -> str:
    caption, rows = _table(scores, translator)
    title = translator.say("standings.tokens")
    description = "; ".join(f"{name}: {mean} ({span})" for name, mean, span, _ in rows[1:])
    bars = [Bar(str(name), s.mean, (s.low, s.high)) for name, s in scores.items()]
    chart = bar_chart(
        bars, title, f"{title}. {description}.", sideways=True, number=translator.number
    )
    parts = [grid.as_html(caption, rows), f'<p style="margin-top:.6em">{chart}</p>']
    for heading, errors in _failures(scores, translator):
        items = (f"<li>{escape(e)}<br><code>{escape(c)}</code></li>" for e, c in errors.items())
        parts.append(f"<p><b>{escape(heading)}</b></p><ul>{''.join(items)}</ul>")
    # JupyterLab would read the text between two dollar signs as mathematics.
    return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(parts)}</div>'


def _table(scores: Scores, translator: Translator) -> tuple[str, grid.Rows]:
    rows = [[translator.say(f"standings.{h}") for h in ("player", "tokens", "interval", "failed")]]
    for name, score in scores.items():
        mean, low, high = (translator.number(signed(n, 2)) for n in score[:3])
        span = translator.phrase("standings.between", low=low, high=high)
        rows.append([str(name), mean, span, str(len(score.failures))])
    return translator.say("standings.caption", n=len(score.tokens)), rows


def _failures(scores: Scores, translator: Translator) -> Iterator[tuple[str, dict[str, str]]]:
    """Yields a heading for each player that failed, with its first errors and their games."""
    for name, score in scores.items():
        errors: dict[str, str] = {}
        for code, error in score.failures:
            if len(errors) < ERRORS_SHOWN:
                errors.setdefault(error[:LONGEST_ERROR], f'Game.from_code("{code}")')
        if errors:
            yield translator.phrase("standings.failures", name=name, n=len(score.failures)), errors
