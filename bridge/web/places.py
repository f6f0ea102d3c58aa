"""Tie each problem to the part of the board, and so to the control, that mends it.

A file's values carry `file:line`. Here they carry a path in its stead, such as `players/0/battlefield/3/chosen`.
"""

import re
from typing import Any

from ..board.problems import Fields, Items
from ..errors import ManalogicError

_OPEN, _CLOSE = "\ue000", "\ue001"
_DEPTH = 5  # down to the keys of a permanent
_PLACE = f"{_OPEN}([^{_CLOSE}]*){_CLOSE}"
_LEADING = re.compile(rf"{_PLACE}: (?:([a-z_]+): )?")
_MENTION = re.compile(rf" \(at {_PLACE}\)|,? at {_PLACE}|{_PLACE}(: )?")
_REMEDY = re.compile(r" Add `(\w+)(?:: \{(\w+))?.*")


def placed(value: Any, path: tuple[str | int, ...] = ()) -> Any:
    """A board's mapping whose values know their paths. A player goes by position."""
    if len(path) >= _DEPTH or not isinstance(value, dict | list):
        return value
    if isinstance(value, list):
        items = Items(_marked(path))
        for index, item in enumerate(value):
            items.put(placed(item, (*path, index)), _marked((*path, index)))
        return items
    fields = Fields(_marked(path))
    for index, (key, item) in enumerate(value.items()):
        below = (*path, index if path == ("players",) or not key.isidentifier() else key)
        fields.put(key, placed(item, below), _marked(below))
    return fields


def path_of(where: str) -> str:
    return where.strip(_OPEN + _CLOSE)


def without_places(text: str) -> str:
    return _MENTION.sub("", text)


def problems_of(error: ManalogicError) -> list[dict[str, str]]:
    """Each line of an error: its `text`, its `place`, and the key that it says is `missing`."""
    return [{"kind": error.kind, **_problem(line)} for line in error.args]


def _problem(line: str) -> dict[str, str]:
    found = {}
    if leading := _LEADING.match(line):
        found["place"] = leading[1]
        line = (f"{leading[2].replace('_', ' ')}: " if leading[2] else "") + line[leading.end() :]
    if remedy := _REMEDY.search(line):
        found["missing"] = ".".join(filter(None, remedy.groups()))
        line = line[: remedy.start()] if leading else line
    return {**found, "text": without_places(line)}


def _marked(path: tuple[str | int, ...]) -> str:
    return f"{_OPEN}{'/'.join(map(str, path))}{_CLOSE}"
