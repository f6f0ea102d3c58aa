"""Arithmetic on the solver's table of steps: how many sequences run through it, and whether they end alike.

A sequence is followed through *sets* of states, because choices inside effects multiply nothing.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from math import prod

Steps = Mapping[int, frozenset[int]]  # for one effect: from each state that it applies to, where it can lead


class Table:
    """States are numbers from 0. Effects with the same steps are one class."""

    def __init__(self, size: int, effects: Sequence[Steps]) -> None:
        self.size = size
        classes: dict[frozenset[tuple[int, frozenset[int]]], list[int]] = {}
        for effect, steps in enumerate(effects):
            classes.setdefault(frozenset(steps.items()), []).append(effect)
        self.members = list(classes.values())
        self.steps = [effects[members[0]] for members in self.members]
        self._effects = effects
        self._bases = [len(members) + 1 for members in self.members]
        self._weights = [prod(self._bases[:index]) for index in range(len(self._bases))]
        self.all_unused = prod(self._bases) - 1
        self.moves = cache(self._moves)
        self.unused = cache(self._unused)
        self._applying = [sum(1 << i for i, steps in enumerate(self.steps) if state in steps) for state in range(size)]

    def merged(self, label: Callable[[int], Hashable]) -> tuple["Table", list[int]]:
        """A table whose states are merged where no effects lead them to different labels, and each state's place."""
        blocks = _numbered(map(label, range(self.size)))
        while True:
            finer = _numbered(
                (block, *(frozenset(blocks[after] for after in steps.get(state, ())) for steps in self.steps))
                for state, block in enumerate(blocks)
            )
            if finer == blocks:
                break
            blocks = finer
        effects = [
            {blocks[state]: frozenset(blocks[each] for each in after) for state, after in steps.items()}
            for steps in self._effects
        ]
        return Table(max(blocks) + 1, effects), blocks

    def _unused(self, left: int) -> tuple[int, list[int]]:
        """The classes that have an unused effect, as bits, and how many each has."""
        counts = [left // weight % base for weight, base in zip(self._weights, self._bases, strict=True)]
        return sum(1 << index for index, count in enumerate(counts) if count), counts

    def _moves(self, states: frozenset[int]) -> list[tuple[int, int, frozenset[int]]]:
        reached = (frozenset(after for state in states for after in steps.get(state, ())) for steps in self.steps)
        return [(index, self._weights[index], after) for index, after in enumerate(reached) if after]

    def ends(self, states: Iterable[int], left: int) -> list[int]:
        """Those states to which no unused effect applies."""
        classes = self.unused(left)[0]
        return [state for state in states if not self._applying[state] & classes]

    def count(self, starts: frozenset[int]) -> int:
        """The number of complete sequences."""
        total = 0
        level = {starts: {self.all_unused: 1}}
        while level:
            following: dict[frozenset[int], dict[int, int]] = {}
            for states, ways in level.items():
                masks = {self._applying[state] for state in states}
                # A sequence cannot end while an effect is unused that applies to each of the states.
                ending = list(ways)
                for index, (weight, base) in enumerate(zip(self._weights, self._bases, strict=True)):
                    if all(mask >> index & 1 for mask in masks):
                        ending = [left for left in ending if not left // weight % base]
                total += sum(ways[left] for left in ending if self.ends(states, left))
                for index, weight, after in self.moves(states):
                    target, base = following.setdefault(after, defaultdict(int)), self._bases[index]
                    for left, number in ways.items():
                        if unused := left // weight % base:
                            target[left - weight] += number * unused
            level = {states: ways for states, ways in following.items() if ways}
        return total

    def endings(self, start: int) -> Iterator[list[int]]:
        """The states in which complete sequences end: a list for each, though not for each that runs as another did."""
        first = (frozenset((start,)), self.all_unused)
        seen, stack = {first}, [first]
        while stack:
            states, left = stack.pop()
            if ended := self.ends(states, left):
                yield ended
            counts = self.unused(left)[1]
            for index, weight, after in self.moves(states):
                if counts[index] and (node := (after, left - weight)) not in seen:
                    seen.add(node)
                    stack.append(node)

    def follow(self, starts: frozenset[int], effects: Iterable[int]) -> list[int]:
        """The states in which this sequence ends."""
        states, left = starts, self.all_unused
        for effect in effects:
            index = next(index for index, members in enumerate(self.members) if effect in members)
            states = frozenset(after for state in states for after in self.steps[index].get(state, ()))
            left -= self._weights[index]
        return self.ends(states, left)


def _numbered(keys: Iterable[Hashable]) -> list[int]:
    numbers: dict[Hashable, int] = {}
    return [numbers.setdefault(key, len(numbers)) for key in keys]
