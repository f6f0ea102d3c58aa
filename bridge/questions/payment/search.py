"""Search a system for a payment: by a bound, at a glance, by counting its acts, and only then by a walk."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from copy import copy
from functools import partial
from typing import NamedTuple, TypeVar

from .acts import Act, Slot
from .arranging import Glance, arranged
from .bounds import UNIT, Bound, Pricer
from .counting import MOST_STAGES, Table
from .net import Net, net_of
from .plans import Plan, as_walked, trimmed
from .states import States
from .system import Outgrown, System
from .walk import TooLong, Walk

T = TypeVar("T")
_SHORT_WALK = 2_000  # states
_ATTEMPTS = (0, 1, None, MOST_STAGES)  # a count with so many stages in order, or a short walk
_FEW_ACTS = 16  # with more, a short walk is tried last
_WATCHED_BOUNDS = 4
_MISSES = 2


class Shortfall(NamedTuple):
    """Why there is no payment: a slot that nothing can fill, or a bound. With neither, every order was tried."""

    net: Net
    slot: Slot | None = None
    bound: Bound | None = None


def _shortfall(net: Net, slot: Slot | None, bound: Bound | None) -> Shortfall:
    """One that keeps the amounts that are asked for now."""
    kept = {each: copy(each) for each in net.purchase.slots}
    purchase = Act(net.purchase.offer, net.purchase.outcomes, list(kept.values()))
    bound = bound and bound._replace(slots=[kept[each] for each in bound.slots])
    return Shortfall(net._replace(purchase=purchase), slot and kept[slot], bound)


class Search:
    """With `surviving`, only a payment that leaves the player some life will do."""

    def __init__(self, system: System, surviving: bool = False) -> None:
        self.system, self._surviving = system, surviving
        self._build()

    def _build(self) -> None:
        self._take(net_of(self.system))
        self._walk: Walk | None = None
        self._reusable: Table | None = None
        self.sound = not self.system.helped  # whether the net allows all that the system does
        self._widened = self.sound

    def _take(self, net: Net) -> None:
        self.net, self._unpriced = net, Pricer(net).bounds()
        self._bounds: list[Bound] = []
        self._glance: Glance | None = None
        self._misses = 0

    def ask_for(self, amounts: Mapping[str, int]) -> None:
        """From now on, the last purchase needs these amounts of mana in place of its own."""
        self.system.ask_for(amounts)
        self.system.resize([self.net.purchase])

    def widen(self) -> bool:
        """Take into the net the boards that can help. Whether that was still to do, and could be done."""
        if self._widened:
            return False
        stages, self._widened = self.system.helped_stages(), True
        if stages:
            self._take(net_of(self.system, stages))
            self.sound = True
        return self.sound

    @property
    def walk(self) -> Walk:
        self._walk = self._walk or Walk(States(self.system, self._surviving), self._surviving)
        return self._walk

    def bounds(self) -> list[Bound]:
        """Every bound on the net. They are kept, and hold whatever amounts are then asked for."""
        self._bounds += self._unpriced
        return self._bounds

    def _each_bound(self) -> Iterator[Bound]:
        yield from self._bounds
        for bound in self._unpriced:
            self._bounds.append(bound)
            yield bound

    def expect_many(self) -> None:
        """Get ready for many purchases, none of which needs more of any mana than the one that is set now."""
        broad = [bound for bound in self.bounds() if len(bound.slots) == 1 or bound is self.bounds()[0]]
        self._reusable = Table(self.net, Pricer(self.net), broad, self._surviving, reusable=True)

    def is_refuted(self) -> bool:
        """Whether the bounds, or a count that is soon made, rule the purchase out. It follows `expect_many`."""
        if not self.sound or not self._reusable or not self._reusable.fits:
            return False
        short = any(bound.slack_now() < 0 for bound in self.bounds())
        return short or self._reusable.solve(0, self.system.boards.clock, trial=True).refuted

    def growing(self, attempt: Callable[[], T]) -> T:
        """The result of an attempt, which starts again whenever it outgrows the system."""
        while True:
            try:
                return attempt()
            except Outgrown:
                self.system.rebuild()
                self._build()

    def payment(self) -> Plan | Shortfall:
        """A payment, or the reason that there is none."""
        return self.growing(self._payment)

    def _payment(self, sparing: bool = True, hasty: bool = False) -> Plan | Shortfall:
        """A payment that is not `sparing` may do more than it must. A `hasty` search may raise TooLong."""
        found, bounds = self._guided(sparing, hasty)
        if bounds is not None and self.widen():
            found, bounds = self._guided(sparing, hasty)
        return found if bounds is None else self._walked(bounds) or found

    def _guided(self, sparing: bool, hasty: bool) -> tuple[Plan | Shortfall, list[Bound] | None]:
        """What the net leads to; and unless that settles the matter, the bounds for a walk."""
        net, system = self.net, self.system
        empty = next((slot for slot in net.purchase.slots if slot.least and not slot.moves), None)
        bounds: list[Bound] = []
        for bound in () if empty else self._each_bound():
            bounds.append(bound.again())
            if bounds[-1].slack < 0:
                break
        short = _shortfall(net, empty, next((bound for bound in bounds[-1:] if bound.slack < 0), None))
        if short.slot or short.bound:
            return short, None if self.sound else []
        # Where one glance after another has failed, a count goes first.
        glanced = self._misses < _MISSES
        if glanced and (plan := self._at_a_glance(bounds, sparing)):
            return plan, None
        if self._reusable and self._reusable.fits:
            for ordered in (0, 1):
                tally, refuted = self._reusable.solve(ordered, system.boards.clock, trial=True)
                end = arranged(self.walk, tally) if tally is not None else None
                if end or (refuted and self.sound):
                    return as_walked(system, end) if end else short, None
                if not (glanced or ordered) and (plan := self._at_a_glance(bounds, sparing)):
                    return plan, None
        if hasty:
            raise TooLong
        if not bounds and self._widened:  # with no mana to pay, there is little to count
            with suppress(TooLong):
                return self._walked(bounds, _SHORT_WALK) or short, None
        table = Table(net, Pricer(net), bounds, self._surviving)
        # Counting seldom settles a loop, and a walk seldom settles a large board.
        attempts = _ATTEMPTS if len(net.acts) <= _FEW_ACTS else (0, 1, MOST_STAGES, None)
        for stages in attempts if table.complete else (None, *attempts):
            if not self._widened and stages != 0:
                continue
            if stages is None:
                with suppress(TooLong):
                    return self._walked(bounds, _SHORT_WALK) or short, None
            elif table.fits:
                decisive = stages > 0 and table.complete and self.sound
                tally, refuted = table.solve(stages, system.boards.clock, trial=not decisive)
                if refuted and self.sound:
                    return short, None
                if tally is not None and (end := arranged(self.walk, tally)):
                    return as_walked(system, end), None
        return short, bounds

    def _at_a_glance(self, bounds: list[Bound], sparing: bool) -> Plan | None:
        """A payment that is found at once. If it is `sparing`, it gives up nothing that another might spare."""
        if not bounds or len(self.system.purchases) > 1:
            return None
        self._glance = self._glance or Glance(self.walk, self.net.acts, bounds)
        if not (end := self._glance.payment(harmless=sparing and bounds[0].slack >= UNIT)):
            self._misses += 1
            return None
        self._misses = 0
        return trimmed(self.walk.states, end, {}) if sparing else as_walked(self.system, end)

    def _walked(self, bounds: list[Bound], most: int | None = None) -> Plan | None:
        """A payment that is found by trying every order, less those that have wasted more than a bound allows."""
        walk, states = self.walk, self.walk.states
        sound = self.sound and len(self.system.purchases) == 1
        tightest = sorted(bounds, key=lambda bound: bound.slack)[: _WATCHED_BOUNDS * sound]
        ends = map(walk.paid, walk.nodes(most, partial(self._is_hopeless, tightest) if tightest else None))
        end = next(filter(None, ends), None)
        return trimmed(states, end, {}) if end else None

    def _is_hopeless(self, bounds: list[Bound], state: int) -> bool:
        amount = self.walk.states.amount
        return any(
            sum(price * max(0, amount(state, each)) for each, price in bound.prices.items()) < bound.worth - bound.slack
            for bound in bounds
        )
