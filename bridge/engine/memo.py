"""The one memo of a process, and the switch that turns all reuse and pruning off."""

import os
from collections.abc import Hashable, Sequence
from typing import Any, TypeVar

T = TypeVar("T")

# With MANALOGIC_REUSE=off, each question is put to all of its rules with the whole board.
ON = os.environ.get("MANALOGIC_REUSE") != "off"
_MOST_KEPT = 300_000
# Following the rules takes some tenths of a second at first, which a few small questions would not make up for.
_WORTH_IT = 1_000

_kept: dict[Hashable, Any] = {}
_room = _MOST_KEPT
_unspent = _WORTH_IT
get = _kept.get


def pays(own_rules: Sequence[str], objects: int = 0) -> bool:
    """Whether to look for work to reuse, now that questions about so many more objects have come.

    A user's own rules are not followed, so they may see anything.
    """
    global _unspent
    _unspent -= objects
    return ON and _unspent < 0 and not own_rules


def put(key: Hashable, value: T, size: int = 1) -> T:
    """Remember a value of about `size` times 300 bytes. A full memo starts afresh."""
    global _room
    _room -= size
    if _room < 0:
        clear()
    _kept[key] = value
    return value


def clear() -> None:
    global _room
    _kept.clear()
    _room = _MOST_KEPT
