"""The checked questions of the two drills of judgement, and the command that makes them."""
