"""A card's facts as the rules read them, each without its full stop."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from ..notation import bag_of, symbol_term, symbols
from ..terms import arguments, constant, functor, quote, term
from .model import NESTED, Card
from .type_line import BASIC_LAND_TYPES, CREATURE_TYPES, LAND_TYPES, read_type_line

__all__ = [
    "BASIC_LAND_TYPES",
    "CREATURE_TYPES",
    "LAND_TYPES",
    "card_facts",
    "card_subtypes",
    "card_supertypes",
    "card_types",
    "effect_ability",
    "effect_facts",
    "split_fact",
]


Split = tuple[str, int, str]


def card_types(card: Card) -> tuple[str, ...]:
    """The printed card types, such as `Land`."""
    return read_type_line(card.type_line).types


def card_supertypes(card: Card) -> tuple[str, ...]:
    """The printed supertypes, such as `Basic`."""
    return read_type_line(card.type_line).supertypes


def card_subtypes(card: Card) -> tuple[str, ...]:
    """The printed subtypes, such as `Forest`."""
    return read_type_line(card.type_line).subtypes


def effect_ability(number: int) -> int:
    """The number of the ability that stands for what ability `number` sets up."""
    return number * NESTED + NESTED - 1


def split_fact(fact: str) -> Split:
    """The predicate, the ability's number and the other arguments of an entry of `Card.facts`."""
    predicate, _, given = fact[:-1].partition("(")
    number, _, rest = given.partition(",")
    return predicate, int(number), rest


@lru_cache(maxsize=8192)
def card_facts(card: Card) -> tuple[str, ...]:
    """The printed characteristics and the abilities of a card."""
    key, facts = quote(card.key), list(map(split_fact, card.facts))
    return (*_characteristics(card, key, facts), *_keyed(facts, key))


@lru_cache(maxsize=1024)
def effect_facts(card: Card, number: int) -> tuple[str, ...]:
    """The facts of the entry of `card.effects` that ability `number` sets up."""
    return tuple(_keyed(map(split_fact, dict(card.effects)[number]), quote(card.key)))


def _keyed(facts: Iterable[Split], key: str) -> Iterator[str]:
    for predicate, number, rest in facts:
        if predicate == "adds" and (listed := _listed_types(rest)):
            yield from (f"adds(({key},{number}),{production})" for production in listed)
        else:
            yield f"{predicate}(({key},{number}),{rest})" if rest else f"{predicate}(({key},{number}))"


@lru_cache(maxsize=4096)
def _listed_types(production: str) -> tuple[str, ...]:
    """One mana of some named types as so many alternatives, a form that needs fewer rules."""
    types = functor(production) == "one" and _letters(arguments(production)[0])
    return tuple(term("exactly", term("", *bag_of(letter.upper()))) for letter in types) if types and all(types) else ()


def _letters(types: str) -> list[str]:
    if functor(types) == "union":
        return [letter for part in arguments(types) for letter in _letters(part)]
    return [arguments(types)[0] if functor(types) == "only" else ""]


def _characteristics(card: Card, key: str, facts: list[Split]) -> Iterator[str]:
    line = read_type_line(card.type_line)
    qualities = [f"supertype({name.lower()})" for name in line.supertypes]
    qualities += [f"type({name.lower()})" for name in line.types]
    qualities += [f"subtype({line.subtype_class(name)},{constant(name)})" for name in line.subtypes]
    qualities += [f"color({letter})" for letter in card.colors.lower()]
    if any(rest == "changeling" and predicate == "keyword" and number < NESTED for predicate, number, rest in facts):
        qualities.append("subtype(creature,every)")
    for quality in qualities:
        yield f"card_quality({key},{quality})"
    yield f"card_name({key},{quote(card.name.casefold())})"
    if card.is_blank:
        yield f"card_blank({key})"
    yield f"card_stat({key},mana_value,{card.mana_value})"
    for stat in ("power", "toughness", "loyalty", "defense"):
        if printed := getattr(card, stat):
            whole = printed.lstrip("+").partition("+")[0].removesuffix("-*")
            yield f"card_stat({key},{stat},{int(whole) if whole.removeprefix('-').isdecimal() else 0})"
    for position, symbol in enumerate(symbols(card.mana_cost), 1):
        yield f"card_symbol({key},{position},{symbol_term(symbol)})"
    for letter in card.color_identity.lower():
        yield f"card_identity({key},{letter})"
