"""The roles that a card plays in questions about mana and costs, read from its facts."""

from collections.abc import Callable, Iterator
from functools import lru_cache

from .facts import card_subtypes, card_types, split_fact
from .model import NESTED, Card
from .type_line import BASIC_LAND_TYPES

# Each ability of a card, by number, with its facts less that number: `adds(one(any_color))`.
Abilities = dict[int, list[str]]


def abilities_of(card: Card, effects: bool = True) -> Abilities:
    """A card's facts by ability, with or without those of the effects that it sets up."""
    found: Abilities = {}
    for facts in (card.facts, *(facts for _, facts in card.effects if effects)):
        for predicate, number, rest in map(split_fact, facts):
            found.setdefault(number, []).append(f"{predicate}({rest})" if rest else predicate)
    return found


def _has(facts: list[str], *starts: str) -> bool:
    return any(fact.startswith(starts) for fact in facts)


def adds_mana(facts: list[str]) -> bool:
    """Whether an ability adds mana, modelled or not."""
    return _has(facts, "adds(", "unmodelled(own_mana,")


def _mana_ability(facts: list[str]) -> bool:
    others = ("targets", "moves_library_card", "cost(loyalty(")
    return "activated" in facts and adds_mana(facts) and not _has(facts, *others)


def _starts(*starts: str) -> Callable[[int, list[str]], bool]:
    return lambda _, facts: _has(facts, *starts)


def _changes_land_types(_: int, facts: list[str]) -> bool:
    words = ("subtype(land,", "subtypes(land)", "land_type)")
    changes = (
        fact.rsplit(",add", 1)[-1].rsplit(",clear", 1)[-1].rsplit(",remove", 1)[-1]
        for fact in facts
        if fact.startswith("changes_types(")
    )
    return any(word in change for change in changes for word in words) or _has(facts, "unmodelled(land_types,")


# For each role: what it is, and whether an ability gives a card that role.
ROLES: dict[str, tuple[str, Callable[[int, list[str]], bool]]] = {
    "land": ("lands", lambda number, facts: False),
    "mana": ("activated mana ability", lambda number, facts: number < NESTED and _mana_ability(facts)),
    "adds-mana": ("adds mana in any way", lambda _, facts: adds_mana(facts)),
    "could-produce": (
        'reads "could produce"',
        lambda _, facts: any("produc" in fact and "_producible(" in fact or "could_produce(" in fact for fact in facts),
    ),
    "replacement": ("replaces mana", _starts("replaces_mana(", "unmodelled(production,")),
    "trigger": ("triggers on tapping for mana", _starts("unmodelled(tap_triggers,")),
    "land-types": ("sets, adds or removes land types", _changes_land_types),
    "grants-mana": ("grants a mana ability", lambda number, facts: number >= NESTED and _mana_ability(facts)),
    "removes-abilities": (
        "removes abilities or forbids activation",
        lambda _, facts: any("abilities))" in fact for fact in facts) or _has(facts, "unmodelled(activation,"),
    ),
    "untap-symbol": ("has {Q} in a cost", _starts("cost(untap)")),
}
# The aspects of `unmodelled` that keep a card from being modelled in a role.
_OWN_MANA = ("own_mana",)
ASPECTS: dict[str, tuple[str, ...]] = {
    "replacement": ("production",),
    "trigger": ("tap_triggers", "own_mana"),
    "land-types": ("land_types",),
    "removes-abilities": ("abilities", "activation"),
    "untap-symbol": ("own_cost",),
}


@lru_cache(maxsize=None)
def roles(card: Card) -> frozenset[str]:
    """The names, among those of `ROLES`, of the roles that a card has."""
    return frozenset(_roles(card))


def _roles(card: Card) -> Iterator[str]:
    if "Land" in card_types(card):
        yield "land"
        if not set(BASIC_LAND_TYPES).isdisjoint(card_subtypes(card)):
            yield from ("mana", "adds-mana")
    for number, facts in abilities_of(card).items():
        yield from (role for role, (_, test) in ROLES.items() if test(number, facts))


def is_modelled(card: Card, role: str) -> bool:
    """Whether all the text that gives a card a role is modelled."""
    doubts = tuple(f"unmodelled({aspect}," for aspect in ASPECTS.get(role, _OWN_MANA))
    return not any(_has(facts, *doubts) for facts in abilities_of(card).values())
