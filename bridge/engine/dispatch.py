"""Answer many questions in shared programs, trying every choice and timestamp order that a board leaves open."""

import time
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from importlib import import_module
from typing import Any, NamedTuple

from .. import limits
from ..board.questions import Question
from ..board.state import GameState
from ..errors import InputError, LimitError, ManalogicError, located
from ..terms import Term
from .answers import Answer, essence
from .caveats import assumption, refusal
from .choices import each_choice, is_open
from .focus import check_size, focused
from .grounding import Run, out_of_time
from .scene import Scene, numbered, scene_facts
from .settings import Settings
from .solver import Solver, by_subject
from .timeline import Pair, Timeline

_OBJECTS_PER_PROGRAM = 1_500

Posed = tuple[GameState, Sequence[Question]]


class Finding(NamedTuple):
    """What one solve says about one question."""

    result: Any  # or a ManalogicError
    readings: frozenset[str] = frozenset()
    open_choice: tuple[int, str] | None = None  # an object and a key that `chosen: any` leaves to try
    assumes: frozenset[str] = frozenset()


class Report(NamedTuple):
    """What one solve says about one board."""

    findings: list[Finding]
    went_first: list[Pair]


def solver_for(kind: str) -> Solver:
    """Each kind of question has a module of its name."""
    solver: Solver = import_module(f"..questions.{kind}", __package__).SOLVER
    return solver


def answer_all(requests: Sequence[tuple[GameState, Question]], settings: Settings) -> list[Answer | ManalogicError]:
    """The answer to each request, or the error that it meets, in order."""
    answers: dict[int, Answer | ManalogicError] = {}
    kinds: dict[str, dict[int, tuple[GameState, list[Question], list[int]]]] = {}
    solvers = {kind: solver_for(kind) for kind in {question.kind for _, question in requests}}
    for position, request in enumerate(requests):
        solver = solvers[request[1].kind]
        try:
            state, question = solver.prepare(*request)
        except ManalogicError as error:
            answers[position] = error
            continue
        key = id(state) if solver.shares_board else position
        _, questions, positions = kinds.setdefault(question.kind, {}).setdefault(key, (state, [], []))
        questions.append(question)
        positions.append(position)
    for kind, boards in kinds.items():
        solver = solvers[kind]
        reports = solve_boards(solver, [(state, questions) for state, questions, _ in boards.values()], settings)
        for (state, questions, positions), report in zip(boards.values(), reports, strict=True):
            findings = _Explorer(solver, settings).settle(state, questions, report, ())
            for position, question, finding in zip(positions, questions, findings, strict=True):
                answers[position] = _finished(solver, question, finding, settings)
    return [answers[position] for position in range(len(requests))]


def solve_boards(solver: Solver, boards: Sequence[Posed], settings: Settings) -> list[Report]:
    """Solve the boards as they stand, as many in one program as pays."""
    scenes = [focused(solver, Scene(*board), settings) for board in boards]
    reports: dict[int, Report] = {}
    for positions in _programs(scenes):
        reports.update(zip(positions, _solve(solver, [scenes[at] for at in positions], settings), strict=True))
    return [reports[position] for position in range(len(boards))]


def _programs(scenes: Sequence[Scene]) -> Iterator[list[int]]:
    """Which scenes go together. Each pays for the rules of all, so those that are narrowed keep to themselves."""
    for whole in (False, True):
        positions, size = [], 0
        for position, scene in enumerate(scenes):
            if (scene.focus is None) == whole:
                positions.append(position)
                size += len(scene.focus or scene.state.objects) + len(scene.state.players)
            if positions and (size >= _OBJECTS_PER_PROGRAM or position == len(scenes) - 1):
                yield positions
                positions, size = [], 0


def grounded(solver: Solver, scenes: Sequence[Scene], settings: Settings) -> Run:
    more = [fact for scene in scenes for fact in solver.facts(scene)]
    return Run(solver.program, scene_facts(scenes, settings, more), settings, ["--single-shot"])


def _solve(solver: Solver, unnumbered: Sequence[Scene], settings: Settings) -> list[Report]:
    scenes = numbered(unnumbered)
    try:
        for scene in scenes:
            check_size(solver, scene, settings)
        atoms = grounded(solver, scenes, settings).atoms()
    except ManalogicError as error:
        if len(scenes) > 1:
            return [report for scene in scenes for report in _solve(solver, [scene], settings)]
        return [Report([Finding(error) for _ in scenes[0].questions], [])]
    caveats, defaults = by_subject(atoms, "caveat"), by_subject(atoms, "assumed")
    read = solver.read(atoms, settings)
    reports = []
    for scene in scenes:
        findings = []
        for question in scene.questions:
            causes = [cause for (cause,) in caveats.get(scene.subject_id(question), ())]
            findings.append(_finding(scene, question, causes, read))
            if assumed := defaults.get(scene.subject_id(question)):
                findings[-1] = findings[-1]._replace(assumes=frozenset(assumption(scene, *each) for each in assumed))
        reports.append(Report(findings, []))
    bases = [scene.base for scene in scenes]
    for _, earlier, later in sorted(atoms.get("went_first", ()), key=lambda atom: (isinstance(atom[0], str), atom)):
        position = bisect_right(bases, earlier) - 1
        reports[position].went_first.append(
            (scenes[position].object_index(earlier), scenes[position].object_index(later))
        )
    return reports


