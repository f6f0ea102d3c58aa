"""What a player might do or pay for, with every choice made that bears on its cost."""

from collections.abc import Iterator
from typing import NamedTuple

from ...notation import TYPES
from ...terms import Term
from .yields import Yield

LETTERS = TYPES.lower()
PLENTY = 50_000  # more mana than any cost within the limits needs
POOL, UNKNOWN = "pool", "unknown"  # origins of mana
FREE = ("price", 0, ("", 0, 0, 0, 0, 0, 0), 0, 0)


class Bill(NamedTuple):
    """One total cost, in the terms of asp/vocabulary/costs.lp."""

    purchase: Term
    price: Term
    parts: tuple[Term, ...] = ()
    x: int = 0
    assisted: int = 0  # generic mana that another player pays besides
    spread: tuple[str, ...] = ()  # needs that each take the place of one mana of X


class Cost(NamedTuple):
    """A part of a cost that is not mana, or an instruction. Its means must be worth from `least` to `most`."""

    part: Term
    least: int
    most: int
    means: tuple[tuple[Term, int], ...]


class Offer(NamedTuple):
    """An activation, a purchase or a resolution."""

    purchase: Term  # its second item is an object
    mana: tuple[tuple[str, int], ...] = ()  # how many symbols of each need
    costs: tuple[Cost, ...] = ()
    suits: frozenset[Term] = frozenset()  # each (type, need) that it accepts
    aids: tuple[tuple[str, Term], ...] = ()  # (need, means)
    x: int | None = None
    origin: Term = None  # the (source, ability) that resolves, if one does
    yields: tuple[Yield, ...] = ()
    life: tuple[int, ...] = ()  # gains and losses on resolving
    instructions: tuple[Cost, ...] = ()
    echo: int = 0  # how many times over it adds the mana in the pool
    needs_priority: bool = False
    anchored: bool = False  # whether its object must still be there
    feared: int = 0  # how much more life it may cost, where that is in doubt
    spared: bool = False  # whether a loss of life that is in doubt has been left out
    variation: Term = None  # the Means that sets it apart from a plain activation
    branch: Term = None  # along which its ability resolves, or the object given up that decides its mana

    @property
    def key(self) -> Term:
        """What the same offer has in common on every board."""
        return self.purchase, self.x, self.mana, tuple(cost.part for cost in self.costs), self.variation, self.branch


def needs_of(price: Term) -> tuple[tuple[str, int], ...]:
    """The mana of a Price."""
    _, generic, bag, snow, _ = price
    return tuple(pair for pair in zip((*LETTERS, "snow", "generic"), (*bag[1:], snow, generic), strict=True) if pair[1])


def generic_bill(purchase: Term, amount: int) -> Bill:
    return Bill(purchase, (FREE[0], amount, *FREE[2:]))


def mana_in(bill: Bill) -> int:
    return sum(number for _, number in needs_of(bill.price))


def origins(offer: Offer) -> Iterator[Term]:
    """The abilities whose mana an offer may give."""
    yield offer.origin
    for each in offer.yields:
        yield from (extra.trigger for extra in each.extras if extra.bags)
