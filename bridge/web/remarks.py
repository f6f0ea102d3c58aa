"""Keep a file's `#` remarks with the card, player or question that they stand by, and put them back on saving."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from ..board import values
from ..board.card_names import CardNames
from ..board.formats.yaml_text import Remark
from ..board.formats.yaml_writer import Remarked
from ..board.objects import ZONES
from ..board.problems import Fields, place
from .places import REMARKS, UID

Json = dict[str, Any]
_ITSELF, _END = "", "..."


class Anchor(NamedTuple):
    """A line of a file, and the object of the page, or the key of one, that starts there."""

    line: int
    holder: Json
    key: str


def anchors_of(board: Json, given: Any, where: str, names: CardNames) -> Iterator[Anchor]:
    """The anchors of a board that was made from `given`, each before those inside it."""
    yield from _anchors(board, given, where)
    top = _by_word(given)
    for player, (name, seat) in zip(board["players"], top["players"].items(), strict=True):
        yield from _anchors(player, seat, place(top["players"], name))
        zones = _by_word(seat)
        for zone in (zone for zone in ZONES if zone in player["seat"]):
            listed = (pair for pair in names.entries(values.items(zones.get(zone)), "") if pair[0] is not None)
            for entry, (item, at) in zip(player["seat"][zone], listed, strict=False):
                yield from _anchors(entry, item, at)
    for key in ("cards", "questions"):
        for index, (holder, item) in enumerate(zip(board.get(key, ()), values.items(top.get(key)), strict=False)):
            yield from _anchors(holder, item, place(top[key], index) if isinstance(top[key], list) else "")


def _by_word(given: Any) -> Json:
    return {values.word(key): value for key, value in values.mapping(given).items()}


def _anchors(holder: Json, given: Any, where: str) -> Iterator[Anchor]:
    places = {_ITSELF: where, **(given.places if isinstance(given, Fields) else {})}
    for key, at in places.items():
        if (line := at.rpartition(":")[2]).isdecimal():
            yield Anchor(int(line), holder, values.word(key))


def attach(remarks: Iterable[Remark], anchors: Iterable[Anchor], boards: Sequence[Json]) -> None:
    """A remark on a line of its own goes with what follows it, and any other with what starts on its line."""
    below: dict[int, Anchor] = {}
    beside: dict[int, Anchor] = {}
    tops = {board[UID] for board in boards}
    for anchor in anchors:
        below.setdefault(anchor.line, anchor)
        if anchor.key or anchor.holder[UID] not in tops:
            beside.setdefault(anchor.line, anchor)
    lines = sorted(below)
    for line, text, is_alone in remarks:
        position = bisect_left(lines, line) if is_alone else max(bisect_right(lines, line) - 1, 0)
        if position == len(lines):
            _, holder, key = Anchor(line, boards[-1], _END)
        else:
            _, holder, key = (below if is_alone or lines[position] not in beside else beside)[lines[position]]
        holder.setdefault(REMARKS, {}).setdefault(key, [[], []])[not is_alone].append(text)


def remarked(value: Any) -> Any:
    """A written board, or a part of it, for the YAML writer: with its remarks in place, and without identities."""
    if isinstance(value, list):
        return [remarked(item) for item in value]
    if not isinstance(value, Mapping):
        return value
    remarks = {key: _lists(pair) for key, pair in values.mapping(value.get(REMARKS)).items()}
    found = {key: remarked(item) for key, item in value.items() if key not in (UID, REMARKS)}
    above, beside = remarks.pop(_ITSELF, ([], []))
    after, _ = remarks.pop(_END, ([], []))
    for key, (over, by) in remarks.items():
        if key in found and not isinstance(found[key], Remarked):
            found[key] = Remarked(found[key], over, by)
        else:  # the key has gone
            above += over + by
    return Remarked(found, above, beside, after) if above or beside or after else found


def _lists(pair: Any) -> tuple[list[str], list[str]]:
    lists = [list(map(str, values.items(texts))) for texts in (*values.items(pair), None, None)]
    return lists[0], lists[1]
