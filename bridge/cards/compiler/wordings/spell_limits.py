"""Limits on the spells of a kind that a player may cast in a turn, where a board does not count that kind."""

from ..grammar import wording
from ..meaning import Facts, Objects
from .purchases import Scope, earlier, governs


@wording("static", "each player can't cast more than one {kind} each turn", priority=-1)
@wording("static", "each player who has cast a {kind} this turn can't cast additional {kind}")
def _one_each_turn(spells: Objects, limited: Objects | None = None) -> Facts | None:
    """The limit cannot bar a player's first spell. Whether it bars a later one is in doubt."""
    if spells.zone != "stack" or not spells.filters:
        return None
    return governs(Scope("spells", (limited or spells).term, (earlier("spells_cast", "ge", 1),)), "doubted(spell_cost)")
