"""Read a set of cards: a name, `@file`, `all`, or a query such as `type:land` or `role:replacement`."""

import json
import logging
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..board import keys, shorthand, values
from ..board.card_names import CardNames
from ..board.files import label_of, read_text
from ..board.formats.deck_lines import LEFT_OUT, read_entries
from ..board.formats.decklist import lines_in_words
from ..board.objects import ZONES, is_permanent
from ..board.problems import Problems, advice, shown
from ..board.references import find_player
from ..cards.catalogue import lookup
from ..cards.catalogue.store import fold
from ..cards.model import FORMATS, Card
from ..cards.roles import ROLES, roles
from ..cards.type_line import CARD_TYPES, SUBTYPE_CLASSES, SUPERTYPES, read_type_line
from ..errors import InputError
from .added_cards import Piece, Study
from .bearing_cards import bearing_cards

ALL = "all"
_TERM = re.compile(r"(-?)(type|role|legal):(.*)|all", re.IGNORECASE)
_BETWEEN_TERMS = re.compile(r"\s+(?=-?(?:type|role|legal):)", re.IGNORECASE)
_ZONE_WORDS = {"effect", *ZONES}
_DETAILS = {*keys.PERMANENT, *keys.EFFECT, *_ZONE_WORDS}


class Member(NamedTuple):
    """A card of a set, with the keys that were written after it, as JSON, and its zone if they name one."""

    card: Card
    keys: str = ""
    zone: str | None = None


class CardSet(NamedTuple):
    """Some cards for one player, in a stable order. `player` is None when the set names none."""

    player: int | None
    cards: list[Card]
    roles: frozenset[str] = frozenset()  # those that the cards were picked for
    members: Sequence[Member] = ()  # the same cards, each with its keys


class SentSet(NamedTuple):
    """A CardSet as plain data."""

    player: int | None
    roles: frozenset[str]
    members: tuple[tuple[str, str, str | None], ...]

    def read(self, study: Study) -> CardSet:
        members = [Member(study.names.card(name), keys, zone) for name, keys, zone in self.members]
        return CardSet(self.player, [member.card for member in members], self.roles, members)


def sent(study: Study, among: CardSet) -> SentSet:
    members = tuple((study.names.name(card), keys, zone) for card, keys, zone in among.members)
    return SentSet(among.player, among.roles, members)


def read_sets(written: Sequence[str], study: Study, option: str) -> list[CardSet]:
    """The sets that were given to one option."""
    try:
        return [read_set(each, study) for each in written]
    except InputError as error:
        raise InputError(*(f"{option}: {line}" for line in error.args)) from None


def read_set(written: str, study: Study) -> CardSet:
    """`SET` or `PLAYER:SET`, where `;` joins several sets. Queries also find the board's own cards."""
    names, players = study.names, [player.name for player in study.state.players]
    before, colon, after = written.strip().partition(":")
    player = find_player(before.strip(), players) if colon else None
    text = after.strip() if player is not None else written.strip()
    if player is None and colon and not _is_query(text.split(";")[0]) and (_is_query(after) or after.startswith("@")):
        raise InputError(f"no player named {shown(before)}. {advice(before, players)}")
    parts = list(_parts(text, names))
    found = (_with_details(each, details, study) for part, details in parts for each in _members(part, study))
    if not (members := list(dict.fromkeys(found))):
        raise InputError(f"the set {shown(written)} holds no card.")
    terms = (_TERM.fullmatch(term) for part, _ in parts for term in _BETWEEN_TERMS.split(part))
    asked = (_role(term[3]) for term in terms if term and not term[1] and (term[2] or "").lower() == "role")
    return CardSet(player, [member.card for member in members], frozenset(asked), members)


def _is_query(text: str) -> bool:
    return bool(_TERM.fullmatch(_BETWEEN_TERMS.split(text.strip())[0]))


def _parts(text: str, names: CardNames) -> Iterator[tuple[str, list[str]]]:
    """Each set of a union, with the keys that follow it, as in `Vesuva; copy_of=Forest; Island`."""
    found: list[tuple[str, list[str]]] = []
    for part in [text] if names.exactly(text) else filter(None, map(str.strip, text.split(";"))):
        # A few cards are named like a zone, such as Exile. The capital letter tells the card.
        is_key = values.word(part) in _DETAILS and (part.islower() or not names.exactly(part))
        if found and (is_key or ("=" in part and not part.startswith("@") and not names.exactly(part))):
            found[-1][1].append(part)
        else:
            found.append((part, []))
    return iter(found)


