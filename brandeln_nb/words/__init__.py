"""What the game says, and what people type."""

from brandeln_nb.words.voice import Voice

__all__ = ["Voice"]
