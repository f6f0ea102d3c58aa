"""How many cards of each role are modelled, and which are not."""

import sys
from collections.abc import Iterable
from typing import NamedTuple

from .model import Card
from .roles import ROLES, is_modelled, roles


class Coverage(NamedTuple):
    """One role. A card with several faces counts once; those not modelled are named, the most played first."""

    role: str
    description: str
    cards: int
    modelled: int
    unmodelled: list[str]


def coverage(cards: Iterable[Card], extras: bool = False) -> list[Coverage]:
    """A row for each role. Tokens and `Card.is_extra` cards count only with `extras`."""
    found: dict[str, dict[str, bool]] = {role: {} for role in ROLES}
    for card in sorted(cards, key=lambda card: card.rank or sys.maxsize):
        if extras or not (card.is_extra or card.is_token):
            name = " // ".join(card.faces) or card.key
            for role in roles(card):
                found[role][name] = found[role].get(name, True) and is_modelled(card, role)
    return [
        Coverage(
            role, ROLES[role].description, len(names), sum(names.values()), [name for name in names if not names[name]]
        )
        for role, names in found.items()
    ]
