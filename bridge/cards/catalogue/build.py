"""Compile card data into a catalogue. `python -m manalogic.cards.catalogue.build FILE` rebuilds the shipped one."""

import ast
import gc
import hashlib
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from ...errors import LimitError
from ...notation import TYPE_NAMES
from ...terms import has
from ..compiler.faces import compile_card
from ..compiler.subtypes import new_subtypes
from ..facts import effect_ability
from ..model import Card, Effects
from ..roles import roles
from .sources import Source, read_sources
from .store import FORMAT, SHARDS, SHIPPED, Stamp, fold, read_cards, shard_of, to_line

_HERE = Path(__file__).parent
_RELEASED_EFFECTS = _HERE / "released_effects.tsv"
_CARRIED_OVER = ("power", "toughness", "loyalty", "defense", "formats")


def compiler_files() -> list[Path]:
    """This module and the wordings, with every module of the package that they import, directly or not."""
    files = [Path(__file__), *sorted(_HERE.parent.glob("compiler/wordings/*.py"))]
    for file in files:
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.level:
                origin = file.parents[node.level - 1].joinpath(*(node.module or "").split("."))
                named = (path.with_suffix(".py") for path in (origin, *(origin / each.name for each in node.names)))
                files += [path for path in named if path.is_file() and path not in files]
    return sorted(files, key=Path.as_posix)


def compiler_hash() -> str:
    """A hash of the source that decides what a card compiles to."""
    source = "".join(file.read_text(encoding="utf-8") for file in (*compiler_files(), _RELEASED_EFFECTS))
    return hashlib.sha256(source.encode()).hexdigest()[:12]


def subtypes_in(sources: Iterable[Source]) -> dict[str, str]:
    """The subtypes that these cards bring. Those of Un-cards are often ordinary words, and are left out."""
    serious = (source for source in sources if not source.get("funny"))
    return new_subtypes(face.get("type_line") or "" for each in serious for face in each.get("card_faces") or [each])


def compile_all(
    sources: Iterable[Source],
    fallback: Iterable[Card] = (),
    earlier: Iterable[Card] = (),
    subtypes: Mapping[str, str] | None = None,
) -> list[Card]:
    """The faces of all the cards, each under a key of its own, and the cards of `fallback` that they lack.

    A card keeps its name against a back face, which becomes `Name (Front)`, and a token, which becomes `Name token`.
    A printed number or a legality that the sources leave out is taken from the `earlier` catalogue.
    """
    known = {card.key: card for card in earlier}
    faces = [(card, False) for source in sources for card in _compiled(source, subtypes or {})]
    faces += [(card, True) for card in fallback]
    usual = Counter((card.name, _look(card)) for card, _ in faces if card.is_token and not card.faces)

    def precedence(entry: tuple[Card, bool]) -> tuple[object, ...]:
        card, kept = entry
        back = card.name not in card.faces[:1] and bool(card.faces)
        return card.is_token, back, kept, card.is_extra, bool(card.faces), -usual[card.name, _look(card)]

    cards: dict[str, Card] = {}
    looks = Counter(name for name, _ in usual)
    for card, kept in sorted(faces, key=precedence):
        key = card.key
        if card.is_token and not kept:
            if looks[card.name] > 1 and card.power and not card.faces:
                cards.setdefault(fold(f"{key} {_look(card)}"), replace(card, key=f"{key} {_look(card)}"))
            if fold(key) in cards and not cards[fold(key)].is_token:
                key = f"{key} token"
        elif not kept and fold(key) in cards:
            key = next((f"{key} ({face})" for face in card.faces if face != card.name), key)
        before = known.get(key, card)
        numbers = {stat: getattr(card, stat) or getattr(before, stat) for stat in _CARRIED_OVER}
        effects = _in_released_order(card.effects, _released_effects().get(key, ()))
        carried = numbers if before.type_line == card.type_line else {}
        cards.setdefault(fold(key), replace(card, key=key, effects=effects, **carried))
    return [cards[key] for key in sorted(cards)]


@cache
def _released_effects() -> dict[str, list[int]]:
    """For each card whose effects are no longer those of release 0.1.0, the abilities that set those up."""
    rows = (line.split("\t") for line in _RELEASED_EFFECTS.read_text(encoding="utf-8").splitlines())
    return {key: list(map(int, numbers)) for key, *numbers in rows}


def _in_released_order(effects: Effects, released: Sequence[int]) -> Effects:
    """A stored board names an effect by its place, so each keeps the place that it had, even if it now does nothing."""
    facts = dict(effects)
    if len(released) == 1 and facts.keys() - released and not any(has(each, "usual_effect") for _, each in effects):
        facts[released[0]] = (*facts.get(released[0], ()), f"usual_effect({effect_ability(released[0])})")
    return tuple((number, facts.get(number, ())) for number in dict.fromkeys((*released, *facts)))


def _compiled(source: Source, subtypes: Mapping[str, str]) -> Iterator[Card]:
    try:
        yield from compile_card(source, subtypes=subtypes)
    except LimitError as error:
        raise LimitError(f"{source['name']}: {error}") from None


def _look(token: Card) -> str:
    """What tells apart the tokens of one name: `1/1 white black`."""
    return f"{token.power}/{token.toughness} {' '.join(TYPE_NAMES[letter] for letter in token.colors or 'C')}"


def write_catalogue(cards: Iterable[Card], folder: Path, date: str, base: Stamp | None = None) -> None:
    """Write cards, which are in order of their folded keys, as shards and a stamp. A user's has a `base`."""
    shards: dict[str, list[str]] = {shard: [] for shard in SHARDS}
    for line in (to_line(card, roles(card)) for card in cards):
        shards[shard_of(line)].append(line + "\n")
    folder.mkdir(parents=True, exist_ok=True)
    content = hashlib.sha256()
    for shard, lines in shards.items():
        text = "".join(lines).encode(errors="replace")
        content.update(text)
        (folder / f"{shard}.tsv").write_bytes(text)
    compiler = base.compiler if base else compiler_hash()
    stamp = Stamp(FORMAT, compiler, date, content.hexdigest()[:8], base.content if base else "")
    rows = (f"{key}\t{value}\n" for key, value in stamp._asdict().items() if value)
    (folder / "stamp.tsv").write_bytes("".join(rows).encode())


def date_of(sources: Iterable[Source], otherwise: str) -> str:
    """The date of the newest card, where the data gives dates."""
    return max(source.get("source_date", "") for source in sources) or otherwise


def main(path: str) -> None:
    """Rebuild the shipped catalogue. The tokens of CR 111.10 are there even if the file lacks them."""
    gc.disable()  # the compiler's caches keep nearly all that it makes, so collecting only costs time
    sources = read_sources(Path(path)) + read_sources(_HERE / "predefined_tokens.json")
    cards = compile_all(sources, earlier=read_cards(SHIPPED), subtypes=subtypes_in(sources))
    write_catalogue((replace(card, unread=()) for card in cards), Path(SHIPPED), date_of(sources, "undated"))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("usage: python -m manalogic.cards.catalogue.build FILE, where FILE is Scryfall or MTGJSON card data")
    main(sys.argv[1])
