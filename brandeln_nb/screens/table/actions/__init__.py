"""The actions on offer while a deal is on the table. Their buttons stand in this order."""

from importlib import import_module

from brandeln_nb.screens.actions import Actions
from brandeln_nb.screens.table.state import TableState

ACTIONS: Actions[TableState] = Actions()

for name in ("deal", "match", "coach", "pages", "export", "projector", "study"):
    import_module(f"{__name__}.{name}")

# The others would change an exercise's position or its opponents, or give the answer away.
IN_AN_EXERCISE = {
    name: ACTIONS[name] for name in ("move", "tick", "seek", "autoplay", "play_out", "reveal")
}
