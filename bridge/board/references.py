"""Resolve a reference (an id, a card name or `player/name`) to one object, or a name to a player."""

from collections.abc import Collection, Sequence
from functools import cached_property, lru_cache
from typing import Any

from ..cards.catalogue.store import fold
from ..cards.model import Card
from ..errors import InputError
from ..grouping import grouped
from ..terms import leaves, parse_terms
from .card_names import CardNames
from .choices import CHOICE_TERMS
from .problems import advice, shown
from .state import ANY, NONE, GameObject

BATTLEFIELD = ("battlefield",)
_MOST_CANDIDATES = 12
_OF_ITS_SOURCE = {"itself", "the_source", "attached", "attached_to_source", "linked", "targets_chosen", *CHOICE_TERMS}


def find_player(name: str, players: Sequence[str]) -> int | None:
    if name in players:
        return players.index(name)
    for form in (str.casefold, _loosely):
        if len(found := [index for index, known in enumerate(players) if form(known) == form(name)]) == 1:
            return found[0]
    return None


@lru_cache(maxsize=256)
def _loosely(name: str) -> str:
    return fold(name).removesuffix(".")


def player_named(name: str, players: Sequence[str]) -> int:
    index = find_player(name, players)
    if index is None:
        raise InputError(f"no player named {shown(name)}. {advice(name, players)}")
    return index


def reads_its_source(effect: GameObject) -> bool:
    """Whether it can matter which permanent an effect came from."""
    facts = parse_terms(" ".join(dict(effect.card.effects).get(effect.ability or 0, ())))
    return not _OF_ITS_SOURCE.isdisjoint(leaves(tuple(facts)))


def traits(item: GameObject) -> list[str]:
    """What tells an object from other copies of its card, in words."""
    found = [f"id {item.id}"] if item.id is not None else []
    found += [f"copy of {item.copy_of.name}"] if item.copy_of and item.copy_of is not item.card else []
    found += [key.replace("_", " ") for key in ("tapped", "summoning_sick", "face_down") if getattr(item, key)]
    found += ["used"] * (item.used not in ((), (NONE,)))
    found += [f"{amount} {kind}" for kind, amount in item.counters]
    return found + ["any choice" if key == ANY else f"{key.replace('_', ' ')} {value}" for key, value in item.chosen]


