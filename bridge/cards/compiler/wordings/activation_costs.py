"""The costs of activated abilities, and the restrictions on activating them."""

import re

from ....notation import symbol_term
from ....terms import arguments, fits, has, picked, unpack
from ..changes import doubt
from ..grammar import phrases, word_class, wording
from ..meaning import YOURS, Context, Facts, Objects, either, exists, finisher
from ..text import masked

Paid = tuple[Objects, str]  # some objects, and how many of them

_MOVES_ITSELF = r"(?i:return|put|exile|cast|reveal|discard|shuffle|play) ~(?: and [^.,]*?| onto the battlefield)?"
_ZONE_WORDS = {"graveyard": "your graveyard", "hand": "your hand", "command": "the command zone", "exile": "exile"}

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
    if rest and all(has(side, "cost_part") for side in (first, rest)):
        return None
    if rest and fits(first[0], "cost(symbol)") and has(rest, "cost(symbol)"):
        return None
    return first + (rest or ())


@wording("cost", "{loyalty_change}")
def _loyalty(change: int) -> Facts:
    return (f"cost(loyalty({change}))",)


@wording("cost", "[pay|paying] {symbols}")
def _mana(symbols: tuple[str, ...]) -> Facts:
    return tuple(f"cost(symbol({position},{symbol_term(symbol)}))" for position, symbol in enumerate(symbols, 1))


@wording("how_many", "{count}")
def _how_many(count: int) -> str:
    return str(count)


@wording("energy", "{energy} {E}")
def _more_energy(earlier: int) -> int:
    return earlier + 1


@wording("cost", "(pay|paying) {how_many} life")
def _life(amount: str) -> Facts:
    return (f"cost(pay_life({amount}))",)


@wording("cost", "(pay|paying) {energy}", "pay {how_many} {E}")
def _energy(amount: int | str) -> Facts:
    return (f"cost(pay_counters(energy,{amount}))",)


@wording("paid_objects", "{how_many} {objects}")
def _paid(amount: str, objects: Objects) -> Paid:
    return objects, amount


@wording("paid_objects", "another {objects}")
def _paid_another(objects: Objects) -> Paid:
    return objects.where("isnt(the_source)"), "1"


@wording("paid_objects", "{paid_objects} or {paid_objects}", priority=-1)
def _paid_either(first: Paid, second: Paid) -> Paid | None:
    if (first[0].zone, first[1], second[1]) != (second[0].zone, "1", "1"):
        return None
    return Objects(first[0].zone, (either(first[0].filter, second[0].filter),)), "1"


@wording("paid_list", "{paid_objects} [(and|, and) {paid_objects}]", priority=-1)
def _paid_pair(first: Paid, second: Paid | None) -> tuple[Paid, ...]:
    return (first, second) if second else (first,)


@wording("paid_list", "{paid_objects} , {paid_list}", priority=-1)
def _paid_several(first: Paid, rest: tuple[Paid, ...]) -> tuple[Paid, ...] | None:
    return (first, *rest) if len(rest) > 1 else None


def given_up(part: str, listed: tuple[Paid, ...]) -> Facts | None:
    """The cost of doing `part` to each lot of objects, if they are in a zone where that can be done."""
    zones, filters = _GIVING[part]
    lots = [
        (Objects("hand", each.filters) if (each.zone, part) == ("card", "discard") else each, n) for each, n in listed
    ]
    facts = tuple(f"cost({part}({objects.where(*filters).term},{amount}))" for objects, amount in lots)
    return facts if len(set(facts)) == len(facts) and all(objects.zone in zones for objects, _ in lots) else None


_GIVING = {
    "sacrifice": (("battlefield",), (YOURS,)),
    "tap_others": (("battlefield",), ()),
    "untap_others": (("battlefield",), ()),
    "discard": (("hand",), (YOURS,)),
    "exile": (("battlefield", "graveyard", "hand"), ()),
    "reveal": (("hand",), ()),
    "bounce": (("battlefield",), ()),
}
phrases(
    "giving",
    {
        "(sacrifice|sacrificing)": "sacrifice",
        "(tap|tapping)": "tap_others",
        "untap": "untap_others",
        "(discard|discarding)": "discard",
        "(exile|exiling)": "exile",
        "reveal": "reveal",
    },
)
wording("cost", "{giving} {paid_list} [at random|face up]")(given_up)


@wording("cost", "return {paid_list} to (its|their) (owner's|owners') (hand|hands)")
def _bounce(listed: tuple[Paid, ...]) -> Facts | None:
    return given_up("bounce", listed)


@wording("cost", "{giving} (~ and {paid_objects}|{paid_objects} and ~)")
def _with_itself(part: str, first: Paid | None, second: Paid | None) -> Facts | None:
    objects, amount = first or second or (Objects("card"), "")
    others = given_up(part, ((objects.where("isnt(the_source)"), amount),))
    return (f"cost({part}(itself,1))", *others) if others and part in ("sacrifice", "exile") else None


