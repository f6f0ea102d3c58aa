"""List the greatest bags of a set that holds every part of each of its bags, asking about as few as possible."""

import heapq
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from operator import le

from ...notation import TYPES, Bag

_SIZE = len(TYPES)
_ALL = (1 << _SIZE) - 1


def rank(bag: Bag) -> tuple[int, ...]:
    """The largest first, and then in the order of the types."""
    return -sum(bag), *(-amount for amount in bag)


def within(bag: Bag, other: Bag) -> bool:
    return all(map(le, bag, other))


def maximal(caps: Mapping[int, int], holds: Callable[[Bag], bool]) -> Iterator[Bag]:
    """The bags that hold and lie within no other, by rank. `caps` bounds the sum over each set of types, as bits.

    What is not yet covered by a bag that was found is kept as corners: the bags with at least so much of each type.
    """
    most = [min(cap for types, cap in caps.items() if types & each == each) for each in range(_ALL + 1)]
    refuted: list[Bag] = []
    known = cache(holds)
    corners: dict[Bag, Iterator[Bag]] = {}
    queue: list[tuple[tuple[int, ...], Bag, Bag]] = []

    def is_possible(bag: Bag) -> bool:
        if any(within(other, bag) for other in refuted):
            return False
        if not known(bag):
            refuted.append(bag)
        return known(bag)

    def advance(corner: Bag) -> None:
        open_bags = (bag for bag in corners[corner] if not any(within(other, bag) for other in refuted))
        if (bag := next(open_bags, None)) is not None:
            heapq.heappush(queue, (rank(bag), bag, corner))

    def add(corner: Bag) -> None:
        if not any(within(other, corner) for other in corners):
            corners[corner] = _candidates(most, corner)
            advance(corner)

    add((0,) * _SIZE)
    while queue:
        _, bag, corner = heapq.heappop(queue)
        if corner not in corners:
            continue
        if not is_possible(bag):
            if is_possible(corner):
                advance(corner)
            continue
        yield bag
        covered = [each for each in corners if within(each, bag)]
        for each in covered:
            del corners[each]
        raised = {(*each[:index], bag[index] + 1, *each[index + 1 :]) for each in covered for index in range(_SIZE)}
        for each in sorted(raised, key=sum):
            add(each)


def _candidates(most: list[int], corner: Bag) -> Iterator[Bag]:
    """The bags from a corner upwards that no cap rules out, by rank."""
    room = [
        cap - sum(amount for index, amount in enumerate(corner) if types >> index & 1) for types, cap in enumerate(most)
    ]
    if min(room) >= 0:
        for extra in range(min(room[_ALL], sum(room[1 << index] for index in range(_SIZE))), -1, -1):
            yield from (tuple(map(sum, zip(corner, more, strict=True))) for more in _shares(room, extra))


def _shares(room: list[int], total: int) -> Iterator[Bag]:
    """Each way to share out a total. `room` is by sets of the types that are left, the next type being the low bit."""
    if len(room) == 1:
        yield from [()] * (not total)
        return
    for amount in range(min(total, *room[1::2]), -1, -1):
        rest = [min(without, together - amount) for without, together in zip(room[::2], room[1::2], strict=True)]
        if rest[-1] >= total - amount:
            yield from ((amount, *more) for more in _shares(rest, total - amount))
        elif room[-2] < total - amount:
            return
