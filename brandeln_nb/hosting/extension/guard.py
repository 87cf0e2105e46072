"""Takes the notebook's folder off the import path until the learner runs a cell.

The extension sends this text before each lesson cell. It cannot be a module of the package,
because it has to run before the package is imported.
"""

import os
import sys

# A kernel imports from the notebook's folder, where anybody's module may lie.
removed = [(n, path) for n, path in enumerate(sys.path) if os.path.abspath(path) == os.getcwd()]
for _, path in removed:
    sys.path.remove(path)
events = sys.modules["IPython"].get_ipython().events


def restore_path(_cell: object) -> None:
    """Restores the path, so that the learner's own cells can import the learner's modules."""
    events.unregister("pre_run_cell", restore_path)
    for n, path in removed:
        sys.path.insert(n, path)


if removed:
    events.register("pre_run_cell", restore_path)
