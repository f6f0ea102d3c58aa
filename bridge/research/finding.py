"""`find`: the smallest set of cards that makes a condition true, with every smaller size refuted."""

import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations, product
from math import comb
from typing import Any

from .. import asking
from ..board import files
from ..board.writer import board_mapping
from ..engine.grounding import Run
from ..engine.program import Facts, Program
from ..engine.settings import Settings
from ..errors import InputError, LimitError, ManalogicError
from .arguments import AnyBoard, FilePath, listed, question_of, settings_of, state_of
from .conditions import Condition, parse_conditions
from .engine import Engine
from .executors import HERE, check_jobs, workers
from .formats import FORMAT
from .memo import Picks
from .outcomes import ERRORS, Outcome, Outcomes, blamed
from .pieces import Company, hosts_of, is_absent, makes_mana, pieces_of
from .sets import read_set
from .study import ADDED, Piece, Study, study_of
from .trials import Trial, answer_trials

DEFAULT_MAX, MOST_CARDS = 3, 20
_SUBSETS = Program(["research/subsets"])
_SETS_PER_BLOCK = 60
_ALIKE_IN_BEHAVIOUR = 4  # roughly how many sets of replacers share one result


def find(
    ask: str | Mapping[str, Any],
    where: Iterable[str],
    candidates: Iterable[str],
    board: AnyBoard = None,
    *,
    you: Iterable[str] = (),
    opponent: Iterable[str] = (),
    max_size: int = DEFAULT_MAX,
    all_solutions: bool = False,
    timeout: float | None = None,
    jobs: int | None = None,
    explain: bool = False,
    readings: Mapping[str, str] | None = None,
    rules: Iterable[FilePath] = (),
) -> dict[str, Any]:
    """The fewest different cards from the sets `candidates` whose addition makes the answer meet every condition.

    The result is what `manalogic find --json` prints. `timeout` is for the whole search.
    """
    deadline = None if timeout is None else time.monotonic() + timeout
    check_jobs(jobs, None)
    if not 0 <= max_size <= MOST_CARDS:
        raise InputError(f"--max takes a number from 0 to {MOST_CARDS}.")
    question = question_of(ask)
    asked = study_of(state_of(board, you, opponent), question, (), settings_of(readings, rules, timeout), explain)
    conditions = parse_conditions(listed(where), asked.kind)
    if not conditions:
        raise InputError('say what must be true, as in --where "types has B".')
    if not (sets := listed(candidates)):
        raise InputError("say which cards may be added, as in --from role:replacement.")
    # No condition reads the listed sequences, so the search does without them.
    unlisted = {**question, "limit": 0} if asked.kind == "orderings" and "limit" not in asked.options else question
    search = _Search(study_of(asked.state, unlisted, (), asked.settings), sets, conditions, deadline)
    status, size, found = search.run(max_size, all_solutions, jobs)
    if status == "none" and search.undecided:
        status, size = "unknown", search.first_undecided
    return {
        "status": status,
        "size": size if status == "found" else None,
        "solutions": list(search.checked(found, asked)),
        "refuted_up_to": size if status == "none" else size - 1,
        "candidates": [label for label in search.labels if label not in search.undecided],
        "undecided": [{"card": label, "error": error} for label, error in sorted(search.undecided.items())],
        "left_out": search.left_out,
        "format": FORMAT,
        "versions": asking.versions(),
    }


def exit_status(found: Mapping[str, Any]) -> int:
    """0 for a verdict. For `unknown` it is that of `ask` on the undecided boards, or else that of a limit."""
    statuses = (ERRORS[entry["error"]["kind"]].exit_status for entry in found["undecided"])
    return min(statuses, default=LimitError.exit_status) if found["status"] == "unknown" else 0


