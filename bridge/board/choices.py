"""Read what was chosen for an object into the (key, value) pairs of `GameObject.chosen`."""

from collections.abc import Callable
from functools import partial
from typing import Any

from ..cards import board_keys
from ..cards.catalogue.lookup import is_subtype
from ..cards.catalogue.store import fold
from ..cards.type_line import BASIC_LAND_TYPES, CARD_TYPES, CREATURE_TYPES, LAND_TYPES
from ..errors import InputError
from ..terms import Term, mentions, name_of
from . import values
from .card_names import CardNames
from .problems import advice, shown
from .state import ANY, NONE, GameObject

# A plural key lists several values of its singular.
PLURALS = {"colors": "color", "land_types": "land_type", "creature_types": "creature_type"}
KEYS = (*board_keys.CHOSEN, *PLURALS)
_PAIR = ("first_land_type", "second_land_type")
# The terms of a card's facts that read a choice, each with its key unless that is the term's first argument.
CHOICE_TERMS = {
    **dict.fromkeys(("chosen", "add_chosen", "chose")),
    **dict.fromkeys(("chosen_color", "paid_in_chosen_color", "two_chosen_colors", "chosen_colors_shared"), "color"),
    "chosen_player": "player",
}


def key_read(term: Term) -> str:
    """The kind of choice that one of the `CHOICE_TERMS` reads."""
    return CHOICE_TERMS[name_of(term)] or str(term[1])


def read_choices(given: Any, names: CardNames, player: Callable[[str], str]) -> tuple[tuple[str, str], ...]:
    if isinstance(given, str):
        if values.word(given) != ANY:
            raise InputError(f"expected any, or what was chosen as in {{color: G}}, not {shown(given)}.")
        return ((ANY, ANY),)
    pairs: list[tuple[str, str]] = []
    for written, value in values.mapping(given).items():
        key = values.word(written).replace("colour", "color")
        if key not in KEYS:
            raise InputError(f"{shown(written)} is not a kind of choice. {advice(key, KEYS)}")
        singular = PLURALS.get(key, key)
        if any(known == singular for known, _ in pairs):
            raise InputError(f"the key {shown(singular)} is repeated.")
        read = partial(_read_choice, singular, names, player)
        chosen = [choice for item, _ in names.entries(values.items(value), "") for choice in read(item)]
        if not chosen:
            raise InputError(f"{key} needs a value; none says that no choice was made.")
        if key == "land_types" and len(chosen) == len(_PAIR):
            pairs += zip(_PAIR, chosen, strict=True)
        else:
            pairs += [(singular, choice) for choice in dict.fromkeys(chosen)]
    colors = [choice for key, choice in pairs if key == "color"]
    if len(colors) == len(_PAIR) and "first_color" not in dict(pairs):
        pairs.append(("first_color", colors[0]))
    return tuple(sorted(pairs))


def check_given_types(item: GameObject) -> None:
    """CR 305.6: a card that gives lands a chosen type offers only the basic ones."""
    card = item.copy_of or item.card
    for key, value in item.chosen:
        if not key.endswith("land_type") or value in (*BASIC_LAND_TYPES, ANY, NONE):
            continue
        if mentions((*card.facts, *(fact for _, effect in card.effects for fact in effect)), f"add_chosen({key})"):
            raise InputError(f"{card.name} takes a basic land type. {advice(value, BASIC_LAND_TYPES)}")


def key_of_type(name: str) -> str:
    """The key under which a choice of this type stands."""
    for key, known in (("land_type", LAND_TYPES), ("card_type", CARD_TYPES), ("parity", ("Odd", "Even"))):
        if name.title() in known:
            return key
    return "creature_type"


def _read_choice(key: str, names: CardNames, player: Callable[[str], str], value: Any) -> list[str]:
    written = values.text(value)
    if written.casefold() in (ANY, NONE):
        return [written.casefold()]
    match key:
        case "color" | "first_color":
            return values.colors(written)
        case "mana_type":
            return values.mana_types(written)
        case "card_name":
            return [names.card(written).name]
        case "player":
            return [player(written)]
        case "number":
            return [str(values.COUNT.read(value))]
        case "parity":
            return [values.one_of(("odd", "even")).read(written)]
        case "card_type":
            return [_type_named(written, CARD_TYPES, "card")]
        case "creature_type":
            return [_type_named(written, CREATURE_TYPES + names.own_subtypes(), "creature")]
        case "land_type" | "first_land_type" | "second_land_type":
            return [_type_named(written, LAND_TYPES + names.own_subtypes(), "land")]
    return [written.casefold()]


def _type_named(written: str, known: tuple[str, ...], of: str) -> str:
    folded = fold(written)
    for name in known:
        if name.casefold() == folded:
            return name
    if is_subtype(written.title(), of):
        return written.title()
    raise InputError(f"{shown(written)} is not a {of} type. {advice(written, known)}")
