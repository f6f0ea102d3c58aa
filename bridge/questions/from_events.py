"""Put an answer together from the endings of its subject's mana events, where asp/search/sight.lp allows that."""

from collections import ChainMap
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from ..engine import events, seams
from ..engine.answers import Answer, CouldProduce, Tap
from ..engine.events import Case, Ending
from ..engine.sight import View
from ..notation import TYPES, format_mana
from ..terms import Term, parse_terms
from . import orderings

_NOTHING = ("", 0, 0, 0, 0, 0, 0)


@lru_cache(maxsize=4096)
def _term(text: str) -> Term:
    return parse_terms(text)[0]


def answer(case: Case, alone: object = None) -> Answer | None:
    """The answer, unless an event is past a limit. `tap` needs the answer for its subject `alone`."""
    if (endings := events.endings(case)) is None:
        return None
    question, settings = case.view.question, case.view.sight.settings
    names = {*case.readings, *(name for ending in endings.values() for name in ending.readings)}
    readings = {name: settings.reading(name) for name in sorted(names)}
    if question.kind == "could_produce":
        found = {end for ending in endings.values() for end in ending.ends}
        types = [letter for letter in TYPES if letter.lower() in found]
        return CouldProduce(question=question.written, types=types, readings=readings)
    result = _orderings(case, endings) if question.kind == "orderings" else _tap(case, endings, alone)
    return result and replace(result, readings=readings)


def _orderings(case: Case, endings: Mapping[events.Event, Ending]) -> Answer:
    objects = case.view.sight.state.objects
    outcomes = {orderings.state_mana(end) for ending in endings.values() for end in ending.ends}
    tables = []
    for way, listed in case.abilities:
        kinds = {
            (index, position, (objects[index].copy_of or objects[index].card).name): _term(kind)
            for (index, position), kind in case.effects[way].items()
        }
        own = [endings[event] for event in listed]
        starts = [orderings.start(_term(event.bag)) for event in listed] or [orderings.start(_NOTHING)]
        steps = ChainMap(*{id(ending.steps): ending.steps for ending in own}.values())
        tables.append(orderings.Event(starts, own and own[0].ceiling, kinds, steps))
        outcomes |= set() if listed else {_NOTHING[1:]}
    return orderings.SOLVER.finish(orderings.Result(outcomes, tables), case.view.question)


def _tap(case: Case, endings: Mapping[events.Event, Ending], alone: object) -> Answer | None:
    """Only the mana of the abilities that can be paid for counts."""
    if not isinstance(alone, Tap) or alone.outcomes is None or len(case.effects) > 1:
        return None
    ends = {format_mana(_term(event.bag)[1:]): ending.ends for event, ending in endings.items()}
    if not ends.keys() >= set(alone.outcomes):
        return None
    outcomes = {orderings.state_mana(end) for mana in alone.outcomes for end in ends[mana]}
    return replace(alone, question=case.view.question.written, outcomes=orderings.listed_mana(outcomes))


def objects_read(view: View) -> list[int] | None:
    """The objects of which a question `could_produce` needs only their own answers, if it needs no others."""
    if view.question.kind != "could_produce" or len(view.kept) > 1:
        return None
    found = dict(zip((index for index, _ in view.aside), seams.brought(view), strict=True))
    if any(each is None or ((each.is_seen or each.looks) and not each.is_read) for each in found.values()):
        return None
    return [index for index, each in found.items() if each and each.is_read]


def answer_from(view: View, others: Sequence[CouldProduce]) -> Answer | None:
    """The answer, given those of `objects_read`. A subject that reads itself is asked until it brings nothing new."""
    types = frozenset(letter for other in others for letter in other.types)
    readings = [name for other in others for name in other.readings or ()]
    found = zip(view.aside, seams.brought(view), strict=True)
    passing = {index: each for (index, _), each in found if each and each.effects}
    while subject := seams.events_given(view, types):
        asked = events.case(view, subject._replace(readings=(*subject.readings, *readings)), passing)
        events.solve([asked], view.sight.settings)
        result = answer(asked)
        if not isinstance(result, CouldProduce) or not subject.reads_itself or types.issuperset(result.types):
            return result
        types = types.union(result.types)
    return None
