"""What a notebook's cells call: the tables of one lesson, by name."""

import tomllib
from importlib.resources import files

from brandeln_nb.table.widget import Table
from brandeln_nb.teaching.entry import Entry, in_language
from brandeln_nb.words import Voice


class Lesson:
    def __init__(self, name: str) -> None:
        path = files(__package__) / "lessons" / f"{name}.toml"
        self._tables = tomllib.loads(path.read_text("utf-8"))["table"]

    def table(self, name: str) -> Table:
        entry = Entry(self._tables[name])
        notes = {n: in_language(text, Voice()) for n, text in entry.keys.get("notes", {}).items()}
        return Table(entry.game(), notes=notes, **entry.some("seats", "open_hands", "hide"))
