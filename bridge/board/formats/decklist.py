"""A deck from a decklist, with the sideboard and the commanders that the list sets apart without a heading."""

import os
import re
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from ...cards.catalogue import lookup
from ...cards.catalogue.store import fold
from ...cards.facts import card_types
from ...cards.model import Card
from ...errors import InputError
from ..files import label_of, read_text
from .deck_lines import COMMANDER, LEFT_OUT, MAIN, MOST_COMMANDERS, SIDEBOARD, Entry, blocks_of, read_entries

COMMANDER_DECK, CONSTRUCTED_DECK, LIMITED_DECK, LARGEST_SIDEBOARD = 100, 60, 40, 15


class Decklist(NamedTuple):
    """A deck. Its commanders are `inferred` when the list marks none, and they follow from its colours."""

    name: str
    entries: tuple[Entry, ...]
    inferred: bool = False
    left_out: tuple[Entry, ...] = ()  # the lines that are neither of the deck nor of its sideboard

    def section(self, *names: str) -> dict[Card, int]:
        """The number of copies of each known card in these sections, in the order of the list."""
        counts: dict[Card, int] = {}
        for entry in self.entries:
            if entry.card and entry.section in names:
                counts[entry.card] = counts.get(entry.card, 0) + entry.copies
        return counts

    @property
    def cards(self) -> dict[Card, int]:
        """The deck with its commanders, and without its sideboard."""
        return self.section(COMMANDER, MAIN)

    @property
    def commanders(self) -> tuple[Card, ...] | None:
        """None when they are not known: the deck is of Commander size and names none, or a name is unknown."""
        named = [entry.card for entry in self.entries if entry.section == COMMANDER]
        if None in named or (not named and _size(self.entries, MAIN) >= COMMANDER_DECK - MOST_COMMANDERS):
            return None
        return tuple(self.section(COMMANDER))

    @property
    def unused(self) -> list[Entry]:
        """The lines that add nothing to `cards`, unknown names aside. The section of each says why."""
        return [*(entry for entry in self.entries if entry.section == SIDEBOARD), *self.left_out]

    @property
    def unknown(self) -> list[Entry]:
        """The lines whose names the catalogue lacks."""
        return [entry for entry in self.entries if entry.card is None]


def read_decklist(path: str | os.PathLike[str]) -> Decklist:
    return parse_decklist(read_text(path), label_of(path))


def parse_decklist(text: str, file: str = "<text>") -> Decklist:
    """Unknown names stay in the result. A text without any known card is refused."""
    title = re.split(r"[\\/]", file)[-1].partition(".")[0]
    listed, given = read_entries(text, file)
    entries = [_by_front_face(entry) for entry in listed if entry.section not in LEFT_OUT]
    if not any(entry.card for entry in entries):
        raise InputError(f"{file}: there is no known card here. A decklist has lines such as `4 Llanowar Elves`.")
    entries = _with_sideboard(_with_commander_block(entries))
    inferred = _inferred_commanders(entries, f"{title} {given}")
    left_out = tuple(entry for entry in listed if entry.section in LEFT_OUT)
    return Decklist(given or title, tuple(_moved(entries, inferred, COMMANDER)), bool(inferred), left_out)


def lines_in_words(entries: Iterable[Entry]) -> list[str]:
    """One sentence for each file and section, as in `a.txt: lines 3, 7-9 are not used (sideboard).`"""
    numbers: dict[tuple[str, str], set[int]] = {}
    for entry in entries:
        file, _, line = entry.where.rpartition(":")
        numbers.setdefault((file, entry.section), set()).add(int(line))
    sentences = []
    for (file, section), lines in numbers.items():
        runs = [[line for _, line in run] for _, run in groupby(enumerate(sorted(lines)), lambda at: at[1] - at[0])]
        listed = ", ".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)
        subject = f"lines {listed} are" if len(lines) > 1 else f"line {listed} is"
        sentences.append(f"{file}: {subject} not used ({section}).")
    return sentences


def _by_front_face(entry: Entry) -> Entry:
    front = entry.card and entry.card.faces and lookup.lookup(entry.card.faces[0])
    return entry._replace(name=front.name, card=front) if front else entry


def _size(entries: Iterable[Entry], *sections: str) -> int:
    return sum(entry.copies for entry in entries if not sections or entry.section in sections)


