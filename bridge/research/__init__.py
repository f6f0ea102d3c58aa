"""Questions about many boards at once: every combination, the smallest one, a whole deck."""

from .decks import deck
from .finding import find
from .sweeping import Sweep, sweep

__all__ = ["Sweep", "deck", "find", "sweep"]
