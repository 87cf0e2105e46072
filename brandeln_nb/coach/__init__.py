"""Hints, verdicts on moves, and deals to order."""
