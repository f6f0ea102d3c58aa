"""The set `all`: the cards that could bear on a question."""

import re
from collections.abc import Iterator

from ..cards.catalogue import lookup
from ..cards.model import Card
from ..cards.roles import roles
from .study import Study

_OF_ONE_PERMANENT = ("could_produce", "orderings")
_ASPECTS = "card_types|supertypes|land_types|other_subtypes|colors|abilities|production"
# Text that changes what another permanent is, which abilities it has, or what becomes of its mana.
_RESHAPES = re.compile(
    rf"(changes_(types|colors|abilities)\(\d+|replaces_mana\(\d+|unmodelled\(\d+,({_ASPECTS})),(?!itself\b)"
)
# Text that counts other cards or reads a number that they can change.
_LOOKS_ROUND = re.compile(r"^(?!cost\(|enchants\().*\b(among|devotion|power|toughness)\b")
_LIKELIEST = {"replacement": 0, "land-types": 1, "trigger": 1, "grants-mana": 2, "removes-abilities": 2}
# Facts that say what a card is and when its abilities can be used, and nothing of what they do.
_FRAME = ("card_", "printed(", "activated(", "triggered(", "cost(", "targets(", "keyword(", "labelled(", "works_in(")


def bearing_cards(study: Study) -> list[Card]:
    """The likeliest come first. Where text on the starting board counts or reads other cards, any card bears."""
    cards = [card for card in lookup.all_cards() if not card.is_extra and not card.is_token]
    asked = study.names.find(str(study.options.get(study.subject_key)))
    given = [fact for item in study.state.objects for fact in study.facts_read(item)]
    given += study.solver.program.facts_read(asked, None) if asked else ()
    if study.subject_slot is not None or not any(map(_LOOKS_ROUND.match, given)):
        cards = [card for card in cards if _acts(study, card)]
    return sorted(cards, key=lambda card: min((_LIKELIEST.get(role, 3) for role in roles(card)), default=4))


def _acts(study: Study, card: Card) -> bool:
    if study.kind in _OF_ONE_PERMANENT:
        written = (*card.facts, *(fact for _, facts in card.effects for fact in facts))
        return any(map(_RESHAPES.match, written)) or (study.subject_slot is not None and "adds-mana" in roles(card))
    return "land" in roles(card) or any(not fact.startswith(_FRAME) for fact in _facts_read(study, card))


def _facts_read(study: Study, card: Card) -> Iterator[str]:
    for number in (None, *(number for number, _ in card.effects)):
        yield from study.solver.program.facts_read(card, number)
