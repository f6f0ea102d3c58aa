"""Read the lines of a decklist into entries, in the sections that its headings, marks and columns give them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from ... import limits
from ...cards.catalogue import lookup
from ...cards.catalogue.store import fold
from ...cards.model import Card
from ...errors import InputError, LimitError
from .. import values
from ..card_names import CardNames
from ..problems import Problems
from .deck_tables import Row, table_of

MAIN, COMMANDER, SIDEBOARD = "main", "commander", "sideboard"
# What is read and is no part of the deck or its sideboard.
MAYBE, EXTRA, NO_CARD, NO_COPIES = "maybeboard", "tokens and the like", "not a card", "no copies"
LEFT_OUT = (MAYBE, EXTRA, NO_CARD, NO_COPIES)
MOST_COMMANDERS = 2

_ABOUT, _COMPANION = "about", "companion"
_SECTIONS = {
    **dict.fromkeys(("deck", "main", "mainboard", "maindeck", "main deck", "decklist"), MAIN),
    **dict.fromkeys(("commander", "commanders", "command zone"), COMMANDER),
    **dict.fromkeys(("sideboard", "side", "side board", "sb"), SIDEBOARD),
    **dict.fromkeys(("maybeboard", "maybe", "considering"), MAYBE),
    **dict.fromkeys(("token", "tokens", "tokens & extras", "emblems", "stickers", "attractions"), EXTRA),
    **dict.fromkeys(("about", "metadata"), _ABOUT),
    "companion": _COMPANION,
}
_HEADING = re.compile(r"[/#\[ ]*([a-z][a-z &]*?)\]? ?[:-]? ?(\(\d+( cards?)?\)|\d+)?:?")
_GROUP = re.compile(r"(land|creature|artifact|enchantment|instant|planeswalker|battle|spell|other)s?|sorcer(y|ies)")
_SECTION_MARK = re.compile(r"(sb|sideboard|commanders?|companion|maybeboard) ?: ?(?=\S)", re.IGNORECASE)
_TITLE = re.compile(r"(?:// ?|# ?)?name ?[:=] ?(.+)", re.IGNORECASE)
_NOT_A_CARD = re.compile(r"LAYOUT \w+:|(?i:author|total( cards)?) ?:")
_SET_BEFORE_NAME = re.compile(r"^(\d+x?) \[[^]]*\]", re.IGNORECASE)
_AFTER_NAME = re.compile(r" [(\[<*#^]| //|\+?\||\+$")  # a set code, category, tag or remark, or Forge's foil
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


def read_entries(text: str, file: str, names: CardNames | None = None) -> tuple[list[Entry], str]:
    """An entry for every line that is no heading or remark, and the list's title if it gives one."""
    text = text.removeprefix("\ufeff")
    lines, problems = _Lines(file, names or CardNames()), Problems()
    if table := table_of(text, file):
        lines.title = table.title
        found = [problems.attempt(f"{file}:{row.line}", lines.of_row, row) for row in table.rows]
    else:
        found = [problems.attempt(where, lines.of_line, line, where) for line, where in lines.with_cards(text)]
    problems.check()
    entries = [entry for block in blocks_of(filter(None, found)) for entry in lines.with_extras_apart(block)]
    return list(_without_overrun(_with_title_apart(entries))), lines.title


def blocks_of(entries: Iterable[Entry]) -> list[list[Entry]]:
    return [list(block) for _, block in groupby(entries, key=lambda entry: (entry.block, entry.section))]


