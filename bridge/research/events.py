"""Finish `could_produce` from what probes found: the subject's events, and the kinds of the effects that meet them.

Each event goes to the ordinary rules as a subject of its own, in place of a board, and is solved once for all the
boards that have it.
"""

import json
import threading
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from ..board.questions import Question
from ..errors import ManalogicError
from ..solve.grounding import Run
from ..solve.scene import Scene, scene_facts
from ..solve.solver import by_subject
from . import trials
from .study import Pieces, Setup, Study, restored

# Probe.events, and then each of Probe.effects that is on the board.
Key = tuple[str, ...]
_MOST_REMEMBERED = 100_000


class _Event(NamedTuple):
    bag: str
    kinds: tuple[str, ...]  # of the effects that meet it, sorted


class _Result(NamedTuple):
    answer: Any
    readings: frozenset[str]


_NO_MANA = _Event("(0,0,0,0,0,0)", ())


def solve(setup: Setup, keys: Sequence[Key], boards: Sequence[Pieces]) -> list[str]:
    """A worker's task, with the results of trials.solve. `boards` has one board for each key."""
    study = restored(setup)
    solved = _solved(study, threading.get_ident())
    if len(solved.results) > _MOST_REMEMBERED:
        solved.results.clear()
    events = list(map(_events, keys))
    try:
        solved.add([event for listed in events for event in listed], boards)
    except ManalogicError:
        return trials.solve(setup, boards)
    return [
        solved.united(key, listed) or trials.solve(setup, [pieces])[0]
        for key, listed, pieces in zip(keys, events, boards, strict=True)
    ]


def _events(key: Key) -> list[_Event]:
    events, own, _ = _parsed(key[0])
    kinds: dict[str, list[str]] = {}
    for text in (*(text for _, text in own), *key[1:]):
        for effect in _parsed(text):
            for _, way, _, kind in effect:
                kinds.setdefault(way, []).append(kind)
    return [_Event(bag, tuple(sorted(kinds.get(way, ())))) for way, bag in events] or [_NO_MANA]


class _Solved:
    """The events of one study that one thread has solved. One that is refused has None."""

    def __init__(self, study: Study) -> None:
        self.study = study
        self.results: dict[_Event, int | None] = {}
        self._distinct: dict[str, int] = {}
        self._numbered: list[_Result] = []
        self._text = lru_cache(maxsize=_MOST_REMEMBERED)(self._text_of)

    def add(self, events: Sequence[_Event], boards: Sequence[Pieces]) -> None:
        study, question = self.study, Question(self.study.kind, {}, 0)
        new = [event for event in dict.fromkeys(events) if event not in self.results]
        scenes = {event: Scene(study.state, [question], number) for number, event in enumerate(new)}
        facts = [fact for event, scene in scenes.items() for fact in _facts(scene.subject_id(question), event)]
        # The cards say how far amounts have to be counted.
        items = (*study.state.objects, *map(study.object, filter(None, {piece for each in boards for piece in each})))
        cards = {(item.copy_of or item.card, item.ability) for item in items}
        given = scene_facts([], study.settings, facts)._replace(cards=cards)
        atoms = Run(study.solver.program, given, study.settings).atoms() if new else {}
        read, caveats = study.solver.read(atoms, study.settings), by_subject(atoms, "caveat")
        for event, scene in scenes.items():
            causes = [cause for (cause,) in caveats.get(scene.subject_id(question), ())]
            result = _Result(read(scene, question), frozenset(cause[1] for cause in causes))
            self.results[event] = self._number(result) if all(cause[0] == "reading" for cause in causes) else None

    def united(self, key: Key, events: Sequence[_Event]) -> str | None:
        numbers = frozenset(map(self.results.__getitem__, events))
        return None if None in numbers else self._text(numbers, frozenset(name for _, name in _parsed(key[0])[2]))

    def _number(self, result: _Result) -> int:
        number = self._distinct.setdefault(repr((result.answer, sorted(result.readings))), len(self._numbered))
        if number == len(self._numbered):
            self._numbered.append(result)
        return number

    def _text_of(self, numbers: frozenset[int], readings: frozenset[str]) -> str:
        results = [self._numbered[number] for number in numbers]
        names = sorted(readings.union(*(result.readings for result in results)))
        answer = self.study.solver.unite([result.answer for result in results])
        answer = replace(answer, readings={name: self.study.settings.reading(name) for name in names})
        return json.dumps([[{}, trials.as_json(answer)]])


def _facts(subject: int, event: _Event) -> Iterator[str]:
    job, outlet = f"potential({subject},0)", f"({subject},always,rough)"
    yield from (f"asked({subject},could_produce)", f"outlet({job},{outlet})", f"event({job},{event.bag})")
    yield from (f"kind_of({outlet},{number},{kind})" for number, kind in enumerate(event.kinds))


@lru_cache(maxsize=32)
def _solved(study: Study, thread: int) -> _Solved:
    return _Solved(study)


_parsed = lru_cache(maxsize=4_096)(json.loads)