class _Search:
    def __init__(self, study: Study, sets: Sequence[str], conditions: list[Condition], deadline: float | None) -> None:
        self.study, self.outcomes, self.deadline = study, Outcomes(conditions), deadline
        self.left_out: list[str] = []
        # Candidates on a board that has no answer. Nothing is claimed about the sets that hold one.
        self.undecided: dict[str, dict[str, str]] = {}
        self.first_undecided = MOST_CARDS  # the size of the smallest set that has no answer
        ways = self._ways(sets)
        self.labels = list(ways)
        self.pieces = [piece for pieces in ways.values() for piece in pieces]
        self.card_of = [card for card, pieces in enumerate(ways.values()) for _ in pieces]
        self.cards: list[list[int]] = [[] for _ in ways]
        for number, card in enumerate(self.card_of):
            self.cards[card].append(number)

    def _ways(self, sets: Sequence[str]) -> dict[str, list[Piece]]:
        study = self.study
        try:
            read = [read_set(written, study) for written in sets]
        except InputError as error:
            raise InputError(*(f"--from: {line}" for line in error.args)) from None
        adds_hosts = any(makes_mana(card) for among in read for card in among.cards)
        company = Company([*hosts_of(study), *[ADDED] * adds_hosts])
        ways: dict[str, list[Piece]] = {}
        for among in read:
            for card in among.cards:
                if ways and self._is_late():
                    return ways
                label = f"{study.state.players[among.player or 0].name}/{card.name}"
                if pieces := [piece for piece in pieces_of(study, card, among, company) if not is_absent(piece)]:
                    ways[label] = list(dict.fromkeys((*ways.get(label, ()), *pieces)))
                else:
                    self.left_out.append(label)
        return ways

    def run(self, most: int, every: bool, jobs: int | None) -> tuple[str, int, list[Picks]]:
        """The status, the size that it was reached at, and the solutions."""
        if self._is_late():
            return "unknown", 0, []
        engine = Engine(self.study, self.pieces, (), HERE)
        behaviours: list[str] | None = None
        for size in range(min(most, len(self.cards)) + 1):
            if size == 1:
                behaviours = engine.behaviours()
            boards = comb(len(self.cards), size) // (1 if behaviours is None else _ALIKE_IN_BEHAVIOUR)
            try:
                with workers(jobs, None, boards) as engine.workers:
                    first = next(self._hits(engine, self._sets(size, behaviours)), None)
                    if first is not None:
                        return "found", size, self._solutions(engine, size, every, first)
            except LimitError:
                return "unknown", size, []
        return "none", most, []

    def _solutions(self, engine: Engine, size: int, every: bool, first: Picks) -> list[Picks]:
        """One for each set of cards."""
        if not every:
            return [first]
        found: dict[tuple[int, ...], Picks] = {}
        for picks in self._hits(engine, self._sets(size, None)):
            found.setdefault(tuple(map(self.card_of.__getitem__, picks)), picks)
        return list(found.values())

    def _sets(self, size: int, behaviours: list[str] | None) -> Iterator[Picks]:
        """Every set of this size; given what each piece does, clingo picks one set for each mix of behaviours."""
        if behaviours is None:
            decided = [each for label, each in zip(self.labels, self.cards, strict=True) if label not in self.undecided]
            for cards in combinations(decided, size):
                yield from product(*cards)
            return
        # A piece that does nothing is in no smallest set.
        numbers = {behaviour: number for number, behaviour in enumerate(dict.fromkeys(behaviours))}
        facts = [f"way({self.card_of[n]},{n},{numbers[each]})" for n, each in enumerate(behaviours) if each]
        run = Run(_SUBSETS, Facts([f"set_size({size})", *facts]), Settings(), ["--models=0", "--project=project"])
        for atoms in run.stream() if facts else ():
            yield tuple(sorted(piece for _, piece in atoms["picked"]))

    def _hits(self, engine: Engine, sets: Iterable[Picks]) -> Iterator[Picks]:
        for boards, results in engine.results(sets, _SETS_PER_BLOCK):
            for picks, result in zip(boards, results, strict=True):
                outcomes = self.outcomes[result]
                if any(outcome.passes and not outcome.error for outcome in outcomes):
                    yield picks
                elif failed := next((outcome for outcome in outcomes if outcome.error), None):
                    self._note(picks, failed)
            if self._is_late():
                raise LimitError

    def _is_late(self) -> bool:
        return self.deadline is not None and time.monotonic() > self.deadline

    def _note(self, picks: Picks, outcome: Outcome) -> None:
        error = outcome.answer["error"]
        if error["kind"] == LimitError.kind:
            raise LimitError
        if not picks:
            raise ERRORS[error["kind"]](*error["message"].split("\n"))
        self.first_undecided = min(self.first_undecided, len(picks))
        labels = {self.labels[self.card_of[n]]: self.study.card(self.pieces[n]).name for n in picks}
        if self.undecided.keys().isdisjoint(labels):
            names = blamed(error["message"], labels.values())
            self.undecided |= {label: error for label, name in labels.items() if name in names or not names}

    def checked(self, sets: Sequence[Picks], asked: Study) -> Iterator[dict[str, Any]]:
        """Each solution's board as a file has it, read back and asked like any other."""
        answered = answer_trials(self.study, [tuple(self.pieces[number] for number in picks) for picks in sets])
        trials = (next(trial for trial, answer in each if self._meets(answer)) for each in answered)
        boards = [_board_file(asked, trial) for trial in trials]
        reports = asking.reports(map(files.read_board, boards), asked.settings, asked.setup.explain)
        for picks, board, report in zip(sets, boards, reports, strict=True):
            [result] = report.results
            if isinstance(result, ManalogicError):
                raise result
            answer = result.to_json()
            assert self._meets(answer), f"the search and the question disagree on {board}"
            yield {"added": [self.labels[self.card_of[number]] for number in picks], "board": board, "answer": answer}

    def _meets(self, answer: dict[str, Any]) -> bool:
        return "error" not in answer and all(condition.holds(answer) for condition in self.outcomes.conditions)


def _board_file(asked: Study, trial: Trial) -> dict[str, Any]:
    subject = trial.question.subject
    board = board_mapping(trial.state, [] if subject is None else [(asked.kind, subject)])
    board["questions"] = [asked.written | board.get("questions", [{}])[0]]
    return board
