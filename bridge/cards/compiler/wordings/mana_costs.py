"""Tie the X of a production, and the object that it reads, to the cost or event that sets them."""

import re

from ..meaning import Context, Facts, arguments, finisher
from ..text import masked

_UNKNOWN = "unmodelled(own_mana,itself)"
_MARKED = re.compile(r"(?:(sum|product)\((\d+),)?x_(paid|event|stat\((\w+)\))(?(1)\))")
_OF_ANOTHER = re.compile(r"When(?:ever)? (?:~ or )?[^~]*(?:equal to|X is) its ")
_GIVING_UP = ("sacrifice", "exile", "discard", "bounce", "reveal", "tap_others", "untap_others")


def _costs(facts: Facts) -> list[tuple[str, list[str]]]:
    parts = (arguments(fact)[0] for fact in facts if fact.startswith("cost("))
    return [(part.partition("(")[0], arguments(part)) for part in parts]


def _paying_object(facts: Facts) -> str | None:
    """The Selection from which one object is given up for the cost."""
    found = [parts[0] for name, parts in _costs(facts) if name in _GIVING_UP and parts[1] == "1"]
    # That it must be tapped to be untapped is a matter of paying, which the rules check.
    found = [re.sub(r"both\(is\(tapped\),(.*)\)\)$", r"\1)", selection) for selection in found]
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


def _paid(match: re.Match[str]) -> str:
    return f"paid({match[2] if match[1] == 'product' else 1},{match[2] if match[1] == 'sum' else 0})"


@finisher
def _settle_markers(facts: Facts, context: Context) -> Facts:
    if context.shape == "triggered" and _OF_ANOTHER.match(context.text):
        facts = tuple(
            re.sub(r"total\(\w+,itself\)", "x_event", fact) if fact[:5] == "adds(" else fact for fact in facts
        )
    marked = [fact for fact in facts if fact.startswith("adds(") and (_MARKED.search(fact) or "the_payment" in fact)]
    if not marked:
        return facts
    rest, payer = tuple(fact for fact in facts if fact not in marked), _paying_object(facts)
    measures: set[str | None] = set()
    for match in _MARKED.finditer(" ".join(marked)):
        if match[3] == "event" or context.shape != "activated":
            measures.add("from_event")
        else:
            measures.add(payer and f"stat_of({match[4]},{payer})" if match[4] else _measure(facts))
    settled = [_MARKED.sub(_paid, fact) for fact in marked]
    reads = any("the_payment" in fact for fact in marked)
    inside_amount = re.search(r"(?:sum|product)\((?:\d+,)?paid\(", " ".join(settled))
    if None in measures or len(measures) > 1 or (reads and not payer) or inside_amount:
        return (*rest, _UNKNOWN)
    settled = [fact.replace("the_payment", payer or "") for fact in settled]
    return (*rest, *settled, *(f"sets_x({measure})" for measure in measures), *["reads_payment"] * reads)


@finisher
def _any_target_player(facts: Facts, context: Context) -> Facts:
    """A trigger that counts for "target opponent" could produce what it would for the best of them."""
    if context.shape != "triggered" or "target opponent" not in context.text:
        return facts
    return tuple(
        fact.replace("count(", "largest_share(").replace("(target_player)", "(opponent)")
        if fact.startswith("adds(") and fact.count("count(") == 1 and "(target_player)" in fact
        else fact
        for fact in facts
    )


@finisher
def _mentions_production(facts: Facts, context: Context) -> Facts:
    """Mark text that asks what lands could produce only to pick out some of them."""
    asks = "could produce" in masked(context.text) and not any("_producible(" in fact for fact in facts)
    return (*facts, "mentions_production") if asks else facts
