"""`prove`: whether a claim holds on every board that some candidates can make."""

import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from math import comb, prod
from typing import Any, NamedTuple

from ... import asking
from ...errors import InputError, LimitError
from ..added_cards import NAMED, Piece, Setup, Study, filled, restored, study_of
from ..arguments import AnyBoard, FilePath, listed, question_of, settings_of, state_of
from ..combinations import Space
from ..completions import answer_trials
from ..conditions import parse_conditions
from ..executors import check_jobs, in_batches, workers
from ..rows import FORMAT
from ..sets import SentSet, read_sets, sent
from ..sweeping import Variables, read_variables
from .finding import SECONDS_WITHOUT_BOUND, required_sets, size_bound
from .goals import Goal
from .search import Error, Outcome, Search

MOST_STARTS = 100_000
_STARTS_PER_TASK, _BOARDS_PER_START = 20, 40


class _Claim(NamedTuple):
    """What every worker needs, as plain data. `until` is by the clock that all processes share."""

    setup: Setup
    sets: Sequence[SentSet]
    given: Sequence[str]
    claim: Sequence[str]
    most: int | None
    until: float

    def goal(self, study: Study) -> Goal:
        read = partial(parse_conditions, kind=study.kind, state=study.state)
        return Goal(read(self.given, option="--given"), read(self.claim, option="--claim"))


def prove(
    ask: str | Mapping[str, Any],
    claim: Iterable[str],
    candidates: Iterable[str],
    board: AnyBoard = None,
    *,
    given: Iterable[str] = (),
    vary: Variables = (),
    you: Iterable[str] = (),
    opponent: Iterable[str] = (),
    max_size: int | str | None = None,
    timeout: float | None = None,
    jobs: int | None = None,
    progress: bool = False,
    explain: bool = False,
    readings: Mapping[str, str] | None = None,
    rules: Iterable[FilePath] = (),
) -> dict[str, Any]:
    """Whether the answer meets every condition of `claim` wherever it meets those of `given`, whichever cards of the
    sets `candidates` are added. The result is what `manalogic prove --json` prints. `timeout` is for the whole proof.
    """
    until, most = time.time() + (timeout or SECONDS_WITHOUT_BOUND), size_bound(max_size)
    check_jobs(jobs, None)
    variables = read_variables(vary) if vary else []
    slots, settings = [name for names, _ in variables for name in names], settings_of(readings, rules, timeout)
    study = study_of(state_of(board, you, opponent), question_of(ask), slots, settings, explain)
    sets = [sent(study, among) for among in read_sets(required_sets(candidates), study, "--from")]
    task = _Claim(study.setup, sets, listed(given), listed(claim), most, until)
    if not task.goal(study).claim:
        raise InputError('say what is to hold, as in --claim "types lacks C".')
    if not variables:
        return _verdict([({}, _searched(task, study, most, jobs))], most)
    space = Space(study, variables)
    if prod(group.count_boards() for group in space.groups) > MOST_STARTS:
        raise LimitError(f"past a limit: --vary makes more than {MOST_STARTS:,} starting boards.")
    starts = [tuple(space.pieces[number] for number in picks) for picks in space.boards()]
    with workers(jobs, None, len(starts) * _BOARDS_PER_START) as found:
        results = in_batches(found, partial(_from_each, task), starts, _STARTS_PER_TASK, "boards" * progress)
        return _verdict([each for listed_for_start in results for each in listed_for_start], most)


def _searched(task: _Claim, study: Study, most: int | None, jobs: int | None = 1) -> Outcome:
    deadline = time.monotonic() + task.until - time.time()
    search = Search(study, [each.read(study) for each in task.sets], task.goal(study), deadline)
    return search.run(most, False, jobs)


def _from_each(task: _Claim, starts: Sequence[Sequence[Piece]]) -> list[list[tuple[dict[str, str], Outcome]]]:
    """A worker's task. Once it has a counterexample, it looks only for smaller ones."""
    study, most = restored(task.setup), task.most
    found: list[list[tuple[dict[str, str], Outcome]]] = []
    for pieces in starts:
        names = {slot: study.card(piece).name for slot, piece in zip(study.slots, pieces, strict=True)}
        found.append([])
        for own in _studies(study, pieces) if most is None or most >= 0 else ():
            found[-1].append((names, outcome := _searched(task, own, most)))
            if outcome.solutions and (most := outcome.searched) < 0:
                break
    return found


def _studies(study: Study, pieces: Sequence[Piece]) -> Iterator[Study]:
    """The question on each starting board that the variables' cards make. Each such card has its variable as its id."""
    places = study.places(tuple(pieces))
    named = zip(study.slots, pieces, strict=True)
    question = filled(study.written, {slot: piece.name if piece.zone == NAMED else slot for slot, piece in named})
    for trial, _ in answer_trials(study, [tuple(pieces)])[0]:
        objects = list(trial.state.objects)
        for position, index in places.items():
            objects[index] = objects[index]._replace(id=study.slots[position])
        if study.subject is not None:
            objects[study.subject] = objects[study.subject]._replace(id=objects[study.subject].id or "subject")
            question[study.kind] = objects[study.subject].id
        elif (piece := pieces[study.subject_slot or 0]).zone == NAMED and study.subject_key == study.kind:
            question.setdefault("by", study.state.players[piece.player].name)
        yield study_of(replace(trial.state, objects=tuple(objects)), question, (), study.settings, study.setup.explain)


def _verdict(results: Sequence[tuple[dict[str, str], Outcome]], most: int | None) -> dict[str, Any]:
    undecided: dict[str, Error] = {}
    error = None
    for names, outcome in results:
        undecided |= outcome.undecided
        if outcome.error and names and outcome.error["kind"] != LimitError.kind:
            undecided["; ".join(names.values())] = outcome.error
        else:
            error = error or outcome.error
    outcomes = [outcome for _, outcome in results]
    candidates = [label for label in {n: None for each in outcomes for n in each.candidates} if label not in undecided]
    found: dict[str, Any]
    if refuted := [(names, outcome) for names, outcome in results if outcome.solutions]:
        names, outcome = min(refuted, key=lambda each: each[1].searched)
        found = {"status": "refuted", "size": outcome.searched + 1, **outcome.solutions[0], "vars": names}
        found["proved_up_to"] = min(each.settled for each in outcomes)
    elif undecided or error:
        started = [each.searched for each in outcomes if not each.error or each.error["kind"] == LimitError.kind]
        found = {"status": "unknown", "proved_up_to": min(each.settled for each in outcomes)}
        found |= {"rest_proved_up_to": min(started, default=-1)} | ({"error": error} if error else {})
    else:
        counts = (len(each.candidates) for each in outcomes)
        sets = sum(
            comb(count, size) for count in counts for size in range(min(count, count if most is None else most) + 1)
        )
        found = {"status": "proved", "sets": sets}
    return found | {
        "max": most,
        "candidates": candidates,
        "undecided": [{"card": label, "error": why} for label, why in sorted(undecided.items())],
        "left_out": [label for label in outcomes[0].left_out if label not in candidates],
        "format": FORMAT,
        "versions": asking.versions(),
    }
