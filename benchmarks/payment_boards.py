"""Seeded boards for timing payments. Each function gives a board, and the keyword arguments of `Board.cast`."""

import random
from typing import Any

from manalogic import Board

Case = tuple[dict[str, Any], dict[str, Any]]

# Each kind of source, and its share of a board.
SOURCES = (
    (7, ["Plains", "Island", "Swamp", "Mountain", "Forest"]),
    (4, ["Tundra", "Underground Sea", "Badlands", "Taiga", "Savannah", "Scrubland", "Bayou", "Seaside Citadel"]),
    (2, ["Adarkar Wastes", "Llanowar Wastes", "Shivan Reef", "City of Brass", "Mana Confluence", "Ancient Tomb"]),
    (2, ["Azorius Signet", "Dimir Signet", "Rakdos Signet", "Gruul Signet", "Selesnya Signet", "Simic Signet"]),
    (1, ["Mystic Gate", "Sunken Ruins", "Graven Cairns", "Twilight Mire", "Darkwater Catacombs", "Cabal Coffers"]),
    (2, ["Sol Ring", "Mind Stone", "Gilded Lotus", "Simic Growth Chamber", "Thran Dynamo", "Boros Garrison"]),
    (2, ["Llanowar Elves", "Birds of Paradise", "Noble Hierarch", "Avacyn's Pilgrim"]),
    (1, ["Treasure", "Lotus Petal"]),
)
SPELLS = [
    *("Cryptic Command", "Wrath of God", "Siege Rhino", "Craterhoof Behemoth", "Cruel Ultimatum", "Wurmcoil Engine"),
    *("Niv-Mizzet, Parun", "Sliver Overlord", "Grave Titan", "Mulldrifter", "Kitchen Finks", "Lightning Helix"),
]
X_SPELLS = ["Blaze", "Exsanguinate", "Sphinx's Revelation", "Villainous Wealth", "Genesis Wave", "Death Grasp"]


def mixed_sources(chance: random.Random, size: int) -> dict[str, Any]:
    """A board on which the first player has `size` untapped sources of mana."""
    kinds = chance.choices([names for _, names in SOURCES], [share for share, _ in SOURCES], k=size)
    return {"players": {"you": {"battlefield": [chance.choice(names) for names in kinds]}, "other": {}}}


def ordinary(chance: random.Random, size: int = 12) -> Case:
    """A spell without X, which the sources may or may not pay for."""
    return mixed_sources(chance, size), {"name": chance.choice(SPELLS)}


def tight(chance: random.Random, size: int) -> Case:
    """A spell whose X takes exactly all the mana that there is, or one more. The solver is asked how much that is."""
    while True:
        board, name = mixed_sources(chance, size), chance.choice(X_SPELLS)
        if isinstance(most := Board.from_dict(board).cast(name).max_x, int):
            return board, {"name": name, "x": most + chance.randint(0, 1)}


UNTAPPERS = [
    *("Arbor Elf", "Voyaging Satyr", "Kiora's Follower", "Voltaic Key", "Deserted Temple", "Ley Druid"),
    *("Garruk Wildspeaker", "Seeker of Skybreak", "Krosan Restorer", "Blossom Dryad", "Aphetto Alchemist"),
]


def with_untappers(chance: random.Random, size: int) -> Case:
    """A board of `size` sources and two untappers."""
    board = mixed_sources(chance, size)
    board["players"]["you"]["battlefield"] += chance.sample(UNTAPPERS, 2)
    return board, {}


def storage_lands(chance: random.Random) -> Case:
    """A spell with X, and four lands that may each remove any number of eight counters."""
    pools = {"card": "Calciform Pools", "count": 4, "counters": {"storage": 8}}
    name, colour = chance.choice([("Blaze", "Mountain"), ("Mind Spring", "Island"), ("Hurricane", "Forest")])
    return {"players": {"you": {"life": chance.randint(1, 999), "battlefield": [pools, colour]}}}, {"name": name}
