"""The page refers to things by identity, and a file by name. Turn either way of referring into the other.

On the page each board, player, entry, own card and question has a `_uid`, and a reference is `{"_ref": uid}`. So no
edit can break a reference. A name that stands for nothing on the board stays a name.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from itertools import count
from typing import Any

from ..board import files, question_reader, values
from ..board.card_names import CardNames
from ..board.objects import TARGET_ZONES, ZONES
from ..board.pools import mana_object
from ..board.reader import FlawedBoard
from ..board.references import BATTLEFIELD, find_player
from ..board.state import NONE, GameState
from ..cards.catalogue.store import fold
from ..errors import ManalogicError
from ..notation import bag_of
from .places import REMARKS, UID, path_of, placed

REF = "_ref"
_GONE = "something that was removed"  # which the reader reports, while the board can still be saved
Json = dict[str, Any]


def written(board: Mapping[str, Any]) -> Json:
    """The mapping of a board file, in which each object still has its `_uid`. A file's own mapping stays as it is."""
    if not isinstance(board.get("players"), list):
        return dict(board)
    naming = _Naming(board)
    seats = {
        str(player.get("name")): {key: player[key] for key in (UID, REMARKS) if key in player} | _seat(player)
        for player in _mappings(board["players"])
    }
    found: Json = naming.in_names({**board, "players": seats})
    for _, _, entry in _entries(found["players"].items()):
        if (given := naming.ids.get(str(entry.get(UID)))) is not None:
            entry["id"] = given
    return found


def _mappings(listed: Any) -> list[Json]:
    return [item for item in listed if isinstance(item, dict)] if isinstance(listed, list) else []


def _seat(player: Json) -> Json:
    return dict(values.mapping(player.get("seat")))


def _entries(seats: Any) -> Iterator[tuple[str, str, Json]]:
    """The player, the zone and the entry of each card."""
    return ((name, zone, entry) for name, seat in seats for zone in ZONES for entry in _mappings(seat.get(zone)))


class _Naming:
    """Gives each thing the shortest name that fits nothing else: its card, `player/card`, or else an id."""

    def __init__(self, board: Mapping[str, Any]) -> None:
        players = _mappings(board["players"])
        self.players = {str(player.get(UID)): str(player.get("name")) for player in players}
        self.names = self.players | {
            str(card.get(UID)): str(card.get("name")) for card in _mappings(board.get("cards"))
        }
        listed = list(_entries((str(player.get("name")), _seat(player)) for player in players))
        self.entries = {str(entry.get(UID)): (player, zone, entry) for player, zone, entry in listed}
        self.ids: dict[str, str] = {}
        self.taken = {NONE, *map(fold, self.players.values()), *(fold(str(entry.get("id"))) for *_, entry in listed)}
        # A permanent is told from the other permanents, and a card elsewhere from all cards.
        self.rivals = Counter(
            (among, whose, fold(self._card(entry)))
            for player, zone, entry in listed
            for among in {zone == "battlefield", False}
            for whose in (None, player)
            if zone != "effects"
        )

    def in_names(self, value: Any) -> Any:
        if isinstance(value, list):
            return [self.in_names(item) for item in value]
        if not isinstance(value, dict):
            return value
        if REF in value:
            return self._name(str(value[REF]))
        return {
            self.players.get(key, key): item if key == REMARKS else self.in_names(item) for key, item in value.items()
        }

    def _card(self, entry: Json) -> str:
        card = entry.get("card")
        return self.names.get(str(card.get(REF)), "") if isinstance(card, dict) else str(card)

    def _name(self, uid: str) -> str:
        if uid not in self.names:
            self.names[uid] = self._entry_name(uid, *self.entries[uid]) if uid in self.entries else _GONE
        return self.names[uid]

    def _entry_name(self, uid: str, player: str, zone: str, entry: Json) -> str:
        if entry.get("id") is not None:
            return str(entry["id"])
        card = self._card(entry)
        for whose, name in ((None, card), (player, f"{player}/{card}")):
            if self.rivals[zone == "battlefield", whose, fold(card)] == 1 and fold(card) not in self.taken:
                return name
        stem = re.sub(r"\W+", "-", card.lower()).strip("-")
        self.ids[uid] = next(name for number in count(1) if fold(name := f"{stem}-{number}") not in self.taken)
        self.taken.add(fold(self.ids[uid]))
        return self.ids[uid]


def readable(state: GameState | ManalogicError) -> GameState | None:
    """The state, or what could be read of a board with problems."""
    return state.draft if isinstance(state, FlawedBoard) else state if isinstance(state, GameState) else None


