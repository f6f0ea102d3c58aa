"""Read a board's mapping into a GameState, or report all that is wrong with it."""

from collections.abc import Mapping, Sequence
from typing import Any

from .. import limits
from ..cards.model import Card
from ..errors import InputError, LimitError, located
from ..notation import bag_of
from . import keys, values
from .card_names import CardNames
from .objects import ZONES, ObjectReader
from .pools import mana_object
from .problems import Problems, place, shown
from .references import find_player, player_named
from .state import GameObject, GameState, Player

_EXAMPLE = "as in `players: {alice: {battlefield: [Forest]}}`"
_LIFE_ALONE, _LIFE_PER_HEAD = 20, 15


class FlawedBoard(InputError):
    """A board's problems, with what could be read of it. That draft serves to find more problems, never answers."""

    draft: GameState
    flawed: frozenset[str]  # the places of the entries that were not read in full
    is_whole: bool  # whether every entry has an object in the draft


def read_state(given: Any, where: str = "") -> GameState:
    """The state that a board describes. Its `questions` are read apart from it."""
    if not isinstance(given, Mapping):
        remedy = " Start a title with # or `name:`." if isinstance(given, str) else ""
        raise InputError(located(where, f"a board is a mapping, {_EXAMPLE}, not {shown(given)}.{remedy}"))
    problems = Problems()
    board = keys.read_keys(given, keys.BOARD, "a board", where, problems)
    own: dict[Card, Mapping[str, Any]] = {}
    if board.get("cards"):
        from .own_cards import read_own_cards

        own = read_own_cards(board["cards"], keys.place_of_key(given, "cards", where), problems)
    seats = _read_seats(board.get("players"), keys.place_of_key(given, "players", where), problems)
    if not seats:
        problems.check()
    names = [name for name, _, _ in seats]
    teams = _read_teams(board.get("teams", ()), names, keys.place_of_key(given, "teams", where), problems)
    reader = ObjectReader(names, CardNames(list(own)), problems)
    players, lives, pools = [], [], []
    for index, (name, written, at) in enumerate(seats):
        seat = keys.read_keys(written, keys.PLAYER, "a player", at, problems)
        for key, zone in ZONES.items():
            if key in seat:
                reader.read_zone(seat[key], zone, index, keys.place_of_key(written, key, at))
        players.append(_player(name, teams[index], seat, reader, at))
        lives.append(seat.get("life"))
        if "mana_pool" in seat:
            pools.append((index, keys.place_of_key(written, "mana_pool", at), seat["mana_pool"]))
    players = _with_life(players, lives, problems)
    active = None
    if "active_player" in board:
        at = keys.place_of_key(given, "active_player", where)
        active = problems.attempt(at, player_named, board["active_player"], names, key="active_player")
    references = reader.finish()
    sourced = (
        problems.attempt(at, mana_object, source, bag, index, references, at, key="mana_pool")
        for index, at, pool in pools
        for source, bag in pool.items()
        if source is not None
    )
    objects = (*references.objects, *filter(None, sourced))
    readings = tuple(sorted(board.get("readings", {}).items()))
    seated = tuple(_with_commanders(players, objects))
    state = GameState(seated, objects, active or 0, board.get("name"), readings, tuple(own), tuple(own.values()))
    if problems.found:
        error = FlawedBoard(*problems.lines())
        error.draft, error.flawed, error.is_whole = state, frozenset(reader.flawed), not reader.unread
        raise error
    return state


def _read_seats(given: Any, where: str, problems: Problems) -> list[tuple[str, Any, str]]:
    """Each player's name, keys and place."""
    if not isinstance(given, Mapping) or not given:
        problems.add(where, f"a board needs `players`, each under its name, {_EXAMPLE}.")
        return []
    if len(given) > limits.PLAYERS:
        raise LimitError(located(where, f"over the limit of {limits.PLAYERS} players."))
    seats: list[tuple[str, Any, str]] = []
    for written, seat in given.items():
        at = place(given, written, where)
        name = problems.attempt(at, values.text, written, key="a player's name")
        if name is None:
            continue
        if name in keys.PLAYER:
            problems.add(at, f"`{name}` stands where a player's name belongs. Indent it under a player, {_EXAMPLE}.")
        elif find_player(name, [known for known, _, _ in seats]) is not None:
            problems.add(at, f"the player {shown(name)} is repeated.")
        elif isinstance(seat, list) and seat:
            problems.add(at, f"put the cards of {shown(name)} under `battlefield:`, {_EXAMPLE}.")
            seats.append((name, None, at))
        else:
            seats.append((name, seat, at))
    return seats


def _read_teams(given: Sequence[Any], names: Sequence[str], where: str, problems: Problems) -> list[int]:
    """Each player's team, numbered by its first player."""
    teams = list(range(len(names)))
    placed: set[int] = set()
    for position, team in enumerate(given):
        at = place(given, position, where)
        if not isinstance(team, list | tuple):
            problems.add(at, "teams: each team is a list of its own, as in [[alice, bob], [carol, dave]].")
            continue
        members = []
        for member in team:
            index = problems.attempt(at, lambda name: player_named(values.text(name), names), member, key="teams")
            if index in placed:
                problems.add(at, f"teams: {shown(member)} is listed twice. A player is on one team.")
            elif index is not None:
                placed.add(index)
                members.append(index)
        for index in members:
            teams[index] = min(members)
    return teams


def _player(name: str, team: int, seat: Mapping[str, Any], reader: ObjectReader, where: str) -> Player:
    details: dict[str, Any] = {}
    for key, value in seat.items():
        if key in ("this_turn", "counters"):
            details[key] = tuple(sorted(pair for pair in value.items() if pair[1]))
        elif key == "commanders":
            details[key] = tuple(reader.read_cards(value, where))
        elif key == "designations":
            details[key] = tuple(sorted(set(value)))
        elif key == "mana_pool":
            details[key] = value.get(None, bag_of(""))
    return Player(name, team, where=where, **details)


def _with_commanders(players: list[Player], objects: Sequence[GameObject]) -> list[Player]:
    """The status `commander` is another way to list a card among its owner's commanders."""
    for item in objects:
        if "commander" in item.status:
            index = item.controller if item.owner is None else item.owner
            known = players[index].commanders or ()
            if not any(item.card is card or item.card.name in card.faces for card in known):
                players[index] = players[index]._replace(commanders=(*known, item.card))
    return players


def _with_life(players: Sequence[Player], lives: Sequence[int | None], problems: Problems) -> list[Player]:
    """Team-mates share one total, which any of them may give."""
    found = []
    for player, own in zip(players, lives, strict=True):
        team = [life for mate, life in zip(players, lives, strict=True) if mate.team == player.team]
        default = _LIFE_ALONE if len(team) == 1 else _LIFE_PER_HEAD * len(team)
        shared = next((life for life in team if life is not None), default)
        if own not in (None, shared):
            problems.add(player.where, f"life: team-mates share one total, not {shared} and {own}. Give it once.")
        found.append(player if shared == player.life else player._replace(life=shared))
    return found
