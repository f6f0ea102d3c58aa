"""Read card data files: Scryfall's (an array or JSON Lines, gzipped or not) and MTGJSON's."""

import gzip
import json
import re
import zlib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import IO, Any

from ...errors import InputError
from ..model import FORMATS

Source = dict[str, Any]

_BETWEEN = re.compile(r"[\s,\[\]]*")
_CHUNK = 1 << 20
_UNPLAYABLE = ("art_series", "front_card")
_IN_THE_POOL = ("legal", "restricted", "banned")
_TEXTS = ("name", "mana_cost", "type_line", "oracle_text", "layout", "set_type", "source_date", "formats")
_FIELDS: dict[str, type | tuple[type, ...]] = {
    **dict.fromkeys(_TEXTS, str),
    **dict.fromkeys(("power", "toughness", "loyalty", "defense"), (str, int)),
    **dict.fromkeys(("colors", "color_identity", "color_indicator", "card_faces"), list),
    "cmc": (int, float),
    "edhrec_rank": int,
    "funny": bool,
    "digital": bool,
}
_FROM_MTGJSON = {
    "manaCost": "mana_cost",
    "type": "type_line",
    "text": "oracle_text",
    "colorIdentity": "color_identity",
    "colorIndicator": "color_indicator",
    "manaValue": "cmc",
    "edhrecRank": "edhrec_rank",
    "isFunny": "funny",
    "isOnlineOnly": "digital",
} | {same: same for same in ("name", "layout", "colors", "power", "toughness", "loyalty", "defense", "legalities")}


def read_sources(path: Path) -> list[Source]:
    """The cards of a file as Scryfall objects, cut down to what the compiler reads, each of them once."""
    found: dict[object, Source] = {}
    try:
        with path.open("rb") as file:
            opener = gzip.open if file.read(2) == b"\x1f\x8b" else open
        with opener(path, "rt", encoding="utf-8-sig") as text:
            for line, value in _values(text, path):
                for item in _cards_in(value):
                    source = _checked(item, f"{path}:{line}")
                    if source.get("layout") not in _UNPLAYABLE and source.get("type_line") not in (
                        "Card",
                        "Card // Card",
                    ):
                        found.setdefault(_identity(source), source)
    except UnicodeDecodeError:
        raise InputError(
            f"{path}: this is not UTF-8 text. Give a Scryfall or MTGJSON file, plain or gzipped."
        ) from None
    except (EOFError, zlib.error, gzip.BadGzipFile):
        raise InputError(f"{path}: the gzip file is damaged or cut short. Download it again.") from None
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}.") from None
    if not found:
        raise InputError(f"{path}: there are no cards in it. Give Scryfall bulk data or MTGJSON's AtomicCards.json.")
    return list(found.values())


def _identity(source: Source) -> object:
    """Printings of a card are one card; tokens of one name may differ."""
    if "token" in source.get("layout", "") or source.get("set_type") == "token":
        return json.dumps([source.get(key) for key in ("name", "power", "toughness", "colors", "oracle_text")])
    return source["name"], source.get("funny", False)


def _values(text: IO[str], path: Path) -> Iterator[tuple[int, Any]]:
    """The values of an array, or those that follow one another, with their lines. The file is read piece by piece."""
    decoder, buffer, position, line = json.JSONDecoder(), "", 0, 1
    while True:
        between = _BETWEEN.match(buffer, position)
        start = between.end() if between else position
        line, position = line + buffer.count("\n", position, start), start
        try:
            value, end = decoder.raw_decode(buffer, position)
        except (ValueError, RecursionError) as error:
            if more := text.read(max(_CHUNK, 3 * (len(buffer) - position))):
                buffer, position = buffer[position:] + more, 0
                continue
            if position == len(buffer):
                return
            line += buffer.count("\n", position, getattr(error, "pos", position))
            raise InputError(f"{path}:{line}: this is not JSON, or it is cut short.") from None
        yield line, value
        line, position = line + buffer.count("\n", position, end), end


def _cards_in(value: Any) -> Iterator[Any]:
    """The cards of one value: a card, a page of Scryfall's search results, or an MTGJSON file."""
    data = value.get("data") if isinstance(value, dict) and "name" not in value else None
    if isinstance(data, list):
        yield from data
    elif isinstance(data, dict):
        for part in [data] if "cards" in data else data.values():
            faces = [*part.get("cards", ()), *part.get("tokens", ())] if isinstance(part, dict) else part
            yield from _joined(faces) if isinstance(faces, list) else [faces]
    else:
        yield value


def _joined(faces: list[Any]) -> Iterator[Any]:
    """MTGJSON has an object for each face, all under the card's whole name."""
    cards: dict[str, dict[str, Source]] = {}
    for face in faces:
        if not isinstance(face, dict) or not isinstance(face.get("name"), str):
            yield face
            continue
        source = {ours: face[theirs] for theirs, ours in _FROM_MTGJSON.items() if theirs in face}
        if source.get("layout") == "aftermath":
            source["layout"] = "split"
        if source.get("layout") == "meld" or "faceName" not in face:
            yield source | {"name": face.get("faceName", face["name"])}
        else:
            cards.setdefault(face["name"], {}).setdefault(str(face.get("side")), source | {"name": face["faceName"]})
    for name, sides in cards.items():
        ordered = [sides[side] for side in sorted(sides)]
        yield ordered[0] | {"name": name, "card_faces": ordered}


def _checked(item: Any, where: str) -> Source:
    if not isinstance(item, Mapping) or not isinstance(item.get("name"), str) or not item["name"].strip():
        raise InputError(f"{where}: this is not a card, since it has no name. Give Scryfall or MTGJSON card data.")
    source: Source = {key: item[key] for key in _FIELDS if item.get(key) is not None}
    for key, value in source.items():
        letters = value if key.startswith("color") and isinstance(value, list) else []
        if not isinstance(value, _FIELDS[key]) or not all(isinstance(each, str) for each in letters):
            raise InputError(f"{where}: the {key} of {json.dumps(item['name'])} has the wrong form.")
    if "card_faces" in source:
        source["card_faces"] = [_checked(face, where) for face in source["card_faces"]]
        if source.get("layout") == "reversible_card" and source["card_faces"]:
            source = source | source.pop("card_faces")[0]
    if not all("type_line" in face for face in source.get("card_faces") or [source]) and "layout" not in source:
        raise InputError(f"{where}: {json.dumps(item['name'])} is not a card, since it has no type_line.")
    legalities = item.get("legalities")
    if isinstance(legalities, Mapping) and legalities:
        allowed = (name for name in FORMATS if str(legalities.get(name)).lower() in ("legal", "restricted"))
        source["formats"] = "".join(map(FORMATS.__getitem__, allowed)) or "-"
    in_vintage = isinstance(legalities, Mapping) and str(legalities.get("vintage")).lower() in _IN_THE_POOL
    if in_vintage:
        source.pop("digital", None)  # that describes one printing of a card that exists on paper
    elif source.get("set_type") == "funny":
        source["funny"] = True
    return source
