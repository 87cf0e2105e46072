"""Sent before each lesson cell. It cannot live in the package, whose import it protects."""

import os
import sys

# A kernel imports from the notebook's folder, where anybody's module may lie.
aside = [(n, path) for n, path in enumerate(sys.path) if os.path.abspath(path) == os.getcwd()]
for _, path in aside:
    sys.path.remove(path)
events = sys.modules["IPython"].get_ipython().events


def put_back(_cell: object) -> None:
    """A cell that the learner runs may import her own modules."""
    events.unregister("pre_run_cell", put_back)
    for n, path in aside:
        sys.path.insert(n, path)


if aside:
    events.register("pre_run_cell", put_back)
