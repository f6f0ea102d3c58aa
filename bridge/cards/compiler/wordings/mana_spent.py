"""Counters that depend on the mana that was spent to cast a permanent (CR 106.6, 702.44)."""

from ....terms import all_replaced
from ..grammar import phrases, wording
from ..meaning import YOURS, Context, Facts, Objects, finisher

_PLUS_ONE, _BY_TYPE = '"+1/+1"', "⟦sunburst⟧"
_ALL, _COLORS = "paid_with(any_mana)", "paid_with(colors)"
_TO_CAST = "spent to cast (~|it|him|her|them)"

phrases("entering_each", {f"(color|colors) of mana {_TO_CAST}": _COLORS, f"mana {_TO_CAST}": _ALL})
phrases("entering_condition", {f"[it wasn't cast or] no mana was {_TO_CAST}": f"compare({_ALL},eq,0)"})
phrases(
    "keyword",
    {
        "sunburst": (f"enters_with(itself,{_BY_TYPE},{_COLORS})",),
        "modular — sunburst": (f"enters_with(itself,{_PLUS_ONE},{_COLORS})",),
    },
)


@wording("entering_each", f"{{symbols}} {_TO_CAST}")
def _each_run(symbols: tuple[str, ...]) -> str | None:
    letter = symbols[0].lower()
    return f"paid_with(runs({letter},{len(symbols)}))" if len(set(symbols)) == 1 and letter in "wubrgc" else None


@wording("entering_each", f"mana from (a|an) {{objects}} [source] {_TO_CAST}")
def _from(objects: Objects) -> str:
    return f"paid_with(from({objects.filter}))"


@wording(
    "entering_condition",
    f"(at least {{number}} ({{color}} mana|mana of the same color)|{{S}} of any of that spell's colors) was {_TO_CAST}",
)
def _at_least(number: int | None, color: str | None) -> str:
    if number is None:  # CR 107.4h
        return "compare(paid_with(matching(colors,is(supertype(snow)))),ge,1)"
    return f"compare(paid_with({f'runs({color},1)' if color else 'one_color'}),ge,{number})"


@wording("entering_condition", f"{{comparison}} colors of mana were {_TO_CAST}")
def _colors(comparison: tuple[str, int]) -> str:
    return f"compare({_COLORS},{comparison[0]},{comparison[1]})"


@wording(
    "instruction",
    "(if (this|that) mana is spent|when you spend this mana) (to cast|on) (a|an) {objects} , (it|that creature) enters "
    "with {count} additional {counter} on it [and gains hexproof until your next turn]",
)
def _rider(spells: Objects, number: int, kind: str) -> Facts:
    """CR 106.6a: each such mana brings the counters."""
    entrants = Objects("battlefield", spells.filters).where(YOURS).term
    return (f"enters_with({entrants},{kind},product({number},paid_with(this_source)))",)


@finisher
def _sunburst(facts: Facts, context: Context) -> Facts:
    """CR 702.44a: the card's own type decides the kind of counter."""
    kind = _PLUS_ONE if "Creature" in context.type_line else "charge"
    return all_replaced(facts, _BY_TYPE, kind)