class References:
    """The objects of one board. While it is being read, `link` points one object at another."""

    def __init__(self, players: Sequence[str], objects: Sequence[GameObject], names: CardNames) -> None:
        self.players, self.objects, self.names = players, list(objects), names
        self._resolved: dict[str, int] = {}

    @cached_property
    def _by_card(self) -> dict[Card, list[int]]:
        return grouped([(item.card, index) for index, item in enumerate(self.objects)])

    @cached_property
    def _by_id(self) -> dict[str, list[int]]:
        return grouped([(item.id.casefold(), at) for at, item in enumerate(self.objects) if item.id is not None])

    @cached_property
    def _pointing_at(self) -> dict[int, list[int]]:
        found: dict[int, list[int]] = {}
        for index, item in enumerate(self.objects):
            source = item.source if item.source is not None and reads_its_source(item) else None
            for other in (item.attached_to, item.linked_to, item.target, source, *(item.affects or ())):
                if other is not None:
                    found.setdefault(other, []).append(index)
        return found

    def link(self, index: int, key: str, other: int) -> None:
        change: dict[str, Any] = {key: (*(self.objects[index].affects or ()), other) if key == "affects" else other}
        item = self.objects[index] = self.objects[index]._replace(**change)
        if "_pointing_at" in vars(self) and key != "target_player" and (key != "source" or reads_its_source(item)):
            self._pointing_at.setdefault(other, []).append(index)

    def is_id(self, reference: str) -> bool:
        return reference.casefold() in self._by_id

    def player(self, reference: str) -> int | None:
        return None if self.is_id(reference) else find_player(reference, self.players)

    def resolve(self, reference: str, zones: Collection[str] = BATTLEFIELD, besides: Collection[int] = ()) -> int:
        """The one object that the reference means, or one of several identical copies."""
        found = self.candidates(reference, zones)
        if not found:
            raise InputError(self._why_absent(reference))
        return self.choose(reference, [index for index in found if index not in besides] or found)

    def permanent(self, reference: str) -> int:
        """`resolve`, remembered: for questions, which come once every link is made."""
        if reference not in self._resolved:
            self._resolved[reference] = self.resolve(reference)
        return self._resolved[reference]

    def candidates(self, reference: str, zones: Collection[str] = BATTLEFIELD) -> list[int]:
        player, name = (None, reference) if self.is_id(reference) else self._split(reference)
        return (player is not None and self._named(name, player, zones)) or self._named(reference, None, zones)

    def choose(self, reference: str, candidates: Sequence[int]) -> int:
        kinds = self.distinct(candidates)
        if len(kinds) > 1:
            listed = "; ".join(map(self.describe, kinds[:_MOST_CANDIDATES]))
            apart = len({self.objects[index].controller for index in kinds}) == len(kinds)
            remedy = "Write player/name" if apart else "Give the one that you mean an `id`, and write that"
            raise InputError(f"{shown(reference)} could be any of: {listed}. {remedy}.")
        return kinds[0]

    def distinct(self, candidates: Sequence[int]) -> list[int]:
        """One of each set of identical copies; if there is one, a copy that no id singles out."""
        if len(candidates) == 1:
            return list(candidates)
        kinds: dict[object, int] = {}
        for index in sorted(candidates, key=lambda index: self.objects[index].id is not None):
            kinds.setdefault(self._likeness(index), index)
        return sorted(kinds.values())

    def copies(self, index: int) -> list[int]:
        """An object and those identical to it, leaving out any that an id singles out."""
        if self.objects[index].id is not None:
            return [index]
        unnamed = (each for each in self._by_card[self.objects[index].card] if self.objects[each].id is None)
        return [each for each in unnamed if self._likeness(each) == self._likeness(index)]

    def describe(self, index: int) -> str:
        item = self.objects[index]
        details = traits(item)
        details += [f"with {self.objects[other].card.name}" for other in self._pointing_at.get(index, ())[:3]]
        details += [f"in {item.zone}"] if item.zone != "battlefield" else []
        details += [f"at {item.where}"] if item.where else []
        return f"{self.players[item.controller]}/{item.card.name}" + (f" ({', '.join(details)})" if details else "")

    def _likeness(self, index: int) -> object:
        others = (self.objects[other] for other in self._pointing_at.get(index, ()))
        unlinked = [
            other._replace(id=None, where="", attached_to=None, linked_to=None, target=None, source=None, affects=None)
            for other in others
        ]
        return self.objects[index]._replace(id=None, where=""), tuple(unlinked)

    def _split(self, reference: str) -> tuple[int | None, str]:
        cut = -1
        while (cut := reference.find("/", cut + 1, 1000)) >= 0:
            if (player := find_player(reference[:cut].strip(), self.players)) is not None:
                return player, reference[cut + 1 :].strip()
        return None, reference

    def _named(self, name: str, player: int | None, zones: Collection[str]) -> list[int]:
        objects = self.objects

        def fitting(indexes: Sequence[int]) -> list[int]:
            return [i for i in indexes if objects[i].zone in zones and player in (None, objects[i].controller)]

        by_id = fitting(self._by_id.get(name.casefold(), ()))
        if by_id and objects[by_id[0]].id == name:
            return by_id
        if card := self.names.find(name):
            found = fitting(self._by_card.get(card, ()))
            found = found or fitting([i for i, item in enumerate(objects) if item.copy_of is card])
            found = [index for index in found if not objects[index].token] or found
            return found or by_id
        return by_id

    def _why_absent(self, reference: str) -> str:
        from rapidfuzz import fuzz, process

        player, name = self._split(reference)
        card = self.names.find(name)
        if card is not None:
            whose = "" if player is None else f" under {self.players[player]}"
            elsewhere = [self.describe(index) for index in self._by_card.get(card, ())[:1]]
            remedy = f"There is {elsewhere[0]}." if elsewhere else "Add it to a player's `battlefield`."
            return f"there is no {card.name} on the battlefield{whose}. {remedy}"
        present = [item for item in self.objects if item.zone == "battlefield"]
        known = [item.card.name for item in present] + [item.id for item in present if item.id is not None]
        known += [f"{self.players[item.controller]}/{item.card.name}" for item in present if "/" in reference]
        best = process.extractOne(reference[:300], known, scorer=fuzz.WRatio, processor=str.casefold, score_cutoff=75)
        remedy = f'Did you mean "{best[0]}"?' if best else "Write a permanent's name, its id, or player/name."
        return f"no permanent is called {shown(reference)}. {remedy}"
