"""What the game's small values share: they are their spelling, and they draw themselves."""

from enum import StrEnum


class Spelled(StrEnum):
    def __repr__(self) -> str:
        return repr(self.value)


class Pictured:
    __slots__ = ()

    def _repr_html_(self) -> str:
        # Imported late, so that a script that only plays games never loads the art.
        from brandeln_nb.course.show import notebook_picture

        return notebook_picture(self)
