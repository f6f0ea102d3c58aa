"""Find cards by name, in the user's catalogue if there is one and else in the shipped one."""

import mmap
import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache

from ...terms import arguments, fitting
from ..model import Card
from ..type_line import read_type_line
from .home import readers, user_catalogue
from .store import SHARDS, SHIPPED, fold, from_line, read_stamp, role_mark, shard_of

_cards: dict[str, Card] = {}
_PUNCTUATION = str.maketrans("-,:/!?()", " " * 8, "'\".")


@cache
def folder() -> str:
    """The folder of the catalogue in use. A user's catalogue that another release made is compiled again first."""
    own = user_catalogue()
    if own is None:
        return SHIPPED
    with suppress(OSError, ValueError):
        stamp, shipped = read_stamp(own), read_stamp(SHIPPED)
        if (stamp.format, stamp.compiler, stamp.base) == (shipped.format, shipped.compiler, shipped.content):
            return own
    from .importing import recompile

    return recompile(own)


def reopen() -> None:
    """Forget what was read, after the catalogue has been replaced."""
    _cards.clear()
    for cached in (folder, version, _shard, _names, _unpunctuated_names, _by_first_part, _markers):
        cached.cache_clear()


readers.append(reopen)


@cache
def version() -> str:
    """The date of the card data, and a hash of what it compiled to."""
    stamp = read_stamp(folder())
    return f"{stamp.date}+{stamp.content}"


def lookup(name: str) -> Card | None:
    """The card, face or token of that name. `A // B` and `A/B` give the face A; `Name token` gives the token."""
    folded = fold(name)
    if card := _find(folded):
        return card
    if folded.endswith(" token") and (card := _find(folded.removesuffix(" token"))) and card.is_token:
        return card
    front, *others = (part.strip() for part in folded.replace("//", "/").split("/"))
    if others:
        for card in (_find(front), _find(f"{front} ({others[0]})")):
            if card and set(others) <= set(map(fold, card.faces)):
                return card
    return None


def faces_of(card: Card) -> list[Card]:
    """Every face of a card that has several, front first."""
    spellings = ([name, *(f"{name} ({other})" for other in card.faces if other != name)] for name in card.faces)
    found = (
        next((face for face in map(lookup, names) if face and face.faces == card.faces), None) for names in spellings
    )
    return [face for face in found if face]


def suggest(name: str) -> list[str]:
    """Up to three names that a misspelt one may have meant, the likeliest first."""
    from rapidfuzz import fuzz, process

    folded, names = fold(name)[:200], _names()
    close = process.extract(folded, list(names), scorer=fuzz.ratio, score_cutoff=72, limit=3)
    found = [names[match][0] for match, score, _ in close if score >= close[0][1] - 6]
    begun = search(name, 3) if len(folded) > 3 else []
    return list(dict.fromkeys(found + begun if close and close[0][1] >= 88 else begun + found))[:3]


def search(text: str, limit: int = 10) -> list[str]:
    """Names that hold every word of `text`, whatever their punctuation, for type-ahead."""
    return ranked(text, _unpunctuated_names())[:limit]


def ranked(text: str, names: Iterable[tuple[str, int, str]]) -> list[str]:
    """Of (`unpunctuated` name, rank, name): that very name, those that start with `text`, the rest, each by rank."""
    wanted = unpunctuated(text[:200])
    words = sorted(set(wanted.split()), key=len, reverse=True)
    found = [
        (key != wanted, not key.startswith(wanted), wanted not in key, rank, name)
        for key, rank, name in names
        if words and words[0] in key
        if wanted in key or all(f" {word}" in f" {key}" for word in words)
    ]
    return [name for *_, name in sorted(found)]


def unpunctuated(name: str) -> str:
    return " ".join(fold(name).translate(_PUNCTUATION).split())


def completed(name: str) -> Card | None:
    """The one card whose name goes on after this and a comma, as `Oran-Rief` does."""
    names = _by_first_part().get(fold(name), ())
    return lookup(names[0]) if len(names) == 1 else None


def all_cards() -> list[Card]:
    """Every face and token, in order of name."""
    return [_card(line) for line in _lines()]


def with_role(role: str) -> list[Card]:
    """The cards that have one of `roles.ROLES`, in order of name."""
    return [_card(line) for line in _lines_with(role_mark(role)) if role_mark(role) in line.rpartition("\t")[2]]


def with_type(word: str) -> list[Card]:
    """The cards with a supertype, card type or subtype, given in any case, in order of name."""
    from ..type_line import read_type_line

    wanted = [name for part in read_type_line(word) for name in part]
    return [
        _card(line)
        for line in (_lines_with(wanted[0]) if wanted else ())
        if set(wanted) <= {name for part in read_type_line(line.split("\t", 5)[4]) for name in part}
    ]


def betrayed_by(counter: str) -> list[str]:
    """The card type and the aspect of each effect that lasts while a permanent has such a counter."""
    if counter in ("loyalty", "level") or not counter.isalpha():
        return []
    return sorted({f"{kind},{aspect}" for each, kind, aspect in _markers() if each == counter})


@cache
def _markers() -> set[tuple[str, ...]]:
    effects = (effect for line in _lines_with("lasts_while") for _, effect in _card(line).effects)
    return {arguments(fact)[1:] for effect in effects for fact in fitting(effect, "lasts_while")}


def is_subtype(name: str, kind: str) -> bool:
    """Whether some card of the catalogue has this subtype, of a kind such as creature or land."""
    lines = (read_type_line(_card(line).type_line) for line in _lines_with(f" {name}"))
    return any(name in line.subtypes and line.subtype_class(name) == kind for line in lines)


def _lines_with(text: str) -> Iterator[str]:
    wanted = text.encode(errors="replace")
    for content in map(_shard, SHARDS):
        end = 0
        while (found := content.find(wanted, end)) >= 0:
            start, end = content.rfind(b"\n", 0, found) + 1, content.find(b"\n", found) + 1
            yield content[start : end - 1].decode()


def _card(line: str) -> Card:
    folded = line[: line.index("\t")]
    return _cards.get(folded) or _cards.setdefault(folded, from_line(line))


def _lines() -> Iterator[str]:
    for shard in SHARDS:
        yield from _shard(shard)[:].decode().split("\n")[:-1]


@cache
def _names() -> dict[str, tuple[str, int]]:
    rows = ((line + "\t" * 4).split("\t", 12) for line in _lines())
    return {row[0]: (row[1], int(row[11] or 10**6)) for row in rows}


@cache
def _unpunctuated_names() -> list[tuple[str, int, str]]:
    return [(unpunctuated(key), rank, name) for key, (name, rank) in _names().items()]


@cache
def _by_first_part() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for key in (key for key in _names() if ", " in key):
        found.setdefault(key.partition(", ")[0], []).append(key)
    return found


@cache
def _shard(shard: str) -> mmap.mmap | bytes:
    with open(f"{folder()}/{shard}.tsv", "rb") as file:  # noqa: PTH123
        return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) if file.seek(0, os.SEEK_END) else b""


def _find(folded: str) -> Card | None:
    if folded in _cards:
        return _cards[folded]
    text, wanted = _shard(shard_of(folded)), folded.encode(errors="replace")
    low, high = 0, len(text)
    while low < high:
        start = text.rfind(b"\n", 0, (low + high) // 2) + 1
        end = text.find(b"\n", start)
        key = text[start : text.find(b"\t", start)]
        if key == wanted:
            return _card(text[start:end].decode())
        low, high = (end + 1, high) if key < wanted else (low, start)
    return None
