"""The controls in a teacher's notebooks."""
