"""The cards that a search or an atlas may add to a board, each with every way to add it."""

import json
from collections.abc import Callable, Sequence
from typing import NamedTuple

from .added_cards import ADDED, Piece, Study
from .placing import Company, details, hosts_of, makes_mana, pieces_of
from .sets import CardSet


class Candidate(NamedTuple):
    """One card for one player. A board holds it in one of its ways, or not at all."""

    label: str  # `player/name`, and after it any keys that its set gave it
    ways: tuple[Piece, ...]


def candidates_of(
    study: Study, sets: Sequence[CardSet], is_late: Callable[[], bool] = lambda: False
) -> tuple[list[Candidate], list[str]]:
    """The candidates, and the labels of the cards that cannot be on the board. It stops early once `is_late`."""
    adds_hosts = any(makes_mana(card) for among in sets for card in among.cards)
    company = Company([*hosts_of(study), *[ADDED] * adds_hosts])
    ways: dict[str, list[Piece]] = {}
    for among, member in ((each, member) for each in sets for member in each.members):
        if ways and is_late():
            break
        written = [*([member.zone] if member.zone else []), *_keys("", json.loads(member.keys or "{}"))]
        label = "; ".join([f"{study.state.players[among.player or 0].name}/{member.card.name}", *written])
        ways[label] = list(dict.fromkeys((*ways.get(label, ()), *pieces_of(study, member, among, company))))
    found = [Candidate(label, tuple(pieces)) for label, pieces in ways.items() if pieces]
    return found, [label for label, pieces in ways.items() if not pieces]


def short_name(study: Study, candidate: Candidate) -> str:
    """How a law names a card: with its player only if that is not the first."""
    return candidate.label.removeprefix(f"{study.state.players[0].name}/")


def way_names(study: Study, candidate: Candidate) -> list[str]:
    """`Hall of Gemstone: G` for each way, or just the card's name if there is one way."""
    name = short_name(study, candidate)
    several = len({(piece.zone, piece.effect) for piece in candidate.ways}) > 1
    made = [details(study, piece, several) for piece in candidate.ways]
    differing = {key for each in made for key in each if any(other.get(key) != each[key] for other in made)}
    words = [[_word(key, value) for key, value in each.items() if key in differing] for each in made]
    return [f"{name}: {', '.join(each)}" if each else name for each in words]


def _word(key: str, value: object) -> str:
    return f"effect {value}" if key == "effect" else "an added card" if value == f"${ADDED}" else str(value)


def _keys(path: str, value: object) -> list[str]:
    if isinstance(value, dict):
        return [key for name, inner in value.items() for key in _keys(f"{path}.{name}".lstrip("."), inner)]
    if isinstance(value, list):
        return [key for inner in value for key in _keys(path, inner)] or [f"{path}="]
    return [path if value is True else f"{path}={value}"]
