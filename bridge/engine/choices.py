"""The values that `chosen: any` stands for."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from ..board.state import ANY, GameObject, GameState
from ..cards.facts import BASIC_LAND_TYPES, CREATURE_TYPES, card_facts, effect_facts
from ..cards.model import Card
from ..notation import COLORS
from ..terms import Term, constant, parse_terms

_CARD_TYPES = ("artifact", "battle", "creature", "enchantment", "instant", "kindred", "land", "planeswalker", "sorcery")
_ALWAYS = {"color": COLORS, "card_type": _CARD_TYPES, "parity": ("even", "odd"), "number": tuple(map(str, range(21)))}
_CHOSEN, _ADDED, _YOURS = ("chosen", "creature_type"), ("add_chosen", "creature_type"), ("is", ("controlled", "you"))


class Choice(NamedTuple):
    """A value taken for something that the board leaves as `chosen: any`."""

    holder: int  # an index into the board's objects
    key: str
    value: str


def is_open(state: GameState, index: int, key: str) -> bool:
    """Whether the question is about every choice of `key` for this object."""
    chosen = state.objects[index].chosen
    return (ANY, ANY) in chosen or (key, ANY) in chosen


def has_open_choice(state: GameState) -> bool:
    return any(value == ANY for item in state.objects for _, value in item.chosen)


def with_choices(state: GameState, choices: Iterable[Choice]) -> GameState:
    objects = list(state.objects)
    for holder, key, value in choices:
        kept = (pair for pair in objects[holder].chosen if pair[0] != key)
        objects[holder] = objects[holder]._replace(chosen=(*kept, (key, value)))
    return replace(state, objects=tuple(objects))


def options(state: GameState, index: int, key: str) -> list[str]:
    """The values of `key` that are worth trying for this object. Those that no card tells apart are one."""
    if key in _ALWAYS or key.endswith("land_type"):
        return list(_ALWAYS.get(key, BASIC_LAND_TYPES))
    if key == "player":
        return [player.name for player in state.players]
    if key == "card_name":
        return [*sorted({(item.copy_of or item.card).name for item in state.objects}), ""]
    if key == "creature_type":
        return _creature_types(state, index)
    parts = (part for fact in _facts(state.objects[index]) for part in fact)
    return sorted({str(part[2]) for part in parts if part[:2] == ("chose", key)})


def _creature_types(state: GameState, index: int) -> list[str]:
    """The types that the board mentions, and one more. A choice that only picks out spells needs only theirs."""
    own = _facts(state.objects[index])
    uses = [fact for fact in own if _CHOSEN in fact]
    zones = {zone for fact in uses for zone in [part[1] for part in fact if part[0] == "among"] or ["itself"]}
    on_spells = zones == {"stack"} and not any(_ADDED in fact for fact in own)
    # Nor does one that only picks out its controller's objects need the printed types of another player's.
    among = [part for fact in uses for part in fact if part[0] == "among" and _CHOSEN in _compounds(part)]
    yours = [part for part in among if {_YOURS, ("is", _CHOSEN)} <= set(_conjuncts(part[2]))]
    on_yours = len(yours) == sum(fact.count(_CHOSEN) for fact in own) and not any(_ADDED in fact for fact in own)
    on_yours = on_yours and not any("seize" in fact[0] for item in state.objects for fact in _facts(item))
    named = {
        constant(str(part[2]))
        for item in state.objects
        for fact in _facts(item)
        if not on_yours or item.controller == state.objects[index].controller or fact[0][0] != "card_quality"
        if not on_spells or item.zone == "stack" or fact[0][0] == "changes_types"
        for part in fact
        if part[:2] == ("subtype", "creature")
    }
    named.update(constant(value) for item in state.objects for key, value in item.chosen if key == "creature_type")
    known = sorted(CREATURE_TYPES)
    return [name for name in known if constant(name) in named] + [n for n in known if constant(n) not in named][:1]


def _conjuncts(term: Term) -> list[Term]:
    return [each for part in term[1:] for each in _conjuncts(part)] if term[0] == "both" else [term]


def _facts(item: GameObject) -> list[list[Term]]:
    """Each fact of an object, as the list of itself and every compound term in it."""
    return _parsed(item.copy_of or item.card, item.ability)


@lru_cache(maxsize=4096)
def _parsed(card: Card, effect: int | None) -> list[list[Term]]:
    facts = card_facts(card) if effect is None else effect_facts(card, effect)
    return [list(_compounds(fact)) for fact in parse_terms(" ".join(facts))]


def _compounds(term: Term) -> Iterator[Term]:
    if isinstance(term, tuple):
        yield term
        for part in term[1:]:
            yield from _compounds(part)
