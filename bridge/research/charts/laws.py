"""Reduce a set of boards to a few short clauses, each of which says which cards are there and which are not."""

from collections.abc import Sequence
from functools import reduce
from operator import and_
from typing import NamedTuple

from .bits import lowest, union
from .chart import Literal

Clause = dict[str, list[str]]  # `with` and `without`


class _Test(NamedTuple):
    text: str
    side: str  # with or without
    passes: int
    may_pass: int


def law(inside: int, outside: int, literals: Sequence[Literal]) -> list[Clause]:
    """Clauses of which one holds on every board of `inside`, and none on a board of `outside`.

    No clause can lose a card, and none can be left out. Each is grown from a board that is not yet covered.
    """
    boards = inside | outside
    tests = [_Test(each.text, "with", each.holds & boards, each.may_hold & boards) for each in literals]
    absent = ((each.text, boards & ~each.holds) for each in literals if each.is_card)
    tests += (_Test(text, "without", rest, rest) for text, rest in absent)
    found: list[tuple[list[_Test], int]] = []
    left = inside
    while left:
        # The board with the fewest cards and the one with the most tend to lie in different clauses.
        seeds = {lowest(left), left.bit_length() - 1}
        true_of = ([test for test in tests if test.passes >> seed & 1] for seed in sorted(seeds))
        clauses = [_shortest(order, outside) for true in true_of for order in (true, true[::-1])]
        covers = [reduce(and_, (test.passes for test in clause), inside) for clause in clauses]
        best = max(range(len(clauses)), key=lambda at: ((covers[at] & left).bit_count(), -len(clauses[at])))
        found.append((clauses[best], covers[best]))
        left &= ~covers[best]
    for entry in sorted(found, key=lambda entry: entry[1].bit_count()):
        if union(other[1] for other in found if other is not entry) == inside:
            found.remove(entry)
    order = {literal.text: position for position, literal in enumerate(literals)}
    ranked = (sorted((test.side, order[test.text]) for test in clause) for clause, _ in found)
    return [
        {key: [literals[at].text for side, at in clause if side == key] for key in ("with", "without")}
        for clause in sorted(ranked, key=lambda clause: (len(clause), clause))
    ]


def _shortest(tests: Sequence[_Test], outside: int) -> list[_Test]:
    """Those of the tests that are needed to keep `outside` out, where earlier tests are dropped first."""
    after = [outside]
    for test in reversed(tests):
        after.append(after[-1] & test.may_pass)
    kept, passing = [], outside
    for test, rest in zip(tests, reversed(after[:-1]), strict=True):
        if passing & rest:
            kept.append(test)
            passing &= test.may_pass
    return kept
