"""Read a set of cards: a name, `@file`, or a query such as `type:land` or `role:replacement`."""

import logging
import re
from typing import NamedTuple

from ..board.card_names import CardNames
from ..board.files import label_of, read_text
from ..board.formats.deck_lines import LEFT_OUT, read_entries
from ..board.formats.decklist import lines_in_words
from ..board.problems import Problems, advice, shown
from ..board.references import find_player
from ..board.state import GameState
from ..cards.catalogue import lookup
from ..cards.catalogue.store import fold
from ..cards.model import Card
from ..cards.roles import ROLES, roles
from ..cards.type_line import CARD_TYPES, SUBTYPE_CLASSES, SUPERTYPES, read_type_line
from ..errors import InputError

_TERM = re.compile(r"(-?)(type|role):(.*)", re.IGNORECASE)
_BETWEEN_TERMS = re.compile(r"\s+(?=-?(?:type|role):)", re.IGNORECASE)


class CardSet(NamedTuple):
    """Some cards for one player, in a stable order. `player` is None when the set names none."""

    player: int | None
    cards: list[Card]
    roles: frozenset[str] = frozenset()  # those that the cards were picked for


def read_set(written: str, state: GameState) -> CardSet:
    """`SET` or `PLAYER:SET`, where `;` joins several sets. Queries also find the board's own cards."""
    names, players = CardNames(state.own_cards), [player.name for player in state.players]
    before, colon, after = written.strip().partition(":")
    player = find_player(before.strip(), players) if colon else None
    text = after.strip() if player is not None else written.strip()
    if player is None and colon and not _TERM.match(text) and (_TERM.match(after) or after.startswith("@")):
        raise InputError(f"no player named {shown(before)}. {advice(before, players)}")
    parts = [text] if names.exactly(text) else [part.strip() for part in text.split(";") if part.strip()]
    cards = list(dict.fromkeys(card for part in parts for card in _cards(part, names)))
    if not cards:
        raise InputError(f"the set {shown(written)} holds no card.")
    terms = (_TERM.fullmatch(term) for part in parts for term in _BETWEEN_TERMS.split(part))
    asked = (_role(term[3]) for term in terms if term and not term[1] and term[2].lower() == "role")
    return CardSet(player, cards, frozenset(asked))


def _cards(text: str, names: CardNames) -> list[Card]:
    if card := names.exactly(text):
        return [card]
    if text.startswith("@"):
        return _listed(text[1:], names)
    if not _TERM.match(text):
        if re.fullmatch(r"[a-z]+:\S.*", text):
            raise InputError(f"{shown(text)} is no set. Write a card's name, @FILE, type:WORD or role:NAME.")
        return [names.card(text)]
    terms = [_term(term, names) for term in _BETWEEN_TERMS.split(text)]
    first = next((term for term in terms if term.wanted), None)
    if first is None:
        found = lookup.all_cards()
    else:
        found = lookup.with_role(first.word) if first.is_role else lookup.with_type(first.word)
    real = (card for card in found if not card.is_extra and not card.is_token and fold(card.name) not in names.own)
    return [card for card in (*real, *names.own.values()) if all(term.admits(card) for term in terms)]


class _Term(NamedTuple):
    wanted: bool
    is_role: bool
    word: str

    def admits(self, card: Card) -> bool:
        groups = [roles(card)] if self.is_role else read_type_line(card.type_line)
        return any(self.word in words for words in groups) == self.wanted


def _term(term: str, names: CardNames) -> _Term:
    match = _TERM.fullmatch(term)
    if match is None:
        raise InputError(f"{shown(term)} is no query. Write type:WORD or role:NAME.")
    word = match[3].strip()
    if match[2].lower() == "role":
        return _Term(not match[1], True, _role(word))
    known = {fold(name): name for name in (*CARD_TYPES, *SUPERTYPES, *SUBTYPE_CLASSES, *names.own_subtypes())}
    if (name := known.get(fold(word))) is None:
        raise InputError(f"{shown(word)} is no type, supertype or subtype. {advice(word, known.values())}")
    return _Term(not match[1], False, name)


def _role(word: str) -> str:
    role = word.strip().lower().replace("_", "-")
    if role not in ROLES:
        raise InputError(f"no role named {shown(word)}. {advice(role, ROLES)}")
    return role


def _listed(path: str, names: CardNames) -> list[Card]:
    """A name a line, or any decklist. A back face stays that face."""
    entries, _ = read_entries(read_text(path), label_of(path), names)
    problems = Problems()
    listed = (entry for entry in entries if entry.section not in LEFT_OUT and not problems.full)
    found = [entry.card or problems.attempt(entry.where, names.card, entry.name) for entry in listed]
    problems.check()
    for sentence in lines_in_words(entry for entry in entries if entry.section in LEFT_OUT):
        logging.getLogger("manalogic").warning(sentence)
    return [card for card in found if card]
