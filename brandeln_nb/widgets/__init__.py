"""Screens as Jupyter widgets. Only this folder imports anywidget, traitlets or IPython."""
