"""What the page shows of a card, and the search for one as its name is typed."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from itertools import islice
from typing import Any

from ..board.objects import is_permanent
from ..cards import board_keys, catalogue
from ..cards.describe import describe_card, label
from ..cards.facts import card_types, effect_ability
from ..cards.model import Card

_MOST_FOUND = 10
_MOST_TRIED = 40_000
_CHOICE = re.compile(rf"chosen?[(_]({'|'.join(board_keys.CHOSEN)})")
_MODE = re.compile(r"\bchose\(mode,\"?([^)\"]+)")

# Which cards a search offers, by where the card is to go.
FITS: Mapping[str, Callable[[Card], bool]] = {
    "any": lambda card: True,
    "permanent": is_permanent,
    "effect": lambda card: bool(card.effects),
    "spell": lambda card: not card.is_token and "Land" not in card_types(card),
}


def search(text: str, fit: str) -> list[dict[str, str]]:
    """The likeliest cards that hold this text or, failing any, that it may misspell."""
    names = catalogue.search(text, _MOST_TRIED) or (catalogue.suggest(text) if text.strip() else [])
    cards = filter(FITS[fit], filter(None, map(catalogue.lookup, names)))
    return [
        {"name": card.key, "mana_cost": card.mana_cost, "type_line": card.type_line}
        for card in islice(cards, _MOST_FOUND)
    ]


@lru_cache(maxsize=4096)
def summary(card: Card) -> dict[str, Any]:
    """The facts that a card's form should offer first, and the values that are particular to the card."""
    facts = " ".join((*card.facts, *(fact for _, own in card.effects for fact in own)))
    offered = [f"chosen.{key}" for key in dict.fromkeys(_CHOICE.findall(facts))]
    offered += ["attached_to"] if re.search("Aura|Equipment|Fortification", card.type_line) else []
    offered += ["exiled"] if "linked" in facts else []
    found = {"offered": offered, "modes": sorted(set(_MODE.findall(facts)))}
    if len(card.effects) > 1:
        texts = {ability.number: ability.text for ability in describe_card(card)}
        found["effects"] = [texts.get(effect_ability(number), "") for number, _ in card.effects]
    return found


def understood(card: Card) -> list[dict[str, Any]]:
    """What the solver makes of each of a card's abilities."""
    return [{**ability._asdict(), "number": label(ability.number)} for ability in describe_card(card)]
