"""The boards that a payment passes through, and what the rules of payment say about each."""

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import replace
from functools import lru_cache
from typing import Any

from ...board.questions import Question
from ...board.state import GameObject, GameState
from ...cards.catalogue.lookup import faces_of
from ...cards.facts import effect_ability
from ...cards.model import Card
from ...engine.dispatch import grounded, solver_for
from ...engine.grounding import Atoms
from ...engine.scene import Scene
from ...engine.settings import Settings
from ...engine.solver import Solver
from ...engine.timeline import timestamp_order
from ...errors import LimitError
from ...terms import Term, written
from ..spells import ASIDE
from .offers import Offer
from .supply import Supply

# The amount of each watched resource that is not as it was at the start.
Changes = frozenset[tuple[Term, int]]
START: Changes = frozenset()
HUGE = 400  # what the rules are told for an endless boon; mana in proportion to that is endless too


class Clock:
    """The time that is left for one question."""

    def __init__(self, settings: Settings) -> None:
        self._seconds, self._deadline = settings.seconds, settings.deadline()

    def left(self) -> float:
        """The seconds that are left. Raises if there are none."""
        left = self._deadline - time.monotonic()
        if left <= 0:
            raise self.run_out()
        return left

    def run_out(self) -> LimitError:
        return LimitError(
            f"the search for a payment took longer than the limit of {self._seconds:g} s; --timeout raises it."
        )


