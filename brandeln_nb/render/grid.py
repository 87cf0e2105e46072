"""Rows of figures, as a table for a page or as columns of text."""

from collections.abc import Sequence
from html import escape

Rows = Sequence[Sequence[str]]
_CELL = "padding:.2em .7em;white-space:nowrap;text-align:"


def as_html(caption: str, rows: Rows) -> str:
    """The first row and the first column are headings."""

    def cell(text: str, row: int, column: int) -> str:
        tag = "td" if row and column else "th"
        return f'<{tag} style="{_CELL}{"right" if column else "left"}">{escape(text)}</{tag}>'

    body = "".join(
        f"<tr>{''.join(cell(text, r, c) for c, text in enumerate(row))}</tr>"
        for r, row in enumerate(rows)
    )
    return (
        '<div style="overflow-x:auto"><table style="margin:0;line-height:1.5;table-layout:auto">'
        f'<caption style="padding:.2em .7em;text-align:left">{escape(caption)}</caption>'
        f"{body}</table></div>"
    )


def as_text(caption: str, rows: Rows) -> str:
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    lines = ["  ".join([row[0].ljust(first), *map(str.rjust, row[1:], widths)]) for row in rows]
    return "\n".join([caption, *lines])
