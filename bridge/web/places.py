"""Tie each value of a board to the object and key that hold it on the page.

A file's values carry `file:line`. Here they carry a path in its stead, such as `UID/chosen`.
"""

from typing import Any

from ..board.problems import Fields, Items

UID, REMARKS = "_uid", "_remarks"
OPEN, CLOSE = "\ue000", "\ue001"
_DEPTH = 5  # down to the keys of a permanent, where nothing has an identity


def placed(value: Any, path: tuple[str | int, ...] = ()) -> Any:
    """A board's mapping whose values know their paths, without the page's own keys."""
    path = _own_path(value, path)
    if len(path) >= _DEPTH or not isinstance(value, dict | list):
        return value
    if isinstance(value, list):
        items = Items(_marked(path))
        for index, item in enumerate(value):
            items.put(placed(item, (*path, index)), _marked(_own_path(item, (*path, index))))
        return items
    fields = Fields(_marked(path))
    for index, (key, item) in enumerate(value.items()):
        below = (*path, index if path == ("players",) or not key.isidentifier() else key)
        if key not in (UID, REMARKS):
            fields.put(key, placed(item, below), _marked(_own_path(item, below)))
    return fields


def path_of(where: str) -> str:
    return where.strip(OPEN + CLOSE)


def _own_path(value: Any, otherwise: tuple[str | int, ...]) -> tuple[str | int, ...]:
    return (str(value[UID]),) if isinstance(value, dict) and UID in value else otherwise


def _marked(path: tuple[str | int, ...]) -> str:
    return f"{OPEN}{'/'.join(map(str, path))}{CLOSE}"
