"""Where a card of a set goes, and the choices of it that are known before any board is solved."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, product
from typing import Any, NamedTuple

from ..board.choices import CHOICE_TERMS, key_read
from ..board.objects import is_permanent
from ..board.question_reader import references_of
from ..board.state import ANY, NONE, GameObject
from ..cards.facts import card_types
from ..cards.model import Card
from ..cards.roles import ROLES, Abilities, abilities_of, roles
from ..engine.choices import options
from ..errors import InputError
from ..notation import COLORS
from ..terms import without
from .added_cards import ABOUT_A_CARD, NAMED, POINTING, Piece, Study
from .card_kinds import kinds_of
from .hosts import names_its_target, targets
from .sets import CardSet, Member

# These have many values. Unless few of them matter, they are tried when a board turns out to need them.
LATE_CHOICES = ("creature_type", "card_name", "number")
_FEW_VALUES, _MOST_COMPANY = 24, 200
_MAKES_MANA = frozenset(("land", "mana"))
_OWN_BUSINESS = frozenset(("land", "adds-mana", "untap-symbol", "restricted"))


class Company(NamedTuple):
    """What a card may meet on a board."""

    hosts: Sequence[int | str]  # what an effect may target: objects of the board, and slots
    cards: Sequence[Card] | None = None  # every card that another slot can hold, if that is known


def pieces_of(
    study: Study, member: Member | Card, among: CardSet, company: Company, asked: bool = False
) -> list[Piece]:
    """Every way to add a card. `asked` says that the question is about it."""
    card, keys, zone = member if isinstance(member, Member) else Member(member)
    name = study.names.name(card)
    if asked and study.kind in ABOUT_A_CARD:
        if keys or zone:
            raise InputError(f"{card.name}: a card that is only asked about takes no keys. Put options in --ask.")
        return [Piece(name, study.state.active_player if among.player is None else among.player, NAMED)]
    player = among.player or 0
    effects = [] if asked else _working_effects(card, among.roles)
    placed = [Piece(name, player, "effect", position) for position in effects]
    if is_permanent(card) and (
        not effects or _gives_role(abilities_of(card, effects=False), among.roles) or _is_there(card, among.roles)
    ):
        placed.insert(0, Piece(name, player))
    if zone == "effect":
        positions = [None] if "ability" in json.loads(keys or "{}") else effects or range(1, len(card.effects) + 1)
        placed = [Piece(name, player, zone, position) for position in positions or [None]]
    elif zone:
        placed = [Piece(name, player, zone)]
    placed = [_with_keys(study, piece, keys) for piece in placed] if keys else placed
    found = [each for piece in placed for each in _with_choices(study, piece, company)]
    return found or [without_target(study, piece) for piece in placed[:1]]


def _with_keys(study: Study, piece: Piece, keys: str) -> Piece:
    piece = piece._replace(keys=keys)
    named = next((str(value) for key, value in json.loads(keys).items() if key in POINTING), None)
    if named is None:
        return piece
    if named.removeprefix("$") in study.slots and named.startswith("$"):
        return piece._replace(target=named[1:])
    references = references_of(study.state)
    player = references.player(named)
    return piece._replace(target=references.permanent(named) if player is None else None, target_player=player)


def without_target(study: Study, piece: Piece) -> Piece:
    """An effect that finds no target never comes about. A permanent is there all the same."""
    return Piece(piece.name, piece.player, "battlefield" if is_permanent(study.card(piece)) else NAMED, idle=True)


def is_absent(piece: Piece) -> bool:
    """Whether a piece puts nothing on the board."""
    return piece.idle and piece.zone == NAMED


def hosts_of(study: Study, sets: Sequence[CardSet] = ()) -> list[int | str]:
    """What an effect is tried on: the permanent asked about, lands and mana sources. `sets` has one for each slot."""
    state = study.state
    fixed = [index for index in state.permanents() if index == study.subject or makes_mana(state.objects[index].card)]
    hosts: list[int | str] = [*sorted({state.objects[index]: index for index in reversed(fixed)}.values())]
    if study.subject is not None and study.subject not in hosts:
        hosts.append(study.subject)
    for position, (slot, among) in enumerate(zip(study.slots, sets, strict=False)):
        if study.kind not in ABOUT_A_CARD if position == study.subject_slot else all(map(makes_mana, among.cards)):
            hosts.append(slot)
    return hosts


def makes_mana(card: Card) -> bool:
    return not _MAKES_MANA.isdisjoint(roles(card))


def choice_keys(study: Study, item: GameObject) -> list[str]:
    """The kinds of choice that the question's rules can read of an object."""
    found = study.mentioned(item, *CHOICE_TERMS)
    return sorted(set(map(key_read, found)))


