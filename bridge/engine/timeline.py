"""What a board file says about the order of its objects' timestamps, and what it leaves open."""

from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise, product

from ..board.state import GameState

Pair = tuple[int, int]  # two objects, the earlier first


class Timeline:
    """A partial order: given timestamps, each player's list order, and any `assumed` pairs."""

    def __init__(self, state: GameState, assumed: Iterable[Pair] = ()) -> None:
        self._later: list[list[int]] = [[] for _ in state.objects]
        for earlier, later in (*stated(state), *assumed):
            self._later[earlier].append(later)

    def precedes(self, earlier: int, later: int) -> bool:
        seen, frontier = {earlier}, [earlier]
        while frontier:
            found = [index for index in self._later[frontier.pop()] if index not in seen]
            seen.update(found)
            frontier += found
        return later in seen

    def order(self) -> list[int]:
        """One order of all objects that fits. Raises ValueError if the assumed pairs contradict the rest."""
        from graphlib import TopologicalSorter

        return list(TopologicalSorter(dict(enumerate(self._later))).static_order())[::-1]


def timestamp_order(state: GameState) -> list[int]:
    return Timeline(state).order()


def stamped(state: GameState, order: Sequence[int]) -> GameState:
    """The board with a timestamp for every object, by which these come in this order."""
    times = {index: time for time, index in enumerate(Timeline(state, pairwise(order)).order())}
    return replace(state, objects=tuple(item._replace(timestamp=times[i]) for i, item in enumerate(state.objects)))


def swaps_to(state: GameState, order: Sequence[int]) -> Iterator[tuple[Pair, tuple[int, ...]]]:
    """From the order in which the board is first solved to this one: each swap of neighbours, and what it leaves."""
    is_timed = any(item.timestamp is not None for item in state.objects)
    current = sorted(order, key=timestamp_order(state).index if is_timed else int)
    for place, index in enumerate(order):
        for at in range(current.index(index), place, -1):
            current[at - 1], current[at] = current[at], current[at - 1]
            yield (current[at], index), tuple(current)


def stated(state: GameState, without: Container[int] = ()) -> Iterable[Pair]:
    """Pairs from which all that the board says about order follows, were the objects `without` not on it."""
    objects = [(index, item) for index, item in enumerate(state.objects) if index not in without]
    times = {index: item.timestamp for index, item in objects if item.timestamp is not None}
    groups = [list(group) for _, group in groupby(sorted(times, key=times.__getitem__), times.__getitem__)]
    for earlier, later in pairwise(groups):
        yield from product(earlier, later)
    for player in range(len(state.players)):
        listed = [index for index, item in objects if item.controller == player]
        given = [times[index] for index in listed if index in times]
        # Timestamps that go against the list leave it to order only the objects without one.
        yield from pairwise(listed if given == sorted(given) else [index for index in listed if index not in times])
