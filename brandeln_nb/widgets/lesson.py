"""The public face of a lesson."""

from brandeln_nb.course.lesson import LessonScreens
from brandeln_nb.progress.keeper import RecordKeeper
from brandeln_nb.screens.screen import Screen
from brandeln_nb.screens.table.screen import TableScreen
from brandeln_nb.screens.table.state import TableState
from brandeln_nb.widgets.adapter import ScreenWidget
from brandeln_nb.widgets.table import GameWidget, Table


class Lesson(LessonScreens):
    """A lesson of the course, by its name, or a teacher's exercises, by their path or code."""

    @staticmethod
    def _run(screen: Screen, keeper: RecordKeeper) -> ScreenWidget:
        if not isinstance(screen, TableState):
            return ScreenWidget(screen, keeper)
        # `Table()` would read a cell's arguments, but this screen is ready.
        widget = GameWidget.__new__(Table if isinstance(screen, TableScreen) else GameWidget)
        GameWidget.__init__(widget, screen, keeper)
        return widget
