"""Abilities that copy another ability while it is on the stack (CR 707.10)."""

import re

from ....notation import TYPES
from ....terms import term, without
from ..grammar import parse, phrases, wording
from ..meaning import YOURS, Context, Facts, Objects, finisher
from ..text import masked

_ALL = Objects("battlefield", (YOURS,))
_COPIES = re.compile(r"\b[Cc]opy (?:target (?:\w+ )*|that |the )ability|ability\b[^.]*, copy it\b")
_NEW_TARGETS = re.compile(r"\. You may choose new targets for the copy(?:\. Activate only [^.]*)?\.?$")

phrases("on_stack", {"triggered": ("triggered",), "activated or triggered": ("activated", "triggered")})
phrases(
    "copied_activation",
    {
        "you activate an ability (, if it isn't|that isn't) a mana ability": ("activated", _ALL.term),
        "an ability of (equipped|enchanted) creature is activated , if it isn't a mana ability": (
            "activated",
            "attached",
        ),
    },
)


@wording("copied_activation", "you activate an ability of {selection} (, if it isn't|that isn't) a mana ability")
def _of_objects(selection: str) -> tuple[str, str]:
    return "activated", selection


@wording("copied_activation", "you activate a loyalty ability of {selection}")
def _of_loyalty(selection: str) -> tuple[str, str]:
    return "loyalty", selection


@wording(
    "copying", "whenever {copied_activation} , [you may pay {symbols} . if you do ,] [you may] copy (that ability|it)"
)
def _on_activation(activation: tuple[str, str], paid: tuple[str, ...] | None) -> Facts | None:
    symbols = paid or ()
    if not all(symbol.isdecimal() or symbol in TYPES for symbol in symbols):
        return None
    generic = sum(int(symbol) for symbol in symbols if symbol.isdecimal())
    price = term("price", generic, term("", *map(symbols.count, TYPES)), 0, 0)
    return f"copies_ability({activation[0]},{activation[1]})", f"copies_for({price})"


@wording("copying", "copy target {on_stack} ability you control [from (a|an) {adjective} source]")
def _by_target(kinds: tuple[str, ...], quality: str | None) -> Facts:
    sources = _ALL.where(*[quality] if quality else [])
    return ("preparable", *(f"copies_ability({kind},{sources.term})" for kind in kinds))


@wording("copying", "copy target {on_stack} ability you control from (a|an) {card_type} source")
def _by_type(kinds: tuple[str, ...], card_type: str) -> Facts:
    return _by_target(kinds, f"is({card_type})")


@finisher
def _copies(facts: Facts, context: Context) -> Facts:
    text = masked(context.text)
    if context.shape not in ("activated", "triggered") or not _COPIES.search(text):
        return facts
    body = text.partition(": ")[2] if context.shape == "activated" else text
    read = parse("copying", _NEW_TARGETS.sub("", body)) if _NEW_TARGETS.search(body) else None
    if read is None:
        return (*facts, "prepares(copying)")
    return (*without(facts, "unmodelled(own_effect,itself)"), *read)
