"""A tournament among the students' own players, each in a process of its own."""
