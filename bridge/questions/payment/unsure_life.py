"""Take what a source does to the life total at its best or at its worst, where effects may change the amount."""

from collections.abc import Sequence
from math import prod

from ...terms import Term
from .offers import PLENTY, Offer
from .yields import Yield


def has(event: str, offer: Offer) -> bool:
    """Whether an offer has its player at once gain life, or lose it, or would but for being `spared`."""
    return bool(_amounts(event, offer)) or (offer.spared and event == "losing")


def taken_as(hopeful: bool, event: str, changes: Sequence[Term], offer: Offer) -> Offer:
    """The offer at its best or at its worst, if any of these changes may be made to that event."""
    if hopeful and event == "gaining":
        return offer._replace(life=(*offer.life, PLENTY))
    if hopeful:
        yields = (
            Yield(each.bag, tuple(extra._replace(damage_now=0) for extra in each.extras)) for each in offer.yields
        )
        return offer._replace(life=tuple(n for n in offer.life if n > 0), yields=tuple(yields), spared=True)
    added, factors = ([change[1] for change in changes if change[0] == name] for name in ("plus", "times"))
    if len(added) + len(factors) < len(changes) or 0 in factors:
        return offer._replace(feared=PLENTY)
    more = sum((amount + sum(added)) * prod(factors) - amount for amount in _amounts(event, offer))
    return offer._replace(feared=offer.feared + more * (event == "losing"))


def _amounts(event: str, offer: Offer) -> list[int]:
    if event == "gaining":
        return [change for change in offer.life if change > 0]
    stings = ([e.damage_now for e in each.extras if e.damage_now for _ in range(e.times)] for each in offer.yields)
    return [*(-change for change in offer.life if change < 0), *max(stings, key=sum, default=())]
