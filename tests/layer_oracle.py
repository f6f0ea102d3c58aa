"""A plain reading of CR 305.7 and 613 for layers 4 and 6, which shares nothing with the solver.

It knows its cards from a table of its own. A board is a list of permanents in timestamp order.
"""

from collections.abc import Callable
from typing import NamedTuple

BASICS = {"Plains": "W", "Island": "U", "Swamp": "B", "Mountain": "R", "Forest": "G"}


class Permanent(NamedTuple):
    name: str
    player: str
    host: int | None = None


class Looks(NamedTuple):
    """A permanent's characteristics at one point in the layers."""

    types: frozenset  # of every sort, and the supertype Basic
    mana: str = ""  # what its printed and granted abilities add
    has_text: bool = True
    silenced: bool = False


class Effect(NamedTuple):
    needs: str  # types, with a minus for one that it must lack; "yours"; "enchanted"
    layer: int
    change: Callable


def gains(types):
    return lambda looks: looks._replace(types=looks.types | set(types.split()))


def becomes(land_type):
    return lambda looks: looks._replace(types=looks.types - set(BASICS) | {land_type}, mana="", has_text=False)


def any_color(looks):
    return looks._replace(mana=looks.mana + "WUBRG")


def silence(looks):
    return looks._replace(mana="", has_text=False, silenced=True)


CARDS = {
    **{name: (f"Basic Land {name}", "", ()) for name in BASICS},
    "Tundra": ("Land Plains Island", "", ()),
    "Taiga": ("Land Mountain Forest", "", ()),
    "Ancient Tomb": ("Land", "C", ()),
    "Dryad Arbor": ("Land Creature Forest", "", ()),
    "Llanowar Elves": ("Creature", "G", ()),
    "Sol Ring": ("Artifact", "C", ()),
    "Blood Moon": ("Enchantment", "", [Effect("Land -Basic", 4, becomes("Mountain"))]),
    "Magus of the Moon": ("Creature", "", [Effect("Land -Basic", 4, becomes("Mountain"))]),
    "Harbinger of the Seas": ("Creature", "", [Effect("Land -Basic", 4, becomes("Island"))]),
    "Urborg, Tomb of Yawgmoth": ("Land", "", [Effect("Land", 4, gains("Swamp"))]),
    "Yavimaya, Cradle of Growth": ("Land", "", [Effect("Land", 4, gains("Forest"))]),
    "Conversion": ("Enchantment", "", [Effect("Mountain", 4, becomes("Plains"))]),
    "Celestial Dawn": ("Enchantment", "", [Effect("Land yours", 4, becomes("Plains"))]),
    "Prismatic Omen": ("Enchantment", "", [Effect("Land yours", 4, gains(" ".join(BASICS)))]),
    "Spreading Seas": ("Enchantment", "", [Effect("enchanted", 4, becomes("Island"))]),
    "Evil Presence": ("Enchantment", "", [Effect("enchanted", 4, becomes("Swamp"))]),
    "Living Plane": ("Enchantment", "", [Effect("Land", 4, gains("Creature"))]),
    "Kormus Bell": ("Artifact", "", [Effect("Swamp", 4, gains("Creature"))]),
    "Ashaya, Soul of the Wild": ("Creature", "", [Effect("Creature yours", 4, gains("Land Forest"))]),
    "Humility": ("Enchantment", "", [Effect("Creature", 6, silence)]),
    "Chromatic Lantern": ("Artifact", "WUBRG", [Effect("Land yours", 6, any_color)]),
    "Cryptolith Rite": ("Enchantment", "", [Effect("Creature yours", 6, any_color)]),
}


def reach(board, looks, source, effect):
    """The permanents that the effect would apply to: none if its source has lost it."""

    def fits(index, need):
        if need == "yours":
            return board[index].player == board[source].player
        if need == "enchanted":
            return index == board[source].host
        return (need.lstrip("-") in looks[index].types) != need.startswith("-")

    places = range(len(board)) if looks[source].has_text else ()
    return [index for index in places if all(fits(index, need) for need in effect.needs.split())]


def applied(board, looks, source, effect):
    reached = reach(board, looks, source, effect)
    return [effect.change(each) if index in reached else each for index, each in enumerate(looks)]


def next_effect(board, looks, waiting):
    """The earliest effect that waits for no other, where a loop of dependencies counts for nothing."""
    follows = {
        (one, other)
        for one in waiting
        for other in waiting
        if one != other and reach(board, looks, *one) != reach(board, applied(board, looks, *other), *one)
    }
    for between in waiting:
        follows |= {(a, b) for a in waiting for b in waiting if (a, between) in follows and (between, b) in follows}
    return next(one for one in waiting if all((b, a) in follows for a, b in follows if a == one))


def could_produce(board):
    """The types of mana of each permanent."""
    looks = [Looks(frozenset(CARDS[each.name][0].split()), CARDS[each.name][1]) for each in board]
    for layer in (4, 6):
        effects = ((source, effect) for source, each in enumerate(board) for effect in CARDS[each.name][2])
        waiting = [(source, effect) for source, effect in effects if effect.layer == layer]
        while waiting:
            waiting.remove(chosen := next_effect(board, looks, waiting))
            looks = applied(board, looks, *chosen)
    return [{*each.mana, *(BASICS[name] for name in each.types & set(BASICS) if not each.silenced)} for each in looks]
