"""The second seam: what a mana event can end in under some kinds of effect, whoever brings them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..errors import ManalogicError
from ..notation import TYPES, bag_of
from ..terms import Term, written
from . import memo
from .grounding import Run
from .program import MANA, SEAMS, Program
from .scene import EVENT_LIMITS, scene_facts
from .seams import Brought, Events
from .settings import Settings
from .sight import View
from .solver import by_subject, steps_of

_PROGRAMS = {
    "rough": Program((*MANA, SEAMS), shown=("could_produce", "caveat", "undercounted")),
    "exact": Program((*MANA, "orderings", SEAMS), shown=("outcome", "step", "ceiling", "caveat", "undercounted")),
}
_EVENTS_PER_PROGRAM = 600
_SINGLE = [written(("", *bag_of(letter))) for letter in TYPES]


class Event(NamedTuple):
    readings: Term  # those in force
    precision: str
    kinds: tuple[str, ...]  # of the effects that meet it
    bag: str


class Ending(NamedTuple):
    """What the rules make of an event."""

    ends: tuple[Term, ...]  # types if it is rough, and states if it is exact
    readings: tuple[str, ...]  # those that it rests on
    ceiling: Term  # of the table of steps, if it is exact
    steps: dict[tuple[Term, Term], list[Term]]


class Case(NamedTuple):
    """A question as the events of its subject."""

    view: View
    abilities: list[tuple[str, list[Event]]]  # for each, the way in which it adds mana
    effects: Mapping[str, Mapping[tuple[int, int], str]]  # by way, the kind of each object's first, second ... effect
    readings: tuple[str, ...]  # those that the events rest on


def case(view: View, subject: Events, passing: Mapping[int, Brought]) -> Case:
    effects: dict[str, dict[tuple[int, int], str]] = {way: {} for way, _ in subject.abilities}
    for index, each in passing.items():
        for position, effect in enumerate(each.effects):
            for whose, way, _, kind in effect:
                if view.kept[whose] == view.question.subject and way in effects:
                    effects[way][index, position] = kind
    readings = tuple(view.sight.settings.readings.items())
    precision = "rough" if view.question.kind == "could_produce" else "exact"
    kinds = {way: tuple(sorted(each.values())) for way, each in effects.items()}
    found = [(way, [Event(readings, precision, kinds[way], bag) for bag in bags]) for way, bags in subject.abilities]
    return Case(view, found, effects, subject.readings)


def endings(case: Case) -> dict[Event, Ending] | None:
    """Those of its events, unless one is past a limit."""
    found = {event: memo.get(event) for _, events in case.abilities for event in events}
    return found if all(found.values()) else None  # type: ignore[return-value]


def solve(cases: Sequence[Case], settings: Settings) -> None:
    """Put each event that is not yet known to the rules, as a subject of its own."""
    new = {event: case for case in cases for _, events in case.abilities for event in events if memo.get(event) is None}
    # To ask about single mana under the same effects costs little, and saves asking again.
    usual = {event._replace(bag=bag): case for event, case in new.items() for bag in _SINGLE}
    new |= {event: case for event, case in usual.items() if memo.get(event) is None}
    for precision in _PROGRAMS:
        events = [event for event in new if event.precision == precision]
        for start in range(0, len(events), _EVENTS_PER_PROGRAM):
            _solve({event: new[event] for event in events[start : start + _EVENTS_PER_PROGRAM]}, precision, settings)


def _solve(batch: Mapping[Event, Case], precision: str, settings: Settings) -> None:
    outlets = {kinds: number for number, kinds in enumerate(dict.fromkeys(event.kinds for event in batch))}
    facts = [f"bare_effect({n},{at},{kind})" for kinds, n in outlets.items() for at, kind in enumerate(kinds)]
    facts += (f"bare_event({n},{outlets[e.kinds]},{e.bag},{precision})" for n, e in enumerate(batch))
    # The cards say how far amounts have to be counted.
    sources = ((case.view, index) for case in batch.values() for each in case.effects.values() for index, _ in each)
    items = (view.sight.state.objects[index] for view, index in sources)
    cards = dict.fromkeys((item.copy_of or item.card, item.ability) for item in items)
    try:
        given = scene_facts([], settings, [*EVENT_LIMITS, *facts])._replace(cards=cards)
        atoms = Run(_PROGRAMS[precision], given, settings, ["--single-shot"]).atoms()
    except ManalogicError:
        return
    ends = by_subject(atoms, "could_produce" if precision == "rough" else "outcome")
    caveats, ceilings, steps = by_subject(atoms, "caveat"), by_subject(atoms, "ceiling"), steps_of(atoms)
    for number, event in enumerate(batch):
        causes = [cause for (cause,) in caveats.get(number, ())]
        ceiling = next((powers for _, powers in ceilings.get(number, ())), None)
        if "undercounted" in atoms or any(cause[0] != "reading" for cause in causes):
            memo.put(event, ())
        else:
            found = tuple(end for (end,) in ends.get(number, ())), tuple(cause[1] for cause in causes)
            memo.put(event, Ending(*found, ceiling, steps), 1 + len(steps) // len(batch))
