"""This package holds the computer players, and runs tournaments between players."""