@wording("cost", "{cost} and ({giving} (it|~)|return it to its owner's hand)")
def _and_then_itself(facts: Facts, verb: str | None) -> Facts | None:
    fitted = fits(facts[0], "cost(remove_counters)", "cost(_(itself,_))")
    return (*facts, f"cost({verb or 'bounce'}(itself,1))") if fitted else None


@wording("cost", "(remove|removing) {how_many} ({counter}|counter|counters) [or a {counter}] from [among] {selection}")
def _remove_counters(amount: str, kind: str | None, other: str | None, selection: str) -> Facts:
    parts = [f"remove_counters({selection},{each},{amount})" for each in (kind or "any", other) if each]
    return tuple(f"cost_part({n},{part})" for n, part in enumerate(parts, 1)) if other else (f"cost({parts[0]})",)


@wording("cost", "put {how_many} {counter} on {selection}")
def _put_counters(amount: str, kind: str, selection: str) -> Facts:
    return (f"cost(put_counters({selection},{kind},{amount}))",)


@wording("static", "{counter} can't be removed from {objects}")
def _counters_stay(kind: str, objects: Objects) -> Facts:
    """CR 122.1d: what keeps its stun counters cannot be untapped to pay a cost."""
    return doubt(objects.where(f"is(counter({kind}))").term, "activation")


@wording("cost", "mill {count} (card|cards)")
def _mill(count: int) -> Facts:
    return (f"cost(mill({count}))",)


phrases(
    "restriction",
    {
        "as a sorcery": ("activate_only(as_sorcery)",),
        "as an instant": ("activate_only(as_instant)",),
        "once each turn": ("activate_only(once_each_turn)",),
        "if ~ is on the battlefield or in your graveyard": ("works_in(battlefield)", "works_in(graveyard)"),
        "if ~ is suspended": ("works_in(exile)", "activate_only(provided(compare(counters_on(time,itself),ge,1)))"),
        "once": ("activate_only(once_ever)",),
        "if ~ is in your graveyard": ("works_in(graveyard)",),
    },
)


def _provided(condition: str) -> Facts:
    return (f"activate_only(provided({condition}))",)


@wording("restriction", "{moment} [[,] {moment}]")
def _at_a_moment(first: tuple[str, ...], second: tuple[str, ...] | None) -> Facts:
    return tuple(fact for condition in first + (second or ()) for fact in _provided(condition))


@wording("restrictions", "only {restriction} [(and|, and|,) {restrictions}]")
def _restrictions(first: Facts, rest: Facts | None) -> Facts:
    return first + (rest or ())


@wording("instruction", "activate {restrictions}")
def _activate_only(facts: Facts) -> Facts:
    return facts


@wording("instruction", "activate no more than (twice|{number} times) each turn")
def _so_often(times: int | None) -> Facts:
    return "activate_only(once_each_turn)", f"uses_each_turn({times or 2})"


phrases("instruction", {"you can't activate this ability during combat": ()})
phrases(
    "activators",
    {
        "any player": "anyone",
        "only your opponents": "opponent",
        "only (~'s|this creatures) owner": "owner",
        "only the player ~ is attacking": "defender",
        "only the controller of the enchanted creature": "host_controller",
    },
)


@wording("instruction", "{activators} may activate this ability [(but|and) {restrictions}]")
def _open_to(who: str, facts: Facts | None) -> Facts:
    return (f"open_to({who})", *(facts or ()))


@finisher
def _zone_of_ability(facts: Facts, context: Context) -> Facts:
    """CR 113.6m: an ability that moves its card out of a zone works only there."""
    if context.shape == "activated":
        for zone, words in _ZONE_WORDS.items():
            if re.search(rf"{_MOVES_ITSELF} from {words}|only if ~ is in {words}", masked(context.text)):
                return (*facts, f"works_in({zone})")
    return facts


@finisher
def _in_an_upkeep(facts: Facts, context: Context) -> Facts:
    """A board does not say which step it is, but it can show that there is no upkeep."""
    timed = re.search(r"\bonly during (?:your|their|any|an opponent's) upkeep\b(?! or)", masked(context.text))
    return (*facts, "activate_only(in_upkeep)") if timed and context.shape == "activated" else facts


@finisher
def _at_least_one(facts: Facts, context: Context) -> Facts:
    """ "One or more" is "any number", provided that there is one."""
    if context.shape != "activated" or "one or more" not in context.text.partition(":")[0]:
        return facts
    for part in picked(facts, "cost(Part)"):
        if given := unpack(part, "remove_counters(Holder,Kind,x)"):
            facts += _provided(f"compare(counters_on({given[1]},{given[0]}),ge,1)")
        elif fits(part, "_(among,x)", "_(among,_,x)"):
            facts += _provided(exists(arguments(part)[0]))
    return facts
