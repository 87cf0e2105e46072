"""The coach gives hints, grades moves, and searches for deals of a wanted kind."""
