"""Leave out the bystanders of a board when no rule that its questions need could see them.

One object bears on another only through a term that is `wanted`. So if the subjects, and every object whose text
names other objects, leave no rule able to want anything, the rest of the board cannot matter.
"""

import re
from functools import lru_cache

from .. import limits
from ..cards.model import Card
from ..errors import LimitError
from ..terms import parse_terms
from .program import Program
from .scene import Scene, scene_facts
from .settings import Settings
from .solver import Solver

# These facts say what an ability does for its own object, whatever they look at.
_INWARD = ("adds(", "sets_x(", "only_if(", "exists_if(", "enchants(", "card_")
_OTHERS = re.compile(r"[(,](among\(|joined\(|attached[,)]|target[,)])")
_LEAST_SAVED = 4


def focused(solver: Solver, scene: Scene, settings: Settings) -> Scene:
    """The scene, with its `focus` set if that is safe and worth it."""
    objects, program = scene.state.objects, solver.program
    if not solver.local or settings.rules or len(objects) < len(scene.questions) + _LEAST_SAVED:
        return scene
    subjects = {question.subject for question in scene.questions}
    kept = [
        index
        for index, item in enumerate(objects)
        if index in subjects or item.copy_of or item.ability is not None or _names_others(program, item.card)
    ]
    if any(fact.startswith("replaces_mana(") for index in kept for fact in objects[index].card.facts):
        return scene  # its selection is sure to be wanted
    narrowed = scene._replace(focus=kept)
    rules, _ = program.sliced(scene_facts([narrowed], settings))
    return scene if "wanted" in rules.predicates else narrowed


def check_size(solver: Solver, scene: Scene, settings: Settings) -> None:
    """Refuse a board on which too many objects look at too many others: grounding it could not be interrupted."""
    objects = scene.state.objects
    if scene.focus is None and len(objects) ** 2 > limits.PAIRS:
        _, facts = solver.program.sliced(scene_facts([scene], settings, solver.facts(scene)))
        looking = {parse_terms(fact)[0][1][1] for fact in facts if _OTHERS.search(fact) and '(("' in fact}
        if sum(item.card.key in looking for item in objects) * len(objects) > limits.PAIRS:
            raise LimitError(
                f"past a limit: the objects that look at others, times all objects, can be at most {limits.PAIRS:,}."
            )


@lru_cache(maxsize=16_384)
def _names_others(program: Program, card: Card) -> bool:
    if not _OTHERS.search("".join(card.facts)):
        return False
    return any(_OTHERS.search(fact) for fact in program.facts_read(card, None) if not fact.startswith(_INWARD))
