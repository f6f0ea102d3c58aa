"""Compile card data into a catalogue. `python -m manalogic.cards.build FILE` rebuilds the shipped one."""

import gzip
import hashlib
import json
import sys
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from .compiler import compile_card
from .model import Card
from .store import FORMAT, SHARDS, SHIPPED, Stamp, fold, shard_of, to_line

_COMPILER_FILES = (
    "abilities",
    "build",
    "compiler",
    "earley",
    "grammar",
    "keywords",
    "meaning",
    "store",
    "text",
    "type_line",
)


def compiler_hash() -> str:
    """A hash of the source that decides what a card compiles to."""
    here = Path(__file__).parent
    files = [here / f"{name}.py" for name in _COMPILER_FILES]
    files += [*sorted(here.glob("triage*.py")), *sorted(here.glob("wordings/*.py"))]
    return hashlib.sha256("".join(file.read_text(encoding="utf-8") for file in files).encode()).hexdigest()[:12]


def compile_all(objects: Iterable[Mapping[str, Any]]) -> list[Card]:
    """The faces of all the cards, each under a key of its own. A card outranks a face, and a face a token."""
    ranked = [
        ((card.is_token, bool(source.get("funny")), len(card.faces) > 1, position > 0), card)
        for source in objects
        for position, card in enumerate(compile_card(source))
    ]
    cards: dict[str, Card] = {}
    token_names = set()
    for _, card in sorted(ranked, key=lambda entry: entry[0]):
        key = card.name
        if card.is_token:
            if key in token_names:
                continue
            token_names.add(key)
        if fold(key) in cards:
            other = next((face for face in card.faces if face != card.name), None)
            key = f"{key} token" if card.is_token else f"{key} ({other})" if other else key
        cards.setdefault(fold(key), replace(card, key=key))
    return [cards[key] for key in sorted(cards)]


def write_catalogue(cards: Iterable[Card], folder: Path, date: str) -> None:
    """Write cards, which are in order of their folded keys, as shards and a stamp."""
    shards: dict[str, list[str]] = {shard: [] for shard in SHARDS}
    for line in map(to_line, cards):
        shards[shard_of(line)].append(line + "\n")
    folder.mkdir(parents=True, exist_ok=True)
    content = hashlib.sha256()
    for shard, lines in shards.items():
        text = "".join(lines).encode()
        content.update(text)
        (folder / f"{shard}.tsv").write_bytes(text)
    stamp = Stamp(FORMAT, compiler_hash(), date, content.hexdigest()[:8])
    (folder / "stamp.tsv").write_bytes("".join(f"{key}\t{value}\n" for key, value in stamp._asdict().items()).encode())


def main(path: str) -> None:
    """Rebuild the shipped catalogue."""
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        objects = [json.loads(line) for line in lines]
    write_catalogue(compile_all(objects), Path(SHIPPED), max(item.get("source_date", "") for item in objects))


if __name__ == "__main__":
    main(*sys.argv[1:])
