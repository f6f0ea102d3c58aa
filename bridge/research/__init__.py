"""Questions about many boards at once: every combination, the smallest one, a whole deck."""

from .atlases import Atlas, atlas
from .conformance import check, suite
from .decks import deck
from .searches import find, prove
from .sweeping import Sweep, sweep

__all__ = ["Atlas", "Sweep", "atlas", "check", "deck", "find", "prove", "suite", "sweep"]
