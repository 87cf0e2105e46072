"""The store of a learner's answers, and its codes."""
