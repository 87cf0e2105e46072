"""Exercise files, the questions in them, and drills."""
