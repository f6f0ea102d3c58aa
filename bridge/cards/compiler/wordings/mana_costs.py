"""Tie the X of a production, and the object that it reads, to the cost or event that sets them."""

import re

from ....terms import all_replaced, arguments, fits, fitting, functor, mentions, picked, replaced, within
from ..meaning import Context, Facts, finisher
from ..text import masked

_UNKNOWN = "unmodelled(own_mana,itself)"
_MARKED = "x_paid|x_event|x_stat"
_OF_ANOTHER = re.compile(r"When(?:ever)? (?:~ or )?[^~]*(?:equal to|X is) its ")
_GIVING_UP = ("sacrifice", "exile", "discard", "bounce", "reveal", "tap_others", "untap_others")


def _costs(facts: Facts) -> list[tuple[str, tuple[str, ...]]]:
    return [(functor(part), arguments(part)) for part in picked(facts, "cost(Part)")]


def _paying_object(facts: Facts) -> str | None:
    """The Selection from which one object is given up for the cost."""
    found = [parts[0] for name, parts in _costs(facts) if name in _GIVING_UP and parts[1] == "1"]
    # That it must be tapped to be untapped is a matter of paying, which the rules check.
    found = [replaced(selection, "among(Zone,both(is(tapped),Filter))", "among(Zone,Filter)") for selection in found]
    others = [selection for selection in found if selection != "itself"] or found
    return others[0] if len(others) == 1 else None


def _measure(facts: Facts) -> str | None:
    """How the cost sets X."""
    for name, parts in _costs(facts):
        if parts and parts[-1] in ("x", "all"):
            if name == "remove_counters":
                most = f"counters_on({parts[1]},{parts[0]})"
            elif name == "pay_counters":
                most = f"player_counters({parts[0]},you)"
            elif name in ("pay_life", *_GIVING_UP):
                most = "life_of(you)" if name == "pay_life" else f"count({parts[0]})"
            else:
                return None
            return f"{'up_to' if parts[-1] == 'x' else 'all_there_is'}({most})"
    return "mana_paid" if any(name == "symbol" and parts[1] == "variable" for name, parts in _costs(facts)) else None


def _paid(fact: str) -> str:
    """X as `paid(Factor,Extra)`, which takes in a number that it is multiplied by or added to."""
    for name, paid in (("product", "paid({},0)"), ("sum", "paid(1,{})")):
        for number in filter(str.isdecimal, picked(within(fact), f"{name}(Number,{_MARKED})")):
            fact = replaced(fact, f"{name}({number},{_MARKED})", paid.format(number))
    return replaced(fact, _MARKED, "paid(1,0)")


@finisher
def _settle_markers(facts: Facts, context: Context) -> Facts:
    if context.shape == "triggered" and _OF_ANOTHER.match(context.text):
        facts = tuple(replaced(fact, "total(_,itself)", "x_event") if fits(fact, "adds") else fact for fact in facts)
    marked = [fact for fact in fitting(facts, "adds") if mentions(fact, _MARKED, "the_payment")]
    if not marked:
        return facts
    rest, payer = tuple(fact for fact in facts if fact not in marked), _paying_object(facts)
    measures: set[str | None] = set()
    for mark in fitting(within(marked), _MARKED):
        if mark == "x_event" or context.shape != "activated":
            measures.add("from_event")
        else:
            measures.add(_measure(facts) if mark == "x_paid" else payer and f"stat_of({arguments(mark)[0]},{payer})")
    settled, reads = tuple(map(_paid, marked)), mentions(marked, "the_payment")
    inside_amount = mentions(settled, "sum|product(paid,_)", "sum|product(_,paid)")
    if None in measures or len(measures) > 1 or (reads and not payer) or inside_amount:
        return (*rest, _UNKNOWN)
    settled = all_replaced(settled, "the_payment", payer) if payer else settled
    return (*rest, *settled, *(f"sets_x({measure})" for measure in measures), *["reads_payment"] * reads)


@finisher
def _any_target_player(facts: Facts, context: Context) -> Facts:
    """A trigger that counts for "target opponent" could produce what it would for the best of them."""
    if context.shape != "triggered" or "target opponent" not in context.text:
        return facts
    return tuple(
        replaced(replaced(fact, "count(Objects)", "largest_share(Objects)"), "target_player", "opponent")
        if fits(fact, "adds") and len(fitting(within(fact), "count")) == 1 and mentions(fact, "_(target_player)")
        else fact
        for fact in facts
    )


@finisher
def _mentions_production(facts: Facts, context: Context) -> Facts:
    """Mark text that asks what lands could produce only to pick out some of them."""
    asks = "could produce" in masked(context.text) and not mentions(facts, "colors_producible|types_producible")
    return (*facts, "mentions_production") if asks else facts
