"""What Jupyter needs to bring a lesson alive."""

from pathlib import Path

JUPYTER = Path(__file__).parent / "jupyter"  # Laid out as one of Jupyter's data folders.
EXTENSION = JUPYTER / "labextensions" / "brandeln-nb"
SWITCH = {"brandelnLessons": True}  # In a page's configuration, this turns the extension on.
