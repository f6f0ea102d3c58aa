"""Ask the rules what an added card can be attached to, or what its effect can have targeted."""

from collections.abc import Sequence
from dataclasses import replace

from ..board.state import GameObject, GameState
from ..engine.grounding import Run
from ..engine.program import BOARD, Program
from ..engine.scene import Scene, numbered, scene_facts
from ..engine.settings import Settings
from ..engine.solver import by_subject
from ..terms import has

_HOSTS = Program((*BOARD, "research/hosts"))


class Hosts(list[int]):
    """The permanents that fit an object. Unless `are_sure`, they may be others once the rest have their hosts."""

    are_sure = True


def fitting(boards: Sequence[tuple[GameState, Sequence[int]]], settings: Settings) -> list[dict[int, Hosts]]:
    """For each of the given objects of each board, the permanents that fit."""
    scenes = numbered(Scene(state, []) for state, _ in boards)
    asked = [(scene, indexes) for scene, (_, indexes) in zip(scenes, boards, strict=True)]
    more = [f"seeks_host({scene.object_id(index)})" for scene, indexes in asked for index in indexes]
    settings = replace(settings, rules=())
    atoms = Run(_HOSTS, scene_facts(scenes, settings, more), settings).atoms() if more else {}
    found, unsure = by_subject(atoms, "host"), by_subject(atoms, "unsure_host")

    def hosts(scene: Scene, number: int) -> Hosts:
        listed = Hosts(sorted(scene.object_index(host) for (host,) in found.get(number, ())))
        listed.are_sure = number not in unsure
        return listed

    return [{index: hosts(scene, scene.object_id(index)) for index in indexes} for scene, indexes in asked]


def names_its_target(effect: GameObject) -> bool:
    """Whether the effect's text says what kind of permanent it is for."""
    return has(dict(effect.card.effects)[effect.ability or 0], "meant_for")


def targets(state: GameState, effect: GameObject, settings: Settings) -> list[int]:
    """The permanents of a board that an effect can have targeted."""
    index = len(state.objects)
    return fitting([(replace(state, objects=(*state.objects, effect)), [index])], settings)[0][index]
