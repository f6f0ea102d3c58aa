"""Cut down the boards on which an engine is wrong, all together, so that it is run only once for each round."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations
from typing import Any, NamedTuple

from ... import asking
from ...board import files
from ...board.expectations import recorded
from ...board.question_reader import without_expectation
from ...board.state import GameState
from ...board.writer import board_mapping
from ...engine.settings import Settings
from .engines import Engine, answers_of
from .verdicts import verdicts

_FEW = 5  # of so many cards, every subset is tried


class Failure(NamedTuple):
    """A board, and one question with what was expected of the keys on which the engine differs."""

    state: GameState
    question: Mapping[str, Any]
    answer: Mapping[str, Any]  # the engine's

    def board(self) -> dict[str, Any]:
        return {**board_mapping(self.state), "questions": [dict(self.question)]}


def shrunk(failures: Sequence[Failure], engine: Engine, settings: Settings) -> list[Failure]:
    """For each failure, one on part of its board from which no card can go. This solver says what is right there."""
    found = list(failures)
    waiting = [at for at, failure in enumerate(found) if "error" not in failure.question["expect"]]
    while waiting:
        tried = [(at, state) for at in waiting for state in _smaller(found[at].state)]
        boards = [
            {**board_mapping(state), "questions": [without_expectation(found[at].question)]} for at, state in tried
        ]
        reports = asking.reports(map(files.read_board, boards), settings)
        posed = []
        for (at, state), board, report in zip(tried, boards, reports, strict=True):
            right = recorded(asking.result_json(*next(report.pairs())))
            if expect := {key: right[key] for key in found[at].question["expect"] if key in right}:
                posed.append((at, state, {**found[at].question, "expect": expect}, board))
        lines = answers_of(engine, [board for *_, board in posed])
        waiting = []
        for (at, state, question, _), line in zip(posed, lines, strict=True):
            [verdict] = verdicts([question], line)
            if verdict.failed and len(state.objects) < len(found[at].state.objects):
                waiting += [at] * (len(found[at].state.objects) > _FEW and at not in waiting)
                found[at] = Failure(state, question, verdict.answer)
    return found


def _smaller(state: GameState) -> Iterator[GameState]:
    """Every part of a small board; of a large one, the board less a half, a quarter and so on, down to one card."""
    count = len(state.objects)
    cuts: list[Collection[int]] = []
    if count <= _FEW:
        cuts += (cut for size in range(1, count + 1) for cut in combinations(range(count), size))
    else:
        for size in {count >> shift for shift in range(1, count.bit_length())}:
            cuts += (range(start, start + size) for start in range(0, count, size))
    return iter(dict.fromkeys(_without(state, set(cut)) for cut in cuts))


def _without(state: GameState, gone: set[int]) -> GameState:
    """What is attached to a card, targets it or was exiled by it goes with it."""
    objects = state.objects
    while more := {
        index
        for index, item in enumerate(objects)
        if index not in gone and not gone.isdisjoint((item.attached_to, item.target, item.linked_to))
    }:
        gone |= more
    places: dict[int | None, int] = {old: new for new, old in enumerate(sorted(set(range(len(objects))) - gone))}
    kept = []
    for item in (item for index, item in enumerate(objects) if index in places):
        links: dict[str, Any] = {
            k: places.get(getattr(item, k)) for k in ("attached_to", "target", "linked_to", "source")
        }
        affects = item.affects and tuple(places[index] for index in item.affects if index in places)
        kept.append(item._replace(**links, affects=affects, where=""))
    return replace(state, objects=tuple(kept))
