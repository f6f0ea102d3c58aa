"""Give clingo each card under the number of an object, and not under its name.

clingo never frees a term that it has seen. With names, each card at each place on a board would bring new terms, and a
long-lived process would grow without end. With numbers, boards share most of their terms.
"""

import re
from collections.abc import Mapping, Sequence

from ..terms import quote

_STRING = r'"(?:[^"\\]|\\.)*+"'
_STRINGS, _ALIASES = re.compile(f"({_STRING})"), re.compile(rf"(card_at\(\d+\)|{_STRING})")


class Aliases:
    def __init__(self, numbers: Mapping[str, int]) -> None:
        """`numbers` has a different one for each card's key."""
        self._there = {quote(key): f"card_at({number})" for key, number in numbers.items()}
        self._back = {alias: name for name, alias in self._there.items()}

    def hidden(self, facts: Sequence[str]) -> Sequence[str]:
        return _swapped(_STRINGS, self._there, "\n".join(facts)).split("\n") if self._there and facts else facts

    def shown(self, atoms: str) -> str:
        return _swapped(_ALIASES, self._back, atoms) if self._back else atoms


def _swapped(pattern: re.Pattern[str], swaps: Mapping[str, str], text: str) -> str:
    pieces = pattern.split(text)
    pieces[1::2] = map(swaps.get, pieces[1::2], pieces[1::2])
    return "".join(pieces)
