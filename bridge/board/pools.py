"""Mana with a source, as an object of the zone `mana`: the source's card, with a counter for each mana."""

from ..cards.model import blank_card
from ..notation import TYPES, Bag
from .references import References
from .state import GameObject

ZONE = "mana"


def mana_object(source: str | None, bag: Bag, player: int, references: References, where: str) -> GameObject:
    """`source` is a permanent or, failing that, a card. Of two alike, the player's own is meant."""
    counters = tuple((letter.lower(), amount) for letter, amount in zip(TYPES, bag, strict=True) if amount)
    item = GameObject(blank_card(""), player, ZONE, counters=counters, where=where)
    if source is None:
        return item
    found = references.candidates(source)
    found = [index for index in found if references.objects[index].controller == player] or found
    if not found:
        return item._replace(card=references.names.card(source))
    index = references.choose(source, found)
    return item._replace(card=references.objects[index].card, source=index)


def bag_in(item: GameObject) -> Bag:
    amounts = dict(item.counters)
    return tuple(amounts.get(letter.lower(), 0) for letter in TYPES)
