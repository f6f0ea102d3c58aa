"""Read a decklist as Arena, MTGO, Moxfield, Archidekt and older tools export it."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from .. import limits
from ..cards.model import Card
from ..cards.store import fold
from ..errors import InputError, LimitError
from .card_names import CardNames
from .files import label_of, read_text
from .problems import Problems

MAIN, COMMANDER, SIDEBOARD, LEFT_OUT = "main", "commander", "sideboard", "left out"
COMMANDER_DECK, CONSTRUCTED_DECK, LIMITED_DECK, LARGEST_SIDEBOARD, MOST_COMMANDERS = 100, 60, 40, 15, 2

_ABOUT, _COMPANION, _EXTRAS = "about", "companion", "extras"
_SECTIONS = {
    **dict.fromkeys(("deck", "main", "mainboard", "maindeck", "main deck", "decklist"), MAIN),
    **dict.fromkeys(("commander", "commanders", "command zone"), COMMANDER),
    **dict.fromkeys(("sideboard", "side", "side board", "sb"), SIDEBOARD),
    **dict.fromkeys(("maybeboard", "maybe", "considering"), LEFT_OUT),
    **dict.fromkeys(("token", "tokens", "tokens & extras", "emblems", "stickers", "attractions"), _EXTRAS),
    **dict.fromkeys(("about", "metadata"), _ABOUT),
    "companion": _COMPANION,
}
_HEADING = re.compile(r"[/#\[ ]*([a-z][a-z &]*?)\]? ?[:-]? ?(\(\d+( cards?)?\)|\d+)?:?")
_GROUP = re.compile(r"(land|creature|artifact|enchantment|instant|planeswalker|battle|spell|other)s?|sorcer(y|ies)")
_SIDEBOARD_MARK = re.compile(r"SB: ?", re.IGNORECASE)
_SET_BEFORE_NAME = re.compile(r"^(\d+x?) \[[^]]*\]", re.IGNORECASE)
_AFTER_NAME = re.compile(r" [(\[<*#^]| //|\|")  # a set code, category, tag or remark
_COMMANDER_MARK = re.compile(r"\*CMDR\*|# ?!Commander\b|[\[,]Commander[{,\]]", re.IGNORECASE)
_CATEGORY = re.compile(r" \[([^],]*)")


class Entry(NamedTuple):
    """One line of a list. `card` is None for a name that the catalogue lacks."""

    copies: int
    name: str
    card: Card | None
    section: str
    where: str
    block: int = 0  # how many blank lines and headings stand above it
    counted: bool = True  # whether the line starts with a count


class Decklist(NamedTuple):
    """A deck. Its commanders are `inferred` when the list marks none, and they follow from its colours."""

    name: str
    entries: tuple[Entry, ...]
    inferred: bool = False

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
    def unknown(self) -> list[Entry]:
        """The lines whose names the catalogue lacks."""
        return [entry for entry in self.entries if entry.card is None]


def read_decklist(path: str | os.PathLike[str]) -> Decklist:
    return parse_decklist(read_text(path), label_of(path))


def parse_decklist(text: str, file: str = "<text>") -> Decklist:
    """Unknown names stay in the result. A text without any known card is refused."""
    title = re.split(r"[\\/]", file)[-1].partition(".")[0]
    lines = _Lines(file)
    entries = lines.read(text)
    if not any(entry.card for entry in entries):
        raise InputError(f"{file}: there is no known card here. A decklist has lines such as `4 Llanowar Elves`.")
    entries = _with_sideboard(_with_commander_block(_without_title(entries)))
    inferred = _inferred_commanders(entries, f"{title} {lines.title}")
    return Decklist(lines.title or title, tuple(_moved(entries, inferred, COMMANDER)), bool(inferred))


class _Lines:
    """Reads lines into entries, in the sections that headings and marks give them."""

    def __init__(self, file: str) -> None:
        self.file, self.title, self.section, self.block = file, "", MAIN, 0
        self.names = CardNames()
        self.has_cards = False  # whether a card stands under the latest heading
        self.is_divided = False  # whether the section's cards stand under headings of their own
        self.in_extras = False
        self.extras: set[int] = set()  # the blocks under a heading such as `Tokens`

    def read(self, text: str) -> list[Entry]:
        entries: list[Entry] = []
        problems = Problems()
        for number, written in enumerate(text.removeprefix("\ufeff").splitlines(), 1):
            where = f"{self.file}:{number}"
            if number > limits.OBJECTS:
                raise LimitError(f"{where}: over the limit of {limits.OBJECTS:,} lines in a decklist.")
            line = " ".join(written[: 4 * limits.NAME].split())
            if self._is_card_line(line) and (entry := problems.attempt(where, self._entry, line, where)):
                entries.append(entry)
        problems.check()
        kept = [entry for block in _blocks(entries) for entry in self._without_extras(block)]
        return list(_without_overrun([entry for entry in kept if entry.section != LEFT_OUT]))

    def _is_card_line(self, line: str) -> bool:
        heading = _HEADING.fullmatch(line.casefold()[:60])
        name = heading[1] if heading else ""
        is_comment = line.startswith(("//", "#"))
        is_type = bool(_GROUP.fullmatch(name))
        if _SECTIONS.get(name) == _EXTRAS:
            self._start_group(may_end_section=not is_comment)
            self.in_extras = True
        elif name in _SECTIONS:
            self.section, self.has_cards, self.is_divided, self.in_extras = _SECTIONS[name], False, False, False
        elif is_type or (heading and not line[-1].isalpha() and not self.names.find(line)):
            self._start_group(may_end_section=is_type or (self.section == LEFT_OUT and not is_comment))
        elif is_comment:
            return False
        elif self.section == _ABOUT and not line[:1].isdecimal():
            self.title = line[5:].strip() if line.casefold().startswith("name") else self.title
        elif any(map(str.isalnum, line)):
            self.has_cards = True
            return True
        elif self.has_cards:
            self.in_extras = False
        self.block += 1
        return False

    def _start_group(self, may_end_section: bool) -> None:
        """A heading such as `Lands` divides a sideboard or maybeboard that it opens, and ends one that it follows."""
        self.is_divided |= not self.has_cards
        if self.section not in (SIDEBOARD, LEFT_OUT) or (may_end_section and not self.is_divided):
            self.section = MAIN
        self.has_cards = self.in_extras = False

    def _entry(self, line: str, where: str) -> Entry | None:
        section = MAIN if self.section == _ABOUT else self.section
        if mark := _SIDEBOARD_MARK.match(line):
            line, section = line[mark.end() :], SIDEBOARD
        category = _CATEGORY.search(line)
        if _COMMANDER_MARK.search(line):
            section = COMMANDER
        elif category and category[1].casefold().startswith(SIDEBOARD):
            section = SIDEBOARD
        elif category and ("{nodeck}" in category[1].casefold() or category[1].casefold() == "maybeboard"):
            section = LEFT_OUT
        line = _SET_BEFORE_NAME.sub(r"\1", line).replace("///", "//")
        copies, card, name = self.names.find_counted(line)
        if card is None:
            ends = reversed([match.start() for match in _AFTER_NAME.finditer(name)])
            card = next(filter(None, (self.names.exactly(name[:end]) for end in ends)), None)
        if copies > limits.OBJECTS:
            raise LimitError(f"over the limit of {limits.OBJECTS:,} copies of a card.")
        if self.in_extras:
            self.extras.add(self.block)
        if card and card.faces:
            card = self.names.find(card.faces[0]) or card
        name = card.name if card else re.split(r" [(\[<*#^]|\|", name, maxsplit=1)[0]
        return Entry(copies, name, card, section, where, self.block, line[:1].isdecimal()) if copies else None

    def _without_extras(self, block: list[Entry]) -> list[Entry]:
        """`Tokens` also heads the cards that make them, and those are part of the deck."""
        if block[0].block not in self.extras:
            return block
        cards = [entry for entry in block if not (entry.card and _is_accessory(entry.card))]
        is_deck = any(entry.card and not self.names.exactly(f"{entry.name} token") for entry in cards)
        return cards if is_deck else []


def _is_accessory(card: Card) -> bool:
    return card.is_token or "Attraction" in card.type_line or "Stickers" in card.type_line


def _without_overrun(entries: Sequence[Entry]) -> Iterator[Entry]:
    """A `Commander` or `Companion` heading needs no `Deck` after it: what cannot belong to it is the deck."""
    for section, run in groupby(entries, key=lambda entry: entry.section):
        first, *others = run
        if section == _COMPANION:
            listed_again = any(entry.section == SIDEBOARD and entry.name == first.name for entry in entries)
            yield from () if listed_again else (first._replace(section=SIDEBOARD),)
            yield from (entry._replace(section=MAIN) for entry in others)
        elif section == COMMANDER and len(others) >= MOST_COMMANDERS:
            kept = others[:1] if others[0].block == first.block != others[1].block else []
            yield from (first, *kept, *(entry._replace(section=MAIN) for entry in others[len(kept) :]))
        else:
            yield from (first, *others)


def _without_title(entries: Sequence[Entry]) -> list[Entry]:
    """Drop the lines without a count that stand above a list with counts, unless they are cards of their own."""
    start = next((index for index, entry in enumerate(entries) if entry.counted), 0)
    below = {entry.card for entry in entries[start:]}
    kept = [
        entry for entry in entries[:start] if entry.section == COMMANDER or (entry.card and entry.card not in below)
    ]
    return [*kept, *entries[start:]]


def _size(entries: Iterable[Entry], *sections: str) -> int:
    return sum(entry.copies for entry in entries if not sections or entry.section in sections)


def _lands(entries: Iterable[Entry]) -> int:
    return _size(entry for entry in entries if entry.card and "Land" in entry.card.type_line)


def _has_spells(entries: Iterable[Entry]) -> bool:
    return any(entry.card and "Land" not in entry.card.type_line for entry in entries)


def _is_mixed(entries: Sequence[Entry]) -> bool:
    """Whether lands and spells are each a quarter or more, as in a whole deck and not in one part of it."""
    return _size(entries) <= 4 * _lands(entries) <= 3 * _size(entries)


def _moved(entries: Sequence[Entry], chosen: Sequence[Entry], section: str) -> list[Entry]:
    places = {entry.where for entry in chosen}
    return [entry._replace(section=section) if entry.where in places else entry for entry in entries]


def _blocks(entries: Iterable[Entry]) -> list[list[Entry]]:
    return [list(block) for _, block in groupby(entries, key=lambda entry: (entry.block, entry.section))]


def _can_lead(leaders: Sequence[Entry], entries: Sequence[Entry]) -> bool:
    """Whether these are legendary, and every card of the deck is within their colour identity (CR 903.5c)."""
    cards = [entry.card for entry in leaders if entry.card and "Legendary" in entry.card.type_line]
    colors = {color for card in cards for color in card.color_identity}
    deck = (entry.card for entry in entries if entry.card and entry.section == MAIN)
    return len(cards) == _size(leaders) and all(colors.issuperset(card.color_identity) for card in deck)


def _with_commander_block(entries: list[Entry]) -> list[Entry]:
    """MTGO sets commanders apart, at either end or as the sideboard, from the rest of the 100 cards."""
    blocks = _blocks(entries)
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
    blocks = _blocks(main)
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
    able = [entry for entry in main if entry.card and "Creature" in entry.card.type_line and _can_lead([entry], main)]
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


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, fold(name)))
