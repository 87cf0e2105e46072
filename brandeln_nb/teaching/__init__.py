"""Lessons, exercises and what a teacher needs around them."""