class Boards:
    """For one question and the player who pays. A changed board is worked out when it is first asked for."""

    def __init__(self, supply: Supply, scene: Scene, question: Question, settings: Settings, seat: int) -> None:
        self.scene, self.question, self.settings = scene, question, settings
        self.seat, self.player = scene.state.players[seat], scene.player_id(seat)
        self.clock = Clock(settings)
        self.known = {START: supply}
        self._offers: dict[tuple[Changes, bool], list[Offer]] = {}
        self._given: list[str] = []

    def lucky(self) -> "Boards":
        """The same boards, for a player who has all the luck."""
        lucky = copy(self)
        lucky.known, lucky._offers, lucky._given = {}, {}, [f"lucky({self.scene.subject_id(self.question)})"]
        lucky.supply()
        return lucky

    def supply(self, changes: Changes = START) -> Supply:
        if changes not in self.known:
            self.scene = self.scene._replace(state=self._with_tokens(self.scene.state, changes))
            self.known[changes] = Supply(
                self.atoms(solver_for(self.question.kind), self.scene.state, self.question, changes)
            )
        return self.known[changes]

    def offers(self, changes: Changes, hopeful: bool) -> list[Offer]:
        if (changes, hopeful) not in self._offers:
            self._offers[changes, hopeful] = self.supply(changes).offers(self.player, hopeful)
        return self._offers[changes, hopeful]

    def atoms(self, solver: Solver, state: GameState, question: Question, changes: Changes) -> Atoms:
        """What a solver derives about a question once these changes have been made to `state`."""
        self.clock.left()
        scene = Scene(self._changed(self._with_tokens(state, changes), changes), [question], self.scene.base)
        more = [f"departed({resource[1]})" for resource, _ in changes if resource[0] == "here"]
        more += map(written, (("earlier_x", *each) for each in self.known[START].yields.amounts())) if more else ()
        more += [f"midway({scene.subject_id(question)})"] * bool(changes)
        return grounded(
            solver._replace(facts=lambda each: [*solver.facts(each), *more, *self._given]), [scene], self.settings
        ).atoms()

    def _with_tokens(self, state: GameState, changes: Changes) -> GameState:
        """A token keeps its place among the objects from the first board that has it. Elsewhere it is set aside."""
        copied = sorted(self.scene.object_index(resource[1]) for resource, _ in changes if resource[0] == "duplicated")
        tokens = [item for item in self.scene.state.objects[len(state.objects) :] if item.token]
        tokens += (_token(self.scene.state.objects[index], index) for index in copied)
        new = (token for token in dict.fromkeys(tokens) if token not in state.objects)
        return replace(state, objects=(*state.objects, *new)) if tokens else state

    def _arrived(self, state: GameState, changes: Changes) -> list[GameObject]:
        """The objects, with those that were put onto the battlefield there, and later than all others."""
        objects, at, arrivals = list(state.objects), self.scene.object_index, []
        for name, holder, *rest in sorted((each for each, _ in changes if each[0] in _ARRIVALS), key=str):
            index = at(holder)
            index = index if name == "arrived" else state.objects.index(_token(state.objects[index], index))
            host = None if rest in ([], ["none"]) else at(rest[0])
            objects[index] = objects[index]._replace(attached_to=host, **_JUST_ENTERED)
            arrivals.append(index)
        if not arrivals:
            return objects
        order = sorted(timestamp_order(state), key=arrivals.__contains__)
        return [item._replace(timestamp=order.index(index)) for index, item in enumerate(objects)]

    def _changed(self, state: GameState, changes: Changes) -> GameState:
        """The state that these amounts stand for."""
        objects, players, amounts = self._arrived(state, changes), list(state.players), dict(changes)
        effects, at = [], self.scene.object_index
        seat = self.scene.player_index(self.player)
        for (name, holder, *rest), amount in sorted(changes, key=str):
            if name == "life":
                players[seat] = players[seat]._replace(life=amount)
                continue
            if name == "tally":
                whose = self.scene.player_index(holder)
                done = Counter(dict(players[whose].this_turn)) + Counter({rest[0]: amount})
                players[whose] = players[whose]._replace(this_turn=tuple(sorted(done.items())))
                continue
            item = objects[at(holder)]
            if name == "untapped":
                item = item._replace(tapped=not amount)
            elif name == "counters":
                kinds = {**dict(item.counters), rest[0].replace("_", " "): amount}
                item = item._replace(counters=tuple(each for each in kinds.items() if each[1]))
            elif name == "seized":
                owner = item.controller if item.owner is None else item.owner
                item = item._replace(controller=seat, owner=None if owner == seat else owner, summoning_sick=True)
            elif name == "transformed" and item.card.layout == "transform":
                item = item._replace(card=next(face for face in faces_of(item.card) if face.name != item.card.name))
            elif name == "boosts":
                effects.append(GameObject(_boost(rest[0], amount), seat, "effect", ability=1, target=at(holder)))
            elif name == "applied":
                (_, key, number), target = rest
                card = next(card for card in _cards(state) if card.key == key)
                effects.append(GameObject(card, seat, "effect", ability=number, target=at(target), source=at(holder)))
            elif name == "deposited":
                item = item._replace(zone="linked", linked_to=at(rest[0]))
            elif (name == "here" and item.zone != "linked") or (
                name == "buried" and item.zone == "graveyard" and not amount
            ):
                zones = (zone for resource, zone in _ZONES if amounts.get((resource, holder)))
                item = item._replace(zone=next(zones, "exile"))
            objects[at(holder)] = item
        return replace(state, players=tuple(players), objects=(*objects, *effects))

    def twins(self) -> dict[int, int]:
        """For an object, an earlier one that nothing on the board tells from it."""
        objects = self.scene.state.objects
        asked: Sequence[Question] = (self.question, *self.question.purchases)
        named = {index for each in asked for index in (each.subject, *(each.targets or ()))}
        for item in objects:
            named.update((item.attached_to, item.linked_to, item.target, item.source, *(item.affects or ())))
        last: dict[GameObject, int] = {}
        found = {}
        for index, item in enumerate(objects):
            if index not in named:
                if (plain := item._replace(id=None, where="")) in last:
                    found[self.scene.object_id(index)] = last[plain]
                last[plain] = self.scene.object_id(index)
        return found


_ZONES = (("buried", "graveyard"), ("returned", "hand"))
_ARRIVALS = ("arrived", "duplicated")
_JUST_ENTERED: dict[str, Any] = {
    "zone": "battlefield",
    "summoning_sick": True,
    "status": ("entered_this_turn",),
    "exiled_known": True,
}


@lru_cache(maxsize=256)
def _token(original: GameObject, index: int) -> GameObject:
    """What the deed `duplicate` makes of the object at an index."""
    card = original.copy_of or original.card
    if (line := card.type_line.replace("Legendary ", "")) != card.type_line:
        card = replace(card, key=f"{card.key} token", type_line=line)
    return GameObject(card, original.controller, ASIDE, id=f"token of {index}", token=True, where=original.where)


def _cards(state: GameState) -> Iterator[Card]:
    return (card for item in state.objects for card in (item.card, item.copy_of) if card)


@lru_cache(maxsize=256)
def _boost(stat: str, amount: int) -> Card:
    """A card whose one effect stands for all the boosts of a permanent to this stat."""
    facts = (f"changes_power({effect_ability(1)},target,modify({stat},{amount}))",)
    return Card(f"{amount:+} {stat}", f"{amount:+} {stat}", "", "", "", "", 0, effects=((1, facts),))
