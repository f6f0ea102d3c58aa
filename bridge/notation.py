"""Mana and cost notation: symbols to values, and back."""

import re
from collections.abc import Iterable

TYPES = "WUBRGC"
COLORS = "WUBRG"
TYPE_NAMES = dict(zip(TYPES, ("white", "blue", "black", "red", "green", "colorless"), strict=True))
LONGEST_RUN = 20

# How much mana of each type, in the order of TYPES.
Bag = tuple[int, ...]

_BRACED = re.compile(r"\{([^{}]+)\}")
_TYPED = re.compile(r"\s*(?:\{([^{}]+)\}|(\d+|[A-Z]))")
_SYMBOL = re.compile(r"\d{1,7}|[WUBRGCXYZS]|[WUBRGC2]/[WUBRG]|[WUBRGC](/[WUBRG])?/P")


def symbols(cost: str) -> list[str]:
    """The symbols of a printed cost, without their braces."""
    return _BRACED.findall(cost)


def parse_cost(text: str) -> str:
    """A cost as people type it (`2WW`, `{2}{w}{w}`) in printed form. Raises ValueError for anything else."""
    text = text.upper().strip()
    found = [braced or bare for braced, bare in _TYPED.findall(text)]
    if _TYPED.sub("", text) or not all(map(_SYMBOL.fullmatch, found)):
        raise ValueError(text)
    return "".join(f"{{{symbol}}}" for symbol in found)


def symbol_term(symbol: str) -> str:
    """One symbol in the vocabulary of asp/vocabulary/board.lp."""
    parts = symbol.lower().split("/")
    if symbol.isdecimal():
        return f"generic({int(symbol)})"
    if parts[-1] == "p" and len(parts) > 1:
        return f"phyrexian({parts[0]},{parts[-2]})"
    if len(parts) == 2:
        return f"hybrid({symbol_term(parts[0].upper())},{symbol_term(parts[1].upper())})"
    return f"pip({parts[0]})" if symbol in TYPES else "snow_mana" if symbol == "S" else "variable"


def bag_of(letters: Iterable[str]) -> Bag:
    """The bag that holds one mana for each letter."""
    listed = list(letters)
    return tuple(map(listed.count, TYPES))


def format_mana(bag: Bag) -> str:
    """`{B}{G}{G}`; a long run of one type is written `{G}*243`."""
    return "".join(
        f"{{{letter}}}*{amount}" if amount > LONGEST_RUN else f"{{{letter}}}" * amount
        for letter, amount in zip(TYPES, bag, strict=True)
    )
