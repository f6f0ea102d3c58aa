"""A solver for the mana and cost rules of Magic: The Gathering."""

from importlib import import_module
from typing import TYPE_CHECKING

from .errors import InputError, LimitError, ManalogicError, UnsupportedError
from .storage import OutputError
from .version import VERSION as __version__

if TYPE_CHECKING:
    from .api import Board
    from .research import atlas, check, deck, find, prove, suite, sweep

__all__ = [
    "Board",
    "InputError",
    "LimitError",
    "ManalogicError",
    "OutputError",
    "UnsupportedError",
    "__version__",
    "atlas",
    "check",
    "deck",
    "find",
    "prove",
    "suite",
    "sweep",
]

# These load on first use, so that the command line starts quickly.
_HOMES = {"Board": ".api", **dict.fromkeys(("atlas", "check", "deck", "find", "prove", "suite", "sweep"), ".research")}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name], __name__), name)


def __dir__() -> list[str]:
    return __all__
