"""Abilities that could bring more mana if they were activated before a payment, which a "no" should name."""

import re

from ..meaning import Context, Facts, finisher
from ..text import masked

_WAYS = {
    "untapping": re.compile(r"(?<!n't )\b[Uu]ntap (?!step|during)"),
    "fetching": re.compile(
        r"\b(?:[Ss]earch your library for|[Pp]ut|[Rr]eturn) [^.]*\b(?:lands?|Plains|Island|Swamp|Mountain"
        r"|Forest|Gate)\b"
        r"[^.]*\b(?:on)?to the battlefield"
    ),
}


@finisher
def _prepares(facts: Facts, context: Context) -> Facts:
    if context.shape != "activated":
        return facts
    effect = masked(context.text).partition(": ")[2]
    return (*facts, *(f"prepares({way})" for way, words in _WAYS.items() if words.search(effect)))
