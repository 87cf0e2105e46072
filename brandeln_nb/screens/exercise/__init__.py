"""The screens on which an exercise is answered."""
