"""The transition system of one question: its resources, the acts that each board allows, and the purchases to make."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from ...terms import Term
from .acts import Act, Move, Slot, act_of, echo_demand, move_of, outcomes_of
from .boards import HUGE, START, Boards, Changes
from .kinds import Kinds
from .offers import LETTERS, POOL, Bill, Offer
from .supply import Supply

_MOST_HELPS = 5
_COUNTED = ("counters", "boosts", "life", "tally")  # resources that can change many times over


def _as_billed(supply: Supply, bill: Bill, hopeful: bool) -> Offer:
    return supply.offer(bill, hopeful)


class Purchase(NamedTuple):
    """Something to pay for. With `repriced`, its cost is locked in on the way, and any of those bills will do."""

    bill: Bill
    make: Callable[[Supply, Bill, bool], Offer] = _as_billed
    repriced: Callable[[Changes], Sequence[Bill]] | None = None


class Outgrown(Exception):
    """A changed board has brought what the search did not allow for, such as a kind of mana. It must start anew."""


class Stage(NamedTuple):
    """What can be done on one board."""

    supply: Supply
    acts: list[Act]  # with each purchase but the last
    goals: list[Act]  # the ways to make the last


def due(position: int) -> Term:
    """The resource that says that the purchases before this one are made, and this one is not begun."""
    return "due", ("", position)


class System:
    """What is in doubt is taken at its best where `hopeful`, and otherwise left out."""

    def __init__(
        self,
        boards: Boards,
        purchases: Sequence[Purchase],
        hopeful: bool,
        exact: bool = False,
        told_apart: Mapping[int, Term] | None = None,
    ) -> None:
        self.boards, self.purchases, self.hopeful = boards, purchases, hopeful
        self._exact, self.told_apart = exact, told_apart
        self.life: Term = ("life", boards.player)
        self._amounts: Mapping[str, int] | None = None
        self.rebuild()

    def rebuild(self) -> None:
        """Take in every board that has been worked out."""
        known = self.boards.known
        self._bills = [self._all_bills(purchase) for purchase in self.purchases]
        listed = {changes: self._offers(changes) for changes in known}
        self.kinds = Kinds(known.values(), self._buyers(listed), self.hopeful, self._exact, self.told_apart)
        self.pool = self._pool()
        counts: dict[int, int] = {}
        for origin, bag in self.pool:
            counts = dict(self.kinds.counted(tuple(counts.items()), origin, bag))
        outcomes = {changes: self._outcomes(changes, offers) for changes, offers in listed.items()}
        self._stages = {changes: self._stage(changes, outcomes[changes]) for changes in known}
        self._signature = self._learned()
        self.stock: dict[Term, int] = {**dict.fromkeys(range(len(self.kinds.uses)), 0), **counts}
        self.touched: set[Term] = {self.life} if any(offer.life for offer in listed[START]) else set()
        self.given: set[Term] = set()  # by some move
        for stage in self._stages.values():
            self._take_stock(stage)
        self.stock[due(0)], self.stock[self.life] = 1, self.boards.seat.life
        self.watched = self._watched()
        for supply in known.values():
            for resource in self.watched & supply.watched:
                self.stock.setdefault(resource, supply.stock.get(resource, 0))
        echoes = any(act.offer.echo for act in self._stages[START].acts)
        # Whether a change to the board may bring a type of mana that nothing gave before it.
        self.shifting = any(not self.watched.isdisjoint(supply.shifts) for supply in known.values())
        # Unless something can help, no act gives more than it does on the board as written.
        self.helped = echoes or any(not self.watched.isdisjoint(supply.helps) for supply in known.values())

    def stage(self, changes: Changes = START) -> Stage:
        if changes not in self._stages:
            offers, kinds = self._offers(changes), len(self.kinds.uses)
            known = len(self.stock), self.watched, self.helped
            stage = self._stage(changes, self._outcomes(changes, offers))
            self._take_stock(stage)
            helped = self.helped or not self.watched.isdisjoint(stage.supply.helps)
            demands = {
                (each.purchase, need, each.suits) for each in self._buyers({changes: offers}) for need, _ in each.mana
            }
            if (
                known != (len(self.stock), self._watched(), helped)
                or kinds < len(self.kinds.uses)
                or not demands.issubset(self.kinds.demands)
                or self._signature != self._learned()
            ):
                raise Outgrown
            self._stages[changes] = stage
        return self._stages[changes]

    def stages(self) -> Collection[Stage]:
        """Those of the boards that have been worked out."""
        return self._stages.values()

    def helped_stages(self) -> list[Stage] | None:
        """The boards after each set of the changes that can help, if those are few and each happens just once.

        No act gives more on any board than it does on one of these.
        """
        start, supplies = self.stage(), self.boards.known.values()
        helpful = self.watched.intersection(each for supply in supplies for each in supply.helps)
        acts = (act for stage in self._stages.values() for act in stage.acts)
        able = (act for act in acts if all(slot.moves or slot.resolving or slot.need for slot in act.slots))
        moves = (move for act in able for move in act.moves())
        changes = {self._made(move) for move in moves if not helpful.isdisjoint((*move.takes, *move.gives))}
        if (
            len(changes) > _MOST_HELPS
            or any(resource[0] in _COUNTED for resource in helpful)
            or any(act.offer.echo for act in start.acts)
        ):
            return None
        sets = (some for size in range(len(changes) + 1) for some in combinations(sorted(changes, key=str), size))
        boards = [frozenset(dict(each for made in some for each in made).items()) for some in sets]
        stages = list(map(self.stage, boards))
        prices = (purchase.repriced for purchase in self.purchases if purchase.repriced)
        alike = all([act.offer for act in stage.goals] == [act.offer for act in start.goals] for stage in stages)
        return (
            stages if alike and all({*price(each)} <= {*price(START)} for price in prices for each in boards) else None
        )

    def _made(self, move: Move) -> Changes:
        touched = self.watched.intersection((*move.takes, *move.gives))
        amounts = ((each, self.stock[each] + move.gives.get(each, 0) - move.takes.get(each, 0)) for each in touched)
        return frozenset((each, amount) for each, amount in amounts if amount >= 0)

    def ask_for(self, amounts: Mapping[str, int]) -> None:
        """From now on, the last purchase needs these amounts of mana in place of its own."""
        self._amounts = amounts
        for stage in self._stages.values():
            self.resize(stage.goals)

    def resize(self, goals: Iterable[Act]) -> None:
        for slot in (slot for goal in goals for slot in goal.slots if slot.need) if self._amounts is not None else ():
            slot.least = slot.most = (self._amounts or {}).get(str(slot.need), 0)

    def turn(self, position: int, bill: Bill) -> Term:
        """The resource that paying this bill for the purchase at a position takes."""
        return ("locked", ("", position, bill)) if self.purchases[position].repriced else due(position)

    def _learned(self) -> Term:
        """What the known boards say about spending mana, and about the bills."""
        supplies = self.boards.known.values()
        tables = (
            table
            for supply in supplies
            for table in (supply.denied, supply.unfit, supply.spending_doubt, supply.rests_on)
        )
        bonds = {(origin, each) for table in tables for origin, listed in table.items() for each in listed}
        return bonds, [self._all_bills(purchase) for purchase in self.purchases]

    def _watched(self) -> set[Term]:
        return self.touched.intersection(each for supply in self.boards.known.values() for each in supply.watched)

    def _take_stock(self, stage: Stage) -> None:
        for act in (*stage.acts, *stage.goals):
            if act.offer.echo:
                self.given.update(self.kinds.of(act.offer.origin))
            for move in act.moves():
                self.given.update(move.gives)
                self.touched.update(move.takes, move.gives, [self.life] * bool(move.now))
                for resource in (*move.takes, *move.requires):
                    if resource not in self.stock:
                        self.stock[resource] = stage.supply.stock.get(resource, 0)

    def _all_bills(self, purchase: Purchase) -> list[Bill]:
        later = (
            (bill for changes in self.boards.known for bill in purchase.repriced(changes)) if purchase.repriced else ()
        )
        return list(dict.fromkeys((purchase.bill, *later)))

    def _bought(self, changes: Changes) -> Iterator[tuple[int, Bill, Offer]]:
        supply = self.boards.supply(changes)
        for position, (purchase, bills) in enumerate(zip(self.purchases, self._bills, strict=True)):
            yield from ((position, bill, purchase.make(supply, bill, self.hopeful)) for bill in bills)

    def _offers(self, changes: Changes) -> list[Offer]:
        """What may serve the purchases. What is already under way outlasts its source."""
        bought = [offer for _, _, offer in self._bought(changes)]
        offers = self.boards.offers(changes, self.hopeful)
        if changes:
            keys = {offer.key for offer in offers}
            begun = (
                each for each in self.boards.offers(START, self.hopeful) if each.variation and each.key not in keys
            )
            offers = [*offers, *(each for each in begun if each.variation[0] in ("finish", "release", "resolve"))]
        if len(self.purchases) == 1 and not self.boards.question.prepare:
            offers = [offer for offer in offers if bought[0].mana and offer.purchase != bought[0].purchase]
        if not self.hopeful and any(
            means[0] == "life" for each in bought for cost in each.costs for means, _ in cost.means
        ):
            # A trigger that is not modelled may deal damage before that life is paid.
            unknown = self.boards.supply().with_unknown_triggers(self.boards.player)
            offers = [offer for offer in offers if offer.purchase not in unknown]
        return offers

    def _buyers(self, listed: dict[Changes, list[Offer]]) -> Iterator[Offer]:
        for changes, offers in listed.items():
            yield from (offer for _, _, offer in self._bought(changes))
            yield from (offer for offer in offers if offer.mana)
            yield from (echo_demand(offer) for offer in offers if offer.echo)

    def _pool(self) -> list[tuple[Term, tuple[int, ...]]]:
        """The mana that is there at the start, by its origin."""
        floating = {(mana, letter): (origin, n) for mana, letter, n, origin in sorted(self._floats(), key=str)}
        bags = (
            (origin, tuple(n * (each == letter) for each in LETTERS)) for (_, letter), (origin, n) in floating.items()
        )
        return [(POOL, self.boards.seat.mana_pool), *bags]

    def _floats(self) -> list[Term]:
        return self.boards.supply().floats.get(self.boards.player, [])

    def _outcomes(self, changes: Changes, offers: list[Offer]) -> list[tuple[Offer, list[Move]]]:
        endless = {resource for resource, amount in changes if amount == HUGE}
        resting = self.boards.supply(changes).rests_on.items() if endless else ()
        swollen = {source for source, resources in resting if not endless.isdisjoint(resources)}
        return [(offer, outcomes_of(offer, self.kinds, self.life, offer.purchase[1] in swollen)) for offer in offers]

    def _stage(self, changes: Changes, outcomes: list[tuple[Offer, list[Move]]]) -> Stage:
        supply, start = self.boards.supply(changes), self.boards.supply()
        own = set(map(id, self.boards.offers(changes, self.hopeful)))
        acts = [act_of(offer, moves, supply if id(offer) in own else start, self.kinds) for offer, moves in outcomes]
        for act in acts:
            if act.offer.needs_priority:
                for move in act.outcomes:
                    move.requires += (due(0),)
        scene = self.boards.scene
        for death in sorted(each for each in supply.deaths if scene.base <= each[1] < scene.end):
            dying = Slot(None, None, 1, 1, [move_of(supply, death)])
            acts.append(Act(Offer(death), [Move()], [dying]))
        goals = []
        for position, bill, offer in self._bought(changes):
            act, repriced = act_of(offer, [Move()], supply, self.kinds), self.purchases[position].repriced
            turn = self.turn(position, bill)
            if repriced and bill in repriced(changes):
                announcing = Offer(("announcement", offer.purchase[1]), needs_priority=True, variation=turn)
                acts.append(Act(announcing, [Move({due(position): 1}, {turn: 1})], []))
            act.outcomes[0].takes[turn] = 1
            if position + 1 < len(self.purchases):
                act.outcomes[0].gives[due(position + 1)] = 1
                act.offer = offer._replace(variation=turn)
                acts.append(act)
            else:
                goals.append(act)
        self.resize(goals)
        return Stage(supply, acts, goals)


def is_purchase(act: Act) -> bool:
    """Whether an act pays for one of the purchases."""
    return bool(act.outcomes[0].takes) and act.offer.purchase[0] != "announcement"