def _finding(scene: Scene, question: Question, causes: list[Term], read: Any) -> Finding:
    readings = frozenset(cause[1] for cause in causes if cause[0] == "reading")
    to_try = {cause: choice for cause in causes if (choice := open_choice(scene, cause))}
    error = refusal(scene, question, (cause for cause in causes if cause not in to_try)) if causes else None
    if error or to_try:
        return Finding(error, readings, None if error else min(to_try.values()))
    try:
        return Finding(read(scene, question), readings)
    except OpenChoice as needed:
        return Finding(None, readings, needed.choice)
    except ManalogicError as raised:
        return Finding(raised)


def open_choice(scene: Scene, cause: Term) -> tuple[int, str] | None:
    """The object and key of a cause that is only a choice left to try."""
    if cause[0] == "missing" and cause[2][0] == "chosen":
        index, key = scene.object_index(cause[1]), cause[2][1]
        if is_open(scene.state, index, key):
            return index, key
    return None


class OpenChoice(Exception):
    """Raised while reading a result that needs this choice made first."""

    def __init__(self, choice: tuple[int, str]) -> None:
        self.choice = choice


class _Explorer:
    """Tries the boards that one board stands for."""

    def __init__(self, solver: Solver, settings: Settings) -> None:
        self.solver, self.settings = solver, settings
        self.boards_left = limits.OPEN_CHOICES
        self.deadline = time.monotonic() + settings.seconds

    def settle(
        self, state: GameState, questions: Sequence[Question], report: Report, assumed: tuple[Pair, ...]
    ) -> list[Finding]:
        """The findings once no choice and no order is open. `report` is of `state` in an order that fits `assumed`."""
        findings = list(report.findings)
        groups: dict[tuple[int, str] | None, list[int]] = {}
        for position, finding in enumerate(findings):
            if finding.open_choice or (report.went_first and not isinstance(finding.result, ManalogicError)):
                groups.setdefault(finding.open_choice, []).append(position)
        for choice, positions in groups.items():
            asked = [questions[position] for position in positions]
            try:
                if choice:
                    settled = self._over_choices(state, asked, choice, assumed)
                else:
                    first = Report([findings[position] for position in positions], report.went_first)
                    settled = self._over_orders(state, asked, first, assumed)
            except LimitError as error:
                settled = [Finding(error)] * len(positions)
            for position, finding in zip(positions, settled, strict=True):
                findings[position] = finding
        return findings

    def _try(self, boards: list[tuple[GameState, tuple[Pair, ...]]], questions: list[Question]) -> list[list[Finding]]:
        self.boards_left -= len(boards)
        if self.boards_left < 0:
            raise LimitError(
                f"past a limit: open choices and timestamps make more than {limits.OPEN_CHOICES:,} boards to try. "
                "Give some of them."
            )
        if time.monotonic() > self.deadline:
            raise out_of_time(self.settings)
        posed = [(_in_order(state, assumed), questions) for state, assumed in boards]
        reports = solve_boards(self.solver, posed, self.settings)
        return [
            self.settle(state, questions, report, assumed)
            for (state, assumed), report in zip(boards, reports, strict=True)
        ]

    def _over_choices(
        self, state: GameState, questions: list[Question], choice: tuple[int, str], assumed: tuple[Pair, ...]
    ) -> list[Finding]:
        united = []
        for findings in zip(
            *self._try([(each, assumed) for each in each_choice(state, *choice)], questions), strict=True
        ):
            results = [finding.result for finding in findings]
            error = next((result for result in results if isinstance(result, ManalogicError)), None)
            readings = frozenset().union(*(finding.readings for finding in findings))
            assumes = frozenset().union(*(finding.assumes for finding in findings))
            united.append(Finding(error or self.solver.unite(results), readings, None, assumes))
        return united

    def _over_orders(
        self, state: GameState, questions: list[Question], report: Report, assumed: tuple[Pair, ...]
    ) -> list[Finding]:
        findings = report.findings
        for earlier, later in dict.fromkeys(report.went_first):
            if Timeline(state, assumed).precedes(earlier, later):
                continue
            (others,) = self._try([(state, (*assumed, (later, earlier)))], questions)
            assumed = (*assumed, (earlier, later))
            findings = [
                self._agreed(state, question, (earlier, later), finding, other)
                for question, finding, other in zip(questions, findings, others, strict=True)
            ]
            if all(isinstance(finding.result, ManalogicError) for finding in findings):
                break
        return findings

    def _agreed(self, state: GameState, question: Question, pair: Pair, finding: Finding, other: Finding) -> Finding:
        for each in (finding, other):
            if isinstance(each.result, ManalogicError):
                return each
        if self._essence(finding, question) == self._essence(other, question):
            return finding._replace(readings=finding.readings | other.readings)
        first, second = map(state.label, pair)
        message = f"the answer depends on which came first, {first} or {second}. Add `timestamp: NUMBER` to both."
        return Finding(InputError(located(state.objects[pair[0]].where, message)))

    def _essence(self, finding: Finding, question: Question) -> dict[str, Any]:
        return essence(self.solver.finish(finding.result, question._replace(limit=0)))


def _in_order(state: GameState, assumed: tuple[Pair, ...]) -> GameState:
    if not assumed:
        return state
    times = {index: rank for rank, index in enumerate(Timeline(state, assumed).order())}
    return replace(state, objects=tuple(item._replace(timestamp=times[i]) for i, item in enumerate(state.objects)))


def _finished(solver: Solver, question: Question, finding: Finding, settings: Settings) -> Answer | ManalogicError:
    if isinstance(finding.result, ManalogicError):
        return finding.result
    try:
        answer = solver.finish(finding.result, question)
    except ManalogicError as error:
        return error
    if finding.assumes:
        answer = replace(answer, assumes=sorted(finding.assumes.union(answer.assumes or ())))
    if not finding.readings:
        return answer
    return replace(answer, readings={name: settings.reading(name) for name in sorted(finding.readings)})
