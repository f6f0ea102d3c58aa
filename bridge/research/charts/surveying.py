"""Tell the candidates that one probe covers from those that need boards of their own, and probe each board."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, combinations, islice, product
from math import perm
from typing import Any, NamedTuple

from ... import asking
from ...board.state import GameObject, GameState
from ...engine.timeline import Timeline
from ...errors import LimitError, ManalogicError
from ...notation import TYPES
from ..added_cards import Piece, Study, Trial
from ..candidates import Candidate, short_name, way_names
from ..card_kinds import is_continuous
from ..completions import answer_trials, is_open
from .probes import Probe, probed, with_objects
from .survey import Note, Picks, Row, Survey

MOST_ROWS = 3_000
MOST_AT_ONCE = 400  # ways of charted candidates on one probe
_IN_LAYERS = ("changes_types", "changes_colors", "changes_abilities")


class Request(NamedTuple):
    """A question about one permanent, and the cards that may join it: at most `most` of them, if that is given."""

    study: Study
    candidates: Sequence[Candidate]
    most: int | None = None
    most_rows: int = MOST_ROWS


def surveys(requests: Sequence[Request]) -> list[Survey | LimitError]:
    """A survey for each request, or the limit that it would pass. All have the same settings."""
    found: dict[int, Survey | LimitError] = {}
    waiting = {position: _Surveyor(request) for position, request in enumerate(requests)}
    while waiting:
        probes = {}
        for position, surveyor in list(waiting.items()):
            try:
                probes[position] = surveyor.probes()
            except LimitError as error:
                found[position] = error
                del waiting[position]
        findings = probed(list(chain(*probes.values())), requests[0].study.settings)
        for position, listed in probes.items():
            mine = [next(findings) for _ in listed]
            interwoven = frozenset().union(*(finding.interwoven for finding in mine))
            if survey := waiting[position].concluded([finding.row for finding in mine], interwoven):
                found[position] = survey
                del waiting[position]
    return [found[position] for position in range(len(requests))]


def check_size(request: Request) -> None:
    """Refuse at once what no survey could cover."""
    _Surveyor(request).subsets()


class _Surveyor:
    """Candidates are charted until a probe shows that they are interwoven with something."""

    def __init__(self, request: Request) -> None:
        self.study, self.candidates, self.most, self.most_rows = request
        self.charted = [at for at, each in enumerate(self.candidates) if not any(map(self._is_restless, each.ways))]
        self.rows: list[tuple[Row, Trial]] = []

    def _is_restless(self, piece: Piece) -> bool:
        study = self.study
        added = study.objects_of(piece)
        return bool(study.settings.rules) or any(is_open(study, item) or self._works_in_layers(item) for item in added)

    def _works_in_layers(self, item: GameObject) -> bool:
        return any(fact[0] in _IN_LAYERS for fact in self.study.terms_read(item))

    def probes(self) -> list[Probe]:
        """One for each row that has an answer without the charted candidates."""
        study, first = self.study, len(self.study.state.objects)
        self.rows = list(self._rows())
        pieces = tuple(piece for at in self.charted for piece in self.candidates[at].ways)
        added, places = study.board(pieces).objects[first:], (study.places(pieces), study.source_places(pieces))
        probes = []
        for trial in (trial for row, trial in self.rows if not row.error):
            shift, positions = len(trial.state.objects) - first, iter(range(len(pieces)))
            placed = [
                [[each[at] + shift for each in places if at in each] for _, at in zip(ways, positions, strict=False)]
                for ways in (self.candidates[at].ways for at in self.charted)
            ]
            loose = [i for i in range(first, first + shift) if trial.state.objects[i].zone == "battlefield"]
            probes.append(Probe(with_objects(trial.state, added, first), trial.question, placed, loose))
        return probes

    def concluded(self, found: Sequence[Row | None], interwoven: frozenset[int]) -> Survey | None:
        """The survey, unless the probes call for more rows."""
        if interwoven or (self.charted and not all(found)):
            self.charted = [at for position, at in enumerate(self.charted) if interwoven and position not in interwoven]
            return None
        probed_rows = iter(found)
        rows = [row if row.error else self._filled(row, trial, next(probed_rows)) for row, trial in self.rows]
        names = tuple(short_name(self.study, each) for each in self.candidates)
        ways = tuple(tuple(way_names(self.study, each)) for each in self.candidates)
        return Survey(names, ways, tuple(self.charted), tuple(_without_idle_orders(rows)))

    def _filled(self, row: Row, trial: Trial, found: Row | None) -> Row:
        if found:
            return row._replace(events=found.events, outlets=found.outlets, bodies=found.bodies)
        questions = trial.question, trial.question._replace(kind="orderings", limit=0)
        results = asking.answer([(trial.state, question) for question in questions], self.study.settings)
        if isinstance(results[0], ManalogicError):
            return row._replace(error=(results[0].kind, str(results[0])))
        types = sum(1 << TYPES.index(letter) for letter in results[0].to_json()["types"])
        return row._replace(asked=(types, bool(results[1].to_json().get("order_changes_types"))))

    def subsets(self) -> list[Picks]:
        """Each set of the candidates that are not charted, with their ways."""
        if sum(len(self.candidates[at].ways) for at in self.charted) > MOST_AT_ONCE:
            raise LimitError(f"past a limit: more than {MOST_AT_ONCE} cards and choices on one chart.")
        found = list(islice(self._subsets(), self.most_rows + 1))
        given = len(self._timed(self.study.state))
        timed = {pick: self._is_timed(*pick) for pick in {pick for picks in found for pick in picks}}
        orders = (perm(given + count, count) for count in (sum(map(timed.__getitem__, picks)) for picks in found))
        self._room(self.most_rows - sum(orders))
        return found

    def _is_timed(self, card: int, way: int) -> bool:
        return is_continuous(self.study.object(self.candidates[card].ways[way]))

    def _subsets(self) -> Iterator[Picks]:
        interwoven = sorted(set(range(len(self.candidates))).difference(self.charted))
        for size in range(min(len(interwoven), len(interwoven) if self.most is None else self.most) + 1):
            for cards in combinations(interwoven, size):
                yield from product(*([(at, way) for way in range(len(self.candidates[at].ways))] for at in cards))

    def _rows(self) -> Iterator[tuple[Row, Trial]]:
        subsets = self.subsets()
        left = self.most_rows
        boards = [tuple(self.candidates[at].ways[way] for at, way in picks) for picks in subsets]
        for picks, pieces, answered in zip(subsets, boards, answer_trials(self.study, boards), strict=True):
            owners = {index: picks[position][0] for position, index in self.study.places(pieces).items()}
            owners |= {index: picks[position][0] for position, index in self.study.source_places(pieces).items()}
            untimed: dict[tuple[Any, ...], tuple[Trial, dict[str, Any] | None]] = {}
            for trial, answer in answered:
                made = tuple(entry for entry in trial.made if entry[1] != "timestamp")
                if made not in untimed or "error" in answer:
                    untimed[made] = trial, answer.get("error")
            for made, (trial, error) in untimed.items():
                notes = tuple(self._note(trial.state, owners, *entry) for entry in made if entry[0] in owners)
                if error:
                    yield Row(picks, notes, error=(error["kind"], error["message"])), trial
                    continue
                orders = list(islice(self._orders(self._timed(trial.state)), left + 1))
                left = self._room(left - len(orders))
                for position, order in enumerate(orders):
                    later = tuple(self._order_notes(trial.state, owners, order))
                    yield Row(picks, notes + later, position > 0), trial._replace(state=_stamped(trial.state, order))

    def _room(self, left: int) -> int:
        if left < 0:
            raise LimitError(
                f"past a limit: the cards that do more than replace mana make over {self.most_rows:,} boards, with "
                "their hosts and orders. Move some of them to the starting board, or leave them out."
            )
        return left

    def _note(self, state: GameState, owners: dict[int, int], index: int, key: str, value: Any) -> Note:
        name = short_name(self.study, self.candidates[owners[index]])
        written = state.label(value) if key in ("attached_to", "target") else value
        return Note(f"{name}: {key}", f"{name}: {written}", (owners[index],))

    def _timed(self, state: GameState) -> list[int]:
        return [index for index, item in enumerate(state.objects) if is_continuous(item)]

    def _orders(self, timed: Sequence[int]) -> Iterator[tuple[int, ...]]:
        """Every order of the objects that fits what the starting board says."""
        given = Timeline(self.study.state)
        fixed = [index for index in timed if index < len(self.study.state.objects)]
        earlier = {
            index: {other for other in fixed if other != index and given.precedes(other, index)} for index in fixed
        }

        def after(order: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
            if len(order) == len(timed):
                yield order
            for index in timed:
                if index not in order and earlier.get(index, set()).issubset(order):
                    yield from after((*order, index))

        return after(())

    def _order_notes(self, state: GameState, owners: dict[int, int], order: Sequence[int]) -> Iterator[Note]:
        def name(index: int) -> str:
            return short_name(self.study, self.candidates[owners[index]]) if index in owners else state.label(index)

        for pair in combinations(order, 2):
            early, late = map(name, pair)
            cards = tuple(owners[index] for index in pair if index in owners)
            yield Note(" or ".join(sorted((early, late))), f"{late} after {early}", cards)


def _stamped(state: GameState, order: Sequence[int]) -> GameState:
    if len(order) < 2:
        return state
    times = {index: time for time, index in enumerate(order, 1)}
    return replace(state, objects=tuple(item._replace(timestamp=times.get(i)) for i, item in enumerate(state.objects)))


def _without_idle_orders(rows: Sequence[Row]) -> Iterator[Row]:
    """Orders of timestamps that all come to the same are one row, with only the notes that they share."""
    starts = [position for position, row in enumerate(rows) if not row.is_reordering]
    for group in (rows[start:end] for start, end in zip(starts, [*starts[1:], len(rows)], strict=True)):
        if len({row._replace(notes=(), is_reordering=False) for row in group}) > 1:
            yield from group
        else:
            yield group[0]._replace(notes=tuple(n for n in group[0].notes if all(n in row.notes for row in group)))
