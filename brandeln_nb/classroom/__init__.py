"""A teacher's tools: the exercise maker, handouts, and the report on a class."""
