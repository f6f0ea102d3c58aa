"""Upper bounds on what a net can pay, by putting a price on each resource.

If no move gives more than it takes at some prices, nothing can raise the worth of the stock. So a purchase that is
worth more cannot be paid, and any payment wastes at most the difference. That holds for any prices; the guesswork here
only tries to make the difference small.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from ...terms import Term
from .acts import Act, Move, Slot
from .net import SKIP, Net

UNIT = 120  # the price of one mana, so that a gain can be spread almost evenly over several objects or counters
_PASSES = 8
_MOST_SYMBOLS = 7
_MANA = 8  # a dearer kind of mana makes every source of it gain more

Prices = dict[Term, int]


class Bound(NamedTuple):
    slots: Sequence[Slot]  # of the purchase
    prices: Prices
    worth: int  # of the stock
    slack: int  # below zero, the purchase cannot be paid
    rates: list[tuple[Slot, int]]  # what a unit of each slot of the purchase is worth

    def slack_now(self) -> int:
        """The slack for the amounts of mana that the purchase now asks for."""
        return self.worth - sum([unit * (slot.least if unit > 0 else slot.most) for slot, unit in self.rates])

    def again(self) -> "Bound":
        return Bound(self.slots, self.prices, self.worth, self.slack_now(), self.rates)


def _worth(table: dict[Term, int], prices: Prices) -> int:
    return sum(price * table.get(resource, 0) for resource, price in prices.items())


def loss_at(move: Move, prices: Prices) -> int:
    """What a move takes, less what it gives."""
    loss = 0
    for resource, number in move.takes.items():
        loss += prices.get(resource, 0) * number
    for resource, number in move.gives.items():
        loss -= prices.get(resource, 0) * number
    return loss


def rate(slot: Slot, prices: Prices) -> int:
    """The least that it costs to fill one unit of a slot."""
    return min([loss_at(move, prices) // move.worth for move in slot.moves])


def _par(slot: Slot, prices: Prices) -> tuple[int, int]:
    """The loss of the worst move among the best that could fill a slot, and the least loss of the whole slot.

    An instruction is carried out on each object once at most.
    """
    if not slot.resolving:
        unit = rate(slot, prices)
        return unit, unit * (slot.least if unit > 0 else slot.most)
    losses = [loss_at(move, prices) for move in slot.moves for _ in range(slot.most if move.means == SKIP else 1)]
    best = sorted(losses)[: slot.most]
    return best[-1], sum(best)


def _charge(act: Act, prices: Prices) -> int:
    return sum(_par(slot, prices)[1] for slot in act.slots if slot.most and slot.moves)


class Pricer:
    """Finds the bounds of one net."""

    def __init__(self, net: Net) -> None:
        self._net = net
        self._acts = sorted(net.acts, key=lambda act: (act.offer.needs_priority, not act.slots))
        # A guess at how much of each resource there will be, for choosing which price to raise.
        self._supply = dict(net.stock)
        for act in net.acts:
            most: dict[Term, int] = {}
            for move in act.moves():
                most.update((each, max(number, most.get(each, 0))) for each, number in move.gives.items())
            for resource, number in most.items():
                self._supply[resource] = self._supply.get(resource, 0) + number * (
                    _MANA if isinstance(resource, int) else 1
                )

    def bounds(self) -> Iterator[Bound]:
        """A bound for the mana in all, for each set of its symbols, and for each other part of the purchase."""
        mana = [slot for slot in self._net.purchase.slots if slot.need and slot.moves]
        symbols = [slot for slot in mana if slot.need not in ("generic", "any")][:_MOST_SYMBOLS]
        sets = [mana, *(list(each) for size in range(1, len(symbols) + 1) for each in combinations(symbols, size))]
        sets += ([slot] for slot in self._net.purchase.slots if not slot.need and len(slot.moves) > 1)
        seen = []
        for slots in sets:
            wanted = {resource for slot in slots for move in slot.moves for resource in move.takes}
            if slots and wanted not in seen:
                seen.append(wanted)
                if bound := self._bound(slots):
                    yield bound

    def all_mana(self) -> int | None:
        """The most mana that can be had at once, or None if some loop may make any amount."""
        prices: Prices = {resource: UNIT for resource in self._supply if isinstance(resource, int)}
        return _worth(self._net.stock, prices) // UNIT if self._settle(prices) else None

    def _bound(self, slots: Sequence[Slot]) -> Bound | None:
        prices = {move.means: UNIT for slot in slots for move in slot.moves if isinstance(move.means, int)}
        if not self._settle(prices):
            return None
        if any(not isinstance(move.means, int) for slot in slots for move in slot.moves):
            for slot in slots:
                self._raise_slot(slot, UNIT, prices)
            if not self._settle(prices):
                return None
        worth = _worth(self._net.stock, prices)
        rates = [(slot, rate(slot, prices)) for slot in self._net.purchase.slots if slot.moves]
        return Bound(slots, prices, worth, worth - _charge(self._net.purchase, prices), rates)

    def _settle(self, prices: Prices) -> bool:
        """Raise prices until no act gains, if that comes to an end."""
        for _ in range(_PASSES):
            unsettled = False
            for act in self._acts:
                gain = -min([loss_at(move, prices) for move in act.outcomes])
                if act.slots:
                    gain -= _charge(act, prices)
                if gain > 0:
                    raised = self._raise(act, gain, prices)
                    if raised is None:
                        return False
                    unsettled = unsettled or not self._net.produced.isdisjoint(raised)
            if not unsettled:
                return True
        return False

    def _raise(self, act: Act, gain: int, prices: Prices) -> list[Term] | None:
        """Make an act dearer by `gain`, in the way that adds least to the worth of the stock. Give what rose."""
        best: tuple[float, Term, int] | None = None
        for resource, number in act.outcomes[0].takes.items():
            rise = -(-gain // number)
            dearer = rise * self._supply.get(resource, 0) + isinstance(resource, int) * 1.5 * rise
            if best is None or dearer < best[0]:
                best = dearer, resource, rise
        for slot in (slot for slot in act.slots if not slot.resolving):
            unit = rate(slot, prices) - (-gain // slot.least)
            trial = dict(prices)
            raised = self._raise_slot(slot, unit, trial)
            dearer = sum(
                (trial[each] - prices.get(each, 0)) * (self._supply.get(each, 0) + bool(slot.need)) for each in raised
            )
            if raised and (best is None or dearer < best[0]):
                best = dearer, slot, unit
        if best is None:
            return None
        _, chosen, amount = best
        if isinstance(chosen, Slot):
            raised = self._raise_slot(chosen, amount, prices)
            return raised if rate(chosen, prices) >= amount else None
        prices[chosen] = prices.get(chosen, 0) + amount
        return [chosen]

    def _raise_slot(self, slot: Slot, unit: int, prices: Prices) -> list[Term]:
        raised = []
        for move in slot.moves:
            if move.takes and (short := unit * move.worth - loss_at(move, prices)) > 0:
                resource, number = next(iter(move.takes.items()))
                prices[resource] = prices.get(resource, 0) - (-short // number)
                raised.append(resource)
        return raised


def wastes(net: Net, bound: Bound) -> Iterator[tuple[Move, int]]:
    """What each move loses at a bound's prices, beyond what its slot must. Over a whole act, that is never negative."""
    prices = bound.prices
    for act in (*net.acts, net.purchase):
        charge = 0
        for slot in (slot for slot in act.slots if slot.most):
            unit, least = _par(slot, prices)
            charge += unit * slot.most if slot.resolving else least
            yield from ((move, lost) for move in slot.moves if (lost := loss_at(move, prices) - unit * move.worth))
        if act is not net.purchase:
            yield from ((move, lost) for move in act.outcomes if (lost := loss_at(move, prices) + charge))
