"""What a teacher's notebook calls. Each panel works by buttons, paste and upload."""

from os import PathLike
from pathlib import Path

import ipywidgets

from brandeln_nb.classroom.deal_panels import order_panel, position_panel
from brandeln_nb.classroom.documents import LARGEST
from brandeln_nb.classroom.exercises_panel import exercises_panel
from brandeln_nb.classroom.handouts_panel import handouts_panel
from brandeln_nb.classroom.report_panel import report_panel
from brandeln_nb.teaching.files import read_file
from brandeln_nb.words import Voice


class Teacher:
    """A teacher's tools. `language` is "en" or "de"; `pack` is as for `Table`."""

    def __init__(self, language: str = "en", pack: str = "french") -> None:
        self._voice = Voice(language=language, pack=pack)

    def handouts(self) -> ipywidgets.Widget:
        """The rule card, and worksheets with their keys for the shipped lessons."""
        return handouts_panel(self._voice)

    def exercises(self) -> ipywidgets.Widget:
        """Write and check exercises; get their notebook, code, worksheet and key."""
        return exercises_panel(self._voice)

    def position(self) -> ipywidgets.Widget:
        """Type four hands, and get them on a table."""
        return position_panel(self._voice)

    def deals(self) -> ipywidgets.Widget:
        """Search for a deal of a given kind."""
        return order_panel(self._voice)

    def report(self, *files: str | PathLike[str]) -> ipywidgets.Widget:
        """The report on pasted or uploaded hand-ins, and on these files from the start."""
        given = [(Path(file).name, read_file(Path(file), LARGEST)) for file in files]
        return report_panel(self._voice, given)

    def __repr__(self) -> str:
        return f"Teacher(language={self._voice.language!r}, pack={self._voice.pack!r})"
