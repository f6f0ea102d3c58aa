"""The offers of a board that a payment changes as it goes.

A world is a set of changes that have happened. The rules are run again on the board of each world that matters, and
an offer that differs between worlds is guarded so that it is used only in its own.
"""

from collections.abc import Callable, Iterator
from copy import copy
from dataclasses import replace
from itertools import combinations, product

from ... import limits
from ...board.questions import Question
from ...engine.dispatch import grounded, solver_for
from ...engine.scene import Scene
from ...engine.settings import Settings
from ...errors import LimitError
from ...terms import Term
from .net import Net
from .schedule import Plan
from .supply import Cost, Offer, Supply

World = frozenset[Term]
_START: World = frozenset()


class Worlds:
    """For one question. The effect of the changes `worked_out` is known; any other is either avoided or ignored."""

    def __init__(self, supply: Supply, scene: Scene, question: Question, settings: Settings, player: int) -> None:
        self._scene, self._question, self._settings, self._player = scene, question, settings, player
        self._supplies = {_START: supply}
        self._offers: dict[tuple[World, bool], list[Offer]] = {}
        # Whether anything on this board rests on a change.
        resting = (*supply.rests_on, *supply.purchase_rests_on)
        self.delicate = player in supply.hinders or any(scene.base < number < scene.end for number in resting)

    def supply(self, world: World) -> Supply:
        """What the rules say of the board after these changes."""
        if world not in self._supplies:
            self._each(world)
            objects = list(self._scene.state.objects)
            exiled = {("left", means[1]) for means in self._supplies[_START].causes if means[0] in ("exile", "exhume")}
            for change in world:
                index = self._scene.object_index(change[1])
                item = objects[index]
                if change[0] == "turned":
                    objects[index] = item._replace(tapped=not item.tapped)
                else:
                    objects[index] = item._replace(zone="exile" if item.token or change in exiled else "graveyard")
            scene = self._scene._replace(state=replace(self._scene.state, objects=tuple(objects)))
            run = grounded(
                solver_for(self._question.kind), [scene._replace(questions=[self._question])], self._settings
            )
            self._supplies[world] = Supply(run.atoms())
        return self._supplies[world]

    def _each(self, worked_out: World) -> Iterator[World]:
        if len(worked_out) > limits.PAYMENT_CHANGES or any(
            change[0] not in ("left", "turned") for change in worked_out
        ):
            raise LimitError(
                "past a limit: the answer turns on how the payment itself changes the board, which is followed for at "
                f"most {limits.PAYMENT_CHANGES} permanents that leave or are tapped, and not for counters or life."
            )
        changes = sorted(worked_out)
        return (frozenset(some) for size in range(len(changes) + 1) for some in combinations(changes, size))

    def merged(self, worked_out: World) -> Supply:
        """The first supply, with what the others add about means and about spending."""
        if not worked_out:
            return self._supplies[_START]
        merged = copy(self._supplies[_START])
        supplies = [self.supply(world) for world in self._each(worked_out)]
        for name in ("takes", "gives", "causes", "handles", "hurts", "denied", "spending_doubt"):
            tables: dict[Term, list[Term]] = {}
            for supply in supplies:
                for key, values in getattr(supply, name).items():
                    tables[key] = list(dict.fromkeys((*tables.get(key, ()), *values)))
            setattr(merged, name, tables)
        merged.stock = dict(merged.stock)
        for world, supply in zip(self._each(worked_out), supplies, strict=True):
            changed = {change[1] for change in world}
            for resource, number in supply.stock.items():
                if resource[1] not in changed:
                    merged.stock.setdefault(resource, number)
        merged.snowy = set().union(*(supply.snowy for supply in supplies))
        merged.not_for_generic = set().union(*(supply.not_for_generic for supply in supplies))
        return merged

    def _listed(self, world: World, hopeful: bool) -> list[Offer]:
        if (world, hopeful) not in self._offers:
            self._offers[world, hopeful] = self.supply(world).offers(self._player, hopeful)
        return self._offers[world, hopeful]

    def rests_on(self, offer: Offer, worked_out: World) -> set[Term]:
        """The changes that an offer rests on and that are not worked out."""
        name = "rests_on" if offer.origin else "purchase_rests_on"
        found = (getattr(self.supply(world), name).get(offer.purchase[1], ()) for world in self._each(worked_out))
        return set().union(*found) - worked_out

    def offers(self, purchase: Offer, hopeful: bool, worked_out: World, careful: bool) -> list[Offer]:
        """The mana abilities that may serve a purchase. If `careful`, none is used after a change that it rests on."""
        # CR 601.2g, 605.3c
        if not purchase.mana:
            return []
        offers = self._variants(hopeful, worked_out) if worked_out else self._listed(_START, hopeful)
        offers = [offer for offer in offers if offer.purchase != purchase.purchase]
        if not hopeful and any(means[0] == "life" for cost in purchase.costs for means, _ in cost.means):
            # A trigger that is not modelled may deal damage before that life is paid.
            unknown = self._supplies[_START].with_unknown_triggers(self._player)
            offers = [offer for offer in offers if offer.purchase not in unknown]
        if careful:
            return [self._careful(offer, worked_out) for offer in offers]
        return offers

    def _careful(self, offer: Offer, worked_out: World) -> Offer:
        changes = sorted(self.rests_on(offer, worked_out))
        way = "lasting" if offer.origin else "intact"
        return offer._replace(guards=(*offer.guards, *((way, change) for change in changes))) if changes else offer

    def _variants(self, hopeful: bool, worked_out: World) -> list[Offer]:
        worlds = list(self._each(worked_out))
        offered: dict[Offer, set[World]] = {}
        for world in worlds:
            for offer in self._listed(world, hopeful):
                for variant in self._as_paid(offer, world, worked_out, hopeful):
                    offered.setdefault(variant, set()).add(world)
        variants = []
        for offer, present in offered.items():
            telling = frozenset(change for change in worked_out if any(w ^ {change} not in present for w in present))
            for world in sorted({world & telling for world in present}, key=sorted):
                variants.append(offer._replace(guards=_guards(world, telling)))
        return variants

    def _as_paid(self, offer: Offer, world: World, worked_out: World, hopeful: bool) -> Iterator[Offer]:
        """An offer for each set of changes that its own cost can make, with what it yields after them (CR 608.2h)."""
        causes, source = self.supply(world).causes, offer.purchase[1]
        choices: list[list[tuple[list[Cost], World]]] = []
        for cost in offer.costs:
            made = {each: worked_out.intersection(causes.get(each[0], ())) for each in cost.means}
            idle = cost._replace(means=tuple(each for each in cost.means if not made[each]))
            choices.append([([idle], _START)] if idle.means or not cost.means else [])
            telling = [each for each in cost.means if made[each]]
            for size in range(1, min(cost.most, len(telling)) + 1):
                for some in combinations(telling, size):
                    paid = sum(worth for _, worth in some)
                    rest = idle._replace(least=cost.least - paid, most=cost.most - paid)
                    costs = [*(Cost(cost.part, 1, 1, ((means, 1),)) for means, _ in some), *[rest] * (rest.least > 0)]
                    choices[-1].append((costs, _START.union(*(made[each] for each in some))))
        for chosen in product(*choices):
            after = world.union(*(changes for _, changes in chosen)) - {("left", source)}
            later = self._listed(after, hopeful) if after != world else ()
            alike = [each for each in later if (each.purchase, each.x) == (offer.purchase, offer.x)]
            known = alike[0] if alike and all(each.yields == alike[0].yields for each in alike) else offer
            yield offer._replace(costs=tuple(cost for costs, _ in chosen for cost in costs), yields=known.yields)

    def purchases(
        self, make: Callable[[Supply, bool], Offer], hopeful: bool, worked_out: World, careful: bool
    ) -> list[Offer]:
        """A purchase under the rules for paying that hold in each world."""
        first = make(self._supplies[_START], hopeful)
        telling = worked_out.intersection(self._supplies[_START].purchase_rests_on.get(first.purchase[1], ()))
        found = []
        for world in self._each(telling):
            offer = (make(self.supply(world), hopeful) if world else first)._replace(guards=_guards(world, telling))
            found.append(self._careful(offer, worked_out) if careful else offer)
        return found

    def doubts(self, make: Callable[[Supply, bool], Offer]) -> set[Term]:
        """The causes of doubt about paying for a purchase, in every world that has been worked out."""
        found: set[Term] = set()
        for world, supply in self._supplies.items():
            if supply.in_doubt:
                purchase = make(self._supplies[_START], True)
                found |= supply.doubts(self._player, [*(self._listed(world, True) if purchase.mana else ()), purchase])
        return found

    def hindrances(self, net: Net, worked_out: World) -> World:
        """The changes that might help, that some act can make, and that are not worked out."""
        found = {c for world in self._each(worked_out) for c in self.supply(world).hinders.get(self._player, ())}
        return frozenset(found & net.changes) - worked_out


def _guards(world: World, telling: World) -> tuple[tuple[str, Term], ...]:
    return tuple(("gone" if change in world else "intact", change) for change in sorted(telling))


def broken_guard(worlds: Worlds, plan: Plan, worked_out: World) -> Term | None:
    """A change after which a plan uses an offer that rests on it."""
    causes = worlds.merged(worked_out).causes
    happened: list[Term] = []
    for use in plan.uses():
        offer = use.act.offer
        if offer.origin:
            happened += (change for _, move, _ in use.fills for change in causes.get(move.means, ()))
        rests_on = worlds.rests_on(offer, worked_out)
        if broken := [change for change in happened if change in rests_on]:
            return broken[0]
    return None
