"""What a teacher's notebook calls. Each panel works by buttons, paste and upload."""

from os import PathLike
from pathlib import Path
from typing import Any

from brandeln_nb.classroom.maker.screen import maker_screen
from brandeln_nb.classroom.panels.handouts import HandoutsPanel
from brandeln_nb.classroom.panels.order import OrderPanel
from brandeln_nb.classroom.panels.position import PositionPanel
from brandeln_nb.classroom.panels.report import ReportPanel
from brandeln_nb.classroom.report.unpacking import LARGEST_PACKED, paths
from brandeln_nb.exercises.files import read_file
from brandeln_nb.i18n import Translator
from brandeln_nb.progress.folder import Folder
from brandeln_nb.screens.controller import Controller
from brandeln_nb.screens.screen import Screen


class TeacherScreens:
    """`Teacher` without Jupyter. Where that gives a widget, this gives the screen's controller."""

    def __init__(self, language: str = "en", pack: str = "french") -> None:
        self._translator = Translator(language=language, pack=pack)

    @staticmethod
    def _run(screen: Screen) -> Any:
        """Runs a screen with no record keeper, so that nothing in it is saved as progress."""
        return Controller(screen, None)

    def handouts(self) -> Any:
        """The rule card, and worksheets with their keys for the shipped lessons."""
        return self._run(HandoutsPanel(translator=self._translator, pupils=self._translator))

    def exercises(self) -> Any:
        """Make exercises by pressing cards; get their notebook, code, worksheet and key."""
        return self._run(maker_screen(Folder(Path.cwd()), self._translator))

    def position(self) -> Any:
        """Type or press four hands, and get them on a table."""
        return self._run(PositionPanel(translator=self._translator))

    def deals(self) -> Any:
        """Search for a deal of a given kind."""
        return self._run(OrderPanel(translator=self._translator))

    def report(self, *files: str | PathLike[str]) -> Any:
        """The report on what is pasted or uploaded, and on these files or folders."""
        given = [(path.name or str(path), _source(path)) for file in files for path in paths(file)]
        panel = ReportPanel(translator=self._translator, folder=Folder(Path.cwd()), files=(*given,))
        return self._run(panel.reported() if given else panel)

    def __repr__(self) -> str:
        return f"Teacher(language={self._translator.language!r}, pack={self._translator.pack!r})"


def _source(path: Path) -> bytes | Path:
    """Returns a folder's path or a file's bytes. So a mistyped name is an error in the cell."""
    return path if path.expanduser().is_dir() else read_file(path, LARGEST_PACKED)
