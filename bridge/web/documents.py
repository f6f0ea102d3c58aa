"""Turn a board file into the one spelling that the page edits, and back, keeping every key.

Keys are in their standard spelling, and every card of a zone is in the long form. Players are a list of
`{name, seat}`, since JavaScript reorders the keys of a mapping. A value that cannot be read stays as it was written.
"""

import re
import secrets
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Any

from .. import limits
from ..board import files, keys, values
from ..board.card_names import CardNames
from ..board.files import Unreadable, WrittenBoard
from ..board.formats import yaml_text
from ..board.formats.yaml_text import Remark
from ..board.formats.yaml_writer import Remarked, plain_data, yaml_of
from ..board.objects import ZONES
from ..board.problems import joined
from ..board.state import ANY, NONE
from ..errors import InputError, ManalogicError
from . import remarks
from .identities import bind, card_names, written
from .places import REMARKS, UID

_ENTRY = {**keys.PERMANENT, **keys.EFFECT}
_TALLIES = ("counters", "this_turn", "readings")
_NAMES = ("exiled", "commanders")
_LISTS = ("status", "designations", "affects", "cards", "questions", "teams", *_NAMES, *ZONES)
_LARGEST_IN_JAVASCRIPT = 2**53


def open_file(name: str, text: str = "", content: bytes | None = None) -> dict[str, Any]:
    """The `boards` of a file, and its `faults` by line. A board with faults opens too, unless its very shape is wrong.

    A file that does not open comes back as `text`.
    """
    text = files.in_plain_lines(text if content is None else files.text_of(content, name))
    boards, errors = [], []
    anchors: list[remarks.Anchor] = []
    try:
        for read in files.read_boards(text, name):
            own = [each.error for each in read.questions if isinstance(each, Unreadable)]
            own += [read.state] if isinstance(read.state, ManalogicError) else []
            errors += own
            try:
                boards.append(_editable(read))
            except InputError as error:
                raise joined(own or [error]) from None
            anchors += remarks.anchors_of(boards[-1], read.written, read.where, card_names(read.state))
    except ManalogicError as error:
        return {"text": text, "faults": _faults([error], name)}
    remarks.attach(_remarks(text), anchors, boards)
    return {"boards": boards, "faults": _faults(errors, name)}


def save_file(boards: Iterable[Mapping[str, Any]]) -> dict[str, str]:
    """The text of a file of these boards, with the short form wherever it says the same."""
    return {"text": yaml_of(remarks.remarked(_shortened(written(board))) for board in boards)}


def _faults(errors: Iterable[ManalogicError], name: str) -> list[dict[str, Any]]:
    faults = []
    for kind, message in dict.fromkeys((error.kind, line) for error in errors for line in error.args):
        at = re.match(rf"{re.escape(name)}:([0-9]+): ", message)
        faults.append({"kind": kind, "line": at and int(at[1]), "text": message[at.end() :] if at else message})
    return faults


def _remarks(text: str) -> Iterator[Remark]:
    if not files.is_forge(text):
        return yaml_text.remarks(text)
    lines = enumerate(map(str.strip, text.split("\n")), 1)
    return (Remark(number, line, is_alone=True) for number, line in lines if line.startswith("#"))


def _editable(board: WrittenBoard) -> dict[str, Any]:
    names = card_names(board.state)
    found = _standard(exact(plain_data(board.written, names)), keys.BOARD, names)
    players = values.mapping(found.get("players"))
    if not players:
        raise InputError("a board needs `players`.")
    found["players"] = [{"name": name.strip(), "seat": _seat(seat, names)} for name, seat in players.items()]
    if "teams" in found:
        found["teams"] = [[values.text(member) for member in values.items(team)] for team in found["teams"]]
    if "cards" in found:
        found["cards"] = [_standard(card, keys.OWN_CARD, names) for card in found["cards"]]
    if "questions" in found:
        found["questions"] = [_question(question) for question in found["questions"]]
    entries = (entry for player in found["players"] for zone in ZONES for entry in player["seat"].get(zone, ()))
    for each in (found, *found["players"], *entries, *found.get("cards", ()), *found.get("questions", ())):
        each[UID] = secrets.token_hex(6)
        each.pop(REMARKS, None)
    bind(found)
    return found


