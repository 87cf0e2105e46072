"""Runs lesson cells in the kernel for the JupyterLab extension, which has checked their text."""

from IPython.display import display
from ipywidgets import Widget

_shown: dict[tuple[str, str], Widget] = {}


def show(cell_id: str, source: str) -> None:
    """Runs a lesson cell in a namespace of its own, and displays its result.

    A reloaded page, or a second tab, gets the widget that is already in play.
    """
    key = cell_id, source
    result = _shown.get(key)
    if result is None:
        imports, _, call = source.strip().rpartition("\n")
        names: dict[str, object] = {}
        exec(imports, names)
        result = eval(call, names)
    if isinstance(result, Widget):
        _shown[key] = result
    display(result)  # type: ignore[no-untyped-call]
