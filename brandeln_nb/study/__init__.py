"""A deal as a tree of lines, with notes."""
