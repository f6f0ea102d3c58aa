"""Put a card's facts into plain words.

Every module in `descriptions/` is loaded, and words terms and predicates by name and number of arguments. The number
of the ability is not counted, and a template's `{0}`, `{1}` ... are the arguments, already in words:

    templates({"devotion/1": "your devotion to {0}", "tap/0": "{{T}}"})

    @description("only/1")
    def _only(letter: str) -> str: ...

A function gets the arguments as `terms.parse_terms` reads them, and calls `words` on those that it wants worded. A
constant without an entry reads as its name. A Trait is a qualifier, such as "with flying", unless `ADJECTIVES` or
`NOUNS` has its name.
"""

from collections.abc import Callable, Mapping
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import NamedTuple, TypeVar

from ..terms import Term, has, name_of, parse_terms
from .facts import card_subtypes, effect_ability
from .model import NESTED, Card
from .roles import abilities_of, is_mana_ability
from .type_line import BASIC_LAND_TYPES

Describer = TypeVar("Describer", bound=Callable[..., str])

ADJECTIVES = {"supertype", "color", "tapped", "colored", "multicolored", "face_down", "status"}
NOUNS = {"type", "subtype", "token"}
_UNSAID = ("printed", "activated", "triggered", "mentions_keyword", "cost", "cost_part")
_table: dict[str, Callable[..., str]] = {}


class Described(NamedTuple):
    """One ability in words."""

    number: int  # 0 for one that comes from a land type
    kind: str
    text: str
    modelled: bool


def description(*signatures: str) -> Callable[[Describer], Describer]:
    """Register the decorated function as the wording of terms such as `only/1`."""

    def register(describer: Describer) -> Describer:
        _table.update(dict.fromkeys(signatures, describer))
        return describer

    return register


def templates(table: Mapping[str, str]) -> None:
    """Register a format string for each signature."""
    for signature, template in table.items():
        description(signature)(lambda *parts, template=template: template.format(*map(words, parts)))


@cache
def _load() -> None:
    package = import_module(".descriptions", __package__)
    for module in sorted(found.name for found in iter_modules(package.__path__)):
        import_module(f"{package.__name__}.{module}")


def words(term: Term) -> str:
    """A term or a fact in words."""
    _load()
    name, *parts = term if isinstance(term, tuple) else (term,)
    if describer := _table.get(f"{name}/{len(parts)}"):
        return describer(*parts)
    plain = str(name).replace("_", " ")
    return f"{plain}({', '.join(map(words, parts))})" if parts else plain


def describe_card(card: Card) -> list[Described]:
    """What is understood of each ability that bears on mana or costs, each followed by what it grants or sets up."""
    abilities = abilities_of(card)
    described = [_ability(card, number, abilities[number]) for number in sorted(abilities, key=_path)]
    for letter, name in zip("WUBRG", BASIC_LAND_TYPES, strict=True):
        if name in card_subtypes(card):
            described.append(Described(0, f"from the type {name}", f"{{T}}: add {{{letter}}}.", True))
    return described


def _path(number: int) -> tuple[int, ...]:
    return (number,) if number < NESTED else (*_path(number // NESTED), number % NESTED)


def label(number: int) -> str:
    """How an ability is named to users: `2`, `2.1` for one that it grants, `2.e` for the effect that it sets up."""
    return ".".join("e" if part == NESTED - 1 else str(part) for part in _path(number)) if number else "-"


def _ability(card: Card, number: int, facts: list[str]) -> Described:
    terms = parse_terms(" ".join(facts))
    names = [name_of(term) for term in terms]
    cost = _cost([term[1] for term in terms if name_of(term) == "cost"])
    options: dict[int, list[Term]] = {}
    for term in (term for term in terms if name_of(term) == "cost_part"):
        options.setdefault(term[1], []).append(term[2])
    cost = cost or ", or ".join(map(_cost, options.values()))
    added = ", or ".join(words(term) for term in terms if name_of(term) == "adds")
    others = [words(term) for term in terms if name_of(term) not in (*_UNSAID, "adds")]
    if number in dict(card.effects):
        numbers = [each for each, _ in card.effects]
        key = f", which a board lists with `ability: {numbers.index(number) + 1}`" * (len(numbers) > 1)
        others.append(f"sets up the effect {label(effect_ability(number))}{key}")
    first, *rest = [*filter(None, (added, *others))] or ["nothing that bears on mana"]
    sentences = [f"{cost}: {first}" if cost else first, *rest]
    text = " ".join(f"{sentence[0].upper()}{sentence[1:]}." for sentence in sentences)
    return Described(number, _kind(number, facts), text, "unmodelled" not in names)


def _cost(parts: list[Term]) -> str:
    mana = "".join(words(part) for part in parts if name_of(part) == "symbol")
    return ", ".join(filter(None, (mana, *(words(part) for part in parts if name_of(part) != "symbol"))))


def _kind(number: int, facts: list[str]) -> str:
    if number % NESTED == NESTED - 1:
        return "effect"
    if "activated" in facts:
        return "mana ability" if is_mana_ability(facts) else "activated"
    if "triggered" in facts:
        return "triggered"
    return "spell" if has(facts, "works_in(stack)") and has(facts, "adds") else "static"
