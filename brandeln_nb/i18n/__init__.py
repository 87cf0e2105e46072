"""What the game says, and what people type."""

from brandeln_nb.i18n.translator import Translator

__all__ = ["Translator"]
