"""Restate offers as acts, whose moves take and give resources. A kind of mana is an int, any other resource a term."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from ... import limits
from ...errors import LimitError
from ...notation import Bag
from ...terms import Term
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

Added = tuple[tuple[Term, Bag], ...]  # mana by its origin


@dataclass(eq=False, slots=True)
class Move:
    """One way to fill a unit of a slot, or one outcome of an act."""

    takes: dict[Term, int] = field(default_factory=dict)
    gives: dict[Term, int] = field(default_factory=dict)
    requires: tuple[Term, ...] = ()
    clears: tuple[Term, ...] = ()
    now: int = 0  # life that is lost at once
    later: int = 0
    harm: int = 0
    worth: int = 1
    means: Term = None  # of a move that fills a slot: a Means, or a kind of mana
    added: Added = ()  # of an outcome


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


def outcomes_of(offer: Offer, kinds: Kinds, life: Term) -> list[Move]:
    """What an offer can give. Kinds are numbered as they are met, so this comes before `act_of` for every offer."""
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
        for counts, added in _sums(offer.origin, given, kinds).items():
            sums.setdefault(counts, added)
    return [
        Move({}, dict((*counts, *[(life, gained)] * bool(gained))), now=now, later=later, added=added)
        for (now, later), sums in found.items()
        for counts, added in _best(sums).items()
    ] or [Move()]


def act_of(offer: Offer, outcomes: list[Move], supply: Supply, kinds: Kinds) -> Act:
    """An offer with its slots: the parts that are not mana, the mana, and then the instructions."""

    def slot(cost: Cost, resolving: bool) -> Slot:
        moves = [move_of(supply, means, worth) for means, worth in cost.means]
        moves.sort(key=lambda move: supply.helps.isdisjoint(move.takes))
        return Slot(None, cost.part, cost.least, cost.most, _possible(moves, supply), resolving)

    slots = [slot(cost, False) for cost in offer.costs]
    for need, number in offer.mana:
        moves = [Move({kind: 1}, means=kind) for kind in kinds.fitting(offer, need)]
        aids = [move_of(supply, means, least_harm=1) for served, means in offer.aids if served == need]
        slots.append(Slot(need, None, number, number, moves + _possible(aids, supply)))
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
        move.gives.update(supply.gives.get(part, ()))
        move.clears += tuple(supply.clears.get(part, ()))
        move.later += sum(number for _, number in supply.hurts.get(part, ()))
    return move


def _possible(moves: list[Move], supply: Supply) -> list[Move]:
    """A life total that cannot be paid from is no stock."""
    return [move for move in moves if move.means[0] != "life" or all(each in supply.stock for each in move.takes)]


def _sums(origin: Term, given: Yield, kinds: Kinds) -> dict[Counts, Added]:
    sums: dict[Counts, Added] = {kinds.counted((), origin, given.bag): ((origin, given.bag),)}
    tried = 0
    for extra in given.extras:
        for _ in range(extra.times if extra.bags else 0):
            sums = {
                kinds.counted(counts, extra.trigger, bag): (*added, (extra.trigger, bag))
                for counts, added in sums.items()
                for bag in extra.bags
            }
            if (tried := tried + len(sums) * len(extra.bags)) > limits.MANA_SUMS:
                raise LimitError("past a limit: one ability can add its mana in too many combinations.")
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
