"""The second seam: the types that a mana event can end in under some kinds of effect, whoever brings them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..errors import ManalogicError
from ..notation import TYPES
from ..terms import Term
from . import memo, seams
from .answers import CouldProduce
from .grounding import Run
from .program import MANA, SEAMS, Program
from .scene import EVENT_LIMITS, scene_facts
from .seams import Brought, Events
from .settings import Settings
from .sight import View
from .solver import by_subject

_PROGRAM = Program((*MANA, SEAMS), shown=("could_produce", "caveat", "undercounted"))
_EVENTS_PER_PROGRAM = 600
_REFUSED = ("refused",)

# The readings in force, a bag, and the kinds of the effects that meet it.
Event = tuple[Term, str, tuple[str, ...]]


class Case(NamedTuple):
    """A question `could_produce` as the events of its subject."""

    view: View
    events: list[Event]
    readings: tuple[str, ...]  # those that the events rest on
    sources: Sequence[int]  # of the effects


def case(view: View, subject: Events, passing: Mapping[int, Brought]) -> Case:
    kinds: dict[str, list[str]] = {}
    for each in passing.values():
        for effect in each.effects:
            for whose, way, _, kind in effect:
                if view.kept[whose] == view.question.subject:
                    kinds.setdefault(way, []).append(kind)
    readings = tuple(view.sight.settings.readings.items())
    events = [(readings, bag, tuple(sorted(kinds.get(way, ())))) for way, bags in subject.abilities for bag in bags]
    return Case(view, events, subject.readings, list(passing))


def answer(case: Case) -> CouldProduce | None:
    """The answer, unless an event is past a limit."""
    found = [memo.get(event, _REFUSED) for event in case.events]
    if _REFUSED in found:
        return None
    words = {*case.readings}.union(*found)
    readings = {name: case.view.sight.settings.reading(name) for name in sorted(words) if len(name) > 1}
    types = [letter for letter in TYPES if letter.lower() in words]
    return CouldProduce(question=case.view.question.written, types=types, readings=readings)


def objects_read(view: View) -> list[int] | None:
    """The objects of which a question `could_produce` needs only their own answers, if it needs no others."""
    if view.question.kind != "could_produce" or len(view.kept) > 1:
        return None
    found = dict(zip((index for index, _ in view.aside), seams.brought(view), strict=True))
    if any(each is None or ((each.is_seen or each.looks) and not each.is_read) for each in found.values()):
        return None
    return [index for index, each in found.items() if each and each.is_read]


def answer_from(view: View, others: Sequence[CouldProduce]) -> CouldProduce | None:
    """The answer, given those of `objects_read`. A subject that reads itself is asked until it brings nothing new."""
    types = frozenset(letter for other in others for letter in other.types)
    readings = [name for other in others for name in other.readings or ()]
    found = zip(view.aside, seams.brought(view), strict=True)
    passing = {index: each for (index, _), each in found if each and each.effects}
    while subject := seams.events_given(view, types):
        asked = case(view, subject._replace(readings=(*subject.readings, *readings)), passing)
        solve([asked], view.sight.settings)
        result = answer(asked)
        if result is None or not subject.reads_itself or types.issuperset(result.types):
            return result
        types = types.union(result.types)
    return None


def solve(cases: Sequence[Case], settings: Settings) -> None:
    """Put each event that is not yet known to the rules, as a subject of its own."""
    new = list({event: case for case in cases for event in case.events if memo.get(event) is None}.items())
    for batch in (new[start : start + _EVENTS_PER_PROGRAM] for start in range(0, len(new), _EVENTS_PER_PROGRAM)):
        outlets = {kinds: number for number, kinds in enumerate(dict.fromkeys(event[2] for event, _ in batch))}
        facts = [f"bare_effect({n},{at},{kind})" for kinds, n in outlets.items() for at, kind in enumerate(kinds)]
        facts += (f"bare_event({n},{outlets[kinds]},{bag})" for n, ((_, bag, kinds), _) in enumerate(batch))
        # The cards say how far amounts have to be counted.
        items = [case.view.sight.state.objects[index] for _, case in batch for index in case.sources]
        cards = dict.fromkeys((item.copy_of or item.card, item.ability) for item in items)
        try:
            given = scene_facts([], settings, [*EVENT_LIMITS, *facts])._replace(cards=cards)
            atoms = Run(_PROGRAM, given, settings, ["--single-shot"]).atoms()
        except ManalogicError:
            continue
        types, caveats = by_subject(atoms, "could_produce"), by_subject(atoms, "caveat")
        for number, (event, _) in enumerate(batch):
            causes = [cause for (cause,) in caveats.get(number, ())]
            is_refused = "undercounted" in atoms or any(cause[0] != "reading" for cause in causes)
            words = (*(letter for (letter,) in types.get(number, ())), *(cause[1] for cause in causes))
            memo.put(event, _REFUSED if is_refused else words)
