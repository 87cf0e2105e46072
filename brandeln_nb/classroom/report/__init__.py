"""Reading and marking hand-ins."""