class _Lines:
    """Where the reading stands: the section and the block that the next card belongs to."""

    def __init__(self, file: str, names: CardNames) -> None:
        self.file, self.title, self.section, self.block = file, "", MAIN, 0
        self.names = names
        self.has_cards = False  # whether a card stands under the latest heading
        self.is_divided = False  # whether the section's cards stand under headings of their own
        self.in_extras = False
        self.extras: set[int] = set()  # the blocks under a heading such as `Tokens`

    def with_cards(self, text: str) -> Iterator[tuple[str, str]]:
        """The lines that may name a card, with their places. The others move the reading on."""
        for number, written in enumerate(text.splitlines(), 1):
            where = f"{self.file}:{number}"
            if number > limits.OBJECTS:
                raise LimitError(f"{where}: over the limit of {limits.OBJECTS:,} lines in a decklist.")
            line = " ".join(written[: 4 * limits.NAME].split())
            if self._is_card_line(line):
                yield line, where

    def _is_card_line(self, line: str) -> bool:
        heading = _HEADING.fullmatch(line.casefold()[:60])
        name = heading[1] if heading else ""
        is_comment = line.startswith(("//", "#"))
        is_type = bool(_GROUP.fullmatch(name))
        if self.names.own and fold(line) in self.names.own:
            return True
        if _SECTIONS.get(name) == EXTRA:
            self._start_group(may_end_section=not is_comment)
            self.in_extras = True
        elif name in _SECTIONS:
            self.section, self.has_cards, self.is_divided, self.in_extras = _SECTIONS[name], False, False, False
        elif is_type or (heading and not line[-1].isalpha() and not self.names.find(line)):
            self._start_group(may_end_section=is_type or (self.section == MAYBE and not is_comment))
        elif title := _TITLE.fullmatch(line):
            self.title = self.title or title[1]
            return False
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
        if self.section not in (SIDEBOARD, MAYBE) or (may_end_section and not self.is_divided):
            self.section = MAIN
        self.has_cards = self.in_extras = False

    def of_line(self, line: str, where: str) -> Entry:
        section = MAIN if self.section == _ABOUT else self.section
        if _NOT_A_CARD.match(line):
            return Entry(1, line[: limits.NAME], None, NO_CARD, where, self.block, counted=False)
        if mark := _SECTION_MARK.match(line):
            line, section = line[mark.end() :], _SECTIONS[mark[1].casefold()]
        category = match[1].casefold() if (match := _CATEGORY.search(line)) else ""
        if _COMMANDER_MARK.search(line):
            section = COMMANDER
        elif category.startswith(SIDEBOARD):
            section = SIDEBOARD
        elif "{nodeck}" in category or category == MAYBE:
            section = MAYBE
        line = _SET_BEFORE_NAME.sub(r"\1", line).replace("///", "//")
        copies, card, name = self.names.find_counted(line)
        return self._entry(copies, name, card, section, where, counted=line[:1].isdecimal() or bool(mark))

    def of_row(self, row: Row) -> Entry:
        where, name = f"{self.file}:{row.line}", " ".join(row.name[: 4 * limits.NAME].split()).replace("///", "//")
        if row.section is None or not name or name.casefold().strip(":") == "total":
            return Entry(1, name[: limits.NAME], None, NO_CARD, where, self.block)
        section = _SECTIONS.get(row.section.casefold().partition(",")[0].strip(), MAIN)
        self.block += self.in_extras != (section == EXTRA)
        self.in_extras = section == EXTRA
        copies = values.integer(re.sub(r"[.,]00?$|(?i:x)$", "", row.copies) or 1)
        if copies < 0:
            raise InputError(f"a card cannot have {copies} copies.")
        return self._entry(copies, name, self.names.find(name), MAIN if section in (EXTRA, _ABOUT) else section, where)

    def _entry(
        self, copies: int, name: str, card: Card | None, section: str, where: str, counted: bool = True
    ) -> Entry:
        if copies > limits.OBJECTS:
            raise LimitError(f"over the limit of {limits.OBJECTS:,} copies of a card.")
        if card is None:
            ends = reversed([match.start() for match in _AFTER_NAME.finditer(name)])
            card = next(filter(None, (self.names.exactly(name[:end]) for end in ends)), None)
        if self.in_extras:
            self.extras.add(self.block)
        name = re.split(r" [(\[<*#^]|\|", name, maxsplit=1)[0]
        card = card or (lookup.completed(name) if counted and not self.in_extras else None)
        section = section if copies else NO_COPIES
        return Entry(copies, card.name if card else name, card, section, where, self.block, counted)

    def with_extras_apart(self, block: list[Entry]) -> list[Entry]:
        """`Tokens` also heads the cards that make them, and those are part of the deck."""
        if block[0].block not in self.extras:
            return block
        cards = [entry for entry in block if not (entry.card and _is_accessory(entry.card))]
        is_deck = any(entry.card and not self.names.exactly(f"{entry.name} token") for entry in cards)
        kept = set(cards if is_deck else ())
        return [entry if entry in kept else entry._replace(section=EXTRA) for entry in block]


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


def _with_title_apart(entries: Sequence[Entry]) -> list[Entry]:
    """Lines without a count that stand above a list with counts are its title, unless they are cards of their own."""
    start = next((index for index, entry in enumerate(entries) if entry.counted), 0)
    below = {entry.card for entry in entries[start:]}
    above = [
        entry
        if entry.section == COMMANDER or (entry.card and entry.card not in below)
        else entry._replace(section=NO_CARD)
        for entry in entries[:start]
    ]
    return [*above, *entries[start:]]
