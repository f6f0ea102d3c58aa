"""The stored form of a catalogue: a stamp, and shards of sorted lines with one card face to a line."""

import os
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from ..model import Card

FORMAT = "1"
SHIPPED = os.path.join(os.path.dirname(__file__), "data")  # noqa: PTH118, PTH120 (pathlib is slow to import)
SHARDS = "_abcdefghijklmnopqrstuvwxyz"
_FIELDS = 20
_PLAIN = str.maketrans({"’": "'", "‘": "'", "“": '"', "”": '"', "–": "-", "—": "-", "æ": "ae", "®": "", "꞉": ":"})


class Stamp(NamedTuple):
    """What a catalogue was made by, and from."""

    format: str
    compiler: str
    date: str
    content: str
    base: str  # of a user's catalogue: the content of the shipped one that fills its gaps


def fold(name: str) -> str:
    """A name without its case, accents, curly quotes and extra spaces."""
    name = name.casefold()
    if not name.isascii():
        letters = unicodedata.normalize("NFKD", name.translate(_PLAIN))
        name = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(name.split())


def shard_of(folded: str) -> str:
    """The shard that holds a folded name."""
    return folded[0] if "a" <= folded[:1] <= "z" else "_"


def read_stamp(folder: str) -> Stamp:
    """The stamp of the catalogue in a folder."""
    with open(f"{folder}/stamp.tsv", encoding="utf-8") as lines:  # noqa: PTH123
        values = dict(line.rstrip("\n").partition("\t")[::2] for line in lines)
    return Stamp(*(values.get(field, "") for field in Stamp._fields))


def role_mark(role: str) -> str:
    """How a line says that its card has a role, so that a search of the text finds it."""
    return f"<{role}>"


def read_cards(folder: str) -> list[Card]:
    """Every card of the catalogue in a folder."""
    cards: list[Card] = []
    for shard in SHARDS:
        with open(f"{folder}/{shard}.tsv", encoding="utf-8", newline="\n") as lines:  # noqa: PTH123
            cards += (from_line(line[:-1]) for line in lines)
    return cards


def to_line(card: Card, roles: Iterable[str] = ()) -> str:
    """A card as a line that starts with its folded key. Facts are parted by `|`, which none of them holds."""
    fields = (
        fold(card.key),
        card.key,
        "" if card.name == card.key else card.name,
        card.mana_cost,
        card.type_line,
        card.colors,
        card.color_identity,
        str(card.mana_value),
        card.power,
        card.toughness,
        card.loyalty,
        str(card.rank or ""),
        "|".join(card.facts),
        "||".join("|".join((str(number), *facts)) for number, facts in card.effects),
        ("" if card.layout == "normal" else card.layout)
        + "-" * card.is_blank
        + "?" * card.is_extra
        + "*" * card.is_token,
        " // ".join(card.faces),
        card.defense,
        card.formats,
        "".join(map(role_mark, sorted(roles))),
        " ".join(f"{number}:{text.encode(errors='replace').hex()}" for number, text in card.unread),
    )
    return "\t".join(fields).rstrip("\t")


def from_line(line: str) -> Card:
    """The card that `to_line` wrote."""
    fields = (line.split("\t") + [""] * _FIELDS)[:_FIELDS]
    _, key, name, cost, type_line, colors, identity, value, power, toughness, loyalty, rank = fields[:12]
    facts, effects, layout, faces, defense, formats, _, unread = fields[12:]
    entries = (entry.split("|") for entry in effects.split("||") if entry)
    return Card(
        name or key,
        key,
        cost,
        type_line,
        colors,
        identity,
        int(value),
        power,
        toughness,
        loyalty,
        defense,
        facts=tuple(facts.split("|")) if facts else (),
        effects=tuple((int(entry[0]), tuple(entry[1:])) for entry in entries),
        unread=tuple((int(at), bytes.fromhex(text).decode()) for at, text in (u.split(":") for u in unread.split())),
        layout=layout.rstrip("-?*") or "normal",
        faces=tuple(faces.split(" // ")) if faces else (),
        is_token=layout.endswith("*"),
        rank=int(rank) if rank else None,
        is_blank="-" in layout,
        is_extra="?" in layout,
        formats="" if formats[:1] == role_mark("")[0] else formats,  # an earlier layout has the roles in this field
    )
