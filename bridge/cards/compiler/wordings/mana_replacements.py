"""Effects that replace the mana that is produced (CR 106.12b)."""

from ....terms import arguments, fits, mentions
from ..grammar import phrases, word_class, wording
from ..meaning import YOURS, Facts, Objects, folded, narrowed, separately, sets_up
from .mana import only

_COLORLESS = "only(c)"

phrases("new_types", {"colorless mana": _COLORLESS})
phrases("it_produces", {"(it|that ({noun}|permanent)) produces": True})


@wording("new_types", "{symbol}")
def _symbol(letter: str) -> str | None:
    return only((letter,)) if len(letter) == 1 and letter in "WUBRGC" else None


@wording("new_types", "{color} mana")
def _color(color: str) -> str:
    return f"only({color})"


@wording("new_types", "[one] mana of {mana_types}")
def _of_types(types: str) -> str:
    return types


@wording("times", "(twice|{number} times)")
def _times(number: int | None) -> int | None:
    return 2 if number is None else number if 1 <= number <= 10 else None


@wording("mana_change", "{new_types} instead of any other type")
def _set_type(types: str) -> str:
    return f"set_type({types})"


@wording("mana_change", "{new_types} instead of any other type and amount")
def _set_one(types: str) -> str:
    return f"set_one({types})"


@wording("mana_change", "{new_types} instead of (any other color|{color} mana|{symbol})")
def _recolor(types: str, color: str | None, letter: str | None) -> str | None:
    old = f"only({color})" if color else _symbol(letter) if letter else "any_color"
    return old and f"recolor({old},{types})"


@wording("mana_change", "{times} as much of that mana instead")
def _multiply(times: int) -> str:
    return f"multiply({times})"


@wording("tapped_source", "{selection} is tapped")
def _is_tapped(selection: str) -> str:
    return selection


@wording("tapped_source", "{who} (tap|taps) {selection}")
def _taps(who: str, selection: str) -> str | None:
    """Only its controller can tap a permanent for mana (CR 602.2)."""
    if who == "anyone" or not fits(selection, "among"):
        return selection if who == "anyone" or (who, selection) == ("you", "itself") else None
    controlled = f"is(controlled({who}))"
    return selection if mentions(selection, controlled) else narrowed(selection, controlled)


def _replaces(selection: str, change: str) -> Facts:
    return (f"replaces_mana({selection},tapped_for_mana,{change})",)


@wording("static", "if {tapped_source} for mana , {it_produces} {mana_change}")
def _if_tapped(selection: str, _: bool, change: str) -> Facts:
    return _replaces(selection, change)


@wording("static", "if {tapped_source} for {number} or more mana , {it_produces} {mana_change}")
def _if_tapped_for_many(selection: str, least: int, _: bool, change: str) -> Facts | None:
    if not fits(change, "set_one"):
        return None
    return _replaces(selection, f"set_one_from({least},{arguments(change)[0]})")


@wording("static", "{selection} tapped for mana (produce|produces) {mana_change}")
def _tapped_produce(selection: str, change: str) -> Facts:
    return _replaces(selection, change)


@wording("produce_list", "{objects} produce {new_types} [(,|, and|and) {produce_list}]")
def _produce_list(objects: Objects, types: str, rest: Facts | None) -> Facts:
    return _replaces(objects.term, f"set_type({types})") + (rest or ())


@wording("static", "if tapped for mana , {produce_list} instead of any other type")
def _by_land_type(facts: Facts) -> Facts:
    return facts


@wording("static", "spells and abilities you control that would add colored mana instead add that much {new_types}")
def _whatever_adds(types: str) -> Facts:
    yours = folded("joined", (f"among({zone},{YOURS})" for zone in ("battlefield", "hand", "graveyard", "effect")))
    return (f"replaces_mana({yours},always,recolor(any_color,{types}))",)


# The effect's `chosen` holds what was chosen or counted when it resolved.
word_class("parity")(lambda word: word if word in ("odd", "even") else None)
phrases("instruction", {"that player chooses a color": ()})


@wording("instruction", "if the number is {parity} , until end of turn , {continuous} [and {continuous}]")
def _by_parity(parity: str, *parts: Facts | None) -> Facts:
    condition = f"only_if(chose(parity,{parity}))"
    return sets_up(fact for part in parts if part for fact in separately((*part, condition)))


phrases("instruction", {"count the number of {each}": ()})
