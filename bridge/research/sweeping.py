"""`sweep`: one question over every combination of cards from some sets."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from itertools import chain, combinations, islice, product
from math import prod
from typing import Any, NamedTuple

from .. import asking
from ..board.files import read_text
from ..board.problems import shown
from ..errors import InputError, LimitError, UnsupportedError
from .arguments import AnyBoard, FilePath, listed, question_of, settings_of, state_of
from .conditions import parse_conditions
from .engine import Engine
from .executors import check_jobs, workers
from .formats import FORMAT, Layout, Row, reserved_names
from .memo import Picks
from .outcomes import Outcomes, blamed
from .pieces import Company, details, hosts_of, pieces_of
from .sets import CardSet, read_set
from .study import ABOUT_A_CARD, Piece, Study, study_of

MOST_VARIABLES = 12
_NAME = re.compile(r"[A-Za-z]\w{0,39}", re.ASCII)
_MOST_KEPT = 100_000


def sweep(
    ask: str | Mapping[str, Any],
    vary: Mapping[str, str] | Iterable[str],
    board: AnyBoard = None,
    *,
    you: Iterable[str] = (),
    opponent: Iterable[str] = (),
    where: Iterable[str] = (),
    jobs: int | None = None,
    scheduler: str | None = None,
    explain: bool = False,
    readings: Mapping[str, str] | None = None,
    rules: Iterable[FilePath] = (),
    timeout: float | None = None,
) -> "Sweep":
    """The question `ask` over every combination of cards. Nothing is solved until the result is iterated or written.

    `vary` maps variables to sets, as in {"L": "type:land", "A,B": "you:role:replacement"}.
    """
    check_jobs(jobs, scheduler)
    variables = _variables(vary)
    slots = [name for names, _ in variables for name in names]
    state = state_of(board, you, opponent)
    study = study_of(state, question_of(ask), slots, settings_of(readings, rules, timeout), explain)
    return Sweep(_Space(study, variables), listed(where), jobs, scheduler)


def _variables(vary: Mapping[str, str] | Iterable[str]) -> list[tuple[list[str], str]]:
    found: list[tuple[list[str], str]] = []
    seen: list[str] = []
    for written in [f"{names}={cards}" for names, cards in vary.items()] if isinstance(vary, Mapping) else listed(vary):
        before, equals, cards = written.partition("=")
        names = [name.strip().removeprefix("$") for name in before.split(",")]
        if not equals or not all(map(_NAME.fullmatch, names)):
            raise InputError(f"--vary {shown(written)}: write NAME=SET, as in L=type:land or A,B=role:replacement.")
        for name in names:
            if name in seen or name in reserved_names():
                raise InputError(f"--vary: the name {name} is taken. Choose another, such as a capital letter.")
            seen.append(name)
        found.append((names, cards))
    if not found:
        raise InputError("say what to vary, as in --vary L=type:land.")
    if len(seen) > MOST_VARIABLES:
        raise LimitError(f"over the limit of {MOST_VARIABLES} variables.")
    return found


class _Group(NamedTuple):
    """Variables that range over unordered choices of different cards. Each card has the numbers of its pieces."""

    size: int
    cards: list[range]

    def count_boards(self) -> int:
        ways = [1] + [0] * self.size  # of choosing so many cards among those seen
        for pieces in self.cards:
            for size in range(self.size, 0, -1):
                ways[size] += ways[size - 1] * len(pieces)
        return ways[self.size]

    def each(self) -> Iterator[Picks]:
        for cards in combinations(self.cards, self.size):
            yield from product(*cards)


class _Space:
    """The boards of a sweep, in order: the first variable changes most slowly."""

    def __init__(self, study: Study, variables: Sequence[tuple[list[str], str]]) -> None:
        self.study = study
        self.pieces: list[Piece] = []
        self.details: list[dict[str, Any]] = []
        self.groups: list[_Group] = []
        self.slot_pieces: list[range] = []
        self.fixed: list[int] = []
        self.left_out: list[str] = []
        sets = [_read(names, written, study) for names, written in variables]
        hosts = hosts_of(study, [among for (names, _), among in zip(variables, sets, strict=True) for _ in names])
        for (names, _), among in zip(variables, sets, strict=True):
            others = [card for each in sets if each is not among or len(names) > 1 for card in each.cards]
            self._add(names, among, hosts, Company([host for host in hosts if host not in names], others))

    def _add(self, names: list[str], among: CardSet, hosts: Sequence[int | str], company: Company) -> None:
        study, first, cards = self.study, len(self.pieces), []
        asked = study.subject_slot is not None and study.slots[study.subject_slot] in names
        if asked and len(names) > 1 and study.kind in ABOUT_A_CARD:
            raise InputError(f"--vary {','.join(names)}: the card of `{study.kind}` needs a --vary of its own.")
        for card in among.cards:
            pieces = pieces_of(study, card, among, company, asked)
            if not pieces:
                self.left_out.append(card.name)
                continue
            several = len(card.effects) > 1 or len({piece.zone for piece in pieces}) > 1
            cards.append(range(len(self.pieces), len(self.pieces) + len(pieces)))
            self.pieces += pieces
            self.details += (details(study, piece, several) for piece in pieces)
        if len(cards) < len(names):
            raise InputError(
                f"--vary {','.join(names)}: {len(cards)} of the set's cards can be "
                f"{'on the battlefield' if asked else 'a permanent or an effect'}, and that is too few."
            )
        self.groups.append(_Group(len(names), cards))
        self.slot_pieces += [range(first, len(self.pieces))] * len(names)
        if asked or any(name in hosts or study.is_target(name) for name in names):
            self.fixed += range(first, len(self.pieces))

    def boards(self) -> Iterator[Picks]:
        kept = [list(group.each()) if group.count_boards() <= _MOST_KEPT else None for group in self.groups]

        def after(start: Picks, position: int) -> Iterator[Picks]:
            extended = map(start.__add__, kept[position] or self.groups[position].each())
            if position + 1 == len(self.groups):
                return extended
            return chain.from_iterable(after(picks, position + 1) for picks in extended)

        return after((), 0)


def _read(names: list[str], written: str, study: Study) -> CardSet:
    try:
        return read_set(written, study.state)
    except InputError as error:
        raise InputError(*(f"--vary {','.join(names)}: {line}" for line in error.args)) from None


@dataclass
class Progress:
    """How far a sweep has come. It is all that is needed to go on from there."""

    done: int = 0  # of the boards that `Sweep.count` counts
    boards: int = 0
    matched: int = 0
    errors: int = 0
    unsupported: list[str] = field(default_factory=list)


class Sweep:
    """Iterate over it for its rows, or `write` them to a file. `summary` then tells how it went."""

    def __init__(self, space: _Space, where: Sequence[str], jobs: int | None, scheduler: str | None) -> None:
        self._space, self._where, self._jobs, self._scheduler = space, where, jobs, scheduler
        study = space.study
        self._conditions = parse_conditions(where, study.kind)
        names = [study.card(piece).name for piece in space.pieces]
        self.layout = Layout(study.kind, study.slots, space.slot_pieces, names, space.details, study.setup.explain)
        # The boards, with each choice as one. Hosts of Auras and orders of timestamps can add to it.
        self.count: int = prod(group.count_boards() for group in space.groups)
        self.progress = Progress()
        self.solved = 0  # how many boards and bare events the last run put to the solver

    def __iter__(self) -> Iterator[dict[str, Any]]:
        for rows in self.blocks():
            yield from map(self.layout.mapping, rows)

    def __repr__(self) -> str:
        return f"<Sweep of {self.count:,} boards>"

    @property
    def summary(self) -> dict[str, Any]:
        found = {key: value for key, value in asdict(self.progress).items() if key != "done"}
        return {**found, "left_out": self._space.left_out, "format": FORMAT, "versions": asking.versions()}

    def write(self, path: FilePath, *, resume: bool = False, progress: bool = False) -> dict[str, Any]:
        """Write .jsonl, .csv or .parquet, and give the summary. The file appears only once it is complete."""
        from .storing import write

        write(self, path, resume, progress)
        return self.summary

    def identity(self) -> str:
        """Everything that decides the rows."""
        space, setup = self._space, self._space.study.setup
        rules = [read_text(path) for path in setup.rules]
        return repr((setup._replace(seconds=0), rules, space.pieces, space.groups, self._where))

    def blocks(self, start: Progress | None = None, progress: bool = False) -> Iterator[list[Row]]:
        """The rows, some at a time. After each block, `self.progress` covers just the rows given so far."""
        space, outcomes = self._space, Outcomes(self._conditions)
        self.progress = done = start or Progress()
        left = self.count - done.done
        with workers(self._jobs, self._scheduler, left) as found, _bar(self.count, done.done, progress) as advance:
            engine = Engine(space.study, space.pieces, space.fixed, found)
            for boards, results in engine.results(islice(space.boards(), done.done, None)):
                rows = [
                    (picks, each) for picks, result in zip(boards, results, strict=True) for each in outcomes[result]
                ]
                passed = [row for row in rows if row[1].passes] if self._conditions else rows
                self._note_errors([row for row in passed if row[1].error])
                done.done += len(boards)
                done.boards += len(rows)
                done.matched += len(passed)
                self.solved = engine.solved
                yield passed
                advance(len(boards))

    def _note_errors(self, rows: list[Row]) -> None:
        self.progress.errors += len(rows)
        given = [item.card.name for item in self._space.study.state.objects]
        found = set(self.progress.unsupported)
        for picks, outcome in rows:
            if outcome.error == UnsupportedError.kind:
                names = {*given, *(self.layout.names[number] for number in picks)} - found
                found.update(blamed(outcome.answer["error"]["message"], names))
        self.progress.unsupported = sorted(found)


@contextmanager
def _bar(total: int, done: int, wanted: bool) -> Iterator[Callable[[int], object]]:
    if not wanted:
        yield lambda _: None
        return
    from tqdm import tqdm

    with tqdm(total=total, initial=done, unit=" boards", unit_scale=True, leave=False, delay=0.5) as bar:
        yield bar.update
