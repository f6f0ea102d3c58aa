"""What each effect in the graph does, in a few words."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from ..cards.describe import name_of, words
from ..cards.model import printed_number
from ..terms import Term
from .derivation import Derivation
from .layers import change_words
from .phrases import listed, symbols
from .replacements import multiplies


def effect_text(cases: Sequence[Derivation], node: Term) -> str:
    """The text of the node ("", Role, Source, Ability), over the boards that open choices allow."""
    if node[1] == "unmodelled":
        return f"ability {printed_number(node[3][-1])} is not modelled"
    told = {"replacement": _replacement, "continuous": _continuous}[node[1]]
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
                yield f"type becomes {result}" + ", by land" * (len(changes) > 1)


def _continuous(case: Derivation, node: Term) -> Iterator[str]:
    for layer, rows in groupby(case.about("alters", node), lambda row: row[0]):
        changes = [row[1:] for row in rows]
        cleared = [quality for sign, quality in changes if sign == "lost" and name_of(quality) in ("subtype", "color")]
        if len(cleared) > 1:
            changes = [change for change in changes if change[0] != "lost" or change[1] not in cleared]
        yield f"layer {layer}: {change_words(case, changes) or 'loses types'}"
