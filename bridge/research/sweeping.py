"""`sweep`: one question over every combination of cards from some sets."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict
from functools import cached_property
from itertools import islice
from math import prod
from typing import Any

from .. import asking
from ..board.files import read_text
from ..board.problems import shown
from ..errors import InputError, LimitError, UnsupportedError
from .added_cards import study_of
from .arguments import AnyBoard, FilePath, listed, question_of, settings_of, state_of
from .card_kinds import is_continuous
from .combinations import Space
from .completions import MAY_BRANCH, branching
from .conditions import looks_back, parse_conditions
from .engine import Engine
from .executors import check_jobs, progress_bar, workers
from .outcomes import ERRORS, Outcomes, blamed
from .rows import FORMAT, Layout, Row, reserved_names
from .storing import Progress, write

MOST_VARIABLES = 12
_MOST_SIFTED = 2_000_000
_NAME = re.compile(r"[A-Za-z]\w{0,39}", re.ASCII)
Variables = Mapping[str, str | Iterable[str]] | Iterable[str]


def sweep(
    ask: str | Mapping[str, Any],
    vary: Variables,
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
    variables = read_variables(vary)
    slots = [name for names, _ in variables for name in names]
    state = state_of(board, you, opponent)
    study = study_of(state, question_of(ask), slots, settings_of(readings, rules, timeout), explain)
    return Sweep(Space(study, variables), listed(where), jobs, scheduler)


def read_variables(vary: Variables) -> list[tuple[list[str], str]]:
    found: list[tuple[list[str], str]] = []
    seen: list[str] = []
    if isinstance(vary, Mapping):
        vary = [f"{names}={'; '.join(listed(cards))}" for names, cards in vary.items()]
    for written in listed(vary):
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


class Sweep:
    """Iterate over it for its rows, or `write` them to a file. `summary` then tells how it went."""

    def __init__(self, space: Space, where: Sequence[str], jobs: int | None, scheduler: str | None) -> None:
        self._space, self._where, self._jobs, self._scheduler = space, where, jobs, scheduler
        study = space.study
        self._conditions = parse_conditions(where, study.kind, state=study.state)
        if looks_back(self._conditions):
            if study.subject_slot is not None:
                raise InputError(
                    "--where: `before` needs a question about the starting board, and not about a variable."
                )
            before = study.starting_answer()
            self._conditions = [condition._replace(before=before) for condition in self._conditions]
        names = [study.card(piece).name for piece in space.pieces]
        self.layout = Layout(study.kind, study.slots, space.slot_pieces, names, space.details, study.setup.explain)
        self._combinations: int = prod(group.count_boards() for group in space.groups)
        self.progress = Progress()
        self.solved = 0  # how many boards and bare events the last run put to the solver

    def __iter__(self) -> Iterator[dict[str, Any]]:
        for rows in self.blocks():
            yield from map(self.layout.mapping, rows)

    def __repr__(self) -> str:
        return f"<Sweep of {self._combinations:,} combinations>"

    @property
    def count(self) -> int:
        """The number of boards. It is a lower bound unless `count_is_exact`."""
        return self._counted[0]

    @property
    def count_is_exact(self) -> bool:
        return self._counted[1]

    @cached_property
    def _counted(self) -> tuple[int, bool]:
        """Only those combinations are solved of which hosts, late choices or timestamps may make several boards."""
        space, study = self._space, self._space.study
        weights = [branching(study, piece) for piece in space.pieces]
        enough = MAY_BRANCH - min(1, sum(is_continuous(item) for item in study.state.objects))
        if sum(max(weights[number] for number in numbers) for numbers in space.slot_pieces) < enough:
            return self._combinations, True
        if self._combinations > _MOST_SIFTED:
            return self._combinations, False
        branches = [picks for picks in space.boards() if sum(map(weights.__getitem__, picks)) >= enough]
        outcomes = Outcomes(())
        with workers(self._jobs, self._scheduler, len(branches)) as found:
            blocks = Engine(study, space.pieces, space.fixed, found).results(branches)
            return self._combinations + sum(len(outcomes[each]) - 1 for _, some in blocks for each in some), True

    @property
    def exit_status(self) -> int:
        """That of `ask` on the boards so far."""
        return min((ERRORS[kind].exit_status for kind in self.progress.kinds), default=0)

    @property
    def summary(self) -> dict[str, Any]:
        found = {key: value for key, value in asdict(self.progress).items() if key not in ("done", "kinds")}
        return {**found, "left_out": self._space.left_out, "format": FORMAT, "versions": asking.versions()}

    def write(self, path: FilePath, *, resume: bool = False, progress: bool = False) -> dict[str, Any]:
        """Write .jsonl, .csv or .parquet, and give the summary. The file appears only once it is complete."""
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
        left = self._combinations - done.done
        with (
            workers(self._jobs, self._scheduler, left) as found,
            progress_bar(self._combinations, "boards" * progress, done.done) as advance,
        ):
            engine = Engine(space.study, space.pieces, space.fixed, found)
            for boards, results in engine.results(islice(space.boards(), done.done, None)):
                rows = [
                    (picks, each) for picks, result in zip(boards, results, strict=True) for each in outcomes[result]
                ]
                passed = [row for row in rows if row[1].passes or row[1].error] if self._conditions else rows
                failed = [row for row in passed if row[1].error]
                self._note_errors(failed)
                done.done += len(boards)
                done.boards += len(rows)
                done.matched += len(passed) - len(failed)
                self.solved = engine.solved
                yield passed
                advance(len(boards))

    def _note_errors(self, rows: list[Row]) -> None:
        self.progress.errors += len(rows)
        self.progress.kinds = sorted({*self.progress.kinds, *(outcome.error or "" for _, outcome in rows)})
        given = [item.card.name for item in self._space.study.state.objects]
        found = set(self.progress.unsupported)
        for picks, outcome in rows:
            if outcome.error == UnsupportedError.kind:
                names = {*given, *(self.layout.names[number] for number in picks)} - found
                found.update(blamed(outcome.answer["error"]["message"], names))
        self.progress.unsupported = sorted(found)
