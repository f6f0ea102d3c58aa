"""Answer many questions in shared programs, trying every choice and timestamp order that a board leaves open."""

import time
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from importlib import import_module
from itertools import starmap
from typing import Any, NamedTuple

from .. import limits
from ..board.questions import Question
from ..board.state import GameState
from ..errors import InputError, LimitError, ManalogicError, located
from ..terms import Term, constant
from . import memo
from .aliases import aliased, alike_together
from .answers import Answer, essence
from .caveats import assumption, refusal
from .choices import Choice, has_open_choice, is_open, options, with_choices
from .focus import check_size, focused
from .grounding import Run, out_of_time
from .open_board import other_orders
from .scene import Scene, numbered, scene_facts
from .settings import Settings
from .solver import Solver, by_subject
from .timeline import Pair, Timeline, stamped, swaps_to

_OBJECTS_PER_PROGRAM = 1_500
# A board of so many objects gains little from company, and alone it shares its numbers with others. See aliases.py.
_LARGE = 100
_WORTH_SORTING = 20  # scenes

Posed = tuple[GameState, Sequence[Question]]
Cases = Sequence[tuple[Choice, ...]]


class Finding(NamedTuple):
    """What one solve says about one question."""

    result: Any  # or a ManalogicError
    readings: frozenset[str] = frozenset()
    open_choice: tuple[int, str] | None = None  # an object and a key that `chosen: any` leaves to try
    assumes: frozenset[str] = frozenset()
    cases: Cases = ((),)  # each way to make the open choices that the result rests on


class Report(NamedTuple):
    """What one solve says about one board."""

    findings: list[Finding]
    went_first: list[Pair]
    amounts: Mapping[int, Mapping[str, int]] = {}  # for an object, what each creature type would add, if that is all


def solver_for(kind: str) -> Solver:
    """Each kind of question has a module of its name."""
    solver: Solver = import_module(f"..questions.{kind}", __package__).SOLVER
    return solver


def answer_all(requests: Sequence[tuple[GameState, Question]], settings: Settings) -> list[Answer | ManalogicError]:
    """The answer to each request, or the error that it meets, in order."""
    return [answer for answer, _ in answers_with_cases(requests, settings)]


def answers_with_cases(
    requests: Sequence[tuple[GameState, Question]], settings: Settings
) -> list[tuple[Answer | ManalogicError, Cases]]:
    """The same, each with what `cases_of` would give."""
    answers: dict[int, tuple[Answer | ManalogicError, Cases]] = {}
    kinds: dict[str, dict[int, tuple[GameState, list[Question], list[int]]]] = {}
    solvers = {kind: solver_for(kind) for kind in {question.kind for _, question in requests}}
    for position, request in enumerate(requests):
        solver = solvers[request[1].kind]
        try:
            state, question = solver.prepare(*request)
        except ManalogicError as error:
            answers[position] = error, ()
            continue
        key = id(state) if solver.shares_board else position
        _, questions, positions = kinds.setdefault(question.kind, {}).setdefault(key, (state, [], []))
        questions.append(question)
        positions.append(position)
    for kind, boards in kinds.items():
        solver = solvers[kind]
        reports = solve_boards(solver, [(state, questions) for state, questions, _ in boards.values()], settings)
        for (state, questions, positions), report in zip(boards.values(), reports, strict=True):
            findings = _Variants(solver, settings).settle(state, questions, report)
            for position, question, finding in zip(positions, questions, findings, strict=True):
                answers[position] = finished(solver, question, finding, settings), finding.cases
    return [answers[position] for position in range(len(requests))]


def cases_of(state: GameState, question: Question, settings: Settings) -> Cases:
    """Each way to make the open choices that the answer to a prepared question rests on. With none, the empty one."""
    if not has_open_choice(state):
        return [()]
    solver = solver_for(question.kind)
    [report] = solve_boards(solver, [(state, [question])], settings)
    return _Variants(solver, settings).settle(state, [question], report)[0].cases


