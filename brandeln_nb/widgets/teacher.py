"""The public face of the teacher's tools."""

from brandeln_nb.classroom.teacher import TeacherScreens
from brandeln_nb.screens.screen import Screen
from brandeln_nb.widgets.adapter import ScreenWidget


class Teacher(TeacherScreens):
    """A teacher's tools. `language` is "en" or "de"; `pack` is as for `Table`."""

    @staticmethod
    def _run(screen: Screen) -> ScreenWidget:
        return ScreenWidget(screen, None)
