"""How many cards of each role are modelled, and which are not."""

import sys
from collections.abc import Iterable
from typing import NamedTuple

from ..facts import card_types
from ..model import Card
from ..roles import ROLES, is_modelled, is_unknown, roles
from ..type_line import PERMANENT_TYPES

PERMANENT = "permanent"
_BYSTANDERS = "permanents, beside a question about a basic land"


class Coverage(NamedTuple):
    """One role. A card with several faces counts once; those not modelled are named, the most played first."""

    role: str
    description: str
    cards: int
    modelled: int
    unmodelled: list[str]


def coverage(cards: Iterable[Card], extras: bool = False) -> list[Coverage]:
    """A row for each role. Tokens and `Card.is_extra` cards count only with `extras`."""
    found: dict[str, dict[str, bool]] = {role: {} for role in (*ROLES, PERMANENT)}
    for card in sorted(cards, key=lambda card: card.rank or sys.maxsize):
        if extras or not (card.is_extra or card.is_token):
            name = " // ".join(card.faces) or card.key
            if not set(PERMANENT_TYPES).isdisjoint(card_types(card)):
                found[PERMANENT][name] = found[PERMANENT].get(name, True) and not is_unknown(card)
            for role in roles(card):
                found[role][name] = found[role].get(name, True) and is_modelled(card, role)
    descriptions = {name: role.description for name, role in ROLES.items()} | {PERMANENT: _BYSTANDERS}
    return [
        Coverage(role, descriptions[role], len(names), sum(names.values()), [name for name in names if not names[name]])
        for role, names in found.items()
    ]
