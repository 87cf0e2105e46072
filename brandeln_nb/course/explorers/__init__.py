"""Knobs to turn. Each module here has a function `explorer(translator)` that gives a widget."""

FITTING = {"max_width": "96%"}  # A control is 300 px wide, which is more than a phone leaves.
