"""Single words: numbers, symbols, colours, types, keywords, counters, names and quoted abilities."""

import re

from ....notation import TYPE_NAMES
from ....terms import constant, quote
from ...type_line import CARD_TYPES, SUBTYPE_CLASSES, SUPERTYPES, plural_forms
from ..grammar import phrases, word_class, wording
from ..keywords import ASKED_KEYWORDS
from ..meaning import nested
from ..subtypes import NEW_SUBTYPES
from ..text import inner_quotes

_NUMBER_WORDS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen twenty"
)
_NUMBERS = {word: value for value, word in enumerate(_NUMBER_WORDS.split())} | {"thirty": 30, "forty": 40, "fifty": 50}
_COLORS = {name: letter.lower() for letter, name in TYPE_NAMES.items() if letter != "C"}
_NO_KIND = {"a", "an", "the", "no", "that", "those", "each", "all", "more", "of", "many", "x", "additional", "and"}


def subtype_term(name: str) -> str:
    """The Quality of a subtype that the rules list."""
    return f"subtype({SUBTYPE_CLASSES[name]},{constant(name)})"


_CARD_TYPES = {form: f"type({name.lower()})" for name in CARD_TYPES for form in plural_forms(name)} | {
    "tribal": "type(kindred)"
}
_SUPERTYPES = {name.lower(): f"supertype({name.lower()})" for name in SUPERTYPES}
_SUBTYPES = {form: subtype_term(name) for name in SUBTYPE_CLASSES for form in plural_forms(name)}
_NEGATABLE = (
    _SUBTYPES
    | _CARD_TYPES
    | _SUPERTYPES
    | {name: f"color({letter})" for name, letter in _COLORS.items()}
    | {"token": "token", "attacking": "status(attacking)", "blocking": "status(blocking)"}
)


@word_class("number")
def _number(word: str) -> int | None:
    return int(word) if re.fullmatch(r"[0-9]{1,4}", word) else _NUMBERS.get(word.lower())


@word_class("symbol")
def _symbol(word: str) -> str | None:
    return word[1:-1] if re.fullmatch(r"\{(?:[0-9]{1,4}|[WUBRGCXS]|[WUBRGC2](?:/[WUBRGP]){1,2})\}", word) else None


@word_class("color")
def _color(word: str) -> str | None:
    return _COLORS.get(word.lower())


@word_class("card_type")
def _card_type(word: str) -> str | None:
    return _CARD_TYPES.get(word.lower())


@word_class("supertype")
def _supertype(word: str) -> str | None:
    return _SUPERTYPES.get(word.lower())


@word_class("subtype")
def _subtype(word: str) -> str | None:
    known = _SUBTYPES.get(word.lower()) or NEW_SUBTYPES.get(word.lower())
    return known if word[0].isupper() or word.lower() in _LOWER_CASE else None


_LOWER_CASE = {"plains", "island", "islands", "swamp", "swamps", "mountain", "mountains", "forest", "forests"}
phrases("subtype", {"urza's": subtype_term("Urza's"), "time (lord|lords)": subtype_term("Time Lord")}, priority=1)


@word_class("non_word")
def _non_word(word: str) -> str | None:
    rest = word[3:].lstrip("-").lower()
    trait = (_NEGATABLE.get(rest) or NEW_SUBTYPES.get(rest)) if word.lower().startswith("non") else None
    return trait and f"isnt({trait})"


@word_class("boost")
def _boost(word: str) -> tuple[str, str] | None:
    match = re.fullmatch(r"([+-]?(?:[0-9]{1,4}|[XY*]))/([+-]?(?:[0-9]{1,4}|[XY*]))", word)
    return (match[1], match[2]) if match else None


@word_class("counter_kind")
def _counter_kind(word: str) -> str | None:
    if re.fullmatch(r"[+-]\d/[+-]\d", word):
        return constant(word)
    return constant(word) if word.isalpha() and word.lower() not in _NO_KIND and _number(word) is None else None


@word_class("quoted")
def _quoted(word: str) -> str | None:
    if len(word) < 3 or word[0] != '"':
        return None
    inner = inner_quotes(word[1:-1].rstrip(",").strip())
    return nested(inner + "." if word[-2] == "," and " " in inner else inner) if inner else None


@word_class("card_name")
def _card_name(word: str) -> str | None:
    return quote(word[1:-1].casefold()) if word[0] == "«" else None


@wording("counter", "{counter_kind} (counter|counters)")
@wording("count", "{number}")
def _same(value: object) -> object:
    return value


@wording("symbols", "[{symbols}] {symbol}")
def _symbols(earlier: tuple[str, ...] | None, last: str) -> tuple[str, ...]:
    return (*(earlier or ()), last)


phrases("count", {"(a|an)": 1})
phrases("keyword_name", {name: constant(name) for name in ASKED_KEYWORDS})
phrases(
    "who",
    {
        "you": "you",
        "(an opponent|each opponent|your opponents|opponents)": "opponent",
        "(a player|each player|players|any player)": "anyone",
        "enchanted (player|opponent)": "enchanted_player",
        "target (player|opponent)": "target_player",
        "the chosen player": "chosen_player",
    },
)
phrases(
    "whose",
    {
        "your": "you",
        "((an|each) opponent's|your opponents')": "opponent",
        "(a|all|each|a player's|each player's|all players')": "anyone",
        "target (player|opponent)'s": "target_player",
        "the chosen player's": "chosen_player",
    },
)
phrases("stat", {"power": "power", "toughness": "toughness", "mana value": "mana_value"})
phrases("comparison", {"no": ("eq", 0), "(a|an)": ("ge", 1)})
for _pattern, _compare in {
    "{number} or (more|greater)": "ge",
    "at least {number}": "ge",
    "{number} or (fewer|less)": "le",
    "(more|greater) than {number}": "gt",
    "(fewer|less) than {number}": "lt",
    "exactly {number}": "eq",
}.items():
    wording("comparison", _pattern)(lambda number, compare=_compare: (compare, number))