def details(study: Study, piece: Piece, is_one_of_several: bool) -> dict[str, Any]:
    """How a row says which way its card was added."""
    found: dict[str, Any] = {"target": NONE} if piece.idle else {**_written(piece), **dict(piece.chosen)}
    if piece.effect and is_one_of_several:
        found["effect"] = piece.effect
    pointing = "target" if piece.zone == "effect" else "attached_to"
    if isinstance(piece.target, str):
        found[pointing] = f"${piece.target}"
    elif piece.target is not None:
        found[pointing] = study.label(study.state, (), piece.target)
    if piece.target_player is not None:
        found[pointing] = study.state.players[piece.target_player].name
    return found


def _written(piece: Piece) -> dict[str, Any]:
    found: dict[str, Any] = json.loads(piece.keys or "{}")
    chosen = found.pop("chosen") if isinstance(found.get("chosen"), dict) else {}
    return found | chosen | ({} if piece.zone in ("battlefield", "effect", NAMED) else {"zone": piece.zone})


def _working_effects(card: Card, wanted: frozenset[str]) -> list[int]:
    """The positions of the effects that give the card a wanted role; without one, any that alters others' mana."""
    listed = [(at, effect) for at, effect in enumerate(card.effects, 1) if without(effect[1], "usual_effect")]
    alone = ((at, replace(card, facts=facts)) for at, (_, facts) in listed)
    working = [position for position, effect in alone if _gives_role(abilities_of(effect, effects=False), wanted)]
    if not is_permanent(card):
        return working or [position for position, _ in listed]
    return [] if "Land" in card_types(card) and not wanted - _OWN_BUSINESS else working


def _gives_role(abilities: Abilities, wanted: frozenset[str]) -> bool:
    tests = [ROLES[name].test for name in wanted or ROLES.keys() - _OWN_BUSINESS]
    return any(test(number, each) for test in tests for number, each in abilities.items())


def _is_there(card: Card, wanted: frozenset[str]) -> bool:
    return "land" in wanted and "Land" in card_types(card)


def _with_choices(study: Study, piece: Piece, company: Company) -> Iterator[Piece]:
    item, hosts = study.object(piece), company.hosts
    open_keys = [key for key in choice_keys(study, item) if dict(item.chosen).keys().isdisjoint((key, ANY))]
    listed = [[(key, value) for value in _values(study, item, key, company)] for key in open_keys]
    aims: list[dict[str, Any]] = [{}]
    is_aimed = piece.target is not None or piece.target_player is not None
    if not is_aimed and piece.zone == "effect" and study.mentioned(item, "target"):
        if names_its_target(item) and any(isinstance(host, int) for host in hosts):
            legal = targets(study.state, item, study.settings)
            hosts = [host for host in hosts if isinstance(host, str) or host in legal]
        aims = [{"target": host} for host in hosts]
    elif not is_aimed and study.mentioned(item, "target_player", "enchanted_player"):
        aims = [{"target_player": player} for player in range(len(study.state.players))]
    for chosen, aim in product(product(*filter(None, listed)), aims):
        values = [value for _, value in (*item.chosen, *chosen)]
        if len(set(values)) == len(values) or "chooses_different_types" not in kinds_of(item):
            yield piece._replace(chosen=chosen, **aim)


def _values(study: Study, item: GameObject, key: str, company: Company) -> list[str]:
    """The values of a choice that some board can tell apart, or none if they are left until later."""
    given, others = study.state.objects, company.cards or ()
    if key == "color" and "chooses_two_colors" in kinds_of(item):
        return list(map("".join, combinations(COLORS, 2)))
    if key == "card_name":
        return [] if company.cards is None else _names(study)
    if key in LATE_CHOICES and (company.cards is None or len(others) > _MOST_COMPANY):
        return []
    effects = (GameObject(card, 0, ability=number) for card in others for number, _ in card.effects)
    crowd = (*(GameObject(card, 0) for card in others), *effects) if key in LATE_CHOICES else ()
    found = options(replace(study.state, objects=(*given, item, *crowd)), len(given), key)
    return [] if key in LATE_CHOICES and len(found) > _FEW_VALUES else found


def _names(study: Study) -> list[str]:
    names = sorted({(item.copy_of or item.card).name for item in study.state.objects})
    return [*names, *(f"${slot}" for slot in study.slots), NONE]
