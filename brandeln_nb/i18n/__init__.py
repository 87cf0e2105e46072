"""Translates the package's messages, and reads the cards and moves that people type."""

from brandeln_nb.i18n.translator import Translator

__all__ = ["Translator"]
