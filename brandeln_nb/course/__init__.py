"""Lessons, their order and data, and the learner's folder."""
