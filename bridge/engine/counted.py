"""The mana events of a subject that counts, or looks at, some objects whose replacement effects pass through a seam."""

from collections.abc import Hashable, Sequence
from dataclasses import replace

from ..board.state import GameObject
from ..terms import without
from . import memo, seams
from .sight import Sight, View


def events_beside(asked: Sequence[tuple[View, Sequence[int]]]) -> list[seams.Events | None]:
    """For each view with some of the objects aside, its events, if they tell all. Objects that look alike are one."""
    keys = [_key(view, objects) for view, objects in asked]
    new = {key: each for key, each in zip(keys, asked, strict=True) if key and memo.get(key) is None}
    for key, found in zip(new, seams.events_of([_with_bodies(*each) for each in new.values()]), strict=True):
        memo.put(key, [found], 2)
    return [memo.get(key, [None])[0] for key in keys]


def _key(view: View, objects: Sequence[int]) -> Hashable:
    traits = view.sight.traits
    if len(view.kept) > 1 or any(traits[index].links for index in (*view.kept, *objects)):
        return None
    keys = {index: ("body", view.identity(), traits[index]) for index in objects}
    bodies = [memo.get(key) or memo.put(key, _with_bodies(view, [index]).likeness()) for index, key in keys.items()]
    return "beside", view.likeness(), *sorted(bodies, key=id)


def _with_bodies(view: View, objects: Sequence[int]) -> View:
    """A board of the subject and these objects, without their replacement effects."""
    sight, items = view.sight, view.sight.state.objects
    state = replace(sight.state, objects=(items[view.kept[0]], *(_body(items[index]) for index in objects)))
    return Sight(sight.solver, state, sight.settings).whole(view.question._replace(subject=0))


def _body(item: GameObject) -> GameObject:
    card = item.card
    bare = memo.get(key := ("body", card)) or memo.put(key, replace(card, facts=without(card.facts, "replaces_mana")))
    return item._replace(card=bare)
