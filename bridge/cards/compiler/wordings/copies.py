"""Permanents that enter as copies, and the exceptions that they make (CR 707.9)."""

from ....terms import arguments, fits, mentions
from ..changes import CHANGES, about, change, doubt, doubted
from ..grammar import phrases, wording
from ..meaning import Facts, nested

_EXCEPTIONS = ("add|remove|grant|gain|set_to", "clear(card_types|subtypes|colors)")


@wording("static", "[you may have] ~ (enter|enters) [tapped] as a copy of {selection} [, except {exceptions}]")
def _enters_as_copy(_: str, exceptions: Facts | None) -> Facts:
    return copy_facts(exceptions or ())


def copy_facts(exceptions: Facts) -> Facts:
    """A copy with these changes. Doubt about one of them must stay with the copy, so it goes in as an ability."""
    found, unsure = ["enters_as_copy"], []
    for fact in about("itself", exceptions):
        what = arguments(fact)[-1]
        if fits(fact, CHANGES) and fits(what, *_EXCEPTIONS) and not mentions(what, "⟦X⟧|own"):
            found.append(f"copy_exception({what})")
        elif fits(fact, "unmodelled(entering,_)"):
            found.append(fact)
        else:
            unsure.append(fact)
    if unsure:
        found.append(f"copy_exception(grant({nested(doubted(tuple(unsure)))}))")
    return tuple(found)


@wording("exceptions", "{exception} [(,|and|, and) {exceptions}]")
def _exceptions(first: Facts, rest: Facts | None) -> Facts:
    return first + (rest or ())


@wording("exception", "(it|he|she) {changes}")
def _exception(facts: Facts) -> Facts:
    return facts


@wording("exception", "it enters with ({count}|X) [additional] {counter} on it [if it's a {card_type}]")
def _counters(*_: object) -> Facts:
    """A board shows the counters that a permanent has, so these matter only to how it enters."""
    return doubt("itself", "entering")


phrases("exception", {"(its|his|her) name is ~": change("name", "own")})
