"""The costs of activated abilities, and the restrictions on activating them."""

import re

from ....notation import symbol_term
from ..grammar import phrases, word_class, wording
from ..meaning import YOURS, Context, Facts, Objects, arguments, either, exists, finisher, negated
from ..text import masked

_MOVES_ITSELF = r"(?i:return|put|exile|cast|reveal|discard|shuffle|play) ~(?: and [^.,]*?)?"

phrases(
    "cost",
    {
        "{T}": ("cost(tap)",),
        "{Q}": ("cost(untap)",),
        "0": ("cost(loyalty(0))",),
        "-X": ("cost(loyalty(0))", "cost(remove_counters(itself,loyalty,x))"),
        "sacrifice (~|it)": ("cost(sacrifice(itself,1))",),
        "sacrifice enchanted (creature|land|permanent|artifact)": ("cost(sacrifice(attached,1))",),
        "tap enchanted (creature|land|permanent|artifact)": ("cost(tap_others(attached,1))",),
        "exile ~": ("cost(exile(itself,1))",),
        "exile ~ from your hand": ("works_in(hand)", "cost(exile(itself,1))"),
        "exile ~ from your graveyard": ("works_in(graveyard)", "cost(exile(itself,1))"),
        "discard ~": ("works_in(hand)", "cost(discard(itself,1))"),
        "reveal ~ from your hand": ("works_in(hand)", "cost(reveal(itself,1))"),
        "reveal ~ from your hand or from the command zone": ("works_in(hand)", "works_in(command)"),
        "discard your hand": (f"cost(discard(among(hand,{YOURS}),all))",),
        "return ~ to its owner's hand": ("cost(bounce(itself,1))",),
        "exert ~": ("cost(exert)",),
    },
)
phrases("how_many", {"(X|any number of|one or more)": "x", "all": "all"})
phrases("energy", {"{E}": 1})


@word_class("loyalty_change")
def _loyalty_change(word: str) -> int | None:
    return int(word) if word[0] in "+-" and word[1:].isdecimal() and len(word) < 6 else None


@wording("costs", "{cost} [, {costs}]")
def _costs(first: Facts, rest: Facts | None) -> Facts | None:
    if rest and first[0].startswith("cost(symbol(") and any(fact.startswith("cost(symbol(") for fact in rest):
        return None
    return first + (rest or ())


@wording("cost", "{loyalty_change}")
def _loyalty(change: int) -> Facts:
    return (f"cost(loyalty({change}))",)


@wording("cost", "[pay] {symbols}")
def _mana(symbols: tuple[str, ...]) -> Facts:
    return tuple(f"cost(symbol({position},{symbol_term(symbol)}))" for position, symbol in enumerate(symbols, 1))


@wording("how_many", "{count}")
def _how_many(count: int) -> str:
    return str(count)


@wording("energy", "{energy} {E}")
def _more_energy(earlier: int) -> int:
    return earlier + 1


@wording("cost", "pay {how_many} life")
def _life(amount: str) -> Facts:
    return (f"cost(pay_life({amount}))",)


@wording("cost", "pay {energy}", "pay {how_many} {E}")
def _energy(amount: int | str) -> Facts:
    return (f"cost(pay_counters(energy,{amount}))",)


@wording("paid_objects", "{how_many} {objects}")
def _paid(amount: str, objects: Objects) -> tuple[Objects, str]:
    return objects, amount


@wording("paid_objects", "another {objects}")
def _paid_another(objects: Objects) -> tuple[Objects, str]:
    return objects.where("isnt(the_source)"), "1"


@wording("paid_objects", "{paid_objects} or {paid_objects}", priority=-1)
def _paid_either(first: tuple[Objects, str], second: tuple[Objects, str]) -> tuple[Objects, str] | None:
    if (first[0].zone, first[1], second[1]) != (second[0].zone, "1", "1"):
        return None
    return Objects(first[0].zone, (either(first[0].filter, second[0].filter),)), "1"


def _giving_up(pattern: str, part: str, zones: tuple[str, ...], *filters: str) -> None:
    @wording("cost", pattern)
    def _cost(paid: tuple[Objects, str]) -> Facts | None:
        objects, amount = paid
        if objects.zone == "card" and part == "discard":
            objects = Objects("hand", objects.filters)
        return (f"cost({part}({objects.where(*filters).term},{amount}))",) if objects.zone in zones else None


