"""What a creature counts for when it is tapped to crew, saddle or station something (CR 702.122, 702.171)."""

from ..changes import SUBJECT, about
from ..grammar import phrases, wording
from ..meaning import Facts
from .purchases import Scope, governs

phrases("mounting", {"crews Vehicles": ("crew",), "saddles Mounts and crews Vehicles": ("crew", "saddle")})
phrases("weight", {"using its toughness rather than its power": "toughness"})


@wording("weight", "as though its power were {number} greater")
def _greater(number: int) -> str:
    return f"plus({number})"


@wording("static", "{selection} {mounting} [and stations permanents] {weight}")
def _counts_for(selection: str, kinds: tuple[str, ...], weight: str) -> Facts:
    return tuple(f"weighs({selection},{kind},{weight})" for kind in kinds)


_CANNOT = (f"weighs({SUBJECT},crew,nothing)",)
phrases("change", {"can't (attack , block ,|attack|block) or crew Vehicles": _CANNOT})


@wording("static", "{selection} can't attack , block , or crew Vehicles [,] and {silenced}")
def _and_silenced(selection: str, provisos: tuple[str | None, ...]) -> Facts:
    return about(selection, _CANNOT) + governs(Scope("abilities", selection).given(*provisos), "forbid")