def bind(board: Json) -> None:
    """Replace each name in a board that was just opened by the identity of what the reader takes it for."""
    binding = Binding(board)
    binding.apply(board, active_player=binding.player, teams=binding.player)
    for player in board["players"]:
        binding.apply(player["seat"], commanders=binding.card)
    for *_, entry in _entries((player["name"], player["seat"]) for player in board["players"]):
        binding.apply(entry, card=binding.card, copy_of=binding.card, exiled=binding.card, owner=binding.player)
        binding.apply(entry.get("chosen"), player=binding.player, card_name=binding.card)
    if state := readable(files.read_board(placed(written({**board, "questions": None}))).state):
        _bind_links(board, state)
        _bind_subjects(board, state)
        _bind_sources(board, state)
    for _, mana in _sourced(board):
        binding.apply(mana, **{"from": binding.card})
    for question in _questions(board):
        binding.apply(question, **dict.fromkeys(("cast", "enters", "targets", "for", "pay"), binding.card))
        binding.apply(question, by=binding.player, available=binding.player)
        binding.expectation(question.get("expect"))


def _questions(board: Json) -> Iterator[Json]:
    """The board's questions, and those among their purchases."""
    for question in board.get("questions", ()):
        paid = question.get("pay")
        yield from (question, *_mappings(paid if isinstance(paid, list) else [paid]))


def _sourced(board: Json) -> Iterator[tuple[Any, Json]]:
    """Each mana that names its source, with the name of the player who has it if that is given."""
    pools = [(player["name"], player["seat"].get("mana_pool")) for player in board["players"]]
    pools += [(question.get("by"), question.get("spent")) for question in board.get("questions", ())]
    return ((name, mana) for name, pool in pools for mana in _mappings(pool) if isinstance(mana.get("from"), str))


class Binding:
    """Finds a board's players and own cards by their names."""

    def __init__(self, board: Mapping[str, Any]) -> None:
        self.players = _mappings(board.get("players"))
        self.cards = {fold(str(card.get("name"))): card for card in _mappings(board.get("cards"))}

    def player(self, name: str) -> Any:
        index = find_player(name, [str(player.get("name")) for player in self.players])
        return name if index is None else {REF: self.players[index].get(UID)}

    def card(self, name: str) -> Any:
        return {REF: self.cards[fold(name)].get(UID)} if fold(name) in self.cards else name

    def apply(self, holder: Any, **finders: Callable[[str], Any]) -> None:
        for key in finders.keys() & holder.keys() if isinstance(holder, dict) else ():
            holder[key] = _each(holder[key], finders[key])

    def expectation(self, expect: Any) -> None:
        """An `expect` names players in `life`, and cards in `triggered`, `left_unused` and `sequences`."""
        if not isinstance(expect, dict):
            return
        self.apply(expect, triggered=self.card, left_unused=self.card)
        for sequence in _mappings(expect.get("sequences")):
            self.apply(sequence, effects=self.card)
        if isinstance(expect.get("life"), dict):
            totals = ((self.player(name), total) for name, total in expect["life"].items())
            expect["life"] = {who[REF] if isinstance(who, dict) else who: total for who, total in totals}


def _each(value: Any, find: Callable[[str], Any]) -> Any:
    if isinstance(value, list | tuple):
        return [_each(item, find) for item in value]
    if isinstance(value, bool) or not isinstance(value, str | int):
        return value
    found = find(str(value).strip())
    return found if isinstance(found, dict) else value


def _object(state: GameState, index: int) -> Json:
    return {REF: path_of(state.objects[index].where)}


def _bind_links(board: Json, state: GameState) -> None:
    objects = {path_of(item.where): item for item in state.objects}
    for *_, entry in _entries((player["name"], player["seat"]) for player in board["players"]):
        if (item := objects.get(entry[UID])) is None:
            continue
        for key in entry.keys() & {"attached_to", "target", "source"}:
            if getattr(item, key) is not None:
                entry[key] = _object(state, getattr(item, key))
            elif key != "source" and item.target_player is not None:
                entry[key] = Binding(board).player(state.players[item.target_player].name)
        if item.affects and len(item.affects) == len(entry["affects"]):
            entry["affects"] = [_object(state, index) for index in item.affects]


def _bind_subjects(board: Json, state: GameState) -> None:
    references, binding = question_reader.references_of(state), Binding(board)

    def target(name: str) -> Any:
        if references.player(name) is not None:
            return binding.player(name)
        with suppress(ManalogicError):
            return _object(
                state, references.resolve(name, BATTLEFIELD if references.candidates(name) else TARGET_ZONES)
            )

    for question in _questions(board):
        with suppress(ManalogicError):
            kind = question_reader.kind_of(question)
            subject = question_reader.read_question({kind: question[kind]}, state, references).subject
            question[kind] = question[kind] if subject is None else _object(state, subject)
        binding.apply(question, targets=target)


def _bind_sources(board: Json, state: GameState) -> None:
    references = question_reader.references_of(state)
    for name, mana in _sourced(board):
        player = state.active_player if name is None else references.player(str(name))
        with suppress(ManalogicError):
            source = mana_object(mana["from"], bag_of(""), player or 0, references, "").source
            mana["from"] = mana["from"] if source is None else _object(state, source)


def card_names(state: GameState | ManalogicError) -> CardNames:
    """The cards that a board can name, even if it has problems."""
    found = readable(state)
    return CardNames(found.own_cards if found else ())
