"""Turn a board file into the one spelling that the page edits, and back, keeping every key.

Keys are in their standard spelling, and every card of a zone is in the long form. Players are a list of
`{name, seat}`, since JavaScript reorders the keys of a mapping. A value that cannot be read stays as it was written.
"""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from .. import notation
from ..board import files, keys, values
from ..board.card_names import CardNames
from ..board.files import WrittenBoard
from ..board.objects import ZONES
from ..board.reader import FlawedBoard
from ..board.state import GameState
from ..board.yaml_writer import plain_data, yaml_of
from ..errors import InputError, ManalogicError

_ENTRY = {**keys.PERMANENT, **keys.EFFECT}
_TALLIES = ("counters", "this_turn", "readings")
_LISTS = ("status", "designations", "exiled", "commanders", "cards", "questions", "teams", *ZONES)
_LARGEST_IN_JAVASCRIPT = 2**53


def open_file(text: str, name: str) -> dict[str, Any]:
    """The boards of a file. One that has problems opens too, unless its very shape is wrong."""
    boards = []
    for board in files.read_boards(text, name):
        try:
            boards.append(_editable(board))
        except InputError as error:
            raise board.state if isinstance(board.state, ManalogicError) else error from None
    return {"boards": boards}


def save_file(boards: Iterable[Mapping[str, Any]]) -> dict[str, str]:
    """The text of a file of these boards, with the short form wherever it says the same."""
    return {"text": yaml_of(map(_shortened, boards))}


def card_names(state: GameState | ManalogicError) -> CardNames:
    """The cards that a board can name, even if it has problems."""
    readable = state.draft if isinstance(state, FlawedBoard) else state
    return CardNames(readable.own_cards if isinstance(readable, GameState) else ())


def _editable(board: WrittenBoard) -> dict[str, Any]:
    names = card_names(board.state)
    found = _standard(_exact(plain_data(board.written, names)), keys.BOARD)
    players = values.mapping(found.get("players"))
    if not players:
        raise InputError("a board needs `players`.")
    found["players"] = [{"name": name.strip(), "seat": _seat(seat, names)} for name, seat in players.items()]
    if "teams" in found:
        found["teams"] = [[values.text(member) for member in values.items(team)] for team in found["teams"]]
    if "cards" in found:
        found["cards"] = [_standard(card, keys.OWN_CARD) for card in found["cards"]]
    return found


def _seat(given: Any, names: CardNames) -> dict[str, Any]:
    seat = _standard(given, keys.PLAYER)
    return seat | {
        zone: [_entry(entry, names) for entry in seat[zone] if entry is not None] for zone in ZONES if zone in seat
    }


def _entry(given: Any, names: CardNames) -> dict[str, Any]:
    is_long = isinstance(given, Mapping) and (len(given) != 1 or values.word(next(iter(given))) in _ENTRY)
    entry = _standard(given, _ENTRY) if is_long else {"card": given}
    count, card, name = names.find_counted(values.text(entry.get("card")))
    if count == 1 or "count" not in entry:
        entry["card"] = name if card is None else card.name if names.exactly(card.name) is card else card.key
        entry |= {} if count == 1 else {"count": count}
    if isinstance(entry.get("chosen"), str):
        entry["chosen"] = values.word(entry["chosen"])
    elif "chosen" in entry:
        choices = values.mapping(entry["chosen"]).items()
        entry["chosen"] = {values.word(key).replace("colour", "color"): value for key, value in choices}
    return entry


def _standard(given: Any, table: keys.Table) -> dict[str, Any]:
    found = {}
    for written, value in values.mapping(given).items():
        key = values.word(written)
        if key not in table or key in found:
            found[written] = value
        elif value is not None:
            found[key] = _value(key, value, table[key][0])
    return found


def _value(key: str, value: Any, kind: values.Kind) -> Any:
    with suppress(ManalogicError):
        clean = kind.read(value)
        return notation.format_mana(clean) if key == "mana_pool" else clean
    return values.mapping(value) if key in _TALLIES else values.items(value) if key in _LISTS else value


def _exact(value: Any) -> Any:
    """A number that JavaScript would round becomes text, which the reader takes for the same number."""
    if isinstance(value, dict):
        return {key: _exact(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_exact(item) for item in value]
    return str(value) if isinstance(value, int) and abs(value) > _LARGEST_IN_JAVASCRIPT else value


def _shortened(board: Mapping[str, Any]) -> dict[str, Any]:
    players = {
        name: {
            key: [_short(entry) for entry in values.items(value)] if key in ZONES else value
            for key, value in values.mapping(seat).items()
        }
        for name, seat in values.mapping(board.get("players")).items()
    }
    whole = {**board, "players": players}
    return {key: whole[key] for key in (*keys.BOARD, *whole) if key in whole}


def _short(entry: Any) -> Any:
    if not isinstance(entry, Mapping) or "card" not in entry or entry.keys() - {"card", "count"}:
        return entry
    name, count = values.text(entry["card"]), entry.get("count", 1)
    if not isinstance(count, int) or count < 0 or name[:1].isdecimal():
        return entry
    return name if count == 1 else f"{count} {name}"
