"""Find the card that a board means: one of its own or of the catalogue, named as in a decklist."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from .. import limits
from ..cards.catalogue import lookup
from ..cards.catalogue.home import readers
from ..cards.catalogue.store import fold
from ..cards.model import Card
from ..cards.type_line import read_type_line
from ..errors import InputError
from . import values
from .problems import Items, place, shown

_MOST_COMMAS = 4
_COUNT = re.compile(r"([0-9]+)\s?[x×]?\s+(.+)", re.IGNORECASE | re.DOTALL)
_COUNT_AFTER = re.compile(r"(.+)\s[x×]\s?([0-9]+)", re.IGNORECASE)
# What deck sites put after a name: `(SET) 123` or `[SET]`, and then `*F*`, `[Category]`, `^label^` or `#tag`.
_PRINTING = re.compile(
    r"(\s+<[^<>]*>)?\s+[(\[](?!token|sick|copy|tap\b)[a-z0-9]{2,5}[)\]](\s+[\w-]*[0-9][^\s]*)?(\s+[(\[*^#].*)?$"
    r"|(\s+\*[a-z]+\*)?\s+#.*$|\s+\*[a-z]+\*$",
    re.IGNORECASE,
)


class CardNames:
    """The catalogue, with a board's own cards in front of it."""

    def __init__(self, own: Sequence[Card] = ()) -> None:
        self.own = {fold(card.name): card for card in own}

    def own_subtypes(self) -> tuple[str, ...]:
        return tuple(name for card in self.own.values() for name in read_type_line(card.type_line).subtypes)

    def exactly(self, name: str) -> Card | None:
        if len(name) > limits.NAME:
            return None
        if self.own and (card := self.own.get(fold(name))):
            return card
        return _looked_up(name)

    def find(self, name: str) -> Card | None:
        """The card with this name, which a set code, a full stop or the like may follow."""
        return self.exactly(name) or self.exactly(_without_printing(name)) or self.exactly(name.removesuffix("."))

    def card(self, name: str) -> Card:
        return self.find(name) or self.refuse(name)

    def name(self, card: Card) -> str:
        """A name that finds this very card."""
        return card.name if self.exactly(card.name) is card else card.key

    def find_counted(self, entry: str) -> tuple[int, Card | None, str]:
        """The count, card and name in `2 Forest`, `2x Forest` or `Forest x2`. A name may start with a number."""
        match = _COUNT.fullmatch(entry) if entry[:1].isdecimal() else None
        if match is None:
            card = self.find(entry)
            if card is None and (after := _COUNT_AFTER.fullmatch(entry[: limits.NAME])):
                return values.integer(after[2]), self.find(after[1].strip()), after[1].strip()
            return 1, card, entry
        card = self.find(match[2])
        if card is None and (whole := self.find(entry)):
            return 1, whole, entry
        return values.integer(match[1]), card, match[2]

    def counted(self, entry: Any) -> tuple[int, Card]:
        count, card, name = self.find_counted(values.text(entry))
        return count, card or self.refuse(name)

    def similar(self, name: str) -> Sequence[str]:
        """The names that a misspelt one may have meant."""
        from rapidfuzz import fuzz, process

        name = _without_printing(name[: limits.NAME])
        own = process.extractOne(fold(name), list(self.own), scorer=fuzz.ratio, score_cutoff=80)
        return [self.own[own[0]].name] if own else _suggestions(name)

    def refuse(self, name: str) -> Card:
        parts = re.split("[,;]", name[: limits.NAME])
        if len(parts) > 1 and all(self.find_counted(part.strip())[1] for part in parts):
            remedy = "Give each card an entry of its own."
        elif similar := self.similar(name):
            remedy = f"Did you mean {' or '.join(map(shown, similar))}?"
        else:
            remedy = "Check the spelling, or define it under `cards:`."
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
        counted = _COUNT.fullmatch(joined)
        for index in range(start + 1, start + 1 + _MOST_COMMAS):
            if index not in listed.loose:
                break
            part = str(listed[index])
            joined += "," if part.startswith("000") else ", "
            if self.exactly(joined[counted.start(2) if counted else 0 :] + _without_printing(part)):
                found = joined + part, index + 1
            elif self.find_counted(part)[1]:
                break
            joined += part
        return found


_looked_up = lru_cache(maxsize=16_384)(lookup.lookup)
readers.append(_looked_up.cache_clear)


@lru_cache(maxsize=4_096)
def _without_printing(name: str) -> str:
    return _PRINTING.sub("", name, count=1) if len(name) <= limits.NAME else name


@lru_cache(maxsize=256)
def _suggestions(name: str) -> Sequence[str]:
    return lookup.suggest(name)
