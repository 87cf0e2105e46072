"""A teacher's tools: exercises of her own, handouts, and the report on a class."""
