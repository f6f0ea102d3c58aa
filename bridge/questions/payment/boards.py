"""The boards that a payment passes through, and what the rules of payment say about each."""

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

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
from ...errors import LimitError
from ...terms import Term
from .offers import Offer
from .supply import Supply

# The amount of each watched resource that is not as it was at the start.
Changes = frozenset[tuple[Term, int]]
START: Changes = frozenset()
HUGE = 400  # what the rules are told for an endless boon; mana in proportion to that is endless too


class Clock:
    """The time that is left for one question."""

    def __init__(self, seconds: float) -> None:
        self._seconds, self._deadline = seconds, time.monotonic() + seconds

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
        self.clock = Clock(settings.seconds)
        self.known = {START: supply}
        self._offers: dict[tuple[Changes, bool], list[Offer]] = {}

    def supply(self, changes: Changes = START) -> Supply:
        if changes not in self.known:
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
        scene = Scene(self._changed(state, changes), [question], self.scene.base)
        more = [f"departed({resource[1]})" for resource, _ in changes if resource[0] == "here"]
        more += [f"midway({scene.subject_id(question)})"] * bool(changes)
        return grounded(
            solver._replace(facts=lambda each: [*solver.facts(each), *more]), [scene], self.settings
        ).atoms()

    def _changed(self, state: GameState, changes: Changes) -> GameState:
        """The state that these amounts stand for."""
        objects, players, amounts = list(state.objects), list(state.players), dict(changes)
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
            elif name == "here" or (name == "buried" and item.zone == "graveyard" and not amount):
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


def _cards(state: GameState) -> Iterator[Card]:
    return (card for item in state.objects for card in (item.card, item.copy_of) if card)


@lru_cache(maxsize=256)
def _boost(stat: str, amount: int) -> Card:
    """A card whose one effect stands for all the boosts of a permanent to this stat."""
    facts = (f"changes_power({effect_ability(1)},target,modify({stat},{amount}))",)
    return Card(f"{amount:+} {stat}", f"{amount:+} {stat}", "", "", "", "", 0, effects=((1, facts),))
