"""Have clingo search a net for a payment, with as few stages as will settle it."""

import time
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from ... import limits
from ...engine.grounding import Run
from ...engine.program import Facts, Program
from ...engine.settings import Settings
from ...errors import LimitError
from ...terms import Term
from .bounds import UNIT, Bound, Pricer, wastes
from .net import Act, Move, Net, Slot
from .supply import PLENTY

_PROGRAM = Program(["schedule"])
_OPTIONS = ("--heuristic=Domain", "--single-shot")
_TRIAL_CONFLICTS = 3_000  # a search that a longer one can replace is given up after these
_TIGHTEST = 8  # bounds that the solver is told
_FEW_USES, _ROOMY = 24, 2 * UNIT  # in so small a search, a bound with this much slack costs more than it saves
_USES_IN_A_PASS = 20  # of one act, in a loop that gains one mana
_FEW_STAGES = 4  # a longer search keeps tallies, and has no preference if it must be exhaustive
_QUICK_STAGES = 8
_ORDERING_STAGES = (4, 10)
_MOST_TALLIED = 16
_LOOP_STAGES = (2, 4, 6)
_LARGEST = 2**31 - 1


class Use(NamedTuple):
    """One activation, or the purchase, and how often each move goes to each of its slots."""

    act: Act
    outcome: Move
    fills: list[tuple[Slot, Move, int]]


class Plan(NamedTuple):
    net: Net
    runs: list[tuple[list[Use], int]]  # uses, and how many times over; the last use is the purchase

    def uses(self) -> list[Use]:
        return [use for uses, _ in self.runs for use in uses]


class Shortfall(NamedTuple):
    """Why there is no payment: a slot that nothing can fill, or a bound. With neither, every order was tried."""

    net: Net
    slot: Slot | None = None
    bound: Bound | None = None


class Clock:
    """The time that is left for one question."""

    def __init__(self, seconds: float) -> None:
        self._seconds, self._deadline = seconds, time.monotonic() + seconds

    def settings(self) -> Settings:
        left = self._deadline - time.monotonic()
        if left <= 0:
            raise self.run_out()
        return Settings(seconds=left)

    def run_out(self) -> LimitError:
        return LimitError(
            f"the search for a payment took longer than the limit of {self._seconds:g} s; --timeout raises it."
        )


def search(net: Net, clock: Clock, surviving: int | None, exhaustive: bool) -> Plan | Shortfall:
    """A payment, or the reason that there is none. With a life total as `surviving`, one that leaves some life.

    Unless it is `exhaustive`, it gives up early, and a Shortfall without a slot or a bound proves nothing.
    """
    for slot in net.purchase.slots:
        if not slot.moves:
            return Shortfall(net, slot=slot)
    pricer, bounds = Pricer(net), []
    for bound in pricer.bounds():
        if bound.slack < 0:
            return Shortfall(net, bound=bound)
        bounds.append(bound)
    table = _Table(net, pricer, bounds, surviving)
    stages = 1
    while True:
        stages = min(stages, table.depth, limits.PAYMENT_STAGES)
        if found := table.solve(stages, clock, trial=stages < table.depth or not exhaustive):
            return Plan(net, [(found[0], 1)])
        if stages == table.depth or not (unordered := table.solve(stages, clock, loose=True)):
            return Shortfall(net)
        if stages > 1 and (plan := _put_in_order(net, unordered[0], clock, surviving)):
            return plan
        if table.looping and stages == 1 and (plan := _with_loops(net, clock, surviving)):
            return plan
        if stages >= _QUICK_STAGES and not exhaustive:
            return Shortfall(net)
        if stages == limits.PAYMENT_STAGES:
            raise LimitError(
                f"past a limit: no payment was found in {stages} rounds of mana abilities, and one may exist."
            )
        stages *= 2


