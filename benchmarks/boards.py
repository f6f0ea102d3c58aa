"""Seeded random boards for the benchmarks, drawn from a file of Scryfall cards."""

import gzip
import json
import random
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

Mapping = dict[str, Any]

STATIC_EFFECTS = [
    "Contamination",
    "Damping Sphere",
    "Infernal Darkness",
    "Mana Reflection",
    "Naked Singularity",
    "Nyxbloom Ancient",
    "Pulse of Llanowar",
    "Reality Twist",
    "Ritual of Subdual",
    "Virtue of Strength",
]
READERS = ["Reflecting Pool", "Exotic Orchard"]
_PLAIN = re.compile(r"^\{T\}: Add (\{[WUBRGC]\}|,? or |, |one mana of any color)+\.$", re.MULTILINE)


class Boards:
    """Each call gives a board that has not been seen before."""

    def __init__(self, corpus: Path, seed: int) -> None:
        with gzip.open(corpus, "rt", encoding="utf-8") as lines:
            self.plain = [card for card in map(json.loads, lines) if _is_plain(card)]
        self.corpus = corpus
        self.random = random.Random(seed)
        # A card name is left unchosen: `any` would stand for a board for each name.
        self._open = {
            card["name"]: {"chosen": {"card_name": "none"} if "chosen name" in text else "any", "exiled": []}
            for card in self.plain
            if re.search("chosen|exiled", text := card["oracle_text"])
        }

    def cards(self, count: int) -> list[Mapping]:
        """Random cards that have a plain mana ability, with whatever other text they have."""
        return self.random.sample(self.plain, count)

    def table(self, size: int, players: int = 2, extra: Sequence[str] = ()) -> tuple[Mapping, str]:
        """A board of `size` permanents that begins with `extra`, and a reference to its first."""
        names = [*extra, *(card["name"] for card in self.cards(size - len(extra)))]
        entries = [{"card": name, **self._open[name]} if name in self._open else name for name in names]
        seats = {f"p{seat}": {"battlefield": entries[seat::players], "commanders": []} for seat in range(players)}
        return {"players": seats}, f"p0/{names[0]}"

    def with_effects(self, size: int, effects: int, players: int = 2, readers: int = 1) -> tuple[Mapping, str]:
        extra = self.random.choices(READERS, k=readers) + self.random.sample(STATIC_EFFECTS, effects)
        return self.table(size, players, extra)

    def source_with_effects(self) -> tuple[Mapping, str]:
        """Twenty permanents, the first a random source of mana and three of them replacement effects."""
        return self.table(20, extra=[self.cards(1)[0]["name"], *self.random.sample(STATIC_EFFECTS, 3)])

    def all_effects(self) -> tuple[Mapping, str]:
        """A basic land under one of each replacement card."""
        land = self.random.choice(["Plains", "Island", "Swamp", "Mountain", "Forest"])
        effects = [
            *("Deep Water", "False Dawn", "Harvest Mage", "Pale Moon"),
            {"card": "Chaos Moon", "chosen": {"parity": "even"}},
            {"card": "Hall of Gemstone", "chosen": {"color": self.random.choice("WUBRG")}},
            {"card": "Quarum Trench Gnomes", "target": land},
        ]
        return {"players": {"p0": {"battlefield": [land, *STATIC_EFFECTS], "effects": effects}}}, land


def _is_plain(card: Mapping) -> bool:
    playable = card["layout"] == "normal" and not (card.get("funny") or card.get("digital"))
    return playable and card.get("set_type") != "token" and bool(_PLAIN.search(card.get("oracle_text", "")))
