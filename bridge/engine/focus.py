"""Put to the solver only as much of a board as its questions need, and refuse one that is still too large."""

from .. import limits
from ..errors import LimitError
from ..terms import leaves, parse_terms
from . import memo
from .scene import Scene, scene_facts
from .settings import Settings
from .solver import Solver

_LEAST_SAVED = 6
_OF_OTHERS = frozenset(("among", "joined", "attached", "target"))


def focused(solver: Solver, scene: Scene, settings: Settings) -> Scene:
    """The scene, with its `focus` set if that is worth it."""
    size = len(scene.state.objects)
    if not solver.local or size < 2 * len(scene.questions) + _LEAST_SAVED or not memo.pays(settings.rules):
        return scene
    from .seams import narrowed

    return narrowed(solver, scene, settings)


def check_size(solver: Solver, scene: Scene, settings: Settings) -> None:
    """Refuse a board on which too many objects look at too many others: grounding it could not be interrupted."""
    objects = scene.objects()
    if len(objects) ** 2 > limits.PAIRS:
        _, facts = solver.program.sliced(scene_facts([scene], settings, solver.facts(scene)))
        terms = parse_terms(" ".join(facts))
        looking = {
            fact[1][1] for fact in terms if isinstance(fact[1], tuple) and _OF_OTHERS.intersection(leaves(fact[2:]))
        }
        if sum(item.card.key in looking for item in objects) * len(objects) > limits.PAIRS:
            raise LimitError(
                f"past a limit: the objects that look at others, times all objects, can be at most {limits.PAIRS:,}."
            )
