"""Finds the ideas from the lessons that explain a move, with the facts that make them apply."""
