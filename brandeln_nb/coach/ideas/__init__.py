"""The ideas of the lessons, each with the facts that make it fit a move."""