def _lands(entries: Iterable[Entry]) -> int:
    return _size(entry for entry in entries if entry.card and "Land" in card_types(entry.card))


def _has_spells(entries: Iterable[Entry]) -> bool:
    return any(entry.card and "Land" not in card_types(entry.card) for entry in entries)


def _is_mixed(entries: Sequence[Entry]) -> bool:
    """Whether lands and spells are each a quarter or more, as in a whole deck and not in one part of it."""
    return _size(entries) <= 4 * _lands(entries) <= 3 * _size(entries)


def _moved(entries: Sequence[Entry], chosen: Sequence[Entry], section: str) -> list[Entry]:
    moving = set(chosen)
    return [entry._replace(section=section) if entry in moving else entry for entry in entries]


def _can_lead(leaders: Sequence[Entry], entries: Sequence[Entry]) -> bool:
    """Whether these are legendary, and every card of the deck is within their colour identity (CR 903.5c)."""
    cards = [entry.card for entry in leaders if entry.card and "Legendary" in entry.card.type_line]
    colors = {color for card in cards for color in card.color_identity}
    deck = (entry.card for entry in entries if entry.card and entry.section == MAIN)
    return len(cards) == _size(leaders) and all(colors.issuperset(card.color_identity) for card in deck)


def _with_commander_block(entries: list[Entry]) -> list[Entry]:
    """MTGO sets commanders apart, at either end or as the sideboard, from the rest of the 100 cards."""
    blocks = blocks_of(entries)
    if len(blocks) < 2 or _size(entries, COMMANDER):
        return entries
    for block in (blocks[-1], blocks[0]):
        rest = [other for other in blocks if other is not block]
        sizes = (_size(entries, MAIN) - _size(block, MAIN), _size(rest[0]))
        if _size(block) <= MOST_COMMANDERS and COMMANDER_DECK - _size(block) in sizes:
            legendary = all(entry.card is None or "Legendary" in entry.card.type_line for entry in block)
            if _can_lead(block, entries) or (legendary and len(blocks) == 2):
                return _moved(entries, block, COMMANDER)
    return entries


def _with_sideboard(entries: list[Entry]) -> list[Entry]:
    """Without a heading, a blank line starts the sideboard once the deck above it is whole, lands included."""
    main = [entry for entry in entries if entry.section == MAIN]
    total, commanders = _size(main), _size(entries, COMMANDER)
    if _size(entries, SIDEBOARD) or total + commanders == COMMANDER_DECK:
        return entries
    blocks = blocks_of(main)
    singleton = commanders or total >= COMMANDER_DECK - MOST_COMMANDERS
    whole = COMMANDER_DECK - commanders if singleton else CONSTRUCTED_DECK
    above = 0
    for index, block in enumerate(blocks[:-1]):
        above += _size(block)
        limited = above == LIMITED_DECK and total != CONSTRUCTED_DECK and not commanders and _is_mixed(block)
        is_pool = len(blocks) == 2 and (limited or above >= whole) and _has_spells(blocks[1])
        if is_pool or (above >= whole and total - above <= LARGEST_SIDEBOARD):
            return _moved(entries, [entry for rest in blocks[index + 1 :] for entry in rest], SIDEBOARD)
    return entries


def _inferred_commanders(entries: Sequence[Entry], title: str) -> Sequence[Entry]:
    """In 100 unmarked cards: what can lead the deck and is in its title, at either end, or the only one that can."""
    main = [entry for entry in entries if entry.section == MAIN]
    if _size(entries, COMMANDER) or _size(main) != COMMANDER_DECK:
        return ()
    able = [entry for entry in main if entry.card and _has_body(entry.card) and _can_lead([entry], main)]
    wanted = _letters(title)
    choices = (
        [entry for entry in able if _letters(entry.name) in wanted],
        [entry for entry in able if entry is main[0]],
        [entry for entry in able if entry is main[-1]],
        able,
    )
    if single := next((choice for choice in choices if len(choice) == 1), None):
        return single
    return () if able else next((pair for pair in (main[:2], main[-2:]) if _can_lead(pair, main)), ())


def _has_body(card: Card) -> bool:
    """A creature, a Vehicle, or a Spacecraft with a power and toughness (CR 903.3)."""
    return "Creature" in card.type_line or "Vehicle" in card.type_line or bool(card.power)


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, fold(name)))
