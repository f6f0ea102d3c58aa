"""A sieve gives the sets of one size that have to be asked: at least all that may meet the goal or have no answer.

What it gives is only a suggestion, which the search asks like any other board. What it holds back is settled.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, product

from ...errors import LimitError
from ..added_cards import Study, study_of
from ..candidates import Candidate
from ..charts.bits import union
from ..charts.chart import Chart
from ..charts.survey import Picks
from ..charts.surveying import MOST_AT_ONCE, Request, surveys
from .goals import Goal

# From a size and the candidates that are still in play to runs of sets. A run is asked before the next is worked out.
Sieve = Callable[[int, Sequence[int]], Iterator[Iterable[Picks]]]
_MOST_ROWS = 250
_chart = lru_cache(maxsize=64)(Chart)


def in_every_way(candidates: Sequence[Candidate], cards: Iterable[int]) -> Iterator[Picks]:
    return product(*([(card, way) for way in range(len(candidates[card].ways))] for card in cards))


def every_set(candidates: Sequence[Candidate]) -> Sieve:
    def sets(size: int, cards: Sequence[int]) -> Iterator[Iterable[Picks]]:
        # All the sets among the first cards come before any with a later one.
        chosen = (
            (*some, last) for at, last in enumerate(cards) for some in combinations(cards[: at * (size > 1)], size - 1)
        )
        yield (picks for some in chosen for picks in in_every_way(candidates, some))

    return sets


def by_chart(study: Study, candidates: Sequence[Candidate], goal: Goal, most: int) -> Sieve | None:
    """For a goal about types, where few candidates do more than replace mana. It settles every size at once."""
    if study.kind == "orderings" and not goal.may_be_met({"order_changes_types": False}):
        subject = {"could_produce": study.options[study.kind]}
        # Each event that the question can be about is among those of what the permanent could produce.
        chart = _chart_of(study_of(study.state, subject, (), study.settings), candidates, most)
        wanted = chart.ordered if chart else 0
    elif study.kind == "could_produce" and (chart := _chart_of(study, candidates, most)):
        wanted = union(boards for types, boards in chart.by_types().items() if goal.may_be_met({"types": [*types]}))
    else:
        return None
    if chart is None:
        return None
    wanted |= chart.failed
    sized = chart.by_size() if wanted else []

    def sets(size: int, cards: Sequence[int]) -> Iterator[Iterable[Picks]]:
        if size < len(sized):
            gone = set(range(len(candidates))).difference(cards)
            having = union(chart.having(card, way) for card in gone for way in range(len(candidates[card].ways)))
            yield chart.picks(wanted & sized[size] & ~having)

    return sets


def _chart_of(study: Study, candidates: Sequence[Candidate], most: int) -> Chart | None:
    if len(candidates) > MOST_AT_ONCE:
        return None
    [survey] = surveys([Request(study, candidates, most, _MOST_ROWS)])
    try:
        return None if isinstance(survey, LimitError) else _chart(survey)
    except LimitError:
        return None
