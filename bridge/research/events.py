"""Finish `could_produce` from what probes found: the subject's events, and the kinds of the effects that meet them.

These go to the ordinary rules as facts, in place of a board. The search over orders is keyed by content, so one
program shares it among all the subjects.
"""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from ..board.questions import Question
from ..errors import ManalogicError
from ..solve.grounding import Run
from ..solve.scene import Scene, scene_facts
from ..solve.solver import by_subject
from . import trials
from .study import Pieces, Setup, restored

# Probe.events, and then each of Probe.effects that is on the board.
Key = tuple[str, ...]


def solve(setup: Setup, keys: Sequence[Key], boards: Sequence[Pieces]) -> list[str]:
    """A worker's task, with the results of trials.solve. `boards` has one board for each key."""
    study = restored(setup)
    question = Question(study.kind, {}, 0)
    scenes = [Scene(study.state, [question], number) for number in range(len(keys))]
    more = [fact for scene, key in zip(scenes, keys, strict=True) for fact in _facts(scene.subject_id(question), key)]
    # The cards say how far amounts have to be counted.
    items = (*study.state.objects, *map(study.object, filter(None, {piece for each in boards for piece in each})))
    cards = {(item.copy_of or item.card, item.ability) for item in items}
    try:
        run = Run(study.solver.program, scene_facts([], study.settings, more)._replace(cards=cards), study.settings)
        atoms = run.atoms()
    except ManalogicError:
        return trials.solve(setup, boards)
    read, caveats = study.solver.read(atoms, study.settings), by_subject(atoms, "caveat")
    results = []
    for scene, key, pieces in zip(scenes, keys, boards, strict=True):
        causes = [*_parsed(key[0])[2], *(cause for (cause,) in caveats.get(scene.subject_id(question), ()))]
        if any(cause[0] != "reading" for cause in causes):
            results += trials.solve(setup, [pieces])
        else:
            readings = {name: study.settings.reading(name) for name in sorted({cause[1] for cause in causes})}
            results.append(json.dumps([[{}, trials.as_json(replace(read(scene, question), readings=readings))]]))
    return results


def _facts(subject: int, key: Key) -> Iterator[str]:
    events, own, _ = _parsed(key[0])
    yield f"asked({subject},could_produce)"
    for way in dict.fromkeys(way for way, _ in events):
        yield f"outlet(potential({subject},{way}),({subject},{way},rough))"
    for way, bag in events:
        yield f"event(potential({subject},{way}),{bag})"
    sources = (*(text for _, text in own), *key[1:])
    for number, effect in enumerate(effect for text in sources for effect in _parsed(text)):
        for _, way, precision, kind in effect:
            yield f"kind_of(({subject},{way},{precision}),{number},{kind})"


@lru_cache(maxsize=4_096)
def _parsed(text: str) -> Any:
    return json.loads(text)
