"""Keeps `import brandeln_nb.strategy.search` working, which the first release's lesson 9 shows."""

import sys

from brandeln_nb.solver import search

sys.modules[f"{__name__}.search"] = search
