"""The table's actions. Every module here enters its own, and buttons stand in that order."""

from importlib import import_module
from pkgutil import iter_modules

from brandeln_nb.widgets.actions import Actions
from brandeln_nb.widgets.table.state import TableState

ACTIONS: Actions[TableState] = Actions()

for module in iter_modules(__path__):
    import_module(f"{__name__}.{module.name}")
