"""Find the card that a board means: one of its own or of the catalogue, named as in a decklist."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from ..cards import catalogue
from ..cards.model import Card
from ..cards.store import fold
from ..cards.type_line import read_type_line
from ..errors import InputError
from . import values
from .problems import Items, place, shown

LONGEST_NAME = 300
_MOST_COMMAS = 4
_COUNT = re.compile(r"([0-9]+)\s?[x×]?\s+(.+)", re.IGNORECASE | re.DOTALL)
# What deck sites put after a name: (SET) 123, [Category], <tag>, *F*, #tag or ^label^.
_DECORATION = re.compile(r"\s+(?=[(\[<*#^])")


class CardNames:
    """The catalogue, with a board's own cards in front of it."""

    def __init__(self, own: Sequence[Card] = ()) -> None:
        self.own = {fold(card.name): card for card in own}

    def own_subtypes(self) -> tuple[str, ...]:
        return tuple(name for card in self.own.values() for name in read_type_line(card.type_line).subtypes)

    def exactly(self, name: str) -> Card | None:
        if len(name) > LONGEST_NAME:
            return None
        if self.own and (card := self.own.get(fold(name))):
            return card
        return catalogue.lookup(name)

    def find(self, name: str) -> Card | None:
        """The card with this name, which a set code or the like may follow."""
        if card := self.exactly(name):
            return card
        ends = [match.start() for match in _DECORATION.finditer(name[:LONGEST_NAME])]
        return next(filter(None, (self.exactly(name[:end]) for end in reversed(ends))), None)

    def card(self, name: str) -> Card:
        return self.find(name) or self.refuse(name)

    def find_counted(self, entry: str) -> tuple[int, Card | None, str]:
        """The count, card and name in `2 Forest`, `2x Forest` or `Forest`. A name may start with a number."""
        match = _COUNT.fullmatch(entry) if entry[:1].isdecimal() else None
        if match is None:
            return 1, self.find(entry), entry
        card = self.find(match[2])
        if card is None and (whole := self.find(entry)):
            return 1, whole, entry
        return values.integer(match[1]), card, match[2]

    def counted(self, entry: Any) -> tuple[int, Card]:
        count, card, name = self.find_counted(values.text(entry))
        return count, card or self.refuse(name)

    def refuse(self, name: str) -> Card:
        from rapidfuzz import fuzz, process

        name = name[:LONGEST_NAME]
        own = process.extractOne(fold(name), list(self.own), scorer=fuzz.ratio, score_cutoff=80)
        similar = " or ".join(map(shown, [self.own[own[0]].name] if own else catalogue.suggest(name)))
        remedy = f"Did you mean {similar}?" if similar else "Check the spelling, or define it under `cards:`."
        raise InputError(f"no card named {shown(name)}. {remedy}")

    def entries(self, listed: Sequence[Any], where: str) -> Iterator[tuple[Any, str]]:
        """Each item with its place. A name that YAML split at its commas, inside [ ], is put together again."""
        if not isinstance(listed, Items):
            yield from ((item, where) for item in listed)
            return
        start = 0
        while start < len(listed):
            entry, end = listed[start], start + 1
            if end in listed.loose:
                entry, end = self._rejoined(listed, start)
            yield entry, place(listed, start)
            start = end

    def _rejoined(self, listed: Items, start: int) -> tuple[Any, int]:
        found, joined = (listed[start], start + 1), str(listed[start])
        for index in range(start + 1, start + 1 + _MOST_COMMAS):
            if index not in listed.loose:
                break
            part = str(listed[index])
            joined += f",{part}" if part.startswith("000") else f", {part}"
            if self._is_card(joined):
                found = joined, index + 1
            elif self._is_card(part):
                break
        return found

    def _is_card(self, entry: str) -> bool:
        match = _COUNT.fullmatch(entry)
        return bool(self.find(match[2] if match else entry))
