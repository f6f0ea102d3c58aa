"""Read what an activation yields, with the triggers that its mana sets off."""

from collections.abc import Iterator
from functools import lru_cache
from operator import add
from typing import NamedTuple

from ...engine.grounding import Atoms
from ...notation import Bag
from ...terms import Term
from ..orderings import state_mana

NO_MANA: Bag = (0, 0, 0, 0, 0, 0)

_mana = lru_cache(maxsize=4096)(state_mana)


class Extra(NamedTuple):
    """A trigger that is set off. Each of `times` times, it adds one of `bags` and deals its damage."""

    trigger: Term  # (Source, Ability)
    times: int
    bags: tuple[Bag, ...]  # none, if it is not a mana ability
    damage_now: int
    damage_later: int


class Yield(NamedTuple):
    """One result of an ability's own mana event."""

    bag: Bag
    extras: tuple[Extra, ...] = ()

    def totals(self) -> set[Bag]:
        """Every bag that it and its triggers can come to."""
        found = {self.bag}
        for extra in self.extras:
            for _ in range(extra.times if extra.bags else 0):
                found = {tuple(map(add, bag, more)) for bag in found for more in extra.bags}
        return found


def grouped(atoms: Atoms, predicate: str, width: int) -> dict[Term, list[Term]]:
    """The atoms of a predicate by their first `width` arguments. A single key or value stands without its tuple."""
    found: dict[Term, list[Term]] = {}
    for atom in atoms.get(predicate, ()):
        rest = atom[width:]
        found.setdefault(atom[:width] if width > 1 else atom[0], []).append(rest if len(rest) > 1 else rest[0])
    return found


class Yields:
    """What asp/rules/106.12a-triggers.lp shows."""

    def __init__(self, atoms: Atoms) -> None:
        self._states = grouped(atoms, "yielded", 2)
        self._chosen = grouped(atoms, "yielded_for", 2)
        self._set_off = grouped(atoms, "set_off", 3)
        self._piecemeal = grouped(atoms, "piecemeal", 2)
        self._bonus = grouped(atoms, "bonus", 2)
        self._damage = grouped(atoms, "stings", 1)

    def by_choice(self, source: int, ability: Term) -> dict[Term, tuple[Yield, ...]]:
        """The yields for each choice in the cost that bears on them: x(X), given(Object), or None if there is none."""
        if pieces := self._piecemeal.get((source, ability)):
            bags = tuple(sorted(bag[1:] for _, bag in pieces))
            return {None: (Yield(NO_MANA, (Extra(("", source, ability), pieces[0][0], bags, 0, 0),)),)}
        states: dict[Term, list[Term]] = {}
        for choice, state in self._chosen.get((source, ability), ()):
            states.setdefault(choice, []).append(state)
        states = states or {None: self._states.get((source, ability), [])}
        return {
            choice: tuple(sorted(self._yields(source, ability, found))) or (Yield(NO_MANA),)
            for choice, found in states.items()
        }

    def amounts(self) -> set[tuple[int, Term, int]]:
        """Each source and ability with each X that its cost can set."""
        return {(*key, choice[1]) for key, found in self._chosen.items() for choice, _ in found if choice[0] == "x"}

    def _yields(self, source: int, ability: Term, states: list[Term]) -> Iterator[Yield]:
        for state in states:
            extras = []
            for trigger, times in self._set_off.get((source, ability, state), ()):
                bags = tuple(sorted(map(_mana, self._bonus.get((trigger, state), ()))))
                extras.append(Extra(trigger, times, bags, *self._damage.get(trigger, [(0, 0)])[0]))
            yield Yield(_mana(state), tuple(sorted(extras)))
