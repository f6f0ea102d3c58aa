"""Join a survey's rows and paths into sets of boards: those on which the subject could produce each type."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from math import prod
from typing import NamedTuple

from ...errors import LimitError
from ...notation import TYPES
from .bits import Digits, everything, joined, members, split, union
from .paths import Paths
from .survey import MOST_BITS, Note, Picks, Row, Survey


class Literal(NamedTuple):
    """Something that is true of some boards: that a card is there in one way, or a row's note."""

    text: str
    holds: int
    may_hold: int  # also the boards that stand for several, of some of which it is true
    is_card: bool


class _Result(NamedTuple):
    types: list[int]
    ordered: int = 0


class Chart:
    """A board's number is that of its row, and then a digit for each charted candidate that does anything.

    Each board stands for `weight` boards, which differ in the candidates that do nothing.
    """

    def __init__(self, survey: Survey) -> None:
        self.survey, rows = survey, survey.rows
        self._active = [at for at in range(len(survey.charted)) if any(_acts(row, at) for row in rows)]
        self._cards = [survey.charted[at] for at in self._active]
        self._digits = Digits(len(survey.ways[card]) + 1 for card in self._cards)
        self.weight = prod(len(survey.ways[card]) + 1 for card in survey.charted if card not in self._cards)
        self._width = self._digits.size
        if self._width * len(rows) > MOST_BITS:
            raise LimitError(f"past a limit: the cards that matter to one permanent make over {MOST_BITS:,} boards.")
        self._whole = everything(self._width)
        worked_out = lru_cache(maxsize=64)(self._result)
        self._results = results = [worked_out(row._replace(picks=(), notes=(), is_reordering=False)) for row in rows]
        self.types = [self._of_rows([result.types[bit] for result in results]) for bit in range(len(TYPES))]
        self.ordered = self._of_rows([result.ordered for result in results])
        self.failed = self._of_rows([self._whole * bool(row.error) for row in rows])
        self.answered = everything(self._width * len(rows)) ^ self.failed
        self._counted = self._of_rows(list(self._distinct(results)))

    def count(self, boards: int) -> int:
        """Orders of timestamps count as one board where they all agree."""
        return (boards & self._counted).bit_count() * self.weight

    def by_types(self) -> dict[str, int]:
        """The boards that have an answer, by that answer."""
        return {letters(found): boards for found, boards in split(self.answered, self.types).items() if boards}

    @cached_property
    def literals(self) -> list[Literal]:
        survey = self.survey
        found: list[Literal] = []
        for card, names in enumerate(survey.ways):
            found += (Literal(name, on, on, True) for way, name in enumerate(names) if (on := self.having(card, way)))
        for note in dict.fromkeys(note for row in survey.rows for note in row.notes):
            holds = self._of_rows([self._whole * (note in row.notes) for row in survey.rows])
            unsaid = self._of_rows([self._whole * _leaves_open(row, note) for row in survey.rows])
            found.append(Literal(note.text, holds, holds | unsaid, False))
        return found

    def having(self, card: int, way: int) -> int:
        """The boards with a candidate in one of its ways; none, if it does nothing."""
        if card in self._cards:
            return self._of_rows([self._digits.where(self._cards.index(card), way + 1)] * len(self.survey.rows))
        return self._of_rows([self._whole * ((card, way) in row.picks) for row in self.survey.rows])

    def by_size(self) -> list[int]:
        """The boards with no candidate, with one, with two, and so on."""
        sized = [self._whole]
        for position in range(len(self._cards)):
            absent = self._digits.where(position, 0)
            sized = [same & absent | less & ~absent for same, less in zip([*sized, 0], [0, *sized], strict=True)]
        sizes = [len(row.picks) for row in self.survey.rows]
        return [
            self._of_rows([sized[size - own] if 0 <= size - own < len(sized) else 0 for own in sizes])
            for size in range(len(sized) + max(sizes))
        ]

    def picks(self, boards: int) -> Iterator[Picks]:
        """The candidates of each board, with their ways."""
        for number in members(boards):
            row, digits = self.survey.rows[number // self._width], self._digits.of(number % self._width)
            charted = ((card, digit - 1) for card, digit in zip(self._cards, digits, strict=True) if digit)
            yield tuple(sorted((*row.picks, *charted)))

    def results(self, picks: Picks) -> list[tuple[int, bool]]:
        """For each board with just these candidates that has an answer: its types, and whether any order matters."""
        own = tuple(sorted(pick for pick in picks if pick[0] not in self.survey.charted))
        weights = dict(zip(self._cards, self._digits.weights, strict=True))
        within = sum(weights.get(card, 0) * (way + 1) for card, way in picks)
        found: list[tuple[int, bool]] = []
        for row, result in zip(self.survey.rows, self._results, strict=True):
            if row.picks == own and not row.error:
                types = sum((boards >> within & 1) << bit for bit, boards in enumerate(result.types))
                is_timed = row.is_reordering and types != found[-1][0]
                found.append((types, is_timed or bool(result.ordered >> within & 1)))
        return found

    def _of_rows(self, parts: Sequence[int]) -> int:
        return joined(parts, self._width)

    def _distinct(self, results: Sequence[_Result]) -> Iterator[int]:
        rows = self.survey.rows
        starts = [position for position, row in enumerate(rows) if not row.is_reordering]
        for start, end in zip(starts, [*starts[1:], len(rows)], strict=True):
            pairs = (zip(results[start].types, other.types, strict=True) for other in results[start + 1 : end])
            yield self._whole
            yield from [union(one ^ other for each in pairs for one, other in each)] * (end - start - 1)

    def _result(self, row: Row) -> _Result:
        if row.asked:
            return _Result([row.asked[0] >> bit & 1 for bit in range(len(TYPES))], int(row.asked[1]))
        paths = {
            outlet: Paths(outlet.steps, outlet.always, [[(), *outlet.ways[at]] for at in self._active])
            for outlet in set(row.outlets)
        }
        ends = [paths[row.outlets[event.outlet]].ends(event.start) for event in row.events]
        bodies = Digits(max(each) + 1 for each in row.bodies)
        offsets = [[0, *(body * bodies.weights[at] for body in row.bodies[at])] for at in self._active if row.bodies]
        spread = bodies.spread(offsets)
        allowed = [self._whole if event.when is None else spread(event.when) for event in row.events]
        # Events that wait for another permanent's types are let in until nothing more comes of them.
        could = {permanent: [0] * len(TYPES) for permanent in (0, *(event.permanent for event in row.events))}
        ordered, before = 0, None
        while before != could:
            before = {permanent: list(types) for permanent, types in could.items()}
            for event, (types, differing), happens in zip(row.events, ends, allowed, strict=True):
                if event.reads:
                    bit = row.outlets[event.outlet].steps.types[event.start].bit_length() - 1
                    happens &= union(could[other][bit] for other in event.reads if other in could)
                mine = could[event.permanent]
                mine[:] = (known | found & happens for known, found in zip(mine, types, strict=True))
                ordered |= differing & happens if event.permanent == 0 else 0
        return _Result(could[0], ordered)


def letters(types: int) -> str:
    return "".join(letter for bit, letter in enumerate(TYPES) if types >> bit & 1)


def _acts(row: Row, position: int) -> bool:
    return any(any(outlet.ways[position]) for outlet in row.outlets) or bool(row.bodies and any(row.bodies[position]))


def _leaves_open(row: Row, note: Note) -> bool:
    cards = {card for card, _ in row.picks}
    return cards.issuperset(note.candidates) and all(other.matter != note.matter for other in row.notes)
