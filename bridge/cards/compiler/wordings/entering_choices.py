"""Counters whose number is chosen, or left to chance, as a permanent enters (CR 614.12a)."""

from ..grammar import wording
from ..meaning import YOURS, Facts, Objects

# The least and the most that can be chosen, as Amounts, and the permanents that are given up for it, if any.
Range = tuple[str, str, Objects | None]


def _chosen(kind: str, each: int, least: str, most: str, given: Objects | None = None) -> Facts:
    return (f"may_enter_with({kind},{each},{least},{most})", *([f"consumes({given.term})"] if given else []))


def _any_number(objects: Objects) -> Range:
    yours = objects.where(YOURS, "isnt(the_source)")
    return "0", f"count({yours.term})", yours if yours.zone == "battlefield" else None


@wording("keyword", "(riot|unleash|tribute {number})")
def _or_not(number: int | None) -> Facts:
    """CR 702.98a, 702.104a, 702.136a."""
    return _chosen('"+1/+1"', number or 1, "0", "1")


@wording("keyword", "devour [{objects}] {number}")
def _devour(objects: Objects | None, number: int) -> Facts:
    """CR 702.82a, 702.82c."""
    return _chosen('"+1/+1"', number, *_any_number(objects or Objects("battlefield", ("is(type(creature))",))))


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
    "({count} {counter} on it for each {kind} (exiled|revealed|sacrificed) this way|that many {counter} on it"
    "|a number of {counter} on it equal to the total of those results)",
)
def _as_chosen(choice: Range, each: int | None, kind: str | None, _: object, *kinds: str | None) -> Facts:
    return _chosen(next(filter(None, (kind, *kinds))), each or 1, *choice)
