"""The mana that a player can have in their pool at one moment: the most in all, of each type, and the best bags."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache, partial, reduce
from itertools import islice
from operator import or_
from typing import NamedTuple

from ...errors import LimitError
from ...notation import Bag
from ...terms import Term
from .bags import maximal, rank, within
from .boards import Boards
from .bounds import UNIT
from .offers import FREE, LETTERS, Bill, Offer
from .plans import Plan, Run, trimmed
from .recolouring import Recolourings
from .search import Search
from .states import ENDLESS
from .system import Purchase, System
from .walk import Node, TooLong

ANY = "any"
NEEDS = (*LETTERS, ANY)
_SUITS = frozenset((letter, need) for letter in LETTERS for need in (letter, ANY))
_SMALL_BOARD, _SHORT_WALK = 24, 1_200  # acts, and states


class Holdings(NamedTuple):
    most: dict[str, int]  # for each need; ENDLESS where there is no bound
    options: list[Bag] | LimitError
    plan: Plan  # for the most in all


def holding(purchase: Term, needs: Iterable[str]) -> Purchase:
    """The goal of having mana that could be spent on a purchase."""
    offer = Offer(purchase, tuple((need, 1) for need in needs), suits=_SUITS)
    return Purchase(Bill(purchase, FREE), lambda *_: offer)


def holdings(boards: Boards, purchase: Term, hopeful: bool, limit: int | None) -> Holdings:
    """`options` has one more than `limit`, if there are so many."""

    def pool(needs: Iterable[str]) -> _Pool:
        return _Pool(System(boards, [holding(purchase, needs)], hopeful, exact=True))

    whole = pool(NEEDS)
    if len(whole.net.acts) <= _SMALL_BOARD:
        with suppress(TooLong):
            return whole.walked(_SHORT_WALK)
    most, plans = {}, {}
    for need in NEEDS:
        most[need], plans[need] = _greatest(need, whole, cache(partial(pool, (need,))))
    options: list[Bag] | LimitError = []
    try:
        if most[ANY] < ENDLESS and whole.is_bounded(ANY):
            options = list(islice(whole.best_bags(most), None if limit is None else limit + 1))
        elif most[ANY] < ENDLESS:
            options = whole.walked(None).options
    except LimitError as error:
        options = error
    return Holdings(most, options, plans[ANY])


def _greatest(need: str, whole: "_Pool", apart: Callable[[], "_Pool"]) -> tuple[int, Plan]:
    """The most of one need. A pool for that need alone tells fewer kinds of mana apart, and so has fewer states."""
    with suppress(TooLong):
        return whole.counted(need, hasty=True) or apart().greatest(None)
    with suppress(TooLong):
        return apart().greatest(_SHORT_WALK)
    return whole.counted(need) or apart().greatest(None)


class _Pool(Search):
    """A search whose one purchase is to hold some mana."""

    def _build(self) -> None:
        super()._build()
        self._ceilings: dict[int, Counter[str]] = {}

    def _held(self, node: Node) -> dict[str, int]:
        states = self.walk.states
        totals = (
            (slot.need, sum(states.amount(node.state, move.means) for move in slot.moves))
            for slot in self.system.stage().goals[0].slots
        )
        return {str(need): min(total, ENDLESS) for need, total in totals}

    def _plan(self, node: Node) -> Plan:
        states = self.walk.states
        kinds = {move.means for slot in self.system.stage().goals[0].slots for move in slot.moves}
        return trimmed(states, node, {kind: states.amount(node.state, kind) for kind in kinds} or {self.system.life: 0})

    def _reached(self, most: int | None, endless: int = 0) -> Iterator[tuple[dict[str, int], Node]]:
        """What each node holds, until no other can hold more. What is `endless` is so from the start."""
        best = Counter[str]()
        for node in self.walk.richest_first(most, endless):
            held = self._held(node)
            yield held, node
            best |= Counter(held)
            if node.endless and not self.system.shifting:
                slots = self.system.stage().goals[0].slots
                made = (slot for slot in slots if any(move.means in self.system.given for move in slot.moves))
                if all(best[str(slot.need)] == ENDLESS for slot in made):
                    return
            if (
                node.endless != endless
                and node.endless & self.walk.states.mana
                and self._ceiling(most, node.endless) <= best
            ):
                return

    def _ceiling(self, most: int | None, endless: int) -> Counter[str]:
        """Nothing that can be reached has more than could be had if some loops had come first, and for nothing."""
        if endless not in self._ceilings:
            self._ceilings[endless] = reduce(or_, (Counter(held) for held, _ in self._reached(most, endless)))
        return self._ceilings[endless]

    def walked(self, most: int | None) -> Holdings:
        """All of it, from every state that can be reached."""

        def attempt() -> Holdings:
            reached = {tuple(held.values()): node for held, node in reversed(list(self._reached(most)))}
            greatest = dict(zip(NEEDS, map(max, zip(*reached, strict=True)), strict=True))
            best = max(reached, key=lambda held: (held[-1], held.count(ENDLESS), held))
            options: list[Bag] = []
            for bag in sorted((held[:-1] for held in reached), key=rank) if greatest[ANY] < ENDLESS else ():
                if not any(within(bag, other) for other in options if sum(other) > sum(bag)):
                    options.append(bag)
            return Holdings(greatest, options, self._plan(reached[best]))

        return self.growing(attempt)

    def greatest(self, states: int | None) -> tuple[int, Plan]:
        """The most of the one need, from every state that can be reached."""

        def attempt() -> tuple[int, Plan]:
            best, most = Node(self.walk.states.start), -1
            for held, node in self._reached(states):
                if (amount := max(held.values())) > most:
                    best, most = node, amount
                if most == ENDLESS:
                    break
            return most, self._plan(best)

        return self.growing(attempt)

    def _caps(self) -> dict[frozenset[str], int]:
        """The most that each set of needs can come to, where a bound says so."""
        caps: dict[frozenset[str], int] = {}
        for bound in self.bounds():
            needs = frozenset(str(slot.need) for slot, unit in bound.rates if unit >= UNIT)
            caps[needs] = min(bound.worth // UNIT, caps.get(needs, ENDLESS))
        return caps

    def _cap(self, need: str) -> int:
        if not next(slot for slot in self.net.purchase.slots if slot.need == need).moves:
            return 0
        priced = ((bound.worth, unit) for bound in self.bounds() for slot, unit in bound.rates if slot.need == need)
        return min((worth // unit for worth, unit in priced if unit), default=ENDLESS)

    def _get_ready(self) -> None:
        self.widen()
        if self.sound and not self._reusable and all(self._cap(need) < ENDLESS for need in NEEDS):
            self.ask_for({need: self._cap(need) for need in NEEDS})
            self.expect_many()

    def is_bounded(self, need: str) -> bool:
        self.growing(self._get_ready)
        return self.sound and self._cap(need) < ENDLESS

    def _holds(self, amounts: dict[str, int], sparing: bool = False, hasty: bool = False) -> Plan | None:
        def attempt() -> Plan | None:
            self.ask_for(amounts)
            found = self._payment(sparing, hasty)
            return found if isinstance(found, Plan) else None

        return self.growing(attempt)

    def counted(self, need: str, hasty: bool = False) -> tuple[int, Plan] | None:
        """The most of a need, counted down from its bound; None if it has none."""
        if not self.is_bounded(need):
            return None
        low, high, stride, plan = 0, self._cap(need), 0, Plan(self.system, [])
        while low < high:
            amount = max(high - stride, (low + high + 1) // 2)
            if found := self._holds({need: amount}, need == ANY, hasty):
                low, plan = amount, found
            else:
                high, stride = amount - 1, 2 * stride + 1
        runs = [*plan.runs[:-1], *(Run(run.uses[:-1]) for run in plan.runs[-1:])]
        return (low, plan._replace(runs=runs)) if self.is_bounded(need) else None

    def best_bags(self, most: dict[str, int]) -> Iterator[Bag]:
        """The bags that no other holds, the largest first."""
        caps = {sum(1 << LETTERS.index(need) for need in needs - {ANY}): cap for needs, cap in self._caps().items()}
        caps |= {1 << index: most[letter] for index, letter in enumerate(LETTERS)}
        caps[(1 << len(LETTERS)) - 1] = most[ANY]

        known = Recolourings(self.system)

        def holds(bag: Bag) -> bool:
            if known.has(bag, sum(bag)):
                return True
            if plan := self._holds(dict(zip(LETTERS, bag, strict=True))):
                known.note(plan)
            return plan is not None

        def rules_out(bag: Bag, size: int) -> bool:
            self.ask_for({**dict(zip(LETTERS, bag, strict=True)), ANY: size - sum(bag)})
            return not known.has(bag, size) and self.is_refuted()

        return maximal(caps, holds, rules_out, self.system.boards.clock.left)
