"""The smallest sets of some cards that make unbounded mana."""

from .asking import before_linking, in_words, loops

__all__ = ["before_linking", "in_words", "loops"]
