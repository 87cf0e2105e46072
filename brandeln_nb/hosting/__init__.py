"""Holds the JupyterLab extension that runs a lesson's cells, and the static site's builder."""

from pathlib import Path

JUPYTER = Path(__file__).parent / "jupyter"  # Laid out as one of Jupyter's data folders.
EXTENSION = JUPYTER / "labextensions" / "brandeln-nb"
SWITCH = {"brandelnLessons": True}  # In a page's configuration, this turns the extension on.