def solve_boards(solver: Solver, boards: Sequence[Posed], settings: Settings) -> list[Report]:
    """Solve the boards as they stand, as many in one program as pays."""
    scenes = [focused(solver, Scene(*board), settings) for board in boards]
    reports: dict[int, Report] = {}
    for positions in _programs(solver, scenes):
        reports.update(zip(positions, _solve(solver, [scenes[at] for at in positions], settings), strict=True))
    return [reports[position] for position in range(len(boards))]


def _programs(solver: Solver, scenes: Sequence[Scene]) -> Iterator[list[int]]:
    """Which scenes go together. Each pays for the rules of all, and for the layers if one goes through them."""
    alike: dict[tuple[bool, bool], list[int]] = {}
    for position, scene in enumerate(scenes):
        is_layered = len(scenes) > _WORTH_SORTING and any(
            solver.program.is_continuous(item.copy_of or item.card, item.ability) for item in scene.objects()
        )
        alike.setdefault((scene.focus is None, is_layered), []).append(position)
    for positions in alike.values():
        together, size = [], 0
        for position in positions:
            together.append(position)
            count = len(scenes[position].focus or scenes[position].state.objects)
            size += count + len(scenes[position].state.players) + _OBJECTS_PER_PROGRAM * (count >= _LARGE)
            if size >= _OBJECTS_PER_PROGRAM or position == positions[-1]:
                yield together
                together, size = [], 0


def grounded(solver: Solver, scenes: Sequence[Scene], settings: Settings) -> Run:
    more = [fact for scene in scenes for fact in solver.facts(scene)]
    return Run(solver.program, aliased(scenes, scene_facts(scenes, settings, more)), settings, ["--single-shot"])


def _solve(solver: Solver, unnumbered: Sequence[Scene], settings: Settings) -> list[Report]:
    scenes = numbered(alike_together(solver.program, each) if solver.shares_board else each for each in unnumbered)
    try:
        for scene in scenes:
            check_size(solver, scene, settings)
        atoms = grounded(solver, scenes, settings).atoms()
    except ManalogicError as error:
        if len(scenes) > 1:
            return [report for scene in scenes for report in _solve(solver, [scene], settings)]
        return [Report([Finding(error) for _ in scenes[0].questions], [])]
    caveats, defaults, amounts = (by_subject(atoms, name) for name in ("caveat", "assumed", "amount_for"))
    read = solver.read(atoms, settings)
    reports = []
    for scene in scenes:
        findings = []
        for question in scene.questions:
            causes = [cause for (cause,) in caveats.get(scene.subject_id(question), ())]
            findings.append(_finding(scene, question, causes, read))
            if assumed := defaults.get(scene.subject_id(question)):
                findings[-1] = findings[-1]._replace(assumes=frozenset(assumption(scene, *each) for each in assumed))
        own: dict[int, Any] = {
            scene.object_index(n): dict(each) for n, each in amounts.items() if scene.base < n < scene.end
        }
        reports.append(Report(findings, [], own))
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


