"""Everything that a learner presses. Nothing here imports Jupyter, so any host can run it."""
