"""One ability's mana event as the solver tables it, and complete orders found as paths through that table."""

import time
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from ..errors import LimitError
from ..grouping import grouped
from ..questions.orderings import state_mana
from ..terms import Term
from .derivation import Derivation, in_order
from .phrases import types_in

NO_MANA = ("", 0, 0, 0, 0, 0, 0)


class Move(NamedTuple):
    """One replacement effect applied."""

    effect: Term  # ("", Source, Ability)
    kind: Term
    before: Term
    after: Term


def opening(bag: Term) -> Term:
    """The state of mana that no effect has touched."""
    return ("mana", bag, 1, ("", 0, 0, 0, 0))


def least_first(state: Term) -> tuple[int, int, list[int]]:
    """A sort key for states: fewer types, less mana, then the order of the types."""
    mana = state_mana(state)
    return len(types_in(state[1])), sum(mana), [-amount for amount in mana]


class Event:
    """`starts` and `ends` are states with some mana. `effects` lists, for each kind, the effects of that kind."""

    def __init__(
        self, derivation: Derivation, holder: int, job: Term, ability: Term, table: "dict[Term, dict[Term, list[Term]]]"
    ) -> None:
        self.holder, self.job, self.ability = holder, job, ability
        bags = derivation.values("event", job)
        self.may_add_nothing = not bags or NO_MANA in bags
        self.starts = sorted((opening(bag) for bag in bags if bag != NO_MANA), key=least_first)
        self.ends = sorted((end for end in derivation.values("yields", job) if end[1] != NO_MANA), key=least_first)
        self.effects: dict[Term, list[Term]] = {}
        self.steps: dict[Term, dict[Term, list[Term]]] = {}
        self._table = table
        self._deadline = time.monotonic() + derivation.settings.seconds
        self.order = cache(self._order)
        self.reachable = cache(self._reachable)

    def meet(self, effect: Term, kind: Term) -> None:
        self.effects.setdefault(kind, []).append(effect)
        self.steps[kind] = self._table.get(kind, {})

    def moves(self, state: Term, left: tuple[int, ...]) -> Iterator[tuple[Move, tuple[int, ...]]]:
        """Each move from a state, when `left` effects of each kind are unused, and what is unused after it."""
        for index, (kind, effects) in enumerate(self.effects.items()):
            for after in self.steps[kind].get(state, ()) if left[index] else ():
                yield Move(effects[-left[index]], kind, state, after), _one_less(left, index)

    @property
    def all_unused(self) -> tuple[int, ...]:
        return tuple(map(len, self.effects.values()))

    def _reachable(self, start: Term, usable: tuple[bool, ...]) -> frozenset[Term]:
        tables = [steps for steps, is_usable in zip(self.steps.values(), usable, strict=True) if is_usable]
        found, frontier = {start}, {start}
        while frontier:
            frontier = {after for steps in tables for state in frontier for after in steps.get(state, ())} - found
            found |= frontier
        return frozenset(found)

    def _order(self, start: Term, end: Term) -> tuple[Move, ...] | None:
        """A complete order from `start` to `end`, or None. An effect is left out where it need not be applied.

        The search runs backwards, through the sets of states from which the effects placed so far lead to `end`.
        """
        tables = list(self.steps.values())
        needed = [end in steps for steps in tables]
        seen: set[tuple[frozenset[Term], tuple[int, ...]]] = set()

        def search(targets: frozenset[Term], left: tuple[int, ...]) -> list[tuple[int, frozenset[Term]]] | None:
            owed = [index for index, count in enumerate(left) if count and needed[index]]
            if start in targets and not owed:
                return []
            reachable = self.reachable(start, tuple(map(bool, left)))
            targets &= reachable
            if not targets or (targets, left) in seen or any(reachable.isdisjoint(tables[index]) for index in owed):
                return None
            seen.add((targets, left))
            if time.monotonic() > self._deadline:
                raise LimitError("finding an order to show took longer than the time limit; --timeout raises it.")
            options = [
                (index, frozenset(state for state in reachable if not targets.isdisjoint(steps.get(state, ()))))
                for index, steps in enumerate(tables)
                if left[index]
            ]
            for index, before in sorted(options, key=lambda each: (not needed[each[0]], -len(each[1]), -each[0])):
                if before and (found := search(before, _one_less(left, index))) is not None:
                    return [*found, (index, targets)]
            return None

        if (path := search(frozenset((end,)), self.all_unused)) is None:
            return None
        kinds, unused = list(self.effects), [iter(effects) for effects in self.effects.values()]
        moves: list[Move] = []
        for index, targets in path:
            state = moves[-1].after if moves else start
            after = min(targets.intersection(tables[index][state]), key=lambda each: (each != state, least_first(each)))
            moves.append(Move(next(unused[index]), kinds[index], state, after))
        return tuple(moves)

    def witness(self, end: Term) -> tuple[Term, tuple[Move, ...]]:
        """A start, and a complete order from it to one of the event's ends."""
        starts = sorted(self.starts, key=lambda start: types_in(start[1]) != types_in(end[1]))
        return next((start, moves) for start in starts if (moves := self.order(start, end)) is not None)


def events_of(derivation: Derivation) -> dict[int, list[Event]]:
    """The events of each object that the explanation tells of."""
    table: dict[Term, dict[Term, list[Term]]] = {}
    for kind, state, after in derivation.atoms.get("step", ()):
        table.setdefault(kind, {}).setdefault(state, []).append(after)
    by_job = {job: Event(derivation, holder, job, ability, table) for holder, job, ability in derivation.rows("job")}
    for _, job, effect, kind in sorted(derivation.atoms.get("meets", ()), key=lambda row: in_order(row[2])):
        if job in by_job:
            by_job[job].meet(effect, kind)
    return grouped((event.holder, event) for event in by_job.values())


def _one_less(left: tuple[int, ...], index: int) -> tuple[int, ...]:
    return (*left[:index], left[index] - 1, *left[index + 1 :])
