"""Restate offers as acts, whose moves take and give resources. A kind of mana is an int, any other resource a term."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import combinations_with_replacement, product
from math import comb
from operator import mul, sub

from ... import limits
from ...errors import LimitError
from ...notation import Bag
from ...terms import Term
from .boards import HUGE
from .kinds import Counts, Kinds
from .offers import LETTERS, Cost, Offer
from .supply import Supply
from .yields import Yield

# How much a player would rather not do this.
HARM = {
    "tap": 0,
    "once": 0,
    "untap": 1,
    "unstun": 1,
    "reveal": 1,
    "exhume": 1,
    "put": 2,
    "remove": 2,
    "spend": 2,
    "life": 3,
}
_LASTING = ("sacrifice", "discard", "exile", "bounce")
_MOST_COMPARED = 60
_SWOLLEN = HUGE // 8  # so much mana of a kind is in proportion to an endless boon

Added = tuple[tuple[Term, Bag], ...]  # mana by its origin


@dataclass(eq=False, slots=True)
class Move:
    """One way to fill a unit of a slot, or one outcome of an act."""

    takes: dict[Term, int] = field(default_factory=dict)
    gives: dict[Term, int] = field(default_factory=dict)
    requires: tuple[Term, ...] = ()
    clears: tuple[Term, ...] = ()
    now: int = 0  # life that is lost at once
    feared: int = 0  # life that the search takes to be lost, though the steps do not say so
    later: int = 0
    harm: int = 0
    worth: int = 1
    means: Term = None  # of a move that fills a slot: a Means, or a kind of mana
    added: Added = ()  # of an outcome
    endless: tuple[int, ...] = ()  # the kinds of mana that an outcome gives in any amount


@dataclass(eq=False, slots=True)
class Slot:
    """A part of a cost, or an instruction. It is filled with moves whose worth comes to between `least` and `most`."""

    need: str | None  # None for what is not mana
    part: Term
    least: int
    most: int
    moves: list[Move]
    resolving: bool = False
    offer: Offer | None = None  # whose it is, where several purchases are reckoned as one


@dataclass(eq=False, slots=True)
class Act:
    offer: Offer
    outcomes: list[Move]
    slots: list[Slot]
    key: Term = field(init=False)  # that of its offer, as one string

    def __post_init__(self) -> None:
        self.key = str(self.offer.key)

    def moves(self) -> Iterator[Move]:
        yield from self.outcomes
        for slot in self.slots:
            yield from slot.moves


def outcomes_of(offer: Offer, kinds: Kinds, life: Term, swollen: bool) -> list[Move]:
    """What an offer can give. Kinds are numbered as they are met, so this comes before `act_of` for every offer.

    An offer is `swollen` if it rests on an endless boon.
    """
    gained = sum(change for change in offer.life if change > 0)
    lost = gained - sum(offer.life)
    if offer.echo:
        kinds.of(offer.origin)
    found: dict[tuple[int, int], dict[Counts, Added]] = {}
    for given in offer.yields:
        now = later = 0
        for extra in given.extras:
            now, later = now + extra.times * extra.damage_now, later + extra.times * extra.damage_later
        sums = found.setdefault((now + lost, later), {})
        for counts, added in _sums(offer.origin, given, kinds, swollen).items():
            sums.setdefault(counts, added)
    moves = [
        Move({}, dict((*counts, *[(life, gained)] * bool(gained))), now=now, later=later, added=added)
        for (now, later), sums in found.items()
        for counts, added in _best(sums).items()
    ]
    for move in moves:
        move.feared = offer.feared
        if swollen:
            move.endless = tuple(kind for kind, number in move.gives.items() if kind != life and number >= _SWOLLEN)
    return moves or [Move()]


def act_of(offer: Offer, outcomes: list[Move], supply: Supply, kinds: Kinds) -> Act:
    """An offer with its slots: the parts that are not mana, the mana, and then the instructions."""

    def slot(cost: Cost, resolving: bool) -> Slot:
        moves = [move_of(supply, means, worth) for means, worth in cost.means]
        moves.sort(key=lambda move: supply.helps.isdisjoint(move.takes))
        # An object counts only once towards one cost, even if it is given back at once, as a revealed card is.
        once = all(move.means[0] in _LASTING or (move.takes and move.takes == move.gives) for move in moves)
        if once and sum(move.worth for move in moves) < cost.least:
            moves = []
        return Slot(None, cost.part, cost.least, cost.most, moves, resolving)

    slots = [slot(cost, False) for cost in offer.costs]
    for need, number in offer.mana:
        moves = [Move({kind: 1}, means=kind) for kind in kinds.fitting(offer, need)]
        aids = [move_of(supply, means, least_harm=1) for served, means in offer.aids if served == need]
        slots.append(Slot(need, None, number, number, moves + aids))
    slots += (slot(cost, True) for cost in offer.instructions)
    if offer.anchored:
        for move in outcomes:
            move.requires = (("here", offer.purchase[1]),)
    return Act(offer, outcomes, slots)


def echo_demand(offer: Offer) -> Offer:
    """A buyer that tells the six types apart, as an offer that adds the pool over again does."""
    return Offer(
        ("echo", offer.purchase[1]),
        tuple((each, 1) for each in LETTERS),
        (),
        frozenset((each, each) for each in LETTERS),
    )


def move_of(supply: Supply, means: Term, worth: int = 1, least_harm: int = 0) -> Move:
    """A Means, with all that it comprises."""
    move = Move(requires=tuple(supply.requires.get(means, ())), worth=worth, means=means)
    move.harm = max(least_harm, HARM.get(means[0], 4 * (means[0] in _LASTING)))
    for part in (means, *supply.comprises.get(means, ())):
        move.takes.update(supply.takes.get(part, ()))
        for resource, number in supply.gives.get(part, ()):
            move.gives[resource] = move.gives.get(resource, 0) + number
        move.clears += tuple(supply.clears.get(part, ()))
        move.later += sum(number for _, number in supply.hurts.get(part, ()))
    return move


def _sums(origin: Term, given: Yield, kinds: Kinds, swollen: bool) -> dict[Counts, Added]:
    sums: dict[Counts, Added] = {kinds.counted((), origin, given.bag): ((origin, given.bag),)}
    for extra in (extra for extra in given.extras if extra.bags):
        bags = kinds.best_bags(extra.trigger, extra.bags)
        if swollen and extra.times >= _SWOLLEN * len(bags):
            shares = [tuple((extra.times + place) // len(bags) for place in range(len(bags)))]
        elif len(sums) * comb(extra.times + len(bags) - 1, len(bags) - 1) > limits.MANA_SUMS:
            raise LimitError("past a limit: one ability can add its mana in too many combinations.")
        else:
            shares = sorted(_shares(extra.times, len(bags)), key=max)
        more: dict[Counts, Added] = {}
        for (counts, added), share in product(sums.items(), shares):
            total = tuple(sum(map(mul, share, amounts)) for amounts in zip(*bags, strict=True))
            apart = (bag for bag, times in zip(bags, share, strict=True) for _ in range(times))
            listed = ((extra.trigger, bag) for bag in ((total,) if extra.trigger == origin else apart))
            more.setdefault(kinds.counted(counts, extra.trigger, total), (*added, *listed))
        sums = more
    return sums


def _shares(number: int, ways: int) -> Iterator[tuple[int, ...]]:
    """Each way to share out a number."""
    for cuts in combinations_with_replacement(range(number + 1), ways - 1):
        yield tuple(map(sub, (*cuts, number), (0, *cuts)))


def _best(sums: dict[Counts, Added]) -> dict[Counts, Added]:
    """Leave out each sum that another holds entirely."""
    if not 1 < len(sums) <= _MOST_COMPARED:
        return sums
    tables = {counts: dict(counts) for counts in sums}
    return {
        counts: added
        for counts, added in sums.items()
        if not any(
            other != counts and all(table.get(kind, 0) >= amount for kind, amount in counts)
            for other, table in tables.items()
        )
    }
