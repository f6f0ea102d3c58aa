"""Finish `could_produce` from what probes found: the subject's events, and the kinds of the effects that meet them.

Each event goes to the ordinary rules as a subject of its own, in place of a board, and is solved once for all the
boards that have it.
"""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from ..board.questions import Question
from ..engine.answers import Answer, CouldProduce
from ..engine.grounding import Run
from ..engine.scene import EVENT_LIMITS, Scene, scene_facts
from ..engine.solver import by_subject
from ..errors import ManalogicError
from .study import Pieces, Setup, Study, restored
from .trials import as_json

# A bag, and the kinds of the effects that meet it, sorted.
Event = tuple[str, tuple[str, ...]]
REFUSED = ""
_NO_MANA: Event = ("(0,0,0,0,0,0)", ())
_parsed = lru_cache(maxsize=4_096)(json.loads)


def events_of(context: str, effects: tuple[str, ...]) -> list[Event]:
    """The events of a board, given Probe.events and those of Probe.effects that are on it."""
    events, own, _ = _parsed(context)
    kinds = _kinds((*(text for _, text in own), *effects))
    return [(bag, kinds.get(way, ())) for way, bag in events] or [_NO_MANA]


@lru_cache(maxsize=16_384)
def _kinds(effects: tuple[str, ...]) -> dict[str, tuple[str, ...]]:
    found: dict[str, list[str]] = {}
    for text in effects:
        for effect in _parsed(text):
            for _, way, _, kind in effect:
                found.setdefault(way, []).append(kind)
    return {way: tuple(sorted(kinds)) for way, kinds in found.items()}


def solve(setup: Setup, events: Sequence[Event], boards: Sequence[Pieces]) -> list[str]:
    """A worker's task: each event's answer as JSON, or REFUSED. `boards` has a board on which each event happens."""
    study = restored(setup)
    question = Question(study.kind, {}, 0)
    scenes = [Scene(study.state, [question], number) for number in range(len(events))]
    subjects = [scene.subject_id(question) for scene in scenes]
    # The cards say how far amounts have to be counted.
    items = (*study.state.objects, *map(study.object, filter(None, {piece for each in boards for piece in each})))
    cards = {(item.copy_of or item.card, item.ability) for item in items}
    facts = scene_facts([], study.settings, [*EVENT_LIMITS, *_facts(events, subjects)])._replace(cards=cards)
    try:
        atoms = Run(study.solver.program, facts, study.settings, ["--single-shot"]).atoms()
    except ManalogicError:
        return [REFUSED] * len(events)
    read, caveats = study.solver.read(atoms, study.settings), by_subject(atoms, "caveat")
    results = []
    for scene, subject in zip(scenes, subjects, strict=True):
        causes = [cause for (cause,) in caveats.get(subject, ())]
        answered = all(cause[0] == "reading" for cause in causes)
        readings = sorted(cause[1] for cause in causes)
        results.append(json.dumps([read(scene, question).types, readings]) if answered else REFUSED)
    return results


def _facts(events: Sequence[Event], subjects: Sequence[int]) -> Iterator[str]:
    """Events that meet the same kinds of effect share an outlet."""
    profiles = dict.fromkeys(kinds for _, kinds in events)
    outlets = {kinds: f"({number},always,rough)" for number, kinds in enumerate(profiles)}
    for kinds, outlet in outlets.items():
        for number, kind in enumerate(kinds):
            yield f"kind_of({outlet},{number},{kind})"
    for (bag, kinds), subject in zip(events, subjects, strict=True):
        job = f"potential({subject},0)"
        yield from (f"asked({subject},could_produce)", f"outlet({job},{outlets[kinds]})", f"event({job},{bag})")


def united(study: Study, context: str, results: Iterable[str]) -> str:
    """What trials.solve gives for a board whose events have these results, or REFUSED."""
    found = frozenset(results)
    return REFUSED if REFUSED in found else _united(study, found, tuple(name for _, name in _parsed(context)[2]))


@lru_cache(maxsize=50_000)
def _united(study: Study, results: frozenset[str], readings: tuple[str, ...]) -> str:
    parsed = list(map(_parsed, results))
    answer: Answer = study.solver.unite([CouldProduce(question={}, types=types) for types, _ in parsed])
    names = sorted(set(readings).union(*(names for _, names in parsed)))
    return json.dumps([[{}, as_json(replace(answer, readings={name: study.settings.reading(name) for name in names}))]])
