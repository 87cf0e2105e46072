"""The screens in a teacher's notebooks."""
