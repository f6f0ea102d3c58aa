"""Build a board's mapping from one-line cards and settings, such as `Coldsteel Heart; chosen.color=G`."""

from collections.abc import Sequence
from typing import Any

from .. import limits
from ..errors import InputError
from . import keys, values
from .card_names import CardNames
from .objects import ZONES, is_permanent
from .problems import Items, Problems, shown

PLAYERS = ("you", "opponent")
_ZONE_WORDS = {"effect": "effects", "commander": "commanders", **{zone: zone for zone in ZONES}}


def board_of(you: Sequence[str] = (), opponent: Sequence[str] = (), settings: Sequence[str] = ()) -> dict[str, Any]:
    """A board of two players. A setting is `you.life=5` or `active_player=opponent`."""
    players: dict[str, Any] = {name: {} for name in PLAYERS}
    board = {"players": players}
    problems = Problems()
    for name, lines in zip(PLAYERS, (you, opponent), strict=True):
        for line in lines:
            if found := problems.attempt(f"--{name}", card_entry, line):
                players[name].setdefault(found[0], Items(f"--{name}")).put(found[1], f"--{name}")
    for line in settings:
        into = players if line.partition(".")[0].strip().casefold() in PLAYERS else board
        problems.attempt("--set", _assign, into, line)
    problems.check()
    return board


def card_entry(line: str) -> tuple[str, Any]:
    """The key of a player that a card goes under, and its entry there. An instant or sorcery is an effect."""
    names = CardNames()
    name, *details = [line] if names.exactly(values.text(line)) else line.split(";")
    entry: dict[str, Any] = {}
    zone = None
    for detail in filter(str.strip, details):
        if values.word(detail) in _ZONE_WORDS:
            zone = _ZONE_WORDS[values.word(detail)]
        else:
            _assign(entry, detail)
    if zone is None:
        card = names.find_counted(name.strip())[1]
        resolved = card is not None and not is_permanent(card) and not entry.get("face_down")
        zone = "effects" if resolved or entry.keys() & (keys.EFFECT.keys() - keys.PERMANENT.keys()) else "battlefield"
    return zone, {**entry, "card": name.strip()} if entry else name.strip()


def keyed(line: str, key: str) -> Any:
    """A line such as `Blaze; x=3` as a mapping with its first part under `key`, or the line itself if it is just that.

    The first part may name a key of its own, as in `activate=Prismite`.
    """
    first, *details = [line] if CardNames().exactly(values.text(line)) else line.split(";")
    entry: dict[str, Any] = {}
    for detail in filter(str.strip, (first if "=" in first else f"{key}={first}", *details)):
        _assign(entry, detail)
    return line if entry.keys() == {key} and "=" not in first else entry


def _assign(into: dict[str, Any], setting: str) -> None:
    """Apply `a.b=value`. A key alone is true, nothing after `=` is an empty list, and a repeated key makes a list."""
    path, equals, written = setting.partition("=")
    if ":" in path:
        raise InputError(f"write {shown(setting.strip())} with a dot and an equals sign, as in chosen.color=G.")
    *parents, last = (part.strip().casefold() for part in path.split(".", limits.NESTING))
    for key in parents:
        into = into.setdefault(key, {})
        if not isinstance(into, dict):
            raise InputError(f"{shown(key)} is given twice, in different forms.")
    value: Any = (written.strip() or []) if equals else True
    into[last] = [*values.items(into[last]), value] if last in into else value
