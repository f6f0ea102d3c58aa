"""What the page shows of a card, and the search for one as its name is typed."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice
from typing import Any

from ..board.card_names import CardNames
from ..board.choices import CHOICE_TERMS, key_read
from ..board.objects import is_permanent
from ..board.own_cards import compiled
from ..board.problems import shown
from ..cards import board_keys
from ..cards.catalogue import lookup
from ..cards.describe import describe_card, label
from ..cards.facts import card_types, effect_ability
from ..cards.model import Card
from ..terms import name_of, parse_terms, parts

_MOST_FOUND = 10
_MOST_TRIED = 40_000
_MOST_LINES = 20
_TWO_COLORS = ("chosen_colors_shared", "two_chosen_colors")
# Which cards a search offers, by where the card is to go.
FITS: Mapping[str, Callable[[Card], bool]] = {
    "any": lambda card: True,
    "permanent": is_permanent,
    "effect": lambda card: bool(card.effects),
    "spell": lambda card: not card.is_token and "Land" not in card_types(card),
}


def search(text: str, fit: str, own: Sequence[str]) -> dict[str, Any]:
    """First the card that a file would mean by this text, and then those whose names hold its words.

    Failing both, the options are guesses at what it misspells, and `is_sure` is false. `own` are the names of the
    board's cards, which always fit.
    """
    mine = [Card(name, f"#{index}", "", "", "", "", 0) for index, name in enumerate(own)]
    names = CardNames(mine)
    count, meant, name = names.find_counted(text.strip())
    meant = None if meant and meant.is_extra and not FITS[fit](meant) else meant  # the plane Llanowar is seldom meant
    is_whole = meant is not None and "/" in name and "/" not in meant.name
    first = (lookup.faces_of(meant) if is_whole and fit == "spell" else [meant]) if meant else []

    def fitting(found: Sequence[str]) -> Iterator[Card]:
        cards = filter(None, map(names.exactly, found))
        return (card for card in cards if card not in first and (card in mine or FITS[fit](card)))

    begun = lookup.ranked(name, [(lookup.unpunctuated(each), 0, each) for each in own])
    cards = [*first, *islice(fitting([*begun, *lookup.search(name, _MOST_TRIED)]), _MOST_FOUND - len(first))]
    is_sure = bool(cards) and (cards[0] in mine or FITS[fit](cards[0]))
    options = [
        {"name": card.name, "own": mine.index(card)} if card in mine else _option(card, FITS[fit](card))
        for card in dict.fromkeys(cards or fitting(names.similar(name) if name else ()))
    ]
    return {"count": count, "options": options, "is_sure": is_sure}


def _option(card: Card, fits: bool) -> dict[str, Any]:
    """A card that does not fit comes with the zone in which it does. One with facts of its own gets a row to itself."""
    zone = "battlefield" if is_permanent(card) else "effects" if card.effects else "hand"
    found = {"name": card.key, "mana_cost": card.mana_cost, "type_line": card.type_line}
    return found | {"is_apart": bool(summary(card)["offered"])} | ({} if fits else {"zone": zone})


@lru_cache(maxsize=4096)
def summary(card: Card) -> dict[str, Any]:
    """The facts that a card's form should offer first, and the values that are particular to the card."""
    facts = parse_terms(" ".join((*card.facts, *(fact for _, own in card.effects for fact in own))))
    terms = [part for fact in facts for part in (fact, *parts(fact))]
    keys = ("colors" if part in _TWO_COLORS else key_read(part) for part in terms if name_of(part) in CHOICE_TERMS)
    offered = [f"chosen.{key}" for key in dict.fromkeys(keys) if key in (*board_keys.CHOSEN, "colors")]
    offered += ["attached_to"] if re.search("Aura|Equipment|Fortification", card.type_line) else []
    offered += ["exiled"] if "linked" in terms else []
    modes = {str(part[2]) for part in terms if name_of(part) == "chose" and part[1] == "mode"}
    found = {"offered": offered, "modes": sorted(modes)}
    if len(card.effects) > 1:
        texts = {ability.number: ability.text for ability in describe_card(card)}
        found["effects"] = [texts.get(effect_ability(number), "") for number, _ in card.effects]
    return found


def understood(card: Card) -> list[dict[str, Any]]:
    """What the solver makes of each of a card's abilities."""
    return [{**ability._asdict(), "number": label(ability.number)} for ability in describe_card(card)]


def unread_wording(card: Card, definition: Mapping[str, Any]) -> str | None:
    """For a card of the board's own that is not modelled in full: which of its lines are at fault."""
    if not (doubts := _doubts(card)):
        return None
    lines = definition.get("oracle_text", "").splitlines()
    faulty = [
        f"line {number}, {shown(line.strip())}"
        for number, line in enumerate(lines[:_MOST_LINES], 1)
        if _doubts(compiled({**definition, "oracle_text": "\n".join(lines[: number - 1] + lines[number:])})) < doubts
    ]
    return (
        f"this wording is not understood in full{': ' * bool(faulty)}{'; '.join(faulty)}. Check it against Oracle's "
        "wording and punctuation. An answer that may depend on it is withheld."
    )


def _doubts(card: Card) -> int:
    return sum(not ability.modelled for ability in describe_card(card))
