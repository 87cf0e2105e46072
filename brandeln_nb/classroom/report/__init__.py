"""Reads the pupils' hand-ins, marks them, and reports on the class."""
