"""Text that keeps a player from being targeted."""

import re

from ....terms import fits
from ..meaning import Context, Facts, finisher, inner_facts, sets_up
from ..text import masked

_SHIELD = re.compile(
    r"\b(?:[Yy]ou(?: and [^.,]*)?|([Pp]layers)) (?:each )?(?:have|gain) (hexproof|shroud|protection)\b"
)


@finisher
def _shields_player(facts: Facts, context: Context) -> Facts:
    """Only a plain sentence that gives its controller hexproof or shroud is known for certain."""
    text = masked(context.text)
    if not (said := _SHIELD.search(text)):
        return facts
    is_plain = said[0] == text.removesuffix(".") and not said[1] and said[2] != "protection"
    mark = f"shields_player({'anyone' if said[1] else 'you'},{said[2] if is_plain else 'unread'})"
    if context.shape == "static":
        return (*facts, mark)
    return tuple(sets_up((*inner_facts(fact), mark))[0] if fits(fact, "sets_up") else fact for fact in facts)
