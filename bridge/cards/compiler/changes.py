"""The facts of continuous effects before their subject is known, and the doubt that stands in for such facts."""

from collections.abc import Callable

from .meaning import Facts, arguments, folded, nested, nested_ability

SUBJECT = "⟦subject⟧"  # the objects that a sentence is about
PRONOUN = "⟦it⟧"  # "it" or "that creature", until the whole paragraph says which
NEEDS_DURATION = "⟦lasting⟧"  # in a resolving text, this sets up an effect only if it says for how long
HOST = "is(the_host)"
OTHER_ZONES = ("stack", "graveyard", "hand", "exile", "command")
PERMANENTS = "among(battlefield,anything)"
SPELLS = "among(stack,anything)"
EVERY_OBJECT = folded("joined", (PERMANENTS, *(f"among({zone},anything)" for zone in OTHER_ZONES)))

_ASPECT_OF = {
    "changes_colors": "colors",
    "changes_abilities": "abilities",
    "changes_keywords": "keywords",
    "changes_power": "power",
    "changes_name": "names",
}


def change(what: str, *changes: str) -> Facts:
    """Facts such as `changes_types`, about the subject of the sentence."""
    return tuple(f"changes_{what}({SUBJECT},{each})" for each in changes)


def about(selection: str, facts: Facts) -> Facts:
    """Give facts their subject."""
    return tuple(fact.replace(SUBJECT, selection) for fact in facts)


def keeping_types(facts: Facts) -> Facts:
    """CR 205.1b: the same effect, but the objects keep the types that they had."""
    return tuple(fact for fact in facts if not (fact.startswith("changes_types(") and ",clear(" in fact))


def throughout(facts: Facts, revise: Callable[[Facts], Facts], inside: str = "separately") -> Facts:
    """Revise facts, and those that they hold `separately` or, if asked, in what they set up."""
    revised = []
    for fact in facts:
        functor = fact.partition("(")[0]
        if functor in ("separately", inside):
            revised.append(f"{functor}({nested(throughout(inner_facts(fact), revise, inside))})")
        else:
            revised.append(fact)
    return revise(tuple(revised))


def inner_facts(fact: str) -> Facts:
    """What `separately` or `sets_up` was given."""
    inner = nested_ability(arguments(fact)[0])
    assert isinstance(inner, tuple)
    return inner


def doubt(selection: str, *aspects: str) -> Facts:
    """Say that text which is not modelled may touch these aspects of a Selection."""
    return tuple(f"unmodelled({aspect},{selection})" for aspect in aspects)


def doubted(facts: Facts) -> Facts:
    """The same facts, but with doubt in place of each change that they make in a layer."""
    found: list[str] = []
    for fact in facts:
        predicate = fact.partition("(")[0]
        if predicate == "changes_types":
            selection, what = arguments(fact)
            found += doubt(selection, *_type_aspects(what))
        elif predicate in _ASPECT_OF:
            selection, what = arguments(fact)
            found += doubt(selection, _ASPECT_OF[predicate], *["keywords"] * what.startswith("clear(abil"))
        else:
            found.append(fact)
    return tuple(dict.fromkeys(found))


def _type_aspects(what: str) -> tuple[str, ...]:
    """Subtypes go with their card type (CR 205.1a), and setting a land type takes abilities away (305.7)."""
    if what == "clear(subtypes(land))":
        return ("land_types", "abilities", "keywords")
    if "some_type" in what or "⟦chosen⟧" in what:
        return ("land_types", "other_subtypes")
    if "subtype(land" in what or "land_type" in what:
        return ("land_types",)
    if "subtype" in what or "creature_type" in what:
        return ("other_subtypes",)
    if "supertype" in what:
        return ("supertypes",)
    if what.startswith("add"):
        return ("card_types",)
    return ("card_types", "other_subtypes", *["land_types"] * (what != "remove(type(creature))"))
