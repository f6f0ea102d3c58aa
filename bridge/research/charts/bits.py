"""A set of numbered boards is an integer with a bit for each. A board's number has a digit for each of its choices."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import reduce
from math import prod
from operator import itemgetter, or_


def everything(size: int) -> int:
    return (1 << size) - 1


def union(sets: Iterable[int]) -> int:
    return reduce(or_, sets, 0)


def repeated(pattern: int, width: int, size: int) -> int:
    """The first `width` bits, over and over up to `size`."""
    while width < size:
        pattern |= pattern << width
        width *= 2
    return pattern & everything(size)


def joined(parts: Sequence[int], width: int) -> int:
    """Sets of `width` boards each, one after another."""
    if len(parts) < 2:
        return sum(parts)
    half = len(parts) // 2
    return joined(parts[:half], width) | joined(parts[half:], width) << half * width


def lowest(boards: int) -> int:
    return (boards & -boards).bit_length() - 1


def members(boards: int) -> Iterator[int]:
    text, index = f"{boards:b}"[::-1], -1
    while (index := text.find("1", index + 1)) >= 0:
        yield index


def split(boards: int, tests: Sequence[int]) -> dict[int, int]:
    """The boards by which of the tests they pass, as bits."""
    parts = {0: boards}
    for position, test in enumerate(tests):
        halves = ((key, part & test, part & ~test) for key, part in parts.items())
        parts = {key: part for old, yes, no in halves for key, part in ((old | 1 << position, yes), (old, no)) if part}
    return parts


class Digits:
    """Numbers with a base for each digit, the lowest digit first."""

    def __init__(self, bases: Iterable[int]) -> None:
        self.bases = list(bases)
        self.weights = [prod(self.bases[:position]) for position in range(len(self.bases))]
        self.size = prod(self.bases)

    def where(self, position: int, value: int) -> int:
        """The numbers that have this value at this digit."""
        weight = self.weights[position]
        return repeated(everything(weight) << value * weight, weight * self.bases[position], self.size)

    def spread(self, offsets: Sequence[Sequence[int]]) -> Callable[[int], int]:
        """From a set of these numbers to a set of others, each value of whose digits adds an offset to one of these."""
        places = [self.size - 1]
        for digit in offsets:
            places = [place - offset for offset in digit for place in places]
        picked = itemgetter(*reversed(places))
        return lambda numbers: numbers and int("".join(picked(f"{numbers:0{self.size}b}")), 2)

    def of(self, number: int) -> list[int]:
        return [number // weight % base for weight, base in zip(self.weights, self.bases, strict=True)]