def _with_details(member: Member, details: Sequence[str], study: Study) -> Member:
    if not details:
        return member
    zone, entry = shorthand.card_entry(";".join(["Forest", *details]))
    given = {key: value for key, value in entry.items() if key != "card"} if isinstance(entry, dict) else {}
    if unfit := given.keys() & {"count", "id", "source", "affects"}:
        raise InputError(f"a card of a set cannot have the key {min(unfit)}. Put that card on the board.")
    if zone not in ZONES:
        raise InputError("a card of a set cannot be a commander. Give it with --set you.commanders=NAME.")
    names_zone = zone != "battlefield" or any(values.word(detail) == zone for detail in details)
    text = json.dumps({**json.loads(member.keys or "{}"), **given}, sort_keys=True) if given else member.keys
    member = Member(member.card, text, ZONES[zone] if names_zone else member.zone)
    if member.zone or (is_permanent(member.card) and not member.card.effects):
        study.object(Piece(member.card.name, 0, member.zone or "battlefield", keys=member.keys))
    return member


def _members(text: str, study: Study) -> list[Member]:
    names = study.names
    if card := names.exactly(text):
        return [Member(card)]
    if text.startswith("@"):
        return _listed(text[1:], study)
    if not _is_query(text):
        if re.fullmatch(r"[a-z]+:\S.*", text):
            raise InputError(
                f"{shown(text)} is no set. Write a card's name, @FILE, all, type:WORD, role:NAME or legal:FORMAT."
            )
        return [Member(names.card(text))]
    written = _BETWEEN_TERMS.split(text)
    terms = [_term(term, names) for term in written if term.lower() != ALL]
    first = next((term for term in terms if term.wanted and term.sort != "legal"), None)
    if len(terms) < len(written):
        found = bearing_cards(study)
    elif first is None:
        found = lookup.all_cards()
    else:
        found = lookup.with_role(first.word) if first.sort == "role" else lookup.with_type(first.word)
    real = (card for card in found if not card.is_extra and not card.is_token and fold(card.name) not in names.own)
    return [Member(card) for card in (*real, *names.own.values()) if all(term.admits(card) for term in terms)]


class _Term(NamedTuple):
    wanted: bool
    sort: str  # type, role or legal
    word: str

    def admits(self, card: Card) -> bool:
        if self.sort == "legal":
            return (self.word in card.formats) == self.wanted
        groups = [roles(card)] if self.sort == "role" else read_type_line(card.type_line)
        return any(self.word in words for words in groups) == self.wanted


def _term(term: str, names: CardNames) -> _Term:
    match = _TERM.fullmatch(term)
    if match is None:
        raise InputError(f"{shown(term)} is no query. Write type:WORD, role:NAME or legal:FORMAT.")
    wanted, sort, word = not match[1], match[2].lower(), match[3].strip()
    if sort == "role":
        return _Term(wanted, sort, _role(word))
    if sort == "legal":
        name = "commander" if word.lower() == "edh" else re.sub(r"[ _-]", "", word.lower())
        if name not in FORMATS:
            raise InputError(f"no format named {shown(word)}. {advice(name, FORMATS)}")
        return _Term(wanted, sort, FORMATS[name])
    known = {fold(name): name for name in (*CARD_TYPES, *SUPERTYPES, *SUBTYPE_CLASSES, *names.own_subtypes())}
    if fold(word) not in known:
        raise InputError(f"{shown(word)} is no type, supertype or subtype. {advice(word, known.values())}")
    return _Term(wanted, sort, known[fold(word)])


def _role(word: str) -> str:
    role = word.strip().lower().replace("_", "-")
    if role not in ROLES:
        raise InputError(f"no role named {shown(word)}. {advice(role, ROLES)}")
    return role


def _listed(path: str, study: Study) -> list[Member]:
    """A name a line, with its keys if it has any, or any decklist. A back face stays that face."""
    names, label, lines = study.names, label_of(path), read_text(path).splitlines()
    details: dict[str, list[str]] = {}
    for index, line in enumerate(lines):
        parts = list(_parts(line.strip(), names)) if ";" in line and not line.lstrip().startswith("<") else []
        if len(parts) == 1 and parts[0][1]:
            lines[index], details[f"{label}:{index + 1}"] = parts[0]
    entries, _ = read_entries("\n".join(lines), label, names)
    problems, found = Problems(), []
    for entry in entries:
        if entry.section not in LEFT_OUT and not problems.full:
            card = entry.card or problems.attempt(entry.where, names.card, entry.name)
            if card:
                found.append(
                    problems.attempt(entry.where, _with_details, Member(card), details.get(entry.where), study)
                )
    problems.check()
    for sentence in lines_in_words(entry for entry in entries if entry.section in LEFT_OUT):
        logging.getLogger("manalogic").warning(sentence)
    return [member for member in found if member]
