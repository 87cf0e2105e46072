"""Knobs to turn. Each module here has a function `explorer(voice)` that gives a widget."""
