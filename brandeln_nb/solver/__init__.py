"""Exact values, with all hands known."""
