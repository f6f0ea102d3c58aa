"""Sort mana into kinds: two mana are of one kind if they can pay for just the same things."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from ...notation import Bag
from ...terms import Term
from .offers import LETTERS, PLENTY, POOL, UNKNOWN, Offer
from .supply import Supply

Counts = tuple[tuple[int, int], ...]  # mana by its kind
Demand = tuple[Term, str, frozenset[Term]]  # a purchase, one of its needs, and each (type, need) that it accepts


class _Bonds(NamedTuple):
    denied: frozenset[Term]
    doubted: frozenset[Term]
    unfit: frozenset[str]
    unknown: bool
    mark: Term


class Kinds:
    """The kinds of mana for these buyers, on all of these boards. With `exact`, no amount is cut down to PLENTY.

    With `told_apart`, each type is a kind of its own, and so is the mana of sources that it gives different marks.
    """

    def __init__(
        self,
        supplies: Iterable[Supply],
        buyers: Iterable[Offer],
        hopeful: bool,
        exact: bool,
        told_apart: Mapping[int, Term] | None,
    ) -> None:
        self._hopeful, self._exact, self._told_apart = hopeful, exact, told_apart
        self._denied: dict[Term, set[Term]] = {}
        self._doubted: dict[Term, set[Term]] = {}
        self._unfit: dict[Term, set[str]] = {}
        for supply in supplies:
            for origin, purchases in supply.denied.items():
                self._denied.setdefault(origin, set()).update(purchases)
            for origin, doubts in supply.spending_doubt.items():
                self._doubted.setdefault(origin, set()).update(purchase for purchase, _ in doubts)
            for origin, needs in supply.unfit.items():
                self._unfit.setdefault(origin, set()).update(needs)
        self._special = {*self._denied, *self._doubted, *self._unfit, UNKNOWN, POOL}
        self.demands = list(
            dict.fromkeys((offer.purchase, need, offer.suits) for offer in buyers for need, _ in offer.mana)
        )
        self.uses: list[frozenset[Demand]] = []  # of each kind
        self.letters: list[int] = []  # of each kind, the index of one type that it has
        self.marks: list[Term] = []
        self._by_origin: dict[Term, list[int | None]] = {}
        self._alike: dict[Term, list[int | None]] = {}

    def of(self, origin: Term) -> list[int | None]:
        """The kind of each type of mana from this origin; None where it pays for nothing."""
        mark = self._told_apart.get(origin[1]) if self._told_apart and isinstance(origin, tuple) else None
        key = origin if origin in self._special or mark else None
        if key not in self._by_origin:
            tables = self._denied, self._doubted, self._unfit
            denied, doubted, unfit = (frozenset(table.get(key, ())) for table in tables)
            if (bonds := _Bonds(denied, doubted, unfit, key == UNKNOWN, mark)) not in self._alike:
                self._alike[bonds] = [self._kind(index, bonds) for index in range(len(LETTERS))]
            self._by_origin[key] = self._alike[bonds]
        return self._by_origin[key]

    def _kind(self, index: int, bonds: _Bonds) -> int | None:
        def allows(purchase: Term, need: str) -> bool:
            if bonds.unknown or purchase in bonds.doubted:
                return self._hopeful
            return purchase not in bonds.denied and need not in bonds.unfit

        uses = frozenset(each for each in self.demands if (LETTERS[index], each[1]) in each[2] and allows(*each[:2]))
        if uses and self._told_apart is not None:
            uses |= {(bonds.mark, LETTERS[index], frozenset())}
        if uses and uses not in self.uses:
            self.uses.append(uses)
            self.letters.append(index)
            self.marks.append(bonds.mark)
        return self.uses.index(uses) if uses else None

    def fitting(self, offer: Offer, need: str) -> list[int]:
        """The kinds met so far that can pay for a need, the least useful first."""
        demand = offer.purchase, need, offer.suits
        return sorted((kind for kind, uses in enumerate(self.uses) if demand in uses), key=lambda k: len(self.uses[k]))

    def best_bags(self, origin: Term, bags: Sequence[Bag]) -> Sequence[Bag]:
        """Some choices of mana, less each single mana that another can stand in for."""
        if any(sum(bag) != 1 for bag in bags):
            return bags
        kinds = {self.of(origin)[bag.index(1)]: bag for bag in bags}
        uses = {bag: frozenset() if kind is None else self.uses[kind] for kind, bag in kinds.items()}
        return [bag for bag in uses if not any(uses[bag] < other for other in uses.values())]

    def counted(self, counts: Counts, origin: Term, bag: Bag) -> Counts:
        """`counts` with a bag added."""
        total = dict(counts)
        for kind, amount in zip(self.of(origin), bag, strict=True):
            if amount and kind is not None:
                total[kind] = total.get(kind, 0) + amount if self._exact else min(PLENTY, total.get(kind, 0) + amount)
        return tuple(sorted(total.items()))