def _question(given: Any) -> dict[str, Any]:
    """Only its keys become standard: some values, such as `limit: all`, are not read into what can be written."""
    found = {values.word(key): value for key, value in values.mapping(given).items()}
    if len(found) < len(values.mapping(given)):
        raise InputError("a key of a question is repeated.")
    if isinstance(found.get("expect"), Mapping):
        found["expect"] = _question(found["expect"])
    if "spent" in found:
        with suppress(ManalogicError):
            found["spent"] = values.pool_text(values.mana_pool(found["spent"]))
    if "prepare" in found:
        found["prepare"] = _value("prepare", found["prepare"], values.FLAG)
    if isinstance(paid := found.get("pay"), Mapping):
        found["pay"] = _question(paid)
    elif isinstance(paid, list):
        found["pay"] = [_question(each) if isinstance(each, Mapping) else each for each in paid]
    return found | {key: list(values.items(found[key])) for key in ("targets", "additional") if found.get(key)}


def _seat(given: Any, names: CardNames) -> dict[str, Any]:
    seat = _standard(given, keys.PLAYER, names)
    return seat | {
        zone: [_entry(entry, names) for entry in seat[zone] if entry is not None] for zone in ZONES if zone in seat
    }


def _entry(given: Any, names: CardNames) -> dict[str, Any]:
    is_long = isinstance(given, Mapping) and (len(given) != 1 or values.word(next(iter(given))) in _ENTRY)
    entry = _standard(given, _ENTRY, names) if is_long else {"card": given}
    count, name = _counted(entry.get("card"), names)
    if count == 1 or "count" not in entry:
        entry["card"] = name
        entry |= {} if count == 1 else {"count": count}
    if isinstance(entry.get("chosen"), str):
        entry["chosen"] = values.word(entry["chosen"])
    elif "chosen" in entry:
        choices = values.mapping(entry["chosen"]).items()
        entry["chosen"] = {values.word(key).replace("colour", "color"): value for key, value in choices}
    return entry


def _counted(given: Any, names: CardNames) -> tuple[int, str]:
    count, card, name = names.find_counted(values.text(given))
    return count, name if card is None else names.name(card)


def _standard(given: Any, table: keys.Table, names: CardNames) -> dict[str, Any]:
    found = {}
    for spelt, value in values.mapping(given).items():
        key = values.word(spelt)
        if key not in table or key in found:
            found[spelt] = value
        elif value is not None:
            found[key] = _value(key, value, table[key][0])
    for key in found.keys() & _NAMES:
        counted = (_counted(each, names) for each in found[key])
        found[key] = [name for count, name in counted for _ in range(min(count, limits.OBJECTS + 1))]
    return found


def _value(key: str, value: Any, kind: values.Kind) -> Any:
    with suppress(ManalogicError):
        clean = kind.read(value)
        if key == "used":
            return clean == (ANY,) if clean in ((ANY,), (NONE,)) else clean
        return values.pool_text(clean) if key == "mana_pool" else clean
    return values.mapping(value) if key in _TALLIES else values.items(value) if key in _LISTS else value


def exact(value: Any) -> Any:
    """A number that JavaScript would round becomes text, which the reader takes for the same number."""
    if isinstance(value, dict):
        return {key: exact(item) for key, item in value.items()}
    if isinstance(value, list):
        return [exact(item) for item in value]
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
    if not isinstance(entry, Mapping) or "card" not in entry or entry.keys() - {"card", "count", UID, REMARKS}:
        return entry
    name, count = values.text(entry["card"]), entry.get("count", 1)
    if not isinstance(count, int) or count < 0 or name[:1].isdecimal():
        return entry
    short, whole = name if count == 1 else f"{count} {name}", remarks.remarked(entry)
    if isinstance(whole, Remarked) and not any(isinstance(value, Remarked) for value in whole.value.values()):
        return whole._replace(value=short)
    return entry if REMARKS in entry else short
