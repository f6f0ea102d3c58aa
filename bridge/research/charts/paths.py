"""Arithmetic on the solver's table of steps: where its paths end, for every mix of effects at once.

A mix is a number of effects of each class. The paths from a set of states under a mix are those that stop there, and
those that take one step and go on under the mix less that effect. So all mixes are worked out together, as bits.
"""

from collections.abc import Iterable, Sequence

from ...errors import LimitError
from ...questions.sequence_counts import Table
from .bits import Digits, everything, union
from .survey import MOST_BITS, Steps

States = frozenset[int]


class Paths:
    """The paths through some steps, on boards that have the effects `always` and one of each digit's `ways`."""

    def __init__(self, steps: Steps, always: Sequence[int], ways: Sequence[Sequence[Sequence[int]]]) -> None:
        effects = [{state: frozenset(after) for state, after in kind} for kind in steps.kinds]
        self._table, self._blocks = Table(len(steps.types), effects).merged(steps.types.__getitem__)
        self._types = dict(zip(self._blocks, steps.types, strict=True))
        members = self._table.members

        def copies(kinds: Sequence[int], among: Sequence[int]) -> int:
            return sum(kind in among for kind in kinds)

        most = (copies(always, each) + sum(max(copies(w, each) for w in digit) for digit in ways) for each in members)
        self._mixes = Digits(count + 1 for count in most)
        if self._mixes.size > MOST_BITS:
            raise LimitError(f"past a limit: the effects on one mana event make more than {MOST_BITS:,} mixes.")
        weights = {kind: weight for each, weight in zip(members, self._mixes.weights, strict=True) for kind in each}
        offsets = [[sum(map(weights.__getitem__, way)) for way in digit] for digit in ([always], *ways)]
        self._boards = self._mixes.spread(offsets)
        self._ends = self._followed(frozenset((self._blocks[start],)) for start in range(steps.starts))

    def ends(self, start: int) -> tuple[list[int], int]:
        """The boards on which a start can end with each type, and those on which two orders end in different types."""
        ends = self._ends[frozenset((self._blocks[start],))]
        once = twice = 0
        for mixes in ends.values():
            once, twice = once | mixes, twice | once & mixes
        types = (union(mixes for found, mixes in ends.items() if found >> bit & 1) for bit in range(6))
        return list(map(self._boards, types)), self._boards(twice)

    def _followed(self, starts: Iterable[States]) -> dict[States, dict[int, int]]:
        """For each set of states and each set of types: the mixes under which some order ends in just those types."""
        mixes, moves = self._mixes, self._table.moves
        without = [mixes.where(index, 0) for index in range(len(mixes.bases))]
        has_room = [everything(mixes.size) ^ mixes.where(index, base - 1) for index, base in enumerate(mixes.bases)]
        sets = list(dict.fromkeys(starts))
        sources: dict[States, dict[int, list[States]]] = {states: {} for states in sets}
        for states in sets:
            for index, _, after in moves(states):
                if after not in sources:
                    sets.append(after)
                sources.setdefault(after, {}).setdefault(index, []).append(states)
        ends = {states: self._stopping(states, without) for states in sets}
        news = {states: dict(found) for states, found in ends.items()}
        while news:
            after = next(iter(news))
            for types, found in news.pop(after).items():
                for index, earlier in sources[after].items():
                    longer = (found & has_room[index]) << mixes.weights[index]
                    for states in earlier if longer else ():
                        known = ends[states].get(types, 0)
                        if (wider := known | longer) != known:
                            ends[states][types] = news.setdefault(states, {})[types] = wider
        return ends

    def _stopping(self, states: States, without: Sequence[int]) -> dict[int, int]:
        """A path stops in a state if the mix has nothing left that takes a step from it."""
        found = {0: everything(self._mixes.size)}
        for state in states:
            stops = everything(self._mixes.size)
            for index, steps in enumerate(self._table.steps):
                if state in steps:
                    stops &= without[index]
            before, found = found, {}
            for types, mixes in before.items():
                for key, part in ((types | self._types[state], mixes & stops), (types, mixes & ~stops)):
                    found[key] = found.get(key, 0) | part
        return {types: mixes for types, mixes in found.items() if types and mixes}