_giving_up("sacrifice {paid_objects}", "sacrifice", ("battlefield",), YOURS)
_giving_up("tap {paid_objects}", "tap_others", ("battlefield",))
_giving_up("untap {paid_objects}", "untap_others", ("battlefield",))
_giving_up("discard {paid_objects} [at random]", "discard", ("hand",), YOURS)
_giving_up("exile {paid_objects}", "exile", ("battlefield", "graveyard", "hand"))
_giving_up("reveal {paid_objects}", "reveal", ("hand",))
_giving_up("return {paid_objects} to (its|their) (owner's|owners') (hand|hands)", "bounce", ("battlefield",))


@wording("cost", "sacrifice ~ and {paid_objects}", "sacrifice {paid_objects} and ~")
def _sacrifice_both(paid: tuple[Objects, str]) -> Facts:
    others = paid[0].where(YOURS, "isnt(the_source)")
    return ("cost(sacrifice(itself,1))", f"cost(sacrifice({others.term},{paid[1]}))")


@wording("cost", "{cost} and sacrifice (it|~)")
def _and_sacrifice(facts: Facts) -> Facts | None:
    return (*facts, "cost(sacrifice(itself,1))") if "(itself," in facts[0] else None


@wording("cost", "remove {how_many} ({counter}|counter|counters) from [among] {selection}")
def _remove_counters(amount: str, kind: str | None, selection: str) -> Facts:
    return (f"cost(remove_counters({selection},{kind or 'any'},{amount}))",)


@wording("cost", "put {how_many} {counter} on {selection}")
def _put_counters(amount: str, kind: str, selection: str) -> Facts:
    return (f"cost(put_counters({selection},{kind},{amount}))",)


@wording("cost", "mill {count} (card|cards)")
def _mill(count: int) -> Facts:
    return (f"cost(mill({count}))",)


phrases(
    "restriction",
    {
        "as a sorcery": ("activate_only(as_sorcery)",),
        "as an instant": ("activate_only(as_instant)",),
        "once each turn": ("activate_only(once_each_turn)",),
        "once": ("activate_only(once_ever)",),
        "during (your|their) turn [[,] before (attackers are declared|the end step)]": (
            "activate_only(provided(turn_of(you)))",
        ),
        "during (your|their) (upkeep|end step|draw step)": ("activate_only(provided(turn_of(you)))",),
        # Whether an ability is legal leaves the step aside.
        "during (combat|any upkeep step|the (declare (attackers|blockers)|end of combat) step)": (),
        "before ((attackers|blockers) are declared|the (combat damage|end of combat) step)": (),
        "(before|after) (attackers|blockers) are declared": (),
        "during combat (before|after) (attackers|blockers) (are|have been) declared": (),
        "before the end step": (),
        "if ~ is in your graveyard": ("works_in(graveyard)",),
        "during an opponent's (turn|upkeep)": ("activate_only(provided(turn_of(opponent)))",),
    },
)


@wording("restriction", "if {condition}")
def _provided(condition: str) -> Facts:
    return (f"activate_only(provided({condition}))",)


@wording("restrictions", "only {restriction} [(and|, and|,) {restrictions}]")
def _restrictions(first: Facts, rest: Facts | None) -> Facts:
    return first + (rest or ())


@wording("instruction", "activate {restrictions}")
def _activate_only(facts: Facts) -> Facts:
    return facts


phrases("activators", {"any player": "anyone", "only your opponents": "opponent"})


@wording("instruction", "{activators} may activate this ability [(but|and) {restrictions}]")
def _open_to(who: str, facts: Facts | None) -> Facts:
    return (f"open_to({who})", *(facts or ()))


@wording("instruction", "this ability can't be activated if {condition}")
def _not_if(condition: str) -> Facts | None:
    opposite = negated(condition)
    return _provided(opposite) if opposite else None


@finisher
def _zone_of_ability(facts: Facts, context: Context) -> Facts:
    """CR 113.6m: an ability that moves its card out of a zone works only there."""
    if context.shape == "activated":
        for zone in ("graveyard", "hand"):
            if re.search(rf"{_MOVES_ITSELF} from your {zone}|only if ~ is in your {zone}", masked(context.text)):
                return (*facts, f"works_in({zone})")
    return facts


@finisher
def _at_least_one(facts: Facts, context: Context) -> Facts:
    """ "One or more" is "any number", provided that there is one."""
    if context.shape != "activated" or "one or more" not in context.text.partition(":")[0]:
        return facts
    for part in (arguments(fact)[0] for fact in facts if fact.startswith("cost(") and fact.endswith(",x))")):
        given = arguments(part)
        if part.startswith("remove_counters("):
            facts += _provided(f"compare(counters_on({given[1]},{given[0]}),ge,1)")
        elif given[0].startswith("among("):
            facts += _provided(exists(given[0]))
    return facts
