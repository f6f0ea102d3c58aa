"""Conditions, and the wrappers that put a static ability under one."""

from ....terms import mentions
from ..grammar import phrases, wording
from ..meaning import HAS_ATTACKED, YOURS, Facts, Objects, exists, negated, source_is

Comparison = tuple[str, int]


def _compare(amount: str, comparison: Comparison) -> str:
    return f"compare({amount},{comparison[0]},{comparison[1]})"


phrases(
    "condition",
    {
        "it's your turn": "turn_of(you)",
        "(it's not|it isn't) your turn": "turn_of(opponent)",
        "(you're|you are) the monarch": "designated(monarch,you)",
        "you have the city's blessing": "designated(citys_blessing,you)",
        "you have the initiative": "designated(initiative,you)",
        "(you've|you have) completed a dungeon": "designated(completed_dungeon,you)",
        "you have max speed": "compare(player_counters(speed,you),ge,4)",
        "you've controlled ~ continuously since the beginning of your most recent turn": source_is(
            "both(isnt(summoning_sick),isnt(status(entered_this_turn)))"
        ),
        "~ attacked this turn": HAS_ATTACKED,
        "~ entered this turn": source_is("is(status(entered_this_turn))"),
    },
)


@wording("some", "{comparison} {objects}")
def _some(comparison: Comparison, objects: Objects) -> tuple[Comparison, Objects]:
    return comparison, objects


@wording("some", "another {objects}")
def _another(objects: Objects) -> tuple[Comparison, Objects]:
    return ("ge", 1), objects.where("isnt(the_source)")


@wording("controlled", "{some}")
def _controlled(some: tuple[Comparison, Objects]) -> str | None:
    comparison, objects = some
    return _compare(f"count({objects.where(YOURS).term})", comparison) if objects.zone == "battlefield" else None


@wording("controlled", "{controlled} (and|, and|,) {controlled}")
@wording("condition", "{condition} and [if] {condition}")
def _all_of(first: str, second: str) -> str:
    return f"all_of({first},{second})"


@wording("controlled", "{controlled} , {controlled} , or {controlled}", priority=1)
def _one_of_three(first: str, second: str, third: str) -> str:
    return _any_of(first, _any_of(second, third))


@wording("controlled", "{controlled} or {controlled}")
@wording("condition", "{condition} or [if] {condition}")
def _any_of(first: str, second: str) -> str:
    return f"any_of({first},{second})"


@wording("condition", "you control {controlled}")
def _you_control(condition: str) -> str:
    return condition


@wording("condition", "you don't control {controlled}")
def _you_do_not_control(condition: str) -> str | None:
    return negated(condition)


@wording("condition", "an opponent controls (a|an) {objects}")
def _opponent_controls(objects: Objects) -> str:
    return exists(objects.where("is(controlled(opponent))").term)


@wording("condition", "no opponent controls (a|an) {objects}")
def _no_opponent_controls(objects: Objects) -> str | None:
    return negated(_opponent_controls(objects))


@wording("condition", "(a|any) player controls (a|an) {objects}")
def _anyone_controls(objects: Objects) -> str:
    return exists(objects.term)


@wording("condition", "your opponents control {some}")
def _opponents_control(some: tuple[Comparison, Objects]) -> str:
    return _compare(f"count({some[1].where('is(controlled(opponent))').term})", some[0])


@wording("condition", "there (is|are|'s) {comparison} {each}")
def _there_are(comparison: Comparison, each: str) -> str | None:
    """A count over the zones of "an opponent" would have to be taken for each opponent apart."""
    return None if mentions(each, "controlled(opponent)") and comparison != ("ge", 1) else _compare(each, comparison)


@wording("condition", "you have {comparison} {each}")
def _you_have(comparison: Comparison, each: str) -> str | None:
    return _there_are(comparison, each) if mentions(each, "you") else None


@wording("condition", "you have {comparison} [or {number}] {kind} in hand")
def _hand_size(comparison: Comparison, other: int | None, kind: Objects) -> str | None:
    size = f"count({Objects('hand', kind.filters).where(YOURS).term})"
    if kind.zone != "card":
        return None
    return _any_of(_compare(size, comparison), _compare(size, ("eq", other))) if other else _compare(size, comparison)


@wording("condition", "you have {comparison} life")
def _life(comparison: Comparison) -> str:
    return _compare("life_of(you)", comparison)


@wording("condition", "{amount} is {comparison}")
def _amount_is(amount: str, comparison: Comparison) -> str:
    return _compare(amount, comparison)


@wording("condition", "{it} has {comparison} {counter} on (it|him|her)")
def _has_counters(itself: str, comparison: Comparison, kind: str) -> str:
    return _compare(f"counters_on({kind},{itself})", comparison)


phrases("state", {"enchanted": "is(bears(aura))", "equipped": "is(bears(equipment))"})
phrases("state", {name: f"is(status({name}))" for name in ("monstrous", "renowned", "blocked")})


@wording("condition", "~ is ({adjective}|{state}|(a|an) {alternatives})", "~ has {some_keyword}")
def _source_is(*filters: str | None) -> str:
    return source_is(next(filter(None, filters)))


@wording("condition", "~ isn't ({adjective}|{state}|(a|an) {alternatives})", "~ doesn't have {some_keyword}")
def _source_is_not(*filters: str | None) -> str | None:
    return negated(_source_is(*filters))


@wording("static", "as long as {condition} , {static}")
def _as_long_as(condition: str, facts: Facts) -> Facts:
    return facts and (*facts, f"only_if({condition})")


@wording("static", "{static} as long as {condition}")
def _as_long_as_after(facts: Facts, condition: str) -> Facts:
    return _as_long_as(condition, facts)


@wording("static", "during your turn , {static}", "{static} during your turn")
def _during_your_turn(facts: Facts) -> Facts:
    return _as_long_as("turn_of(you)", facts)


@wording("static", "during turns other than yours , {static}")
def _during_other_turns(facts: Facts) -> Facts:
    return _as_long_as("turn_of(opponent)", facts)


@wording("continuous", "{static}", priority=-1)
def _lasting(facts: Facts) -> Facts:
    return facts
