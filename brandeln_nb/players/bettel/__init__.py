"""Plays Bettel by a table of weights that was learned by self-play."""