class _Variants:
    """Joins the findings on the fixed boards that a board with open choices or timestamps stands for."""

    def __init__(self, solver: Solver, settings: Settings) -> None:
        self.solver, self.settings = solver, replace(settings, until=settings.deadline())
        self.boards_left = limits.OPEN_CHOICES

    def settle(self, state: GameState, questions: Sequence[Question], report: Report) -> list[Finding]:
        """The findings of `report`, which is of `state` as it stands, once no choice and no order is open."""
        findings = list(report.findings)
        unstated = bool(report.went_first) and not all(starmap(Timeline(state).precedes, report.went_first))
        groups: dict[tuple[int, str] | None, list[int]] = {}
        for position, finding in enumerate(findings):
            if finding.open_choice or (unstated and not isinstance(finding.result, ManalogicError)):
                groups.setdefault(finding.open_choice, []).append(position)
        for choice, positions in groups.items():
            asked = [questions[position] for position in positions]
            try:
                if choice:
                    settled = self._united(state, asked, *choice, report.amounts.get(choice[0]))
                else:
                    settled = self._agreed(state, asked, [findings[position] for position in positions])
            except LimitError as error:
                settled = [Finding(error)] * len(positions)
            for position, finding in zip(positions, settled, strict=True):
                findings[position] = finding
        return findings

    def _on(self, states: list[GameState], questions: list[Question]) -> list[list[Finding]]:
        """For each question, its finding on each board."""
        self.boards_left -= len(states)
        if self.boards_left < 0:
            raise LimitError(
                f"past a limit: open choices and timestamps make more than {limits.OPEN_CHOICES:,} boards to try. "
                "Give some of them."
            )
        if time.monotonic() > self.settings.until:
            raise out_of_time(self.settings)
        reports = solve_boards(self.solver, [(state, questions) for state in states], self.settings)
        found = [self.settle(state, questions, report) for state, report in zip(states, reports, strict=True)]
        return [[findings[position] for findings in found] for position in range(len(questions))]

    def _united(
        self, state: GameState, questions: list[Question], holder: int, key: str, amounts: Mapping[str, int] | None
    ) -> list[Finding]:
        values = options(state, holder, key)
        if amounts and key == "creature_type" and memo.ON:
            first = {amounts.get(constant(value), amounts.get("unlisted")): value for value in reversed(values)}
            values = sorted(value for amount, value in first.items() if amount is not None) or values
        choices = [Choice(holder, key, value) for value in values]
        united = []
        for findings in self._on([with_choices(state, [choice]) for choice in choices], questions):
            results = [finding.result for finding in findings]
            error = next((result for result in results if isinstance(result, ManalogicError)), None)
            readings = frozenset().union(*(finding.readings for finding in findings))
            assumes = frozenset().union(*(finding.assumes for finding in findings))
            cases = [(one, *rest) for one, finding in zip(choices, findings, strict=True) for rest in finding.cases]
            united.append(Finding(error or self.solver.unite(results), readings, None, assumes, cases))
        return united

    def _agreed(self, state: GameState, questions: list[Question], findings: list[Finding]) -> list[Finding]:
        orders = other_orders(state, self.settings)
        found = self._on([stamped(state, order) for order in orders], questions)
        in_order = cache(lambda order: self._on([stamped(state, order)], questions))

        def agreed(position: int) -> Finding:
            finding, question = findings[position], questions[position]
            differs = partial(self._differ, question, finding)
            for order, other in zip(orders, found[position], strict=True):
                if isinstance(other.result, ManalogicError):
                    return other
                if differs(other):
                    # The pair to name is one whose swap alone changes the answer.
                    swaps = list(swaps_to(state, order))
                    at = bisect_left(swaps[:-1], True, key=lambda swap: differs(in_order(swap[1])[position][0]))
                    return Finding(_undated(state, swaps[at][0]))
                finding = finding._replace(readings=finding.readings | other.readings)
            return finding

        return list(map(agreed, range(len(questions))))

    def _differ(self, question: Question, finding: Finding, other: Finding) -> bool:
        if isinstance(other.result, ManalogicError):
            return True
        one, another = (self.solver.finish(each.result, question._replace(limit=0)) for each in (finding, other))
        return essence(one) != essence(another)


def _undated(state: GameState, pair: Pair) -> InputError:
    first, second = map(state.label, pair)
    message = f"the answer depends on which came first, {first} or {second}. Add `timestamp: NUMBER` to both."
    return InputError(located(state.objects[pair[0]].where, message))


def finished(solver: Solver, question: Question, finding: Finding, settings: Settings) -> Answer | ManalogicError:
    """The answer of a finding that leaves no choice and no order open."""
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
