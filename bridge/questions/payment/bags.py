"""List the greatest bags of a set that holds every part of each of its bags, asking about as few as possible."""

import heapq
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from operator import le, sub

from ...notation import TYPES, Bag

_SIZE = len(TYPES)
_ALL = (1 << _SIZE) - 1


def rank(bag: Bag) -> tuple[int, ...]:
    """The largest first, and then in the order of the types."""
    return -sum(bag), *(-amount for amount in bag)


def within(bag: Bag, other: Bag) -> bool:
    return all(map(le, bag, other))


def maximal(
    caps: Mapping[int, int],
    holds: Callable[[Bag], bool],
    rules_out: Callable[[Bag, int], bool],
    tick: Callable[[], object],
) -> Iterator[Bag]:
    """The bags that hold and lie within no other, by rank.

    `caps` bounds the sum over each set of types, as bits. `rules_out` may say that no bag of some size has so much.
    What is not yet covered by a bag that was found is kept as corners: the bags with at least so much of each type.
    `tick` is called often, and raises if time is up.
    """
    most = [min(cap for types, cap in caps.items() if types & each == each) for each in range(_ALL + 1)]
    refuted: list[tuple[Bag, int]] = []
    known, rules_out = cache(holds), cache(rules_out)
    corners: dict[Bag, Iterator[Bag]] = {}
    queue: list[tuple[tuple[int, ...], Bag, Bag]] = []

    def is_refuted(least: Bag, size: int) -> bool:
        tick()
        return any(size >= total and within(bag, least) for bag, total in refuted)

    def learn(bag: Bag, corner: Bag) -> None:
        """Note the broadest reason why a bag does not hold."""
        parts = [(corner, sum(corner)), *(((*bag[:count], *corner[count:]), sum(bag)) for count in range(_SIZE - 1))]
        refuted.append(next((part for part in parts if rules_out(*part)), (bag, sum(bag))))

    def advance(corner: Bag) -> None:
        if (bag := next(corners[corner], None)) is not None:
            heapq.heappush(queue, (rank(bag), bag, corner))

    def add(corner: Bag) -> None:
        if not any(within(other, corner) for other in corners):
            corners[corner] = _candidates(most, corner, is_refuted)
            advance(corner)

    add((0,) * _SIZE)
    while queue:
        _, bag, corner = heapq.heappop(queue)
        if corner not in corners:
            continue
        if (ruled_out := is_refuted(bag, sum(bag))) or not known(bag):
            if not ruled_out:
                learn(bag, corner)
            advance(corner)
            continue
        yield bag
        covered = [each for each in corners if within(each, bag)]
        for each in covered:
            del corners[each]
        raised = {(*each[:index], bag[index] + 1, *each[index + 1 :]) for each in covered for index in range(_SIZE)}
        for each in sorted(raised, key=sum):
            add(each)


def _candidates(most: list[int], corner: Bag, is_refuted: Callable[[Bag, int], bool]) -> Iterator[Bag]:
    """The bags from a corner upwards that nothing rules out, by rank."""
    sums = [0]
    for amount in corner:
        sums += [each + amount for each in sums]
    room = list(map(sub, most, sums))

    def shares(bag: Bag, index: int, room: list[int], left: int, size: int) -> Iterator[Bag]:
        """`room` is by sets of the types from `index` on, the one at `index` being the low bit."""
        if index == _SIZE:
            yield from [bag] * (not left)
            return
        for amount in range(min(left, *room[1::2]), -1, -1):
            rest = [min(without, together - amount) for without, together in zip(room[::2], room[1::2], strict=True)]
            if is_refuted(bag, size) or room[-2] < left - amount:
                return
            larger = (*bag[:index], bag[index] + amount, *bag[index + 1 :])
            if rest[-1] >= left - amount and not is_refuted(larger, size):
                yield from shares(larger, index + 1, rest, left - amount, size)

    for extra in range(room[_ALL], -1, -1) if min(room) >= 0 else ():
        yield from shares(corner, 0, room, extra, sums[_ALL] + extra)
