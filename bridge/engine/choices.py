"""The boards that `chosen: any` stands for."""

import re
from dataclasses import replace

from ..board.state import ANY, GameObject, GameState
from ..cards.facts import BASIC_LAND_TYPES, CREATURE_TYPES, card_facts, effect_facts
from ..notation import COLORS
from ..terms import constant

_CARD_TYPES = ("artifact", "battle", "creature", "enchantment", "instant", "kindred", "land", "planeswalker", "sorcery")
_HIGHEST_NUMBER = 20


def is_open(state: GameState, index: int, key: str) -> bool:
    """Whether the question is about every choice of `key` for this object."""
    chosen = state.objects[index].chosen
    return (ANY, ANY) in chosen or (key, ANY) in chosen


def each_choice(state: GameState, index: int, key: str) -> list[GameState]:
    """A board for each choice of `key` that this object could have made. Choices that no card tells apart are one."""
    item = state.objects[index]
    kept = tuple(pair for pair in item.chosen if pair[0] != key)
    variants = (item._replace(chosen=(*kept, (key, value))) for value in options(state, index, key))
    return [replace(state, objects=(*state.objects[:index], made, *state.objects[index + 1 :])) for made in variants]


def options(state: GameState, index: int, key: str) -> list[str]:
    """The values of `key` that are worth trying for this object."""
    if key == "color":
        return list(COLORS)
    if key.endswith("land_type"):
        return list(BASIC_LAND_TYPES)
    if key == "card_type":
        return list(_CARD_TYPES)
    if key == "parity":
        return ["even", "odd"]
    if key == "number":
        return [str(number) for number in range(_HIGHEST_NUMBER + 1)]
    if key == "player":
        return [player.name for player in state.players]
    if key == "card_name":
        return [*sorted({(item.copy_of or item.card).name for item in state.objects}), ""]
    if key == "creature_type":
        return _creature_types(state, index)
    return sorted(
        {value.strip('"') for value in re.findall(rf"chose\({key},([^)]+)\)", "".join(_facts(state.objects[index])))}
    )


def _creature_types(state: GameState, index: int) -> list[str]:
    """The types that the board mentions, and one more. A choice that only picks out spells needs only theirs."""
    uses = [fact for fact in _facts(state.objects[index]) if "chosen(creature_type)" in fact]
    zones = {zone for fact in uses for zone in re.findall(r"among\((\w+)", fact) or ["itself"]}
    on_spells = zones == {"stack"} and not any("add_chosen" in fact for fact in uses)
    text = "".join(
        fact
        for item in state.objects
        for fact in _facts(item)
        if not on_spells or item.zone == "stack" or fact.startswith("changes_types(")
    )
    named = set(re.findall(r"subtype\(creature,([^)]+)\)", text))
    named.update(constant(value) for item in state.objects for key, value in item.chosen if key == "creature_type")
    known = sorted(CREATURE_TYPES)
    return [name for name in known if constant(name) in named] + [n for n in known if constant(n) not in named][:1]


def _facts(item: GameObject) -> tuple[str, ...]:
    return card_facts(item.copy_of or item.card) if item.ability is None else effect_facts(item.card, item.ability)
