"""Search a system for a payment: refute it by a bound, count its acts, and only then walk through its states."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple, TypeVar

from .acts import Slot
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
_GLANCE = 4  # states for each act
_FEW_ACTS = 16  # with more, counting is quicker than a glance
_WATCHED_BOUNDS = 4


class Shortfall(NamedTuple):
    """Why there is no payment: a slot that nothing can fill, or a bound. With neither, every order was tried."""

    net: Net
    slot: Slot | None = None
    bound: Bound | None = None


class Search:
    """With `surviving`, only a payment that leaves the player some life will do."""

    def __init__(self, system: System, surviving: bool = False) -> None:
        self.system, self._surviving = system, surviving
        self._build()

    def _build(self) -> None:
        self.net = net_of(self.system)
        self._walk: Walk | None = None
        self._bounds: list[Bound] | None = None
        self._reusable: Table | None = None
        self.sound = not self.system.helped  # whether the net allows all that the system does
        self._widened = self.sound

    def widen(self) -> bool:
        """Take into the net the boards that can help. Whether that was still to do, and could be done."""
        if self._widened:
            return False
        stages, self._widened = self.system.helped_stages(), True
        if stages:
            self.net, self._bounds, self.sound = net_of(self.system, stages), None, True
        return self.sound

    @property
    def walk(self) -> Walk:
        self._walk = self._walk or Walk(States(self.system, self._surviving), self._surviving)
        return self._walk

    def bounds(self) -> list[Bound]:
        """Every bound on the net. They are kept, and hold whatever amounts are then asked for."""
        if self._bounds is None:
            self._bounds = list(Pricer(self.net).bounds())
        return self._bounds

    def expect_many(self) -> None:
        """Get ready for many purchases, none of which needs more of any mana than the one that is set now."""
        broad = [bound for bound in self.bounds() if len(bound.slots) == 1 or bound is self.bounds()[0]]
        self._reusable = Table(self.net, Pricer(self.net), broad, self._surviving, reusable=True)

    def is_refuted(self) -> bool:
        """Whether the bounds, or a count that is soon made, rule the purchase out. It follows `expect_many`."""
        if not self.sound or not self._reusable or not self._reusable.fits:
            return False
        short = any(bound.again().slack < 0 for bound in self.bounds())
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

    def _payment(self) -> Plan | Shortfall:
        found, bounds = self._guided()
        if bounds is not None and self.widen():
            found, bounds = self._guided()
        return found if bounds is None else self._walked(bounds) or found

    def _guided(self) -> tuple[Plan | Shortfall, list[Bound] | None]:
        """What the net leads to; and unless that settles the matter, the bounds for a walk."""
        net, system = self.net, self.system
        empty = next((slot for slot in net.purchase.slots if slot.least and not slot.moves), None)
        fresh = Pricer(net).bounds(until_short=True) if self._bounds is None else map(Bound.again, self._bounds)
        bounds = [] if empty else list(fresh)
        short = Shortfall(net, empty, next((bound for bound in bounds if bound.slack < 0), None))
        if short.slot or short.bound:
            return short, None if self.sound else []
        if self._reusable and self._reusable.fits:
            for ordered in (0, 1):
                tally, refuted = self._reusable.solve(ordered, system.boards.clock, trial=True)
                end = self.walk.arranged(tally) if tally is not None else None
                if end or (refuted and self.sound):
                    return as_walked(system, end) if end else short, None
        if not self._reusable and len(net.acts) <= _FEW_ACTS and (plan := self._at_a_glance(bounds)):
            return plan, None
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
                if tally is not None and (end := self.walk.arranged(tally)):
                    return as_walked(system, end), None
        return short, bounds

    def _at_a_glance(self, bounds: list[Bound]) -> Plan | None:
        """The first payment that a walk meets, if that is soon, and if it gives up nothing that another might spare."""
        with suppress(TooLong):
            plan = self._walked(bounds, _GLANCE * (len(self.net.acts) + 2))
            moves = (move for use in plan.uses()[:-1] for move in use.moves()) if plan else ()
            if (bounds and bounds[0].slack < UNIT) or not any(move.harm or move.now or move.later for move in moves):
                return plan
        return None

    def _walked(self, bounds: list[Bound], most: int | None = None) -> Plan | None:
        """A payment that is found by trying every order, less those that have wasted more than a bound allows."""
        walk, states = self.walk, self.walk.states
        sound = self.sound and len(self.system.purchases) == 1
        tightest = sorted(bounds, key=lambda bound: bound.slack)[: _WATCHED_BOUNDS * sound]

        def worth(state: int, bound: Bound) -> int:
            return sum(price * max(0, states.amount(state, each)) for each, price in bound.prices.items())

        def hopeless(state: int) -> bool:
            return any(worth(state, bound) < bound.worth - bound.slack for bound in tightest)

        ends = map(walk.paid, walk.nodes(most, hopeless if tightest else None))
        end = next(filter(None, ends), None)
        return trimmed(states, end, {}) if end else None