def _put_in_order(net: Net, uses: list[Use], clock: Clock, surviving: int | None) -> Plan | None:
    """Search among only the moves that a payment without regard to order has made. They can most often be ordered."""
    made = {move for use in uses for move in (use.outcome, *(move for _, move, _ in use.fills))}
    *acts, purchase = (
        replace(
            act,
            outcomes=[move for move in act.outcomes if move in made],
            slots=[replace(slot, moves=[move for move in slot.moves if move in made]) for slot in act.slots],
        )
        for act in (*net.acts, net.purchase)
        if not made.isdisjoint(act.outcomes)
    )
    fewer = net._replace(acts=acts, purchase=purchase)
    pricer = Pricer(fewer)
    table = _Table(fewer, pricer, list(pricer.bounds()), surviving)
    table.hurry()
    attempts = (table.solve(min(stages, table.depth), clock, trial=True) for stages in _ORDERING_STAGES)
    found = next(filter(None, attempts), None)
    return Plan(fewer, [(found[0], 1)]) if found else None


def _with_loops(net: Net, clock: Clock, surviving: int | None) -> Plan | None:
    """Find one loop after another, each making plenty of something new, until the purchase can be paid."""
    stock = Counter(net.stock)
    found: list[tuple[list[Use], list[Use], Counter[Term]]] = []
    plenty: set[Term] = set()
    nothing = Act(net.purchase.offer, [Move()], [])
    while True:
        table = _Table(
            net._replace(stock=dict(stock), purchase=nothing), Pricer(net), [], surviving, net.purchase.moves()
        )
        attempts = (table.solve(stages, clock, trial=True, plenty=plenty) for stages in _LOOP_STAGES)
        if not (pumped := next(filter(None, attempts), None)):
            return None
        lead, loop = pumped[0], pumped[1][:-1]
        stock.update(_balance(lead))
        found.append((lead, loop, stock.copy()))
        for resource in +_balance(loop):
            plenty.add(resource)
            stock[resource] = 4 * PLENTY
        left = surviving and surviving + sum(_balance(each)[net.life] for each, _, _ in found)
        table = _Table(net._replace(stock=dict(stock)), Pricer(net), [], left)
        attempts = (table.solve(stages, clock, trial=True) for stages in _LOOP_STAGES[:2])
        if paid := next(filter(None, attempts), None):
            break
    runs = [(paid[0], 1)]
    for lead, loop, held in reversed(found):
        needed = Counter[Term]()
        for uses, times in runs:
            needed.update({resource: number * times for resource, number in _balance(uses, gives=False).items()})
        passes = max(-((needed[each] + held[each]) // gain) for each, gain in (+_balance(loop)).items())
        runs[:0] = [(lead, 1), *[(loop, passes)] * (passes > 0)]
    return Plan(net, runs)


def _balance(uses: list[Use], gives: bool = True) -> Counter[Term]:
    """What some uses give, less what they take."""
    balance = Counter[Term]()
    for use in uses:
        for move, times in ((use.outcome, 1), *((move, n) for slot, move, n in use.fills if slot not in use.act.fixed)):
            balance.subtract({resource: number * times for resource, number in move.takes.items()})
            balance.update({resource: number * times for resource, number in move.gives.items()} if gives else ())
    return balance


class _Table:
    """A net as the facts of asp/search/schedule.lp."""

    def __init__(
        self, net: Net, pricer: Pricer, bounds: list[Bound], surviving: int | None, sought: Iterable[Move] = ()
    ) -> None:
        self._net, self._surviving = net, surviving
        # Within a stage, life is paid before any is lost.
        self._acts = [*sorted(net.acts, key=lambda act: not self._pays_life(act)), net.purchase]
        self._moves = [move for act in self._acts for move in act.moves()]
        self._numbers = {move: number for number, move in enumerate(self._moves)}
        self._names: dict[Term, int] = {}
        self._taken = {resource: None for move in (*self._moves, *sought) for resource in move.takes}
        most = {act: self._most(act) for act in net.acts}
        self.looping, ceiling = False, 1
        if None in most.values():
            total = pricer.all_mana()
            self.looping = total is None
            bill = sum(slot.least for slot in net.purchase.slots)
            ceiling = min(PLENTY, max(1, _USES_IN_A_PASS * (bill + 1) if total is None else total))
        self._uses = {act: ceiling if number is None else number for act, number in most.items()} | {net.purchase: 1}
        self._draining = surviving is not None or self._life_is_short()
        self._staged = {act for act in net.acts if not self._can_go_first(act)}
        self.depth = _LARGEST if self.looping else self._depth()
        tightest = sorted(bounds, key=lambda bound: bound.slack)[:_TIGHTEST]
        small = sum(self._uses.values()) <= _FEW_USES
        self._facts = [
            *self._net_facts(),
            *self._bound_facts([bound for bound in tightest if not small or bound.slack < _ROOMY]),
        ]
        self._preference = [
            f"harm({number},{move.harm + 2 if move.means is None or move.harm else 1})"
            for number, move in enumerate(self._moves)
        ]

    def hurry(self) -> None:
        """Have the solver try each act that can happen only once as early as it can."""
        eager = (self._numbers[move] for act in self._staged if self._uses[act] == 1 for move in act.outcomes)
        self._preference += (f"eager({number})" for number in sorted(eager))

    def _pays_life(self, act: Act) -> bool:
        return any(self._net.life in move.takes for move in act.moves())

    def _times(self, move: Move) -> int | None:
        """How often a move can be made, as far as resources go that nothing renews."""
        stock, produced = self._net.stock, self._net.produced
        return min((stock.get(each, 0) // n for each, n in move.takes.items() if each not in produced), default=None)

    def _most(self, act: Act) -> int | None:
        caps = [self._times(act.outcomes[0])]
        for slot in act.slots:
            each = [(self._times(move), move.worth) for move in slot.moves]
            if all(times is not None for times, _ in each):
                caps.append(sum((times or 0) * worth for times, worth in each) // slot.least)
        if not act.slots and not act.outcomes[0].takes and all(PLENTY in move.gives.values() for move in act.outcomes):
            caps.append(1)
        return min((cap for cap in caps if cap is not None), default=None)

    def _life_is_short(self) -> bool:
        """Whether damage could leave too little life for a later payment."""
        life = self._net.life
        if life not in self._net.stock or not any(move.now for move in self._moves):
            return False
        costs = (max(m.takes.get(life, 0) + m.now for m in act.outcomes) * uses for act, uses in self._uses.items())
        fills = (
            move.takes.get(life, 0) * slot.most * uses
            for act, uses in self._uses.items()
            for slot in act.slots
            for move in slot.moves
        )
        return any(map(self._pays_life, self._acts)) and sum(costs) + sum(fills) > self._net.stock[life]

    def _is_funded(self, act: Act) -> bool:
        return any(not self._net.produced.isdisjoint(move.takes) for move in act.moves())

    def _can_go_first(self, act: Act) -> bool:
        return not self._is_funded(act) and not any(
            move.causes or (move.now and self._draining) or any(way == "gone" for way, _ in move.guards)
            for move in act.moves()
        )

    def _depth(self) -> int:
        """No payment needs more stages. The uses of an act that needs no funding can bunch between those that do."""
        if any(way == "gone" for move in self._moves for way, _ in move.guards):
            return sum(self._uses[act] for act in self._staged)
        funded = sum(self._uses[act] for act in self._staged if self._is_funded(act))
        return funded + sum(min(self._uses[act], funded + 1) for act in self._staged if not self._is_funded(act))

    def _name(self, term: Term) -> int:
        return self._names.setdefault(term, len(self._names))

    def _net_facts(self) -> Iterator[str]:
        net, name = self._net, self._name
        taken = self._taken
        if self._surviving is not None:
            taken[net.life] = None
            yield f"survives({name(net.life)})"
        stock = net.stock if self._surviving is None else {**net.stock, net.life: self._surviving}
        yield from (f"starts_with({name(resource)},{stock.get(resource, 0)})" for resource in taken)
        weight = 0
        for index, act in enumerate(self._acts):
            most = dict.fromkeys(act.outcomes, self._uses[act])
            yield from (f"outcome({self._numbers[move]},{index})" for move in act.outcomes)
            for slot in act.slots:
                number = self._numbers[slot.moves[0]]
                yield f"slot({number},{index},{slot.least},{slot.most})"
                for move in slot.moves:
                    times = self._times(move)
                    most[move] = min(slot.most * self._uses[act], PLENTY if times is None else times)
                    yield f"fills({self._numbers[move]},{number},{move.worth})"
            for move, times in most.items():
                if times:
                    weight += times * max((*move.takes.values(), *move.gives.values(), 1))
                    yield f"move({self._numbers[move]},{index},{times})"
                    yield from self._move_facts(move, taken)
        if weight * (min(self.depth, limits.PAYMENT_STAGES) + 2) > _LARGEST:
            raise LimitError("past a limit: the amounts of mana are too large to search for a payment.")

    def _move_facts(self, move: Move, taken: dict[Term, None]) -> Iterator[str]:
        number, name = self._numbers[move], self._name
        for resource, amount in move.takes.items():
            yield f"uses_up({number},{name(resource)},{amount})"
        for resource, amount in move.gives.items():
            if resource in taken:
                yield f"gives({number},{name(resource)},{amount})"
        for change in move.causes:
            yield f"makes_change({number},{name(change)})"
        for way, change in move.guards:
            yield f"guard({number},{way},{name(change)})"
        if self._draining and (move.now or move.later):
            yield f"drains({number},{name(self._net.life)},{move.now},{move.later})"

    def _bound_facts(self, bounds: list[Bound]) -> Iterator[str]:
        net = self._net
        for index, bound in enumerate(bounds):
            if bound.slack < PLENTY:
                yield f"slack({index},{bound.slack})"
                for move, lost in wastes(net, bound):
                    yield f"waste({index},{self._numbers[move]},{min(lost, bound.slack + 1)})"
                for resource, price in bound.prices.items():
                    if net.stock.get(resource) and resource not in net.produced and resource in self._names:
                        yield f"idle({index},{self._names[resource]},{min(price, bound.slack + 1)})"

    def _tally_facts(self) -> Iterator[str]:
        """Each renewable resource of which there can never be much."""
        total = Pricer(self._net).all_mana()
        for resource in self._taken:
            most = total if isinstance(resource, int) else 1 if resource[0] in ("tapped", "untapped") else None
            if resource in self._net.produced and most is not None and most <= _MOST_TALLIED:
                yield f"tallied({self._names[resource]},{most})"

    def solve(
        self, stages: int, clock: Clock, trial: bool = False, loose: bool = False, plenty: set[Term] | None = None
    ) -> tuple[list[Use], list[Use]] | None:
        """The uses of a payment in so many stages. With `plenty`, those up to a loop for something else, and the rest.

        With a `loose` stage after the others, it only shows that a payment is not ruled out.
        """
        last = stages + loose + 1
        facts = [*self._facts, f"last({last})", f"stage({len(self._acts) - 1},{last})", *[f"loose({last - 1})"] * loose]
        for index, act in enumerate(self._acts[:-1]):
            facts += (f"stage({index},{stage})" for stage in (range(1, last) if act in self._staged else (0,)))
        if stages > _FEW_STAGES and not loose and plenty is None:
            facts += self._tally_facts()
        if plenty is not None:
            facts += (f"scarce({self._names[resource]})" for resource in self._taken if resource not in plenty)
        if not loose and (trial or stages <= _FEW_STAGES):
            facts += self._preference
        options = (*_OPTIONS, f"--solve-limit={_TRIAL_CONFLICTS}") if trial else _OPTIONS
        try:
            atoms = Run(_PROGRAM, Facts(facts), clock.settings(), options).search()
        except LimitError:
            raise clock.run_out() from None
        if atoms is None:
            return None
        made: dict[int, Counter[Move]] = {}
        for move, stage, _, size in atoms["made"]:
            made.setdefault(stage, Counter())[self._moves[move]] += size
        (first,) = atoms.get("loop", [(last + 1,)])[0]
        found: tuple[list[Use], list[Use]] = [], []
        for stage in sorted(made):
            found[stage >= first].extend(use for act in self._acts for use in _uses(act, made[stage]))
        return found


def _uses(act: Act, made: Counter[Move]) -> list[Use]:
    """Deal out the moves of one stage to the separate uses of an act."""
    uses = [Use(act, move, []) for move in act.outcomes if move in made for _ in range(made[move])]
    if not uses:
        return uses
    needed = {change for move in act.outcomes for _, change in move.guards}
    for slot in act.slots:
        # What the act itself needs, such as its source, is given up last.
        moves = sorted(slot.moves, key=lambda move: not needed.isdisjoint(move.causes))
        left = Counter({move: made[move] for move in moves if made[move]})
        for use in uses:
            short = slot.least
            for move, number in left.items():
                if short > 0 and number:
                    given = min(number, -(-short // move.worth))
                    use.fills.append((slot, move, given))
                    left[move] -= given
                    short -= given * move.worth
    for use in uses:
        use.fills[:0] = ((slot, slot.moves[0], slot.least) for slot in act.fixed)
    return uses
