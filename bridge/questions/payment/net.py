"""Restate offers as acts that take and give resources, with all that cannot bear on the search left out.

The terms are those of asp/search/schedule.lp. A kind of mana is an int, and any other resource a term.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ...notation import Bag
from ...terms import Term
from .supply import LETTERS, PLENTY, POOL, UNKNOWN, Offer, Supply
from .yields import Yield

# How much a player would rather not do this, as a level for the solver's heuristic.
_HARM = {"tap": 0, "once": 0, "untap": 1, "reveal": 1, "exhume": 1, "put": 2, "remove": 2, "spend": 2, "life": 3}
_LASTING_HARM = 4
_MOST_COMPARED = 60

Added = tuple[tuple[Term, Bag], ...]  # mana by its origin
Counts = tuple[tuple[int, int], ...]  # mana by its kind


@dataclass(eq=False, slots=True)
class Move:
    takes: dict[Term, int] = field(default_factory=dict)
    gives: dict[Term, int] = field(default_factory=dict)
    causes: tuple[Term, ...] = ()
    guards: tuple[tuple[str, Term], ...] = ()
    now: int = 0  # life that is lost at once
    later: int = 0
    harm: int = 0
    worth: int = 1
    means: Term = None  # of a move that fills a slot: a Means, or a kind of mana
    added: Added = ()  # of an outcome


@dataclass(eq=False, slots=True)
class Slot:
    need: str | None  # None for a part that is not mana
    part: Term
    least: int
    most: int
    moves: list[Move]


@dataclass(eq=False, slots=True)
class Act:
    offer: Offer
    outcomes: list[Move]
    slots: list[Slot]
    fixed: list[Slot] = field(default_factory=list)  # those with one move, which the outcomes now include

    def moves(self) -> Iterator[Move]:
        yield from self.outcomes
        for slot in self.slots:
            yield from slot.moves


class Net(NamedTuple):
    acts: list[Act]
    purchase: Act
    stock: dict[Term, int]
    produced: set[Term]  # resources that some move gives
    kinds_of: Callable[[Term], list[int | None]]  # the kind of each type of mana from an origin
    life: Term  # the resource
    unready: list[Offer]  # those whose costs can never be met
    changes: set[Term]  # those that some activation can make
    overruled: bool  # whether an act was left out because its own cost breaks its guard


class Purse(NamedTuple):
    """What a player starts with, beside the board."""

    player: int
    life: int
    pool: Bag


class _Kinds:
    """Sorts mana by the slots that it can pay for."""

    def __init__(self, supply: Supply, buyers: Sequence[Offer], hopeful: bool) -> None:
        self._supply, self._buyers, self._hopeful = supply, buyers, hopeful
        self._numbers: dict[frozenset[tuple[int, str]], int] = {}
        self._by_class: dict[Term, list[int | None]] = {}
        self._special = {*supply.denied, *supply.spending_doubt, *supply.snowy, *supply.not_for_generic, UNKNOWN}
        self.fitting: dict[tuple[int, str], list[int]] = {}  # by the position of a buyer, and a need

    def of(self, origin: Term) -> list[int | None]:
        """The kind of each type of mana from this origin; None where it pays for nothing."""
        key = origin if origin in self._special else None
        if key not in self._by_class:
            self._by_class[key] = [self._kind(frozenset(self._slots(key, letter))) for letter in LETTERS]
        return self._by_class[key]

    def _slots(self, origin: Term, letter: str) -> Iterator[tuple[int, str]]:
        supply = self._supply
        doubted = [purchase for purchase, _ in supply.spending_doubt.get(origin, ())]
        for position, offer in enumerate(self._buyers):
            unsure = origin == UNKNOWN or offer.purchase in doubted
            if not (self._hopeful if unsure else offer.purchase not in supply.denied.get(origin, ())):
                continue
            for need, _ in offer.mana:
                unfit = (
                    origin not in supply.snowy
                    if need == "snow"
                    else need == "generic" and origin in supply.not_for_generic
                )
                if (letter, need) in offer.suits and (unsure or not unfit):
                    yield position, need

    def _kind(self, slots: frozenset[tuple[int, str]]) -> int | None:
        if slots and slots not in self._numbers:
            self._numbers[slots] = len(self._numbers)
            for slot in slots:
                self.fitting.setdefault(slot, []).append(self._numbers[slots])
        return self._numbers.get(slots)

    def counted(self, counts: Counts, origin: Term, bag: Bag) -> Counts:
        """`counts` with a bag added."""
        total = dict(counts)
        for kind, amount in zip(self.of(origin), bag, strict=True):
            if amount and kind is not None:
                total[kind] = min(PLENTY, total.get(kind, 0) + amount)
        return tuple(sorted(total.items()))


def build(supply: Supply, purse: Purse, offers: Sequence[Offer], purchase: Offer, hopeful: bool) -> Net:
    """The net for one purchase."""
    buyers = [offer for offer in (*offers, purchase) if offer.mana]
    kinds = _Kinds(supply, buyers, hopeful)
    stock = {**supply.stock, **dict(kinds.counted((), POOL, purse.pool))}
    life = ("life", purse.player)
    outcomes = [_outcomes(offer, kinds, life) for offer in offers]
    positions = {id(offer): position for position, offer in enumerate(buyers)}
    *acts, bought = (
        Act(offer, moves, list(_slots(supply, offer, kinds, positions.get(id(offer), -1))))
        for offer, moves in zip((*offers, purchase), (*outcomes, [Move()]), strict=True)
    )
    acts, unready = _reachable(acts, bought, {resource for resource, number in stock.items() if number > 0})
    _keep_helpers(bought, stock)
    changes = {change for act in acts for move in act.moves() for change in move.causes}
    _guard([*acts, bought])
    for act in acts:
        _fold(act)
    kept = [act for act in acts if not any(("lasting", c) in move.guards for move in act.outcomes for c in move.causes)]
    produced = {resource for act in (*kept, bought) for move in act.moves() for resource in move.gives}
    return Net(kept, bought, stock, produced, kinds.of, life, unready, changes, len(kept) < len(acts))


def _outcomes(offer: Offer, kinds: _Kinds, life: Term) -> list[Move]:
    gained = sum(change for change in offer.life if change > 0)
    lost = gained - sum(offer.life)
    found: dict[tuple[int, int], dict[Counts, Added]] = {}
    for given in offer.yields:
        now = later = 0
        for extra in given.extras:
            now, later = now + extra.times * extra.damage_now, later + extra.times * extra.damage_later
        sums = found.setdefault((now + lost, later), {})
        for counts, added in _sums(offer.origin, given, kinds).items():
            sums.setdefault(counts, added)
    return [
        Move({}, dict((*counts, *[(life, gained)] * bool(gained))), now=now, later=later, added=added)
        for (now, later), sums in found.items()
        for counts, added in _best(sums).items()
    ]


def _sums(origin: Term, given: Yield, kinds: _Kinds) -> dict[Counts, Added]:
    sums: dict[Counts, Added] = {kinds.counted((), origin, given.bag): ((origin, given.bag),)}
    for extra in given.extras:
        for _ in range(extra.times if extra.bags else 0):
            sums = {
                kinds.counted(counts, extra.trigger, bag): (*added, (extra.trigger, bag))
                for counts, added in sums.items()
                for bag in extra.bags
            }
    return sums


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


def _slots(supply: Supply, offer: Offer, kinds: _Kinds, position: int) -> Iterator[Slot]:
    for need, number in offer.mana:
        moves = [Move({kind: 1}, means=kind) for kind in kinds.fitting.get((position, need), ())]
        moves += (_deed(supply, means, 1, 1) for served, means in offer.aids if served == need)
        yield Slot(need, None, number, number, moves)
    for cost in offer.costs:
        moves = [_deed(supply, means, worth, 0) for means, worth in cost.means]
        yield Slot(None, cost.part, cost.least, cost.most, moves)


def _deed(supply: Supply, means: Term, worth: int, least_harm: int) -> Move:
    move = Move(dict(supply.takes.get(means, ())), worth=worth, means=means)
    move.harm = max(least_harm, _HARM.get(means[0], _LASTING_HARM))
    if means in supply.gives:
        move.gives = dict.fromkeys(supply.gives[means], 1)
    if means in supply.causes:
        move.causes = tuple(supply.causes[means])
    if means in supply.handles:
        move.guards = tuple(("intact", ("left", handled)) for handled in supply.handles[means])
    if means in supply.hurts:
        move.later = sum(number for _, number in supply.hurts[means])
    return move


def _reachable(acts: list[Act], purchase: Act, available: set[Term]) -> tuple[list[Act], list[Offer]]:
    """The acts that might ever be paid for, less the moves that never can be made, and the other offers."""
    waiting = acts
    while True:
        unmet = []
        for act in waiting:
            if all(any(available.issuperset(move.takes) for move in slot.moves) for slot in act.slots):
                for move in act.moves():
                    available.update(move.gives)
            else:
                unmet.append(act)
        if len(unmet) == len(waiting):
            break
        waiting = unmet
    for move in purchase.moves():
        available.update(move.gives)
    kept = [act for act in acts if act not in waiting]
    for act in (*kept, purchase):
        for slot in act.slots:
            slot.moves = [move for move in slot.moves if available.issuperset(move.takes)]
    return kept, [act.offer for act in waiting]


def _keep_helpers(purchase: Act, stock: dict[Term, int]) -> None:
    """A permanent that stands in for mana must be there to the end, which the bounds see only if it is taken."""
    claimed = {resource for move in purchase.moves() for resource in move.takes}
    for slot in purchase.slots:
        for move in slot.moves if slot.need else ():
            for _, (_, handled) in move.guards:
                if ("here", handled) in stock and ("here", handled) not in claimed:
                    move.takes["here", handled] = 1


def _guard(acts: list[Act]) -> None:
    """Give each outcome the guards of its offer. Keep only guards that may fail, and changes that are guarded."""
    causers: dict[Term, list[Act]] = {}
    for act in acts:
        for change in {change for move in act.moves() for change in move.causes}:
            causers.setdefault(change, []).append(act)
    watched: set[Term] = set()
    for act in acts:
        own = act.offer.guards
        if ("left", act.offer.purchase[1]) in causers and act is not acts[-1]:
            own = (*own, ("intact", ("left", act.offer.purchase[1])))
        for move in act.outcomes:
            move.guards = own
        for move in act.moves() if causers else ():
            move.guards = tuple(guard for guard in move.guards if _may_fail(guard, act, causers, acts[-1]))
            watched.update(change for _, change in move.guards)
    for act in acts if causers else ():
        for move in act.moves():
            move.causes = tuple(change for change in move.causes if change in watched)


def _may_fail(guard: tuple[str, Term], act: Act, causers: dict[Term, list[Act]], purchase: Act) -> bool:
    way, change = guard
    if way == "gone":
        return True
    for other in causers.get(change, ()):
        once = any(slot.part == "tap" and slot.moves and not slot.moves[0].gives for slot in act.slots)
        harmless = other is purchase or (other is act and way == "intact" and (once or _always_causes(act, change)))
        if not harmless:
            return True
    return False


def _always_causes(act: Act, change: Term) -> bool:
    """Whether an act cannot happen again once it has made a change, since it would have to make it twice."""
    return change[0] == "left" and any(len(slot.moves) == 1 and change in slot.moves[0].causes for slot in act.slots)


def _fold(act: Act) -> None:
    """Make the slots that leave no choice part of every outcome."""
    for slot in act.slots:
        if len(slot.moves) == 1 and slot.least == slot.most:
            act.fixed.append(slot)
            (only,) = slot.moves
            for move in act.outcomes:
                for table, more in ((move.takes, only.takes), (move.gives, only.gives)):
                    for resource, number in more.items():
                        table[resource] = table.get(resource, 0) + number * slot.least
                move.causes += only.causes
                move.guards += only.guards
                move.later += only.later
                move.harm = max(move.harm, only.harm)
    act.slots = [slot for slot in act.slots if slot not in act.fixed]
    for move in act.outcomes:
        move.harm = max(move.harm, bool(act.offer.mana), _HARM["life"] * bool(move.now or move.later))
