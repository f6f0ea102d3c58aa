"""Counters whose number is chosen, or left to chance, as a permanent enters (CR 614.12a)."""

from typing import Any

from ....terms import arguments, fits, functor, mentions, term, without
from ..grammar import phrases, wording
from ..meaning import YOURS, Facts, Objects, source_is

# The least and the most that can be chosen, as Amounts, and the permanents that are given up for it, if any.
Range = tuple[str, str, Objects | None]


def _chosen(kind: str, each: int | str, least: str, most: str, given: Objects | None = None) -> Facts:
    return (f"may_enter_with(itself,{kind},{each},{least},{most})", *([f"consumes({given.term})"] if given else []))


def _any_number(objects: Objects) -> Range:
    yours = objects.where(YOURS, "isnt(the_source)")
    return "0", f"count({yours.term})", yours if yours.zone == "battlefield" else None


@wording("keyword", "(riot|unleash|tribute {number})")
def _or_not(number: int | None) -> Facts:
    """CR 702.98a, 702.104a, 702.136a."""
    return _chosen('"+1/+1"', number or 1, "0", "1")


@wording("keyword", "devour [{objects}] ({number}|X , where X is the number of creatures devoured this way)")
def _devour(objects: Objects | None, number: int | None) -> Facts:
    """CR 702.82a, 702.82c."""
    return _chosen(
        '"+1/+1"', number or "as_many", *_any_number(objects or Objects("battlefield", ("is(type(creature))",)))
    )


@wording("keyword", "amplify {number}")
def _amplify(number: int) -> Facts:
    """CR 702.38a."""
    return _chosen('"+1/+1"', number, *_any_number(Objects("hand", ("is(kin_of_source)",))))


@wording("static", "{entrant} (has|have) {keyword}", priority=-1)
def _granted(selection: str, keyword: Facts) -> Facts | None:
    """A keyword that gives a fixed number of counters, or offers one."""
    plain = not without(keyword, "enters_with|may_enter_with|only_if")
    if not keyword or not plain or mentions(keyword, "among|chosen_x|paid_with|paid_without_mana"):
        return None
    return tuple(
        fact if fits(fact, "only_if") else term(functor(fact), selection, *arguments(fact)[1:]) for fact in keyword
    )


@wording(
    "static",
    "as ~ enters , you may reveal (a|an) {objects} . if you do or if you control (a|an) {objects} , ~ enters with "
    "{count} {counter} on it",
)
def _revealed_or_controlled(cards: Objects, permanents: Objects, number: int, kind: str) -> Facts:
    shown, there = _any_number(cards)[1], _any_number(permanents)[1]
    return _chosen(kind, number, f"lesser(1,{there})", f"lesser(1,sum({there},{shown}))")


@wording(
    "static",
    "~ enters with {count} {counter} on it if you revealed (a|an) {kind} or controlled (a|an) {objects} as you cast ~",
)
def _revealed_as_it_was_cast(number: int, kind: str, cards: Objects, permanents: Objects) -> Facts:
    facts = _revealed_or_controlled(Objects("hand", cards.filters), permanents, number, kind)
    return (*facts, f"only_if({source_is('is(status(was_cast))')})")


@wording("entering_choice", "[you may] (sacrifice|reveal|exile) (any number of|up to {life_number}) {objects}")
def _some_of(most: str | None, objects: Objects) -> Range | None:
    least, there, given = _any_number(objects)
    return None if objects.zone == "card" else (least, f"lesser({most},{there})" if most else there, given)


@wording("entering_choice", "roll {life_number} d6")
def _dice(number: str) -> Range:
    return number, f"product(6,{number})", None


@wording(
    "static",
    "as ~ enters , {entering_choice} . [if you do ,] (~|it) enters with "
    "({count} {counter} on it for each {kind} (exiled|revealed|sacrificed) this way|[{twice}] that many {counter} on it"
    "|a number of {counter} on it equal to the total of those results)",
)
def _as_chosen(choice: Range, each: int | None, kind: str | None, _: object, *rest: Any) -> Facts:
    twice, *kinds = rest
    return _chosen(next(filter(None, (kind, *kinds))), each or twice or 1, *choice)


phrases("twice", {"twice": 2})


@wording(
    "static",
    "as ~ enters , remove all counters from all {objects} . ~ enters with a {counter} on it for each counter removed "
    "this way",
)
def _all_removed(objects: Objects, kind: str) -> Facts:
    return (f"enters_with(itself,{kind},counters_on(any,{objects.term}))",)
