"""Read and compile the cards that a board defines for itself."""

import json
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from .. import limits
from ..cards.catalogue.store import fold
from ..cards.model import Card
from ..cards.type_line import CARD_TYPES, read_type_line
from ..errors import InputError, LimitError, located
from .keys import OWN_CARD, read_keys
from .problems import Problems, advice, place, shown


def read_own_cards(listed: Sequence[Any], where: str, problems: Problems) -> dict[Card, Mapping[str, Any]]:
    """Each card of `cards:`, with its clean definition."""
    if len(listed) > limits.OWN_CARDS:
        raise LimitError(located(where, f"over the limit of {limits.OWN_CARDS} cards of a board's own."))
    found: dict[Card, Mapping[str, Any]] = {}
    names = set()
    for index, given in enumerate(listed):
        at = place(listed, index, where)
        definition = read_keys(given, OWN_CARD, "a card of your own", at, problems)
        definition.pop("note", None)
        if card := problems.attempt(at, compiled, definition):
            if fold(card.name) in names:
                problems.add(at, f"the card {shown(card.name)} is defined twice.")
            names.add(fold(card.name))
            found[card] = definition
    return found


def compiled(definition: Mapping[str, Any]) -> Card:
    """The card of a clean definition."""
    return _compiled(json.dumps(definition, sort_keys=True))


@lru_cache(maxsize=1024)
def _compiled(written: str) -> Card:
    from ..cards.compiler.faces import compile_card

    definition = json.loads(written)
    if missing := [key for key in ("name", "type_line") if not definition.get(key)]:
        raise InputError(f"a card of your own needs {' and '.join(f'`{key}:`' for key in missing)}.")
    for key, value in definition.items():
        longest = limits.ORACLE_TEXT if key == "oracle_text" else limits.NAME
        if len(value) > longest:
            raise LimitError(f"{key}: over the limit of {longest:,} characters.")
    if not read_type_line(definition["type_line"]).types:
        remedy = advice(definition["type_line"], CARD_TYPES)
        raise InputError(f"type_line: {shown(definition['type_line'])} names no card type. {remedy}")
    return compile_card(definition, own=True)[0]
