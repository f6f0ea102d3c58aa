"""How one permanent behaves under every subset of the candidates: its tally, its laws, and how pairs meet on it."""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations, product
from math import prod
from typing import NamedTuple

from ...errors import LimitError
from ...notation import TYPES
from ..charts.chart import Chart
from ..charts.laws import Clause, law
from ..charts.survey import Picks, Survey

ENABLES, BLOCKS, OVERRIDES = "enables", "blocks", "overrides"


class Behaviour(NamedTuple):
    boards: int
    tally: dict[str, int]
    order_changes_types: int
    laws: dict[str, list[Clause]]
    order_law: list[Clause]  # where the order of replacement effects changes the types
    errors: int = 0  # the boards that have no answer
    error_law: Sequence[Clause] = ()
    clashes: Sequence[tuple[str, str]] = ()  # the pairs of cards that do not commute
    relations: Sequence[tuple[str, str, str]] = ()  # a card, what it does, and the card that it does that to
    ways: Sequence[tuple[str, Sequence[str]]] = ()  # each card that can matter, with the names of its ways


def behaviours(surveys: Sequence[Survey]) -> list[Behaviour | LimitError]:
    """A worker's task."""
    found: list[Behaviour | LimitError] = []
    for survey in surveys:
        try:
            found.append(_behaviour(Chart(survey)))
        except LimitError as error:
            found.append(error)
    return found


def unanswered(ways: Sequence[Sequence[str]]) -> Behaviour:
    """That of a permanent which could not be charted."""
    boards = prod(len(each) + 1 for each in ways)
    return Behaviour(boards, {}, 0, {}, [], boards, [{"with": [], "without": []}])


def _behaviour(chart: Chart) -> Behaviour:
    def law_of(boards: int, among: int = chart.answered) -> list[Clause]:
        return law(boards, among & ~boards, chart.literals) if boards else []

    tally = {types: count for types, boards in chart.by_types().items() if (count := chart.count(boards))}
    errors, pairs, survey = chart.count(chart.failed), _Pairs(chart), chart.survey
    named = {literal.text for literal in chart.literals}
    return Behaviour(
        sum(tally.values()) + errors,
        dict(sorted(tally.items(), key=lambda item: (len(item[0]), list(map(TYPES.index, item[0]))))),
        chart.count(chart.ordered),
        {letter: law_of(boards) for letter, boards in zip(TYPES, chart.types, strict=True) if boards},
        law_of(chart.ordered),
        errors,
        law_of(chart.failed, chart.answered | chart.failed),
        sorted(set(pairs.clashes())),
        sorted(set(pairs.relations())),
        [(card, ways) for card, ways in zip(survey.cards, survey.ways, strict=True) if not named.isdisjoint(ways)],
    )


class _Pairs:
    """The boards with at most two candidates."""

    def __init__(self, chart: Chart) -> None:
        self.names = chart.survey.cards
        ways = [[(card, way) for way in range(len(each))] for card, each in enumerate(chart.survey.ways)]
        self.pairs = [pair for cards in combinations(ways, 2) for pair in product(*cards)]
        boards: list[Picks] = [(), *((pick,) for each in ways for pick in each), *self.pairs]
        self.results = {frozenset(picks): chart.results(picks) for picks in boards}

    def clashes(self) -> Iterator[tuple[str, str]]:
        def order_matters(*picks: tuple[int, int]) -> bool:
            return any(is_ordered for _, is_ordered in self.results[frozenset(picks)])

        for one, other in self.pairs:
            if order_matters(one, other) and not order_matters(one) and not order_matters(other):
                yield self.names[one[0]], self.names[other[0]]

    def relations(self) -> Iterator[tuple[str, str, str]]:
        def types(*picks: tuple[int, int]) -> set[int]:
            return {found for found, _ in self.results[frozenset(picks)]}

        for first, second in (order for pair in self.pairs for order in permutations(pair)):
            bare, one, other, both = types(), types(first), types(second), types(first, second)
            if not (bare and one and other and both):
                continue
            if other == bare and both != one:
                yield self.names[first[0]], ENABLES, self.names[second[0]]
            elif other != bare and both == one != other:
                yield self.names[first[0]], BLOCKS if one == bare else OVERRIDES, self.names[second[0]]
