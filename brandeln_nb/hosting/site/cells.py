"""Turns a notebook's cells into blocks of plain HTML, which can be read with no script."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from html import escape
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import mistune
from bs4 import BeautifulSoup
from pygments import highlight
from pygments.formatters.html import HtmlFormatter
from pygments.lexers.python import PythonLexer

from brandeln_nb.hosting.site.screens import Drawn, draw
from brandeln_nb.i18n import Translator

WIDGET = "application/vnd.jupyter.widget-view+json"
LESSON_CELL = "brandeln"


@dataclass(frozen=True)
class Block:
    # "prose", "by-hand" (prose that a live page hides), "code", "output", "still" (the picture of
    # a Python box's widget), or "live" (a lesson cell).
    kind: str
    html: str
    drawn: Drawn | None = None


def is_lesson_cell(cell: Any) -> bool:
    return bool(cell.cell_type == "code" and LESSON_CELL in cell.metadata.get("tags", []))


def blocks(notebook: Any, folder: Path) -> Iterator[Block]:
    """The notebook's Python boxes have run. Its lesson cells are run here, in `folder`."""
    drawn = iter(draw([cell.source for cell in filter(is_lesson_cell, notebook.cells)], folder))
    for cell in notebook.cells:
        if is_lesson_cell(cell):
            screen = next(drawn)
            yield Block("live", _static_html(screen.picture), screen)
        elif cell.cell_type == "code":
            yield Block("code", highlight(cell.source, PythonLexer(), HtmlFormatter(nowrap=True)))
            yield from filter(None, map(_output, cell.outputs))
        elif "brandeln-by-hand" not in cell.metadata.get("tags", []):
            yield Block("prose", _markdown(cell.source))
        elif ".ipynb)" in cell.source:  # With no script, this link is what leads on.
            yield Block("by-hand", _markdown(cell.source))


def opening(notebook: Any, language: str) -> tuple[str, str]:
    """Returns the title and the paragraph under it as plain text. Either may be empty."""
    text = next((cell.source for cell in notebook.cells if cell.cell_type == "markdown"), "")
    soup = BeautifulSoup(_markdown(text), "html.parser")
    about = (p.get_text() for p in soup.select("h1 ~ p"))
    # The front page has nothing to press, so a sentence that asks for a press is left out.
    press = re.escape(Translator(language=language).word("site", "press"))
    summary = re.sub(rf"(?<=\.) [^.]*\b{press}.*", "", next(about, ""), flags=re.I)
    return soup.h1.get_text() if soup.h1 else "", summary


def _markdown(text: str) -> str:
    return _static_html(str(mistune.html(text)))


def _output(output: Any) -> Block | None:
    data = output.get("data", {})
    if 'class="brandeln-exported"' in data.get("text/html", ""):
        return None  # A hidden second copy of a widget's picture, for nbconvert.
    if "text/html" in data:
        return Block("still" if WIDGET in data else "output", _static_html(data["text/html"]))
    if WIDGET in data:
        return None  # Another library's widget, such as a progress bar, has no picture.
    if "text/markdown" in data:
        return Block("output", _markdown(data["text/markdown"]))
    text = output.text if output.get("name") == "stdout" else data.get("text/plain")
    return Block("output", f'<pre tabindex="0">{escape(text)}</pre>') if text else None


def _static_html(html: str) -> str:
    """Drops scripts, and points links to notebooks at their pages."""
    soup = BeautifulSoup(html, "html.parser")
    for script in soup("script"):
        script.decompose()
    for link in soup("a", href=True):
        url = urlsplit(str(link["href"]))
        if not url.scheme and not url.netloc:
            link["href"] = url._replace(path=re.sub(r"\.ipynb$", ".html", url.path)).geturl()
    for heading in soup(re.compile(r"^h\d$")):
        heading["id"] = heading.get_text().replace(" ", "-")  # As JupyterLab names them.
    for wide in soup(["table", "pre"]):
        wide["tabindex"] = "0"  # It may scroll sideways, so the keyboard must be able to reach it.
    return str(soup)
