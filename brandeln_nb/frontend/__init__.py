"""The bundle that draws every screen. It is built from the TypeScript and CSS in this folder."""

from importlib.resources import files

SCRIPT = (files(__package__) / "static" / "table.js").read_text("utf-8")
STYLE = (files(__package__) / "static" / "table.css").read_text("utf-8")
