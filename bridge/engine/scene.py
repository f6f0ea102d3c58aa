"""Boards and their questions, numbered for one program and written as facts."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from .. import limits
from ..board.questions import Question
from ..board.readings import READINGS
from ..board.state import ANY, NONE, GameObject, GameState, Player
from ..cards.catalogue.lookup import betrayed_by, faces_of
from ..cards.facts import effect_ability, split_fact
from ..cards.model import Card
from ..notation import TYPES
from ..terms import constant, quote
from .program import Facts
from .settings import Settings
from .timeline import timestamp_order

_BOOST = re.compile(r"([+-]\d{1,3})/([+-]\d{1,3})")
# So few replacement effects cannot pass the limits on an event, and without those facts their rules are not loaded.
_FEW_EFFECTS = 7
EVENT_LIMITS = (f"limit(effects_on_event,{limits.EFFECTS_ON_EVENT})", f"limit(event_search,{limits.EVENT_SEARCH})")
_LIMITS = (
    f"limit(open_x,{limits.OPEN_X})",
    f"limit(mixed_mana,{limits.MIXED_MANA})",
)


class Scene(NamedTuple):
    """One board of a program. Its number is `base`; its players follow, and then its objects."""

    state: GameState
    questions: Sequence[Question]
    base: int = 0
    focus: Sequence[int] | None = None  # the only objects that the rules need to see
    optional: frozenset[int] = frozenset()  # the objects that may or may not be there; see open_board.py
    order: Sequence[int] = ()  # the objects by their numbers, unless those follow the board; see aliases.py
    places: Mapping[int, int] = {}  # the place of each in that order

    def player_id(self, index: int) -> int:
        return self.base + 1 + index

    def object_id(self, index: int) -> int:
        return self.base + 1 + len(self.state.players) + self.places.get(index, index)

    def player_index(self, number: int) -> int:
        return number - self.base - 1

    def object_index(self, number: int) -> int:
        place = number - self.player_id(len(self.state.players))
        return self.order[place] if self.order else place

    def object_at(self, number: int) -> GameObject:
        return self.state.objects[self.object_index(number)]

    def shown(self) -> Sequence[int]:
        """The objects that the rules get."""
        return range(len(self.state.objects)) if self.focus is None else self.focus

    def objects(self) -> Sequence[GameObject]:
        return self.state.objects if self.focus is None else [self.state.objects[index] for index in self.focus]

    def subject_id(self, question: Question) -> int:
        assert question.subject is not None
        return self.object_id(question.subject)

    @property
    def end(self) -> int:
        """The first number that is free for the next board."""
        return self.object_id(len(self.state.objects))


def numbered(scenes: Iterable[Scene]) -> list[Scene]:
    """The scenes, with numbers that do not overlap."""
    placed: list[Scene] = []
    for scene in scenes:
        placed.append(scene._replace(base=placed[-1].end if placed else 0))
    return placed


def scene_facts(scenes: Sequence[Scene], settings: Settings, more: Sequence[str] = ()) -> Facts:
    """Everything in asp/vocabulary/board.lp that the scenes have to say, and the facts `more`."""
    own = [*_LIMITS, *more]
    own += (f"reading({name},{value})" for name, value in settings.readings.items() if value != READINGS[name][0])
    cards: dict[tuple[Card, int | None], None] = {}
    for scene in scenes:
        state = scene.state
        own.append(f"active_player({scene.player_id(state.active_player)})")
        for index, player in enumerate(state.players):
            own += _player_facts(scene, scene.player_id(index), player)
            cards.update(((card, None), None) for card in player.commanders or ())
        shown = scene.shown()
        for index in shown:
            _add_object(scene, index, own, cards)
        if len(shown) > 1 and any(item.timestamp is not None for item in state.objects):
            times = {index: time for time, index in enumerate(timestamp_order(state))}
            own += (f"timestamp({scene.object_id(index)},{times[index]})" for index in shown)
        elif scene.order:
            own += (f"timestamp({scene.object_id(index)},{index})" for index in shown)
        if sum(replacement_effects(item.copy_of or item.card) for item in scene.objects()) > _FEW_EFFECTS:
            own += EVENT_LIMITS
        for question in (each for asked in scene.questions for each in (asked, *asked.purchases)):
            own += _question_facts(scene.subject_id(question), question)
    return Facts(own, cards)


def object_facts(scene: Scene, index: int) -> Facts:
    """The facts of one object."""
    own: list[str] = []
    cards: dict[tuple[Card, int | None], None] = {}
    _add_object(scene, index, own, cards)
    return Facts(own, cards)


def _add_object(scene: Scene, index: int, own: list[str], cards: dict[tuple[Card, int | None], None]) -> None:
    number, item = scene.object_id(index), scene.state.objects[index]
    cards[item.card, item.ability] = None
    name = "optional" if index in scene.optional else "object"
    own.append(f"{name}({number},{quote(item.card.key)},{scene.base + 1 + item.controller},{item.zone})")
    if item.card.faces and item.zone not in ("battlefield", "stack", "effect"):
        own += _face_facts(item.card)
        cards.update(((face, None), None) for face in faces_of(item.card))
    if item[4:-1] != PLAIN:
        own += _object_facts(scene, number, item)
        if item.copy_of is not None:
            cards[item.copy_of, None] = None


PLAIN = tuple(GameObject._field_defaults[name] for name in GameObject._fields[4:-1])


@lru_cache(maxsize=16_384)
def replacement_effects(card: Card) -> int:
    """At most how many one object of this card brings. One that it grants may end up on any number of objects."""
    facts = [*map(split_fact, card.facts), *(split_fact(fact) for _, effect in card.effects for fact in effect)]
    numbers = {number for predicate, number, _ in facts if predicate == "replaces_mana"}
    return len(numbers) + _FEW_EFFECTS * bool(
        numbers and any(predicate == "changes_abilities" for predicate, _, _ in facts)
    )


def _player_facts(scene: Scene, number: int, player: Player) -> Iterator[str]:
    yield f"player({number},{scene.base})"
    yield f"team({number},({scene.base},{player.team}))"
    yield f"life({number},{player.life})"
    for letter, amount in zip(TYPES.lower(), player.mana_pool, strict=True):
        if amount:
            yield f"mana_pool({number},{letter},{amount})"
    for key, amount in player.this_turn:
        yield f"this_turn({number},{constant(key)},{amount})"
    for kind, amount in player.counters:
        yield f"player_counter({number},{constant(kind)},{amount})"
    for name in player.designations:
        yield f"designation({number},{constant(name)})"
    if player.commanders is not None:
        yield f"commanders_known({number})"
        yield from (f"commander({number},{quote(card.key)})" for card in player.commanders)


def _face_facts(card: Card) -> Iterator[str]:
    for position, face in enumerate(faces_of(card), 1):
        yield f"card_face({quote(card.key)},{position},{quote(face.key)})"
    if card.layout == "split":
        yield f"split_card({quote(card.key)})"


def _object_facts(scene: Scene, number: int, item: GameObject) -> Iterator[str]:
    for flag in ("tapped", "summoning_sick", "token", "face_down", "exiled_known"):
        if getattr(item, flag):
            yield f"{flag}({number})"
    links = {
        "attached": item.attached_to,
        "linked": item.linked_to,
        "target": item.target,
        "effect_source": item.source,
    }
    for predicate, index in links.items():
        if index is not None:
            yield f"{predicate}({number},{scene.object_id(index)})"
    for predicate, index in (("owner", item.owner), ("target_player", item.target_player)):
        if index is not None:
            yield f"{predicate}({number},{scene.player_id(index)})"
    for kind, amount in item.counters:
        yield f"counter({number},{constant(kind)},{amount})"
        yield from (f"betrays_effect({constant(kind)},{rest})" for rest in betrayed_by(kind))
        if boost := _BOOST.fullmatch(kind):
            yield f"boost_counter({constant(kind)},power,{int(boost[1])})"
            yield f"boost_counter({constant(kind)},toughness,{int(boost[2])})"
    for name in item.status:
        yield f"status({number},{constant(name)})"
    for key, value in item.chosen:
        if value == ANY:
            yield f"any_choice({number},{constant(key)})"
        else:
            yield f"chosen({number},{constant(key)},{_choice(scene, key, value)})"
    yield from (f"spent({number},{_which(ability)})" for ability in item.used)
    if item.affects is not None:
        yield f"affects_known({number})"
        yield from (f"locked_in({number},{scene.object_id(index)})" for index in item.affects)
    if item.timestamp is not None:
        yield f"stated_time({number},{item.timestamp})"
    if item.copy_of is not None:
        yield f"copy_of({number},{quote(item.copy_of.key)})"
    if item.ability is not None:
        yield f"effect_of({number},({quote(item.card.key)},{effect_ability(item.ability)}))"


def _choice(scene: Scene, key: str, value: str) -> str | int:
    if value == NONE:
        return NONE
    if key == "player":
        return scene.player_id([player.name for player in scene.state.players].index(value))
    if key == "number":
        return int(value)
    return quote(value.casefold()) if key == "card_name" else constant(value)


def _which(ability: int | str) -> str:
    """How a question or a board refers to an ability."""
    if isinstance(ability, int):
        return f"position({ability})"
    if ability[0] in "+-0":
        return f"loyalty_cost({'x' if 'X' in ability else int(ability)})"
    return ability if ability in (ANY, NONE) else f"label({constant(ability)})"


def _question_facts(subject: int, question: Question) -> Iterator[str]:
    yield f"asked({subject},{question.kind})"
    if question.ability is not None:
        yield f"asked_ability({subject},{_which(question.ability)})"
    if question.x is not None:
        yield f"asked_x({subject},{question.x})"
