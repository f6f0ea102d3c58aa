"""Leave out the bystanders of a board when no rule that its questions need could see them.

One object bears on another only through a term that is `wanted`. So the subjects are kept, with every object whose text
names other objects, and whatever the selections of the kept ones might take in. If the rules that these need look at
nothing but players and the selected objects themselves, the rest of the board cannot matter. This only ever keeps too
much, and a test compares it with the whole board.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from .. import limits
from ..board.state import GameObject
from ..cards.facts import card_types
from ..cards.model import Card
from ..errors import LimitError
from ..terms import Term, parse_terms
from .program import Program
from .scene import Scene, scene_facts
from .settings import Settings
from .slicer import Slice
from .solver import Solver

# These facts describe a card and the frame of its abilities, and say what those add.
_OUTRIGHT = (
    *("card_", "printed(", "keyword(", "activated(", "triggered(", "cost(", "targets(", "moves_library_card("),
    *("works_in(", "adds("),
)
# A production that is made of these reads nothing but its controller's commanders.
_FIXED_NAMES = {
    *("", "exactly", "one", "several", "mixed", "repeated", "one_of_each", "one_of", "together", "nothing"),
    *("only", "union", "any_color", "any_type", "commander_identity", *"wubrgc"),
}
# These facts say what an ability does for its own object, whatever they look at.
_INWARD = (*_OUTRIGHT, "sets_x(", "only_if(", "exists_if(", "enchants(", "activate_only(", "changes_life(")
# Nor do these change the card types of their own object.
_STEADY = (*_INWARD, "spend_only(", "governs(", "cost_part(", "casting_cost(", "changes_power(", "changes_keywords(")
_OTHERS = re.compile(r"[(,](among\(|joined\(|attached[,)]|target[,)])")
# The rules of the part `look` that need only these names read players, and each selected object by itself.
_PLAIN_NAMES = {
    *("ability", "itself", "among", "is", "isnt", "both", "either", "anything"),
    *("controlled", "you", "opponent", "anyone", "the_source", "token", "subtype", "creature", "every"),
    *("count", "counters_on", "sum", "product", "life_of", "so_far", "player_counters", "players"),
    *("compare", "all_of", "any_of", "turn_of", "designated", "undesignated", "chose"),
}
# Continuous effects, doubt about objects, and changes to a cost can bring in any object.
_FAR_REACHING = ("change", "doubt", "concerns")
_LEAST_SAVED = 4


class _Net(NamedTuple):
    """What an object must at least be for a selection to take it in."""

    permanent: bool
    types: frozenset[str]
    yours: bool | None  # whether it has the controller of the selection's source; None if it may or may not


class _Text(NamedTuple):
    """What a program reads of a card."""

    names_others: bool
    types: frozenset[str] | None  # None where its text or its other faces may change them
    nets: tuple[_Net, ...]


def focused(solver: Solver, scene: Scene, settings: Settings) -> Scene:
    """The scene, with its `focus` set if that is safe and worth it."""
    objects, program = scene.state.objects, solver.program
    if not solver.local or settings.rules or len(objects) < len(scene.questions) + _LEAST_SAVED:
        return scene
    subjects = {question.subject for question in scene.questions}
    for question in scene.questions:
        subject = scene.object_at(scene.subject_id(question))
        if not all(solver.local(card, question) for card in (subject.card, subject.copy_of) if card):
            return scene
    kept: list[int] = []
    left: list[int] = []
    # What an effect's text calls "this" is no selection, and so no net catches it.
    needed = subjects.union(
        *((item.source, item.target, *(item.affects or ())) for item in objects if item.ability is not None)
    )
    for index, item in enumerate(objects):
        (kept if index in needed or acts_on_others(program, item) else left).append(index)
    thrown: set[tuple[_Net, int]] = set()
    for index in kept:
        source = objects[index]
        for net in _text(program, source.copy_of or source.card).nets:
            if (net, source.controller) not in thrown:
                thrown.add((net, source.controller))
                caught = [other for other in left if _may_take(program, net, source, objects[other])]
                kept += caught
                left = sorted(set(left).difference(caught))
    if len(left) < _LEAST_SAVED:
        return scene
    narrowed = scene._replace(focus=sorted(kept))
    return narrowed if _looks_plainly(program.sliced(scene_facts([narrowed], settings))[0]) else scene


def acts_on_others(program: Program, item: GameObject) -> bool:
    """Whether an object may bear on one that does not look at it."""
    odd = item.copy_of or item.face_down or item.ability is not None
    return bool(odd or (_selects(item.card) and _text(program, item.card).names_others))


@lru_cache(maxsize=16_384)
def looks_nowhere(program: Program, card: Card) -> bool:
    """Whether all that a program reads of a card is abilities that add mana outright."""
    facts = program.facts_read(card, None)
    productions = (term[2] for term in parse_terms("".join(fact for fact in facts if fact.startswith("adds("))))
    return all(fact.startswith(_OUTRIGHT) for fact in facts) and all(map(_is_fixed, productions))


def check_size(solver: Solver, scene: Scene, settings: Settings) -> None:
    """Refuse a board on which too many objects look at too many others: grounding it could not be interrupted."""
    objects = scene.state.objects if scene.focus is None else [scene.state.objects[index] for index in scene.focus]
    if len(objects) ** 2 > limits.PAIRS:
        _, facts = solver.program.sliced(scene_facts([scene], settings, solver.facts(scene)))
        looking = {parse_terms(fact)[0][1][1] for fact in facts if _OTHERS.search(fact) and '(("' in fact}
        if sum(item.card.key in looking for item in objects) * len(objects) > limits.PAIRS:
            raise LimitError(
                f"past a limit: the objects that look at others, times all objects, can be at most {limits.PAIRS:,}."
            )


def _is_fixed(production: Term) -> bool:
    if isinstance(production, tuple):
        return all(map(_is_fixed, production))
    return isinstance(production, int) or production in _FIXED_NAMES


@lru_cache(maxsize=16_384)
def _selects(card: Card) -> bool:
    return bool(_OTHERS.search("".join(card.facts)))


def _may_take(program: Program, net: _Net, source: GameObject, other: GameObject) -> bool:
    if net.permanent != (other.zone == "battlefield"):
        return False
    if net.yours is not None and net.yours != (source.controller == other.controller):
        return False
    types = _text(program, other.card).types
    return types is None or net.types <= types


@lru_cache(maxsize=4096)
def _looks_plainly(rules: Slice) -> bool:
    if "wanted" not in rules.predicates:
        return True
    looking = rules.parts.get("look", ())
    return rules.predicates.isdisjoint(_FAR_REACHING) and all(s.names_required <= _PLAIN_NAMES for s in looking)


@lru_cache(maxsize=16_384)
def _text(program: Program, card: Card) -> _Text:
    facts = [fact for fact in program.facts_read(card, None) if not fact.startswith(("card_", "printed("))]
    # No cost is paid here but the subject's {T}.
    selecting = [fact for fact in facts if _OTHERS.search(fact) and not fact.startswith(("cost(", "spend_only("))]
    # A replacement effect's own selection matters only for the mana of what is kept anyway.
    terms = [term[-1] if term[0] == "replaces_mana" else term for term in parse_terms("".join(selecting))]
    steady = not card.faces and all(fact.startswith(_STEADY) for fact in facts)
    return _Text(
        any(not fact.startswith(_INWARD) for fact in selecting),
        frozenset(map(str.lower, card_types(card))) if steady else None,
        tuple(net for term in terms for net in _nets(term)),
    )


def _nets(term: Term) -> Iterator[_Net]:
    if isinstance(term, tuple) and term[0] == "among":
        traits = list(_required(term[2]))
        who = {trait[1] for trait in traits if trait[0] == "controlled"}
        types = frozenset(trait[1] for trait in traits if trait[0] == "type")
        yield _Net(term[1] == "battlefield", types, True if "you" in who else False if "opponent" in who else None)
    elif isinstance(term, tuple):
        for part in term[1:]:
            yield from _nets(part)


def _required(test: Term) -> Iterator[Term]:
    """The traits that a filter cannot be passed without."""
    if test[0] == "both":
        yield from (*_required(test[1]), *_required(test[2]))
    elif test[0] == "is":
        yield test[1]
