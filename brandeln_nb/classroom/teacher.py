"""What a teacher's notebook calls. Each panel works by buttons, paste and upload."""

from os import PathLike
from pathlib import Path

import ipywidgets

from brandeln_nb.classroom.maker.panel import maker_panel
from brandeln_nb.classroom.panels.deal_panels import order_panel, position_panel
from brandeln_nb.classroom.panels.handouts_panel import handouts_panel
from brandeln_nb.classroom.panels.report_panel import report_panel
from brandeln_nb.classroom.report.unpacking import LARGEST_PACKED, paths
from brandeln_nb.exercises.files import read_file
from brandeln_nb.i18n import Translator


class Teacher:
    """A teacher's tools. `language` is "en" or "de"; `pack` is as for `Table`."""

    def __init__(self, language: str = "en", pack: str = "french") -> None:
        self._translator = Translator(language=language, pack=pack)

    def handouts(self) -> ipywidgets.Widget:
        """The rule card, and worksheets with their keys for the shipped lessons."""
        return handouts_panel(self._translator)

    def exercises(self) -> ipywidgets.Widget:
        """Make exercises by pressing cards; get their notebook, code, worksheet and key."""
        return maker_panel(self._translator)

    def position(self) -> ipywidgets.Widget:
        """Type four hands, and get them on a table."""
        return position_panel(self._translator)

    def deals(self) -> ipywidgets.Widget:
        """Search for a deal of a given kind."""
        return order_panel(self._translator)

    def report(self, *files: str | PathLike[str]) -> ipywidgets.Widget:
        """The report on what is pasted or uploaded, and on these files or folders."""
        given = [(path.name or str(path), _source(path)) for file in files for path in paths(file)]
        return report_panel(self._translator, given)

    def __repr__(self) -> str:
        return f"Teacher(language={self._translator.language!r}, pack={self._translator.pack!r})"


def _source(path: Path) -> bytes | Path:
    """A file is read now, so that a mistyped name is an error in the cell."""
    return path if path.expanduser().is_dir() else read_file(path, LARGEST_PACKED)
