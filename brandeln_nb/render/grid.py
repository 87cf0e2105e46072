"""Rows of figures, as a table for a page or as columns of text."""

from collections.abc import Sequence
from html import escape
from typing import NamedTuple

Rows = Sequence[Sequence[str]]
_CELL = "padding:.2em .7em;white-space:nowrap;text-align:"
# From a share of none to all. Lightness alone tells them apart, and each cell has its number.
_HEAT = (
    "background:#9c3a10;color:#fff",
    "background:#e0803c;color:#000",
    "background:#f5b878;color:#000",
    "background:#fbe0bd;color:#000",
    "background:#fffaf2;color:#000",
)


class Cell(NamedTuple):
    text: str
    share: float | None = None  # From 0 to 1. The lower it is, the darker the cell.
    meaning: str = ""  # This explains a sign such as ✓.


def as_html(caption: str, rows: Sequence[Sequence[str | Cell]]) -> str:
    """The first row and the first column are headings."""

    def cell(given: str | Cell, row: int, column: int) -> str:
        text, share, meaning = Cell(given) if isinstance(given, str) else given
        tag, style = "td" if row and column else "th", _CELL + ("right" if column else "left")
        if share is not None:
            style += ";" + _HEAT[round(share * (len(_HEAT) - 1))]
        label = f' title="{escape(meaning)}" aria-label="{escape(meaning)}"' if meaning else ""
        return f'<{tag} style="{style}"{label}>{escape(text)}</{tag}>'

    head, *body = (
        f"<tr>{''.join(cell(each, r, c) for c, each in enumerate(row))}</tr>"
        for r, row in enumerate(rows)
    )
    return (
        '<div style="overflow-x:auto"><table style="margin:0;line-height:1.5;table-layout:auto">'
        f'<caption style="padding:.2em .7em;text-align:left">{escape(caption)}</caption>'
        f"<thead>{head}</thead><tbody>{''.join(body)}</tbody></table></div>"
    )


def as_text(caption: str, rows: Rows) -> str:
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    lines = ["  ".join([row[0].ljust(first), *map(str.rjust, row[1:], widths)]) for row in rows]
    return "\n".join([caption, *lines])
