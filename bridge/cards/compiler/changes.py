"""The facts of continuous effects before their subject is known, and the doubt that stands in for such facts."""

from collections.abc import Callable

from ...terms import all_replaced, arguments, fits, functor, mentions, without
from .meaning import Facts, folded, inner_facts, nested

SUBJECT = "⟦subject⟧"  # the objects that a sentence is about
PRONOUN = "⟦it⟧"  # "it" or "that creature", until the whole paragraph says which
NEEDS_DURATION = "⟦lasting⟧"  # in a resolving text, this sets up an effect only if it says for how long
CHANGES = "changes_types|changes_colors|changes_abilities|changes_keywords|changes_power|changes_name|changes_life"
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
    return all_replaced(facts, SUBJECT, selection)


def keeping_types(facts: Facts) -> Facts:
    """CR 205.1b: the same effect, but the objects keep the types that they had."""
    return without(facts, "changes_types(_,clear)")


def throughout(facts: Facts, revise: Callable[[Facts], Facts], inside: str = "separately") -> Facts:
    """Revise facts, and those that they hold `separately` or, if asked, in what they set up."""
    revised = (
        f"{functor(fact)}({nested(throughout(inner_facts(fact), revise, inside))})"
        if functor(fact) in ("separately", inside)
        else fact
        for fact in facts
    )
    return revise(tuple(revised))


def doubt(selection: str, *aspects: str) -> Facts:
    """Say that text which is not modelled may touch these aspects of a Selection."""
    return tuple(f"unmodelled({aspect},{selection})" for aspect in aspects)


def doubted(facts: Facts) -> Facts:
    """The same facts, but with doubt in place of each change that they make in a layer."""
    found: list[str] = []
    for fact in facts:
        predicate = functor(fact)
        if predicate == "changes_types":
            selection, what = arguments(fact)
            found += doubt(selection, *_type_aspects(what))
        elif predicate in _ASPECT_OF:
            selection, what = arguments(fact)
            found += doubt(selection, _ASPECT_OF[predicate], *["keywords"] * (what == "clear(abilities)"))
        else:
            found.append(fact)
    return tuple(dict.fromkeys(found))


def _type_aspects(what: str) -> tuple[str, ...]:
    """Subtypes go with their card type (CR 205.1a), and setting a land type takes abilities away (305.7)."""
    if what == "clear(subtypes(land))":
        return ("land_types", "abilities", "keywords")
    if mentions(what, "some_type|⟦chosen⟧"):
        return ("land_types", "other_subtypes")
    if mentions(what, "subtype(land,_)", "land_type|first_land_type|second_land_type"):
        return ("land_types",)
    if mentions(what, "subtype|subtypes|creature_type"):
        return ("other_subtypes",)
    if mentions(what, "supertype|supertypes"):
        return ("supertypes",)
    if fits(what, "add|add_chosen"):
        return ("card_types",)
    return ("card_types", "other_subtypes", *["land_types"] * (what != "remove(type(creature))"))
