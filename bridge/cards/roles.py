"""The roles that a card plays in questions about mana and costs, read from its facts."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from .facts import card_subtypes, card_types, split_fact
from .model import NESTED, Card
from .type_line import BASIC_LAND_TYPES

# Each ability of a card, by number, with its facts less that number: `adds(one(any_color))`.
Abilities = dict[int, list[str]]
Test = Callable[[int, list[str]], bool]


class Role(NamedTuple):
    """What a role is, whether an ability gives it, and the aspects of `unmodelled` that leave it not modelled."""

    description: str
    test: Test
    aspects: tuple[str, ...] = ("own_mana",)


def abilities_of(card: Card, effects: bool = True) -> Abilities:
    """A card's facts by ability, with or without those of the effects that it sets up."""
    found: Abilities = {}
    for facts in (card.facts, *(facts for _, facts in card.effects if effects)):
        for predicate, number, rest in map(split_fact, facts):
            found.setdefault(number, []).append(f"{predicate}({rest})" if rest else predicate)
    return found


def _has(facts: list[str], *starts: str) -> bool:
    return any(fact.startswith(starts) for fact in facts)


def _doubts(facts: list[str]) -> set[str]:
    return {fact[len("unmodelled(") : fact.index(",")] for fact in facts if fact.startswith("unmodelled(")}


def adds_mana(facts: list[str]) -> bool:
    """Whether an ability adds mana, modelled or not."""
    return _has(facts, "adds(", "unmodelled(own_mana,")


def is_mana_ability(facts: list[str]) -> bool:
    """Whether an ability is listed as an activated mana ability. Answers never rest on this, but on the rules."""
    others = ("targets", "moves_library_card", "cost(loyalty(")
    return "activated" in facts and adds_mana(facts) and not _has(facts, *others)


def _says(pattern: str, doubt: str = "") -> Test:
    """A fact starts with `pattern`, or text that is not modelled may touch the aspect `doubt` and no other."""
    expression = re.compile(pattern)

    def test(_: int, facts: list[str]) -> bool:
        narrow = bool(doubt) and {aspect for aspect in _doubts(facts) if not aspect.startswith("own_")} == {doubt}
        return narrow or any(map(expression.match, facts))

    return test


_IN_A_PAYMENT = ("own_mana", "own_cost", "own_effect", "own_spending")
_LAND_TYPES = r"changes_types\(.*,(add|remove|clear|add_chosen)\((subtypes?\(land[^()]*\)|\w*land_type)\)\)$"
_UNTAPS = re.compile(r"deed\(\d+,(untap|may_untap|turn)\)|prepares\(untapping")
ROLES = {
    "land": Role("lands", lambda number, facts: False),
    "mana": Role(
        "has an activated mana ability", lambda number, facts: number < NESTED and is_mana_ability(facts), _IN_A_PAYMENT
    ),
    "adds-mana": Role(
        "a permanent that adds mana in any way",
        lambda number, facts: number < NESTED and adds_mana(facts) and "works_in(stack)" not in facts,
    ),
    "could-produce": Role('reads "could produce"', _says(r".*(_producible|could_produce)\(|mentions_production")),
    "replacement": Role("replaces mana", _says(r"replaces_mana\(", "production"), ("production",)),
    "trigger": Role(
        "triggers on tapping for mana", _says(r"tap_trigger\(", "tap_triggers"), ("tap_triggers", "own_mana")
    ),
    "land-types": Role("sets, adds or removes land types", _says(_LAND_TYPES, "land_types"), ("land_types",)),
    "grants-mana": Role("grants a mana ability", lambda number, facts: number >= NESTED and is_mana_ability(facts)),
    "removes-abilities": Role("removes abilities", _says(r"changes_abilities\(.*abilities\)\)$"), ("abilities",)),
    "untapper": Role(
        "has an activated ability that untaps a permanent",
        lambda number, facts: "activated" in facts and any(map(_UNTAPS.match, facts)) and not _has(facts, "cost(untap"),
        ("own_cost",),
    ),
    "untap-symbol": Role("has {Q} in a cost", _says(r"cost\(untap\)"), ("own_cost",)),
    "affinity": Role("has or grants affinity", _says(r"affinity\("), ("spell_cost",)),
    "cost-reducer": Role(
        "lowers a cost",
        _says(r"governs\(.*\),less\w*[,(]|discount\(|unread_change\(less"),
        ("spell_cost", "activation"),
    ),
    "cost-increaser": Role(
        "raises a cost", _says(r"governs\(.*\),(more|extra)\(|unread_change\(more"), ("spell_cost", "activation")
    ),
    "cost-setter": Role("sets a least cost", _says(r"governs\(.*\),at_least,"), ("spell_cost",)),
    "forbids-activation": Role("forbids activation", _says(r"governs\(abilities.*\),forbid,"), ("activation",)),
    "x-enters": Role("an enters ability uses X", _says(r"uses_x|enters_with\(.*chosen_x"), ("entering",)),
    "restricted": Role(
        "limits what its mana is spent on", _says(r"spend_(only|never)\(|unmodelled\(own_spending"), ("own_spending",)
    ),
    **{
        name: Role(f"has or grants {name}", _says(rf"helps_pay\(.*,{name}\)$"), ("payment",))
        for name in ("convoke", "improvise", "delve")
    },
}


@cache
def roles(card: Card) -> frozenset[str]:
    """The names, among those of `ROLES`, of the roles that a card has."""
    return frozenset(_roles(card))


def _roles(card: Card) -> Iterator[str]:
    if "Land" in card_types(card):
        yield "land"
        if not set(BASIC_LAND_TYPES).isdisjoint(card_subtypes(card)):
            yield from ("mana", "adds-mana")
    for number, facts in abilities_of(card).items():
        yield from _roles_of_ability(min(number, NESTED), tuple(facts))


@cache
def _roles_of_ability(number: int, facts: tuple[str, ...]) -> list[str]:
    return [name for name, role in ROLES.items() if role.test(number, list(facts))]


def is_unknown(card: Card) -> bool:
    """Whether a card has text of no known kind, which stops any question on a board where it works."""
    return any({"production", "colors"} <= _doubts(facts) for facts in abilities_of(card, effects=False).values())


def is_modelled(card: Card, name: str) -> bool:
    """Whether a plain question about a card in this role gets an answer. For a source of mana, that is a payment."""
    if name == "land":
        return is_modelled(card, "adds-mana") and is_modelled(card, "mana")
    if is_unknown(card):
        return False
    role = ROLES[name]
    abilities = abilities_of(card).items()
    giving = [facts for number, facts in abilities if role.test(number, facts)]
    unread = name.startswith("cost-") and any(_has(facts, "unread_change(") for facts in giving)
    unread = unread or (name == "untapper" and any("preparable" not in facts for facts in giving))
    return not unread and all(_doubts(facts).isdisjoint(role.aspects) for facts in giving)
