"""The immutable snapshot of a game that every question starts from."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ..cards.model import Card

# The value of a choice that is left open (`chosen: any`), and of one that was never made (`chosen: {color: none}`).
ANY = "any"
NONE = "none"


class GameObject(NamedTuple):
    """A permanent, a card in another zone, or a resolved effect. Objects refer to each other by their index."""

    card: Card
    controller: int  # an index into GameState.players
    zone: str = "battlefield"  # or hand, graveyard, exile, command, effect; "linked" is exile, by `linked_to`
    id: str | None = None
    tapped: bool = False
    summoning_sick: bool = False
    counters: tuple[tuple[str, int], ...] = ()
    # (key, value) pairs: ("color", "G"), ("land_type", "Island"). A key repeats where several values were chosen.
    # `chosen: any` is the one pair (ANY, ANY).
    chosen: tuple[tuple[str, str], ...] = ()
    attached_to: int | None = None
    exiled_known: bool = False  # whether `exiled` was given; those cards are objects of the zone "linked"
    linked_to: int | None = None
    timestamp: int | None = None  # only as given; otherwise one player's objects are in index order
    copy_of: Card | None = None  # `copy_of: none` is the object's own card
    token: bool = False
    face_down: bool = False
    owner: int | None = None  # when it is not the controller
    status: tuple[str, ...] = ()  # entered_this_turn, attacking, monstrous, commander, ...
    used: tuple[int | str, ...] = ()  # the abilities that have had their one use: positions, loyalty costs, or ANY
    affects: tuple[int, ...] | None = None  # of an effect: the objects that it locked in, if the board says
    ability: int | None = None  # of an effect: which of `card.effects` it is
    target: int | None = None  # of an effect
    target_player: int | None = None  # of an effect, or the player that an Aura enchants
    source: int | None = None  # of an effect: the permanent that its text calls "this"
    where: str = ""  # file:line

    @property
    def links(self) -> tuple[int | None, ...]:
        """The objects that it points at."""
        return self.attached_to, self.linked_to, self.target, self.source, *(self.affects or ())


class Player(NamedTuple):
    """One player. Team-mates have the same `team` and carry the same `life`."""

    name: str
    team: int
    life: int = 20
    mana_pool: tuple[int, ...] = (0, 0, 0, 0, 0, 0)
    commanders: tuple[Card, ...] | None = None  # None when the board does not say
    this_turn: tuple[tuple[str, int], ...] = ()
    counters: tuple[tuple[str, int], ...] = ()  # energy, poison, experience, speed, ...
    designations: tuple[str, ...] = ()  # monarch, citys_blessing, initiative, ...
    where: str = ""


@dataclass(frozen=True)
class GameState:
    """Players and objects. Each copy of a card is an object of its own."""

    players: tuple[Player, ...]
    objects: tuple[GameObject, ...]
    active_player: int = 0
    name: str | None = None
    readings: tuple[tuple[str, str], ...] = ()  # how the board reads contested points
    own_cards: tuple[Card, ...] = ()
    own_definitions: tuple[Mapping[str, Any], ...] = field(default=(), compare=False)  # as under `cards:`

    def permanents(self) -> list[int]:
        return [index for index, item in enumerate(self.objects) if item.zone == "battlefield"]

    def label(self, index: int) -> str:
        """How messages name an object: `alice/Forest`."""
        item = self.objects[index]
        return f"{self.players[item.controller].name}/{item.card.name}"
