"""Line charts, and bar charts with error bars where a value is an estimate."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import pygal
from pygal.style import Style
from pygal.util import truncate

from brandeln_nb.render.canvas import img_tag

WIDTH, HEIGHT = 350, 210  # This fits a phone without shrinking, so the labels can be read.
LONGEST_LABEL = 20
_BACKGROUND, _INK, _FAINT, _GAIN, _LOSS = "#fbf8f0", "#1c1c1c", "#c9c4b6", "#6dbb94", "#e59a85"
# A chart has its own background, because an <img> cannot see the notebook's theme.
_STYLE = Style(
    background=_BACKGROUND,
    plot_background=_BACKGROUND,
    foreground=_INK,
    foreground_strong=_INK,
    guide_stroke_color=_FAINT,
    major_guide_stroke_color=_FAINT,
    opacity=1,
    font_family="sans-serif",
    label_font_size=13,
    major_label_font_size=13,
    legend_font_size=13,
    colors=("#1f6fb2", "#c2571a", "#1c1c1c"),  # Of lines. Each bar is given its own colour.
    title_font_size=13,
)
_CONFIG = pygal.Config(
    style=_STYLE, js=[], no_prefix=True, width=WIDTH, margin=12, truncate_label=-1
)
_CSS = f"inline:.ci path {{stroke:{_INK};stroke-width:2 !important;fill:none}}"
_LINE_CSS = "inline:.series .line {stroke-width:2.5 !important}"


class Bar(NamedTuple):
    label: str
    value: float
    interval: tuple[float, float] | None = None
    marked: bool = False
    poor: bool = False  # It has the colour of a loss, although its value is above zero.


def signed(number: float, places: int = 0) -> str:
    """Formats a number with a plus or a true minus sign. Zero gets neither."""
    text = f"{number:+.{places}f}"
    return text.replace("-", "−") if float(text) else text[1:]


def bar_chart(
    bars: Sequence[Bar],
    title: str,
    description: str,
    *,
    ticks: Sequence[float] = (),
    across: str = "",
    sideways: bool = False,
    number: Callable[[str], str] = str,
) -> str:
    """Returns an <img>. Fixed `ticks` keep the scale still, and `sideways` suits long labels."""
    bars = bars[::-1] if sideways else bars  # pygal stacks them from the bottom.
    ends = [0, *ticks, *(end for bar in bars for end in bar.interval or [bar.value])]
    chart = (pygal.HorizontalBar if sideways else pygal.Bar)(
        _CONFIG,
        css=["file://style.css", "file://graph.css", _CSS],
        height=90 + 34 * len(bars) if sideways else HEIGHT,
        title=title,
        x_title=across or None,
        x_labels=[truncate(bar.label, LONGEST_LABEL) for bar in bars],
        y_labels=list(ticks) or None,
        range=(min(ends), max(ends)) if any(ends) else (-1, 1),
        value_formatter=lambda value: number(f"{value:g}".replace("-", "−")),
        show_legend=False,
        max_scale=8,
    )
    chart.add("", [_point(bar) for bar in bars])
    return img_tag(chart.render(), description, WIDTH, "max-width:100%;border-radius:10px")


def line_chart(
    lines: Mapping[str, Sequence[float | None]],
    title: str,
    description: str,
    *,
    across: str,
    number: Callable[[str], str] = str,
) -> str:
    """Returns an <img> of up to three named lines, whose values are numbered from 1."""
    points = {
        name: [(n, round(value, 3)) for n, value in enumerate(values, 1) if value is not None]
        for name, values in lines.items()
    }
    last = max(map(len, lines.values()))
    step = next(step for step in (1, 2, 5, 10, 20, 50, last) if last <= 8 * step)
    chart = pygal.XY(
        _CONFIG,
        css=["file://style.css", "file://graph.css", _LINE_CSS],
        height=HEIGHT + 20,
        margin_bottom=18,
        spacing=6,
        title=title,
        x_title=across,
        x_labels=list(range(step, last + 1, step)),
        xrange=(1, last),
        range=(0, max((value for line in points.values() for _, value in line), default=0) or 1),
        value_formatter=lambda value: number(f"{value:g}"),
        legend_at_bottom=True,
        legend_at_bottom_columns=len(lines),
        truncate_legend=-1,
        min_scale=2,
        max_scale=5,
    )
    for name, line in points.items():
        chart.add(name, line, show_dots=len(line) == 1)
    return img_tag(chart.render(), description, WIDTH, "max-width:100%;border-radius:10px")


def _point(bar: Bar) -> dict[str, object]:
    outline = f"stroke:{_INK};stroke-opacity:1;stroke-width:{3 if bar.marked else 0}"
    style = f"fill:{_LOSS if bar.poor or bar.value < 0 else _GAIN};{outline}"
    point: dict[str, object] = {"value": bar.value, "node": {"style": style}}
    if bar.interval:
        point["ci"] = {"low": bar.interval[0], "high": bar.interval[1]}
    return point
