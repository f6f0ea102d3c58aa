"""The set `all`: the cards that could bear on a question."""

from ..board.state import GameObject
from ..cards.catalogue import lookup
from ..cards.model import Card
from ..cards.roles import roles
from ..terms import Term, fitting, name_of, parse_terms, parts
from .added_cards import Study
from .card_kinds import kinds_of

_OF_ONE_PERMANENT = ("could_produce", "orderings")
# Facts that change what a permanent is, which abilities it has, or what becomes of its mana. Each starts with whom.
_RESHAPING = ("changes_types", "changes_colors", "changes_abilities", "replaces_mana", "rewords")
_ASPECTS = ("card_types", "supertypes", "land_types", "other_subtypes", "colors", "abilities", "production")
# Terms that count other cards, or read a number that they can change.
_LOOKING = frozenset(("among", "devotion", "power", "toughness", "convoke", "improvise", "delve"))
_ON_ATTACHMENTS = frozenset(("bears", "modified", "attached_to_source"))
_LIKELIEST = {"replacement": 0, "land-types": 1, "trigger": 1, "grants-mana": 2, "removes-abilities": 2}
# Facts that say what a card is and when its abilities can be used, and nothing of what they do.
_PRINTED = frozenset(("card_quality", "card_name", "card_stat", "card_symbol", "card_identity"))
_FRAME = _PRINTED | {"printed", "activated", "triggered", "cost", "keyword", "labelled", "works_in"}
_FRAME |= {"targets", "must_target"}


def bearing_cards(study: Study) -> list[Card]:
    """The likeliest come first. Where text on the starting board counts or reads other cards, any card bears."""
    cards = [card for card in lookup.all_cards() if not card.is_extra and not card.is_token]
    if study.subject_slot is not None or not _looks_round(study):
        cards = [card for card in cards if _acts(study, card)]
    return sorted(cards, key=lambda card: min((_LIKELIEST.get(role, 3) for role in roles(card)), default=4))


def _looks_round(study: Study) -> bool:
    asked = study.names.find(str(study.options.get(study.subject_key)))
    objects = [item._replace(card=item.copy_of or item.card) for item in study.state.objects]
    facts = [fact for item in (*objects, *([GameObject(asked, 0)] if asked else ())) for fact in study.terms_read(item)]
    facts = [fact for fact in facts if fact[0] not in ("cost", "enchants")]
    if any(name_of(part) in _ON_ATTACHMENTS for fact in facts for part in parts(fact)):
        return True
    if study.kind in _OF_ONE_PERMANENT:
        facts = [fact for fact in facts if fact[0] not in (*_PRINTED, "changes_power", "unmodelled", "tap_trigger")]
        # Whom else an effect applies to matters only where it may come to depend on another (CR 613.8).
        if sum("continuous" in kinds_of(item) for item in study.state.objects) < 2:
            facts = [(*fact[:2], *fact[3:]) if fact[0] in (*_RESHAPING, "changes_keywords") else fact for fact in facts]
    return any(name_of(part) in _LOOKING for fact in facts for part in parts(fact))


def _acts(study: Study, card: Card) -> bool:
    if study.kind in _OF_ONE_PERMANENT:
        written = (*card.facts, *(fact for _, facts in card.effects for fact in facts))
        acting = parse_terms(" ".join(fitting(written, *_RESHAPING, "unmodelled")))
        return any(map(_reshapes, acting)) or (study.subject_slot is not None and "adds-mana" in roles(card))
    objects = (GameObject(card, 0, ability=number) for number in (None, *(number for number, _ in card.effects)))
    return "land" in roles(card) or any(fact[0] not in _FRAME for item in objects for fact in study.terms_read(item))


def _reshapes(fact: Term) -> bool:
    return bool(fact[2] in _ASPECTS and fact[3] != "itself" if fact[0] == "unmodelled" else fact[2] != "itself")
