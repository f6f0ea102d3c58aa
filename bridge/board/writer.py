"""Write a GameState as the mapping of a complete board file, which the reader turns into the same state."""

from collections.abc import Collection, Mapping, Sequence
from itertools import count, groupby
from typing import Any

from ..grouping import grouped
from . import pools
from .card_names import CardNames
from .objects import ZONES
from .question_reader import references_of
from .references import find_player
from .state import ANY, NONE, GameObject, GameState, Player
from .values import pool_text

_FLAGS = ("tapped", "summoning_sick", "face_down")


def board_mapping(state: GameState, questions: Sequence[tuple[str, int]] = ()) -> dict[str, Any]:
    """The board. `questions` are (kind, permanent) pairs to ask; objects get an id only where one is needed."""
    writer = _Writer(state, {index for _, index in questions})
    names = [player.name for player in state.players]
    board: dict[str, Any] = {} if state.name is None else {"name": state.name}
    if state.active_player:
        board["active_player"] = names[state.active_player]
    teams = grouped((player.team, player.name) for player in state.players)
    if shared := [team for team in teams.values() if len(team) > 1]:
        board["teams"] = shared
    if state.readings:
        board["readings"] = dict(state.readings)
    board["players"] = {name: writer.player(index, len(teams) < len(names)) for index, name in enumerate(names)}
    if state.own_definitions:
        board["cards"] = [dict(definition) for definition in state.own_definitions]
    if questions:
        board["questions"] = [{kind: writer.references[index]} for kind, index in questions]
    return board


class _Writer:
    def __init__(self, state: GameState, asked: Collection[int]) -> None:
        self.state, self.name = state, CardNames(state.own_cards).name
        self.ids = {index: item.id for index, item in enumerate(state.objects) if item.id is not None}
        self.references: dict[int, str] = {}
        self.exiled: dict[int | None, list[str]] = {}
        linked = set()
        for item in state.objects:
            linked |= {item.attached_to, item.target, item.source, *(item.affects or ())} - {None}
            if item.zone == "linked":
                self.exiled.setdefault(item.linked_to, []).append(self.name(item.card))
        self._name_objects({index for index in linked if index is not None}, asked)

    def player(self, index: int, with_life: bool) -> dict[str, Any]:
        seat = self._player_facts(self.state.players[index], self._pool(index), with_life)
        for key, zone in ZONES.items():
            held = [i for i, item in enumerate(self.state.objects) if item.controller == index and item.zone == zone]
            if held:
                seat[key] = [self._entry(entry, len(list(run))) for entry, run in groupby(map(self._details, held))]
        return seat

    def _name_objects(self, linked: Collection[int], asked: Collection[int]) -> None:
        references = references_of(self.state)
        taken = {name.casefold() for name in self.ids.values()}
        fresh = (name for number in count(1) if (name := f"ref{number}") not in taken)
        fresh = (name for name in fresh if find_player(name, references.players) is None)
        for index in sorted({*linked, *asked}):
            item = self.state.objects[index]
            label = f"{references.players[item.controller]}/{self.name(item.card)}"
            found = references.candidates(label)
            alike = index in found and (
                len(found) == 1 or (index not in linked and len(references.distinct(found)) == 1)
            )
            if item.id is None and alike:
                self.references[index] = label
                continue
            if item.id is None or len(references.candidates(item.id, ZONES.values())) > 1:
                self.ids[index] = next(fresh)
            self.references[index] = self.ids[index]
        # Copies that shared an id are one entry, so only the first unbroken run of them can keep it.
        last: dict[str, int] = {}
        for index, name in sorted(self.ids.items()):
            if last.get(name, index - 1) == index - 1:
                last[name] = index
            else:
                del self.ids[index]

    def _pool(self, player: int) -> Any:
        sourced: dict[str | None, tuple[int, ...]] = {
            self.name(item.card) if item.source is None else self.references[item.source]: pools.bag_in(item)
            for item in self.state.objects
            if (item.zone, item.controller) == (pools.ZONE, player)
        }
        return pool_text({None: self.state.players[player].mana_pool, **sourced})

    def _player_facts(self, player: Player, pool: Any, with_life: bool) -> dict[str, Any]:
        facts = {
            "mana_pool": pool,
            "this_turn": dict(player.this_turn),
            "counters": dict(player.counters),
            "designations": list(player.designations),
        }
        seat: dict[str, Any] = {"life": player.life} if with_life or player.life != Player("", 0).life else {}
        if player.commanders is not None:
            seat["commanders"] = [self.name(card) for card in player.commanders]
        return seat | {key: value for key, value in facts.items() if value}

    def _entry(self, details: Mapping[str, Any], copies: int) -> Any:
        if len(details) > 1:
            return {**details, "count": copies} if copies > 1 else dict(details)
        name = details["card"]
        return f"{copies} {name}" if copies > 1 or name[:1].isdecimal() else name

    def _details(self, index: int) -> dict[str, Any]:
        item, players = self.state.objects[index], self.state.players
        pointed = item.target if item.zone == "effect" else item.attached_to
        host = None if pointed is None else self.references[pointed]
        details = {
            "card": self.name(item.card),
            "id": self.ids.get(index),
            **{key: getattr(item, key) or None for key in _FLAGS},
            "token": (item.token and not item.card.is_token) or None,
            "copy_of": item.copy_of and (NONE if item.copy_of is item.card else self.name(item.copy_of)),
            "owner": None if item.owner is None else players[item.owner].name,
            "status": list(item.status) or None,
            "counters": _counters(item) or None,
            "chosen": _chosen(item.chosen) or None,
            "exiled": self.exiled.get(index, []) if item.exiled_known else None,
            "used": item.used == (ANY,) if item.used in ((ANY,), (NONE,)) else list(item.used) or None,
            "affects": None if item.affects is None else [self.references[other] for other in item.affects],
            "timestamp": item.timestamp,
            "target" if item.zone == "effect" else "attached_to": (
                host if item.target_player is None else players[item.target_player].name
            ),
        }
        if item.zone == "effect":
            details |= self._effect_details(item)
        return {key: value for key, value in details.items() if value is not None}

    def _effect_details(self, item: GameObject) -> dict[str, Any]:
        numbers = [number for number, _ in item.card.effects]
        details: dict[str, Any] = {"ability": numbers.index(item.ability or 0) + 1} if len(numbers) > 1 else {}
        namesakes = [
            index
            for index, other in enumerate(self.state.objects)
            if other.zone == "battlefield" and other.controller == item.controller
            if item.card in (other.card, other.copy_of)
        ]
        if namesakes != ([] if item.source is None else [item.source]):
            details["source"] = NONE if item.source is None else self.references[item.source]
        return details


def _counters(item: GameObject) -> dict[str, int]:
    counters = dict(item.counters)
    printed = (item.copy_of or item.card).loyalty
    has_default = printed.isdecimal() and item.zone == "battlefield" and not item.face_down
    if has_default and counters.setdefault("loyalty", 0) == int(printed):
        del counters["loyalty"]
    return counters


def _chosen(pairs: Sequence[tuple[str, str]]) -> Any:
    if (ANY, ANY) in pairs:
        return ANY
    return {key: values[0] if len(values) == 1 else values for key, values in grouped(pairs).items()}
