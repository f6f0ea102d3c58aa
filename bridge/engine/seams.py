"""What the objects aside from a view bring to the seams of asp/search/sight.lp: asked once, and then looked up."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from ..errors import ManalogicError
from ..terms import Term, written
from . import memo
from .aliases import aliased
from .grounding import Atoms, Run
from .influence import PASSES
from .program import SEAMS, Program
from .scene import Scene, numbered, scene_facts
from .settings import Settings
from .sight import Sight, View
from .solver import Solver, by_subject

# To ask costs about as much as an answer, so it waits until a view has come up this often, or a new effect does.
_WORTH_ASKING = 3
_MOST_USUAL = 40
_OBJECTS_PER_PROGRAM, _VIEWS_PER_PROGRAM = 1_500, 250
_OF_OBJECTS = ("seen", "doubted", "looks", "read", "passes")
_OF_SUBJECTS = ("eventful", "channel", "launch", "rests", "read")
_SHOWN = (*_OF_OBJECTS, *_OF_SUBJECTS, "steers", "undercounted")


class Events(NamedTuple):
    """All that effects can meet of a subject."""

    abilities: tuple[tuple[str, tuple[str, ...]], ...]  # for each, the way in which it adds mana, and the bags
    readings: tuple[str, ...]
    reads_itself: bool


class Brought(NamedTuple):
    """What one object brings to a view."""

    is_seen: bool  # whether it has to be put to the solver with the board
    looks: bool  # whether every other object has to as well
    is_read: bool  # whether the subject asks what it could produce, and sees no more of it
    effects: tuple[tuple[tuple[int, str, str, str], ...], ...]  # for each: whose mana, its way, how exactly, the kind
    events: Events | None  # of the view, if they tell all
    is_doubted: bool = False  # whether it is seen because its own effect is in doubt


_STEERING = Brought(True, True, False, (), None)


def brought(view: View) -> list[Brought | None]:
    """For each object aside, as far as it is known."""
    return list(map(memo.get, _keys(view)))


def learn(views: Sequence[View], eagerly: bool = False) -> None:
    """Ask what is not yet known of these views, which are all of one kind of question.

    Unless it is done `eagerly`, it stops at about as many objects as their boards have.
    """
    enough = sum(len(sight.traits) + 2 * _MOST_USUAL for sight in {view.sight for view in views})
    asked: set[Hashable] = set()
    waiting: list[tuple[View, dict[int, Hashable]]] = []
    wider = cache(_with_usual_effects)

    def unknown(view: View) -> dict[Hashable, int]:
        found = zip(view.aside, _keys(view), strict=True)
        return {key: index for (index, _), key in found if memo.get(key) is None and key not in asked}

    for view in views:
        if (eagerly or len(asked) < enough) and unknown(view) and _STEERING not in brought(view):
            counted = ("met", view.likeness())
            is_new = any(memo.get(("only passes", view.sight.traits[i])) is None for i, to in view.aside if to & PASSES)
            if memo.put(counted, memo.get(counted, 0) + 1) >= _WORTH_ASKING or is_new or eagerly:
                for each in (wider(view.sight).view(view.question), view):
                    if each and (new := unknown(each)):
                        asked.update(new)
                        waiting.append((each, {index: key for key, index in new.items()}))
        if sum(len(keys) + 4 for _, keys in waiting) > _OBJECTS_PER_PROGRAM:
            _ask(waiting)
            waiting = []
    if waiting:
        _ask(waiting)


def _with_usual_effects(sight: Sight) -> Sight:
    """The board with effects that other boards had. To ask about them too costs little, and saves asking again."""
    usual = memo.get(("usual", sight.program, len(sight.state.players)), {})
    more = [item for traits, item in usual.items() if traits not in sight.traits]
    return Sight(sight.solver, replace(sight.state, objects=(*sight.state.objects, *more)), sight.settings)


def events_given(view: View, types: frozenset[str]) -> Events | None:
    """Those of a subject alone in its view, if what it asks about could produce these types."""
    found: list[Events | None] | None = memo.get(key := ("given", view.likeness(), types))
    if found is None:
        scene = Scene(view.sight.state, [view.question], focus=view.kept)
        subject = scene.subject_id(view.question)
        given = [f"bare_reader({subject})", *(f"bare_type({subject},{each.lower()})" for each in types)]
        reading = _probed([view], [scene], given)
        found = memo.put(key, [reading.events(subject) if reading else None], 2)
    return found[0]


def events_of(views: Sequence[View]) -> Iterator[Events | None]:
    """Those of views that hold all of their small boards."""
    for batch in (views[start : start + _VIEWS_PER_PROGRAM] for start in range(0, len(views), _VIEWS_PER_PROGRAM)):
        scenes = numbered(Scene(view.sight.state, [view.question]) for view in batch)
        reading = _probed(batch, scenes)
        yield from (reading.events(each.subject_id(each.questions[0])) if reading else None for each in scenes)


def needed(view: View) -> set[int] | None:
    """The objects that the solver needs for the question, or None for all."""
    found = [(index, seams, each) for (index, seams), each in zip(view.aside, brought(view), strict=True)]
    # Whether a replacement effect looks round does not depend on the view, but whether it steers does.
    unknown = [view.sight.traits[index] for index, _, each in found if each is None]
    if unknown and view.sight.program.has_layers(view.busy.gives | view.beside):
        return None
    if any(each and each.looks for _, _, each in found) or not all(memo.get(("only passes", each)) for each in unknown):
        return None
    sees = any(each is None or each.is_seen for _, _, each in found)
    telling = (i for i, seams, each in found if (sees and seams & PASSES) or (each and (each.is_seen or each.effects)))
    return _with_links(view, telling)


def narrowed(solver: Solver, scene: Scene, settings: Settings) -> Scene:
    """The scene, with only those objects in its `focus` that its questions need."""
    sight = Sight(solver, scene.state, settings, analyses=0)
    objects: set[int] = set()
    for question in scene.questions:
        view = sight.view(question)
        learn([view] if view and view.aside else ())
        more = needed(view) if view else None
        if more is None:
            return scene
        objects |= more
    return scene._replace(focus=sorted(objects))


def _with_links(view: View, objects: Iterable[int]) -> set[int]:
    found = {*view.kept, *objects}
    while more := {link for index in found for link in view.sight.traits[index].links} - found:
        found |= more
    return found


def _keys(view: View) -> list[Hashable]:
    """For each object aside: the view, the object, and those that it names."""
    found, kept = view.sight.traits, view.kept
    alike, same = view.likeness(), view.identity()
    return [
        (alike if seams & PASSES else same, found[index], *(kept.index(n) if n in kept else found[n] for n in links))
        for index, seams in view.aside
        for links in [found[index].links]
    ]


@cache
def _probe(program: Program) -> Program:
    """Without the search over orders: a probe only asks what goes into it."""
    return Program((*(topic for topic in program.topics if topic != "ordering"), SEAMS), ["sight"], _SHOWN)


def _ask(waiting: Sequence[tuple[View, dict[int, Hashable]]]) -> None:
    scenes = numbered(
        Scene(view.sight.state, [view.question], focus=sorted(_with_links(view, keys))) for view, keys in waiting
    )
    if (reading := _probed([view for view, _ in waiting], scenes)) is None:
        return
    for scene, (view, keys) in zip(scenes, waiting, strict=True):
        if steering := {index for index in scene.focus or () if reading.steers(scene.object_id(index))}:
            # What the others bring beside these may not hold without them.
            for index in (index for index in keys if steering & _with_links(view, [index])):
                memo.put(keys[index], _STEERING)
            continue
        passing = {index for index, seams in view.aside if seams & PASSES}
        events = reading.events(scene.subject_id(view.question))
        for index, key in keys.items():
            found = memo.put(key, reading.brought(scene, view, index, events), 2)
            if index in passing and not memo.get(only := ("only passes", view.sight.traits[index])):
                memo.put(only, not found.looks)
                _note_as_usual(view.sight, index, found)


def _note_as_usual(sight: Sight, index: int, found: Brought) -> None:
    item, traits = sight.state.objects[index], sight.traits[index]
    usual = memo.get(key := ("usual", sight.program, len(sight.state.players)), {})
    if len(usual) < _MOST_USUAL and not (found.looks or traits.links or item.chosen):
        memo.put(key, usual | {traits: item._replace(id=None)})


def _probed(views: Sequence[View], scenes: Sequence[Scene], given: Sequence[str] = ()) -> "_Reading | None":
    sight = views[0].sight
    more = [*given, *(fact for scene in scenes for fact in sight.solver.facts(scene))]
    more += (f"in_sight({scene.object_id(i)})" for scene, view in zip(scenes, views, strict=True) for i in view.kept)
    try:
        facts = aliased(scenes, scene_facts(scenes, sight.settings, more))
        return _Reading(Run(_probe(sight.program), facts, sight.settings, ["--single-shot"]).atoms())
    except ManalogicError:
        return None


class _Reading:
    def __init__(self, atoms: Atoms) -> None:
        self._by_subject = {name: by_subject(atoms, name) for name in _SHOWN[:-1]}
        self._is_undercounted = "undercounted" in atoms

    def steers(self, number: int) -> bool:
        return number in self._by_subject["steers"]

    def events(self, subject: int) -> Events | None:
        eventful, channels, launches, causes, read = (self._by_subject[name].get(subject, ()) for name in _OF_SUBJECTS)
        if not eventful or any(cause[0] != "reading" for (cause,) in causes):
            return None
        abilities = (
            (way, tuple(sorted(written(bag) for each, bag in launches if each == job))) for job, way in channels
        )
        return Events(tuple(sorted(abilities)), tuple(sorted(cause[1] for (cause,) in causes)), bool(read))

    def brought(self, scene: Scene, view: View, index: int, events: Events | None) -> Brought:
        number = scene.object_id(index)
        seen, doubted, looks, read, passes = (self._by_subject[name].get(number, ()) for name in _OF_OBJECTS)
        effects: dict[Term, list[tuple[int, str, str, str]]] = {}
        for ability, (_, other, way, precision), kind in passes:
            if (whose := scene.object_index(other)) in view.kept:
                effects.setdefault(ability, []).append((view.kept.index(whose), way, precision, written(kind)))
        listed = tuple(tuple(sorted(effects[ability])) for ability in sorted(effects))
        is_read, is_looking = bool(read) and not self._is_undercounted, bool(looks) or self._is_undercounted
        return Brought(bool(seen or doubted), is_looking, is_read, listed, events, bool(doubted))
