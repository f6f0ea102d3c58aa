"""The kinds of value in a board file: how each is read as people type it, and its JSON Schema."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from .. import limits, notation
from ..errors import InputError, LimitError
from .problems import advice, shown
from .state import ANY, NONE


class Kind(NamedTuple):
    """`read` returns the clean value, or raises an error that says what to type."""

    read: Callable[[Any], Any]
    schema: dict[str, Any]


_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_NUMBER = re.compile(r"[+-]?(?:\d+(?:\.0+)?|\d(?:\.0+)?E\+0?\d|\d{1,3}(?:,\d{3})+)")
_MANA = re.compile(r"(?:\{([WUBRGC])\}|([WUBRGC]))(?:\*([0-9]{1,1000}))?")
_TYPE_WORDS = {name: letter for letter, name in notation.TYPE_NAMES.items()} | {"colourless": "C"}
_TYPE_WORD = re.compile("|".join(_TYPE_WORDS), re.IGNORECASE | re.ASCII)
_KEYWORD = re.compile(r"[A-Z][A-Z _-]{1,40}")
_LOYALTY = re.compile(r"\[?([+-]\d{1,5}|[+-]X|0)\]?")


def word(value: Any) -> str:
    """A key or a keyword in its standard spelling: `Summoning sick` is `summoning_sick`."""
    return "_".join(text(value).casefold().replace("-", " ").replace("'", "").replace("’", "").split())


def text(value: Any) -> str:
    if isinstance(value, str):
        if not value.isascii() and re.search("[\ud800-\udfff]", value):
            raise InputError("this is not UTF-8 text.")
        return value.strip()
    if isinstance(value, int | float):
        return shown(value)
    if isinstance(value, Mapping) and len(value) == 1:
        [(before, after)] = value.items()
        if isinstance(after, str):  # YAML reads a name with a colon as a mapping
            return text(f"{before}: {after}")
    raise InputError(f"expected text, not {shown(value)}. Put text that starts with {{ or [ in quotes.")


def flag(value: Any) -> bool:
    if isinstance(value, bool):
        return value
    if isinstance(value, str) and value.strip().lower() in _TRUTH:
        return _TRUTH[value.strip().lower()]
    raise InputError(f"expected true or false, not {shown(value)}.")


def integer(value: Any) -> int:
    if isinstance(value, int) and not isinstance(value, bool):
        return value
    if isinstance(value, str | float) and _NUMBER.fullmatch(digits := str(value).strip().replace("−", "-")):
        if len(digits) > 4000:
            raise LimitError("this number is over the limit of 4,000 digits.")
        return int(float(digits)) if "E" in digits else int(digits.replace(",", "").partition(".")[0])
    raise InputError(f"expected a whole number, not {shown(value)}.")


def number(least: int = 0, most: int = limits.NUMBER) -> Kind:
    def read(value: Any) -> int:
        found = integer(value)
        if found < least and least >= 0:
            raise InputError(f"{shown(found)} is impossible: it cannot be below {least}.")
        if abs(found) > most:
            raise LimitError(f"{shown(found)} is over the limit of {most:,}.")
        return found

    return Kind(read, {"type": "integer", "minimum": least, "maximum": most})


def one_of(words: Iterable[str]) -> Kind:
    known = list(words)

    def read(value: Any) -> str:
        found = word(value)
        if found not in known:
            raise InputError(f"{shown(value)} is not known here. {advice(found, known)}")
        return found

    return Kind(read, {"enum": known})


def items(value: Any) -> Any:
    """A list. Nothing stands for the empty one, and a single value for a list of one."""
    return value if isinstance(value, list | tuple) else [] if value is None else [value]


def mapping(value: Any) -> Mapping[Any, Any]:
    if isinstance(value, Mapping):
        return value
    if value is None or value == []:
        return {}
    raise InputError(f"expected `key: value` pairs, not {shown(value)}.")


def list_of(kind: Kind) -> Kind:
    schema = {"anyOf": [{"type": "array", "items": kind.schema}, kind.schema]}
    return Kind(lambda value: tuple(kind.read(item) for item in items(value)), schema)


def tally(name: Kind, amount: Kind) -> Kind:
    """A number for each name, such as counters by their kind."""

    def read(value: Any) -> dict[str, int]:
        found: dict[str, int] = {}
        for written, item in mapping(value).items():
            key = name.read(written)
            if key in found:
                raise InputError(f"{shown(key)} is repeated.")
            try:
                found[key] = amount.read(item)
            except InputError as error:
                raise InputError(f"{key}: {error}") from None
        return found

    return Kind(read, {"type": "object", "propertyNames": name.schema, "additionalProperties": amount.schema})


def counter_kind(value: Any) -> str:
    kind = " ".join(text(value).casefold().replace("−", "-").replace("_", " ").split())
    if not kind or re.fullmatch(r"\d+/\d+|[pm]\d[pm]\d", kind):
        raise InputError(f'{shown(value)} is no kind of counter. Write it as on the card: "+1/+1", charge.')
    if re.match(r"[+-]\d{3,}/|[+-]\d+/[+-]\d{3,}", kind):
        raise LimitError(f"{shown(value)} is over the limit of 99 for a counter's name.")
    return kind


def mana(value: Any) -> notation.Bag:
    """Mana as in `{G}{G}`, `GG`, `green`, `{G}*243` or a list of these."""
    written = "".join(text(item) for item in items(value))
    letters = re.sub(r"[\s,]", "", _TYPE_WORD.sub(lambda match: _TYPE_WORDS[match[0].casefold()], written)).upper()
    if letters in ("0", "{0}", "NONE"):
        letters = ""
    if _MANA.sub("", letters):
        raise InputError(f'{shown(written)} is not mana. Write a symbol for each, as in "{{G}}{{G}}{{C}}".')
    amounts = dict.fromkeys(notation.TYPES, 0)
    for braced, bare, times in _MANA.findall(letters):
        amounts[braced or bare] += int(times or 1)
    return tuple(amounts.values())


def mana_pool(value: Any) -> dict[str | None, notation.Bag]:
    """Mana by the name of its source. What has none is under None."""
    found: dict[str | None, notation.Bag] = {}
    for entry in value if isinstance(value, list | tuple) else [value]:
        given = {word(key): each for key, each in entry.items()} if isinstance(entry, Mapping) else {"mana": entry}
        if "mana" not in given or not given.keys() <= {"mana", "from"}:
            raise InputError('mana with a source is written {mana: "{G}", from: Forest}. Put a bare {G} in quotes.')
        source = None if given.get("from") is None else text(given["from"])
        bag = map(sum, zip(found.get(source, notation.bag_of("")), mana(given["mana"]), strict=True))
        found[source] = tuple(map(COUNT.read, bag))
    return found


def pool_text(pool: Mapping[str | None, notation.Bag]) -> Any:
    """What `mana_pool` reads as this pool."""
    plain = notation.format_mana(pool.get(None, notation.bag_of("")))
    sourced = [{"mana": notation.format_mana(bag), "from": name} for name, bag in pool.items() if name is not None]
    return [*[plain] * bool(plain), *sourced] if sourced else plain


def cost(value: Any) -> str:
    try:
        return notation.parse_cost(text(value))
    except ValueError:
        raise InputError(f'{shown(value)} is not a mana cost. Write it as in "{{2}}{{W}}{{W}}" or 2WW.') from None


def mana_types(value: Any) -> list[str]:
    return [letter for letter, amount in zip(notation.TYPES, mana(value), strict=True) if amount]


def colors(value: Any) -> list[str]:
    try:
        found = mana_types(value)
    except InputError:
        found = ["C"]
    if "C" in found:
        raise InputError(f"{shown(value)} is not a colour. Use W, U, B, R or G, or their names.")
    return found


def ability(value: Any) -> int | str:
    """A position from 1, a loyalty cost, or a keyword."""
    written = text(value).replace("−", "-").replace("–", "-").upper()
    if loyalty := _LOYALTY.fullmatch(written):
        return loyalty[1]
    if _KEYWORD.fullmatch(written):
        return word(value)
    if not written.isdecimal():
        raise InputError(
            f'expected a number from 1, a loyalty cost such as "+2", or a keyword such as cycling, not {shown(value)}.'
        )
    return int(number(1).read(written))


def used(value: Any) -> tuple[int | str, ...]:
    """The abilities that were used; `true` is all of them."""
    if isinstance(value, bool) or value is None or str(value).casefold() in _TRUTH:
        return (ANY if flag(value) else NONE,)
    return tuple(sorted(set(map(ability, items(value))), key=str)) or (NONE,)


def listing_limit(value: Any) -> int | None:
    return None if isinstance(value, str) and word(value) == "all" else int(COUNT.read(value))


def times(value: Any) -> int:
    """A count, for which true is once."""
    if isinstance(value, bool) or (isinstance(value, str) and value.strip().lower() in _TRUTH):
        return int(flag(value))
    return int(X.read(value))


def unread(schema: dict[str, Any]) -> Kind:
    """A value that a later stage reads."""
    return Kind(lambda value: value, schema)


TEXT = Kind(text, {"type": ["string", "number"]})
FLAG = Kind(flag, {"type": "boolean"})
COUNT = number()
X = number(most=limits.X)
ABILITY = Kind(ability, {"type": ["integer", "string"]})
COUNTERS = tally(Kind(counter_kind, {"type": "string"}), COUNT)
