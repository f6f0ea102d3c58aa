"""The roles that a card plays in questions about mana and costs, read from its facts."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from ..terms import has, mentions, picked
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


def _doubts(facts: list[str]) -> set[str]:
    return set(picked(facts, "unmodelled(Aspect,_)"))


def adds_mana(facts: list[str]) -> bool:
    """Whether an ability adds mana, modelled or not."""
    return has(facts, "adds", "unmodelled(own_mana,_)")


def is_mana_ability(facts: list[str]) -> bool:
    """Whether an ability is listed as an activated mana ability. Answers never rest on this, but on the rules."""
    others = ("targets", "moves_library_card", "cost(loyalty)")
    return "activated" in facts and adds_mana(facts) and not has(facts, *others)


def _says(*shapes: str, doubt: str = "") -> Test:
    """A fact fits one of the shapes, or text that is not modelled may touch the aspect `doubt` and no other."""
    return lambda _, facts: has(facts, *shapes) or _doubts(facts).difference(_IN_A_PAYMENT) == {doubt}


_IN_A_PAYMENT = ("own_mana", "own_cost", "own_effect", "own_spending")
_LAND_TYPES = (
    "changes_types(_,add|remove(subtype(land,_)))",
    "changes_types(_,add_chosen(land_type|first_land_type|second_land_type))",
    "changes_types(_,clear(subtypes(land)))",
)
_UNTAPS = ("deed(_,untap|may_untap|turn)", "prepares(untapping)")
LESS = "less|less_up_to|less_to_one|less_typed|less_colored|less_its_cost|less_within"
_PRODUCIBLE = ("colors_producible", "types_producible", "could_produce", "mentions_production")
ROLES = {
    "land": Role("lands", lambda number, facts: False),
    "mana": Role(
        "has an activated mana ability", lambda number, facts: number < NESTED and is_mana_ability(facts), _IN_A_PAYMENT
    ),
    "adds-mana": Role(
        "a permanent that adds mana in any way",
        lambda number, facts: number < NESTED and adds_mana(facts) and "works_in(stack)" not in facts,
    ),
    "could-produce": Role('reads "could produce"', lambda _, facts: mentions(facts, *_PRODUCIBLE)),
    "replacement": Role("replaces mana", _says("replaces_mana", doubt="production"), ("production",)),
    "trigger": Role(
        "triggers on tapping for mana", _says("tap_trigger", doubt="tap_triggers"), ("tap_triggers", "own_mana")
    ),
    "land-types": Role("sets, adds or removes land types", _says(*_LAND_TYPES, doubt="land_types"), ("land_types",)),
    "grants-mana": Role("grants a mana ability", lambda number, facts: number >= NESTED and is_mana_ability(facts)),
    "removes-abilities": Role("removes abilities", _says("changes_abilities(_,clear)"), ("abilities",)),
    "untapper": Role(
        "has an activated ability that untaps a permanent",
        lambda number, facts: (
            "activated" in facts and has(facts, *_UNTAPS) and not has(facts, "cost(untap)", "cost(untap_others)")
        ),
        ("own_cost",),
    ),
    "untap-symbol": Role("has {Q} in a cost", _says("cost(untap)"), ("own_cost",)),
    "affinity": Role("has or grants affinity", _says("affinity"), ("spell_cost",)),
    "cost-reducer": Role(
        "lowers a cost",
        _says(f"governs(_,{LESS},_)", "discount", "unread_change(less)"),
        ("spell_cost", "activation"),
    ),
    "cost-increaser": Role(
        "raises a cost",
        _says("governs(_,more,_)", "governs(_,extra,_)", "unread_change(more)"),
        ("spell_cost", "activation"),
    ),
    "cost-setter": Role("sets a least cost", _says("governs(_,at_least,_)"), ("spell_cost",)),
    "forbids-activation": Role("forbids activation", _says("governs(abilities,forbid,_)"), ("activation",)),
    "x-enters": Role("an enters ability uses X", _says("uses_x"), ("entering",)),
    "restricted": Role(
        "limits what its mana is spent on",
        _says("spend_only", "spend_never", "unmodelled(own_spending,_)"),
        ("own_spending",),
    ),
    **{
        name: Role(f"has or grants {name}", _says(f"helps_pay(_,{name})"), ("payment",))
        for name in ("convoke", "improvise", "delve")
    },
}


@lru_cache(maxsize=16_384)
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


@lru_cache(maxsize=16_384)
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
    unread = name.startswith("cost-") and any(has(facts, "unread_change") for facts in giving)
    unread = unread or (name == "untapper" and any("preparable" not in facts for facts in giving))
    return not unread and all(_doubts(facts).isdisjoint(role.aspects) for facts in giving)
