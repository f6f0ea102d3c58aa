"""Replace the user's catalogue, all at once or not at all, and say what changed."""

import gzip
import json
import shutil
import sys
import tempfile
from datetime import date
from pathlib import Path
from typing import NamedTuple

from tqdm import tqdm

from ...errors import InputError
from ...storage import refuse_if_full
from ..model import Card
from .build import compile_all, date_of, subtypes_in, write_catalogue
from .home import replaced, user_catalogue, user_folder
from .sources import Source, read_sources
from .store import FORMAT, SHIPPED, read_cards, read_stamp

_SOURCE = "source.jsonl.gz"


class Imported(NamedTuple):
    """What an import did. `added` and `changed` are names, the most played first."""

    folder: str
    read: int
    total: int
    added: list[str]
    changed: list[str]


def install(sources: list[Source], dated: str = "") -> Imported:
    """Compile cards into a new catalogue for the user. Shipped cards that they lack stay known."""
    previous = user_catalogue()
    shipped = read_cards(SHIPPED)
    before = {card.key: _meaning(card) for card in _readable(previous) or shipped}
    progress = tqdm(sources, "Compiling", unit=" cards", leave=False, disable=None)
    cards = compile_all(progress, shipped, subtypes=subtypes_in(sources))
    home = Path(user_folder())
    folder = None
    try:
        home.mkdir(parents=True, exist_ok=True)
        folder = Path(tempfile.mkdtemp(prefix="catalogue-", dir=home))
        write_catalogue(cards, folder, date_of(sources, dated or str(date.today())), read_stamp(SHIPPED))
        with gzip.open(folder / _SOURCE, "wt", encoding="utf-8", compresslevel=3) as lines:
            lines.writelines(json.dumps(source) + "\n" for source in sources)
        (folder / "current").write_text(folder.name, encoding="utf-8")
        (folder / "current").replace(home / "current")
    except OSError as error:
        refuse_if_full(error, home)
        raise InputError(f"{home}: {error.strerror}. Set MANALOGIC_DATA to a folder that can be written.") from None
    finally:
        if folder and Path(user_catalogue() or "") != folder:
            shutil.rmtree(folder, ignore_errors=True)
    if previous and Path(previous).is_dir():
        # The previous one stays, for any process that still reads it.
        for older in home.glob("catalogue-*"):
            if older != folder and older.stat().st_mtime < Path(previous).stat().st_mtime:
                shutil.rmtree(older, ignore_errors=True)
    replaced()
    played = sorted(cards, key=lambda card: card.rank or sys.maxsize)
    added = [card.key for card in played if card.key not in before]
    changed = [card.key for card in played if before.get(card.key, _meaning(card)) != _meaning(card)]
    return Imported(str(folder), len(sources), len(cards), added, changed)


def recompile(folder: str) -> str:
    """Compile a catalogue of another release again from the text that it kept, and give the new one's folder."""
    if not Path(folder, _SOURCE).is_file():
        raise InputError(
            f"{folder}: the catalogue is damaged. Run `manalogic cards update` or `manalogic cards reset`."
        )
    print("manalogic: compiling your card catalogue for this release, once", file=sys.stderr)
    dated = read_stamp(folder).date if Path(folder, "stamp.tsv").is_file() else ""
    return install(read_sources(Path(folder, _SOURCE)), dated).folder


def reset() -> bool:
    """Go back to the shipped catalogue. Says whether the user had one of their own."""
    had_one = user_catalogue() is not None
    if had_one:
        home = Path(user_folder())
        (home / "current").unlink()
        for folder in home.glob("catalogue-*"):
            shutil.rmtree(folder, ignore_errors=True)
    replaced()
    return had_one


def _readable(folder: str | None) -> list[Card]:
    try:
        return read_cards(folder) if folder and read_stamp(folder).format == FORMAT else []
    except (OSError, ValueError):
        return []


def _meaning(card: Card) -> tuple[object, ...]:
    printed = card.mana_cost, card.type_line, card.colors, card.power, card.toughness, card.loyalty
    return (*printed, card.facts, card.effects)
