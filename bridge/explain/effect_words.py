"""What each effect in the graph does, in a few words."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from ..cards.describe import words
from ..cards.model import printed_number
from ..terms import Term, name_of
from .derivation import Derivation
from .layers import change_words, only_adds_types
from .phrases import listed, spells, symbols, voiced
from .replacements import multiplies


def effect_text(cases: Sequence[Derivation], node: Term) -> str:
    """The text of the node ("", Role, Source, Ability), over the boards that open choices allow."""
    if node[1] == "unmodelled":
        return f"ability {printed_number(node[3][-1])} is not modelled"
    if node[1] == "spells":
        return spells(cases[0].scene, node[2], node[3])
    told = {"replacement": _replacement, "continuous": _continuous, "trigger": _trigger, "cost": _cost}[node[1]]
    texts = ["; ".join(told(case, node)) for case in cases]
    return listed(filter(None, texts), "or", most=2) or "does not apply"


def _replacement(case: Derivation, node: Term) -> Iterator[str]:
    changes = case.values("does", node)
    result = symbols(case.values("gives", node)) or "no type"
    for change in {name_of(change): change for change in changes}.values():
        match change:
            case ("multiply", factor):
                yield multiplies(factor).replace(" it", " mana")
            case ("set_one", _):
                yield f"mana becomes one {result}"
            case ("set_one_from", least, _):
                yield f"{least} or more mana becomes one {result}"
            case ("recolor", sought, _):
                yield f"{'coloured mana' if sought == 'any_color' else words(sought)} becomes {result}"
            case _:
                yield f"type becomes {result}" if len(changes) == 1 else "type changes, as the land decides"


def _trigger(case: Derivation, node: Term) -> Iterator[str]:
    added = listed(map(words, case.values("does", node)), "or")
    yield f"adds {added}" if added else "adds no mana"


def _cost(case: Derivation, node: Term) -> Iterator[str]:
    for _, scope, rule, amount in case.values("does", node):
        text = words(rule)
        buyers = name_of(amount) == "own"
        amount = amount[1] if buyers else amount
        if isinstance(amount, int):
            text = text.replace("{1}", f"{{{amount}}}") if name_of(rule) != "extra" else text
        else:
            text += f" for {words(amount[1])}" if name_of(amount) == "count" else f", times {words(amount)}"
        if buyers:
            text = text.replace("you control", "its controller controls").replace("for you", "by its controller")
        text += "" if scope[-1] == "always" else f", {words(scope[-1])}"
        yield voiced(case.scene, node[2], f"{'a spell' if scope[0] == 'spells' else 'an ability'} {text}")


def _continuous(case: Derivation, node: Term) -> Iterator[str]:
    for layer, rows in groupby(case.about("alters", node), lambda row: row[0]):
        changes = [row[1:] for row in rows]
        if all(sign == "missed" for sign, _ in changes):
            yield f"layer {layer}: {change_words(case, [('gained', each) for _, each in changes], modal='would')}"
            continue
        changes = [change for change in changes if change[0] != "missed"]
        addition = " in addition" * only_adds_types(changes)
        cleared = [quality for sign, quality in changes if sign == "lost" and name_of(quality) in ("subtype", "color")]
        if len(cleared) > 1:
            changes = [change for change in changes if change[0] != "lost" or change[1] not in cleared]
        yield f"layer {layer}: {change_words(case, changes) or 'loses types'}{addition}"
