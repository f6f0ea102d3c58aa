"""Have clingo count how often each act of a net happens in a payment."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from ...engine.grounding import Run
from ...engine.program import Facts, Program
from ...engine.settings import Settings
from ...errors import LimitError
from ...terms import Term
from .acts import Act, Move
from .boards import Clock
from .bounds import UNIT, Bound, Pricer, rate, wastes
from .net import SKIP, Net
from .offers import PLENTY

_PROGRAM = Program(["counting"])
_TRIAL_CONFLICTS = 3_000  # a search that another can replace is given up after these
_TIGHTEST = 8  # bounds that the solver is told
_FEW_USES, _ROOMY = 24, 2 * UNIT  # in so small a search, a bound with this much slack costs more than it saves
_TYPES = 6
_LARGEST = 2**31 - 1
MOST_STAGES = 3

# How often each offer is used, by its key; and each of its moves, by that key and the move's means or mana.
Tally = Counter[Term]


class Count(NamedTuple):
    tally: Tally | None
    refuted: bool  # whether the net has no payment


def _dependent(net: Net) -> set[Act]:
    """The acts that may have to wait for some mana to be made. All the others can go first."""
    awaited = {resource for resource in net.produced if isinstance(resource, int)}
    awaited.update(resource for move in net.purchase.moves() for resource in move.gives)
    found: set[Act] = set()
    while more := [
        act for act in net.acts if act not in found and any(not awaited.isdisjoint(move.takes) for move in act.moves())
    ]:
        found.update(more)
        awaited.update(resource for act in more for move in act.moves() for resource in move.gives)
    return found


class Table:
    """A net as the facts of asp/search/counting.lp. With `surviving`, damage counts against that life total.

    If it is `reusable`, the purchase's amounts of mana are the most that it will be asked for, and may then be lowered.
    """

    def __init__(self, net: Net, pricer: Pricer, bounds: list[Bound], surviving: bool, reusable: bool = False) -> None:
        self._net, self._surviving = net, surviving
        self._acts = [*net.acts, net.purchase]
        self._moves = [(act, move) for act in self._acts for move in act.moves()]
        self._numbers = {move: number for number, (_, move) in enumerate(self._moves)}
        sized = (slot for slot in net.purchase.slots if reusable and slot.most)
        self._bits = {slot: [1 << place for place in range(slot.most.bit_length())] for slot in sized}
        self._runs: dict[tuple[int, bool], Run] = {}
        self._names: dict[Term, int] = {}
        self._ever: dict[Term, int | None] = {}
        self._givers: dict[Term, list[tuple[Act, Move]]] = {}
        for act, move in self._moves:
            for resource in move.gives:
                self._givers.setdefault(resource, []).append((act, move))
        self._most: dict[Act, int | None] = {net.purchase: 1}
        most = {act: self._most_uses(act) for act in self._acts}
        total = pricer.all_mana() if None in most.values() else 0
        # Whether no payment is beyond the counts that are tried. An act may pass each mana through every type.
        self.complete = total is not None
        ceiling = sum(slot.least for slot in net.purchase.slots) + 1 if total is None else _TYPES * max(1, total)
        self._uses = {act: min(PLENTY, ceiling) if number is None else number for act, number in most.items()}
        self._staged = _dependent(net)
        tightest = sorted(bounds, key=lambda bound: bound.slack)[:_TIGHTEST]
        small = sum(self._uses.values()) <= _FEW_USES
        self._weight = 0
        self._facts = [
            *self._net_facts(),
            *self._bound_facts(
                bounds if reusable else [bound for bound in tightest if not small or bound.slack < _ROOMY]
            ),
            *(
                f"harm({number},{move.harm + 2 if move.means is None or move.harm else 1})"
                for number, (_, move) in enumerate(self._moves)
            ),
        ]
        self.fits = self._weight * UNIT * (MOST_STAGES + 2) <= _LARGEST

    def _supply(self, resource: Term) -> int | None:
        """The most that there can be of a resource over a whole payment, where that is plain."""
        if resource not in self._ever:
            self._ever[resource] = None
            total = self._net.stock.get(resource, 0)
            for act, move in self._givers.get(resource, ()):
                if isinstance(resource, int) or (uses := self._most_uses(act)) is None:
                    return None
                slots = (slot.most for slot in act.slots if move in slot.moves and not slot.resolving)
                total += uses * move.gives[resource] * next(slots, 1)
            self._ever[resource] = total
        return self._ever[resource]

    def _times(self, move: Move) -> int | None:
        supplies = ((self._supply(resource), number) for resource, number in move.takes.items())
        return min((supply // number for supply, number in supplies if supply is not None), default=None)

    def _most_uses(self, act: Act) -> int | None:
        if act not in self._most:
            self._most[act] = None
            caps = [self._times(act.outcomes[0])]
            for slot in (slot for slot in act.slots if slot.least and not slot.resolving):
                each = [(self._times(move), move.worth) for move in slot.moves]
                if all(times is not None for times, _ in each):
                    caps.append(sum((times or 0) * worth for times, worth in each) // slot.least)
            if not act.slots and not act.outcomes[0].takes and all(PLENTY in m.gives.values() for m in act.outcomes):
                caps.append(1)
            self._most[act] = min((cap for cap in caps if cap is not None), default=None)
        return self._most[act]

    def _name(self, term: Term) -> int:
        return self._names.setdefault(term, len(self._names))

    def _takes(self, move: Move) -> dict[Term, int]:
        if not self._surviving or not (move.now or move.later):
            return move.takes
        return {**move.takes, self._net.life: move.takes.get(self._net.life, 0) + move.now + move.later}

    def _net_facts(self) -> Iterator[str]:
        net, name = self._net, self._name
        taken = {resource: None for _, move in self._moves for resource in self._takes(move)}
        stock = {**net.stock, net.life: net.stock[net.life] - self._surviving}
        yield from (
            f"starts_with({name(resource)},{min(PLENTY, max(0, stock.get(resource, 0)))})" for resource in taken
        )
        for index, act in enumerate(self._acts):
            most = dict.fromkeys(act.outcomes, self._uses[act])
            yield from (f"outcome({self._numbers[move]},{index})" for move in act.outcomes)
            spent = {each for move in act.moves() for each in move.takes if isinstance(each, int)}
            added = {each for move in act.outcomes for each in move.gives}
            yield from (f"recycles({index},{name(each)})" for each in sorted(spent & added))
            for slot in (slot for slot in act.slots if slot.most):
                number = self._numbers[slot.moves[0]]
                if slot in self._bits:
                    yield from (f"open_bit({number},{size})" for size in self._bits[slot])
                else:
                    yield f"slot({number},{index},{slot.least},{slot.most})"
                for move in slot.moves:
                    times = self._times(move)
                    most[move] = min(
                        (1 if slot.resolving and move.means != SKIP else slot.most) * self._uses[act],
                        PLENTY if times is None else times,
                    )
                    yield f"fills({self._numbers[move]},{number},{move.worth})"
                    if slot.resolving and move.means != SKIP:
                        yield f"last_resort({self._numbers[move]})"
            for move, times in most.items():
                if times:
                    number = self._numbers[move]
                    self._weight += times * max((*move.takes.values(), *move.gives.values(), 1))
                    yield f"move({number},{index},{times})"
                    yield from (f"uses_up({number},{name(each)},{n})" for each, n in self._takes(move).items())
                    yield from (
                        f"yields_up({number},{name(each)},{n})" for each, n in move.gives.items() if each in taken
                    )

    def _bound_facts(self, bounds: list[Bound]) -> Iterator[str]:
        net = self._net
        for index, bound in enumerate(bounds):
            slack = bound.worth if self._bits else bound.slack
            if slack < PLENTY:
                yield f"slack({index},{slack})"
                for move, lost in wastes(net, bound):
                    yield f"waste({index},{self._numbers[move]},{lost})"
                for resource, price in bound.prices.items():
                    if price and resource in self._names:
                        yield f"left_idle({index},{self._names[resource]},{min(price, slack + 1)})"
                for slot in self._bits:
                    yield f"rated({index},{self._numbers[slot.moves[0]]},{rate(slot, bound.prices)})"

    def solve(self, stages: int, clock: Clock, trial: bool) -> Count:
        """A count in which the first `stages` rounds are paid for in order. A `trial` may be given up."""
        amounts = ((self._numbers[slot.moves[0]], slot.least, sizes) for slot, sizes in self._bits.items())
        assuming = {f"bit_set({slot},{size})": bool(least & size) for slot, least, sizes in amounts for size in sizes}
        try:
            run = self._runs.get((stages, trial)) or self._grounded(stages, clock, trial)
            atoms = run.search(assuming)
        except LimitError:
            raise clock.run_out() from None
        if atoms is None:
            return Count(None, self.complete and not run.gave_up)
        tally = Tally()
        for number, _, _, size in atoms["made"]:
            act, move = self._moves[number]
            if act is not self._net.purchase:
                tally[act.key, move.added if move.means is None else move.means] += size
                tally[act.key] += size * (move.means is None)
        return Count(tally, False)

    def _grounded(self, stages: int, clock: Clock, trial: bool) -> Run:
        last = stages + 2
        facts = [*self._facts, f"last({last})", f"in_stage({len(self._acts) - 1},{last})"]
        for index, act in enumerate(self._acts[:-1]):
            facts += (f"in_stage({index},{stage})" for stage in (range(1, last) if act in self._staged else (0,)))
        options = ["--heuristic=Domain", *["--single-shot"] * (not self._bits)]
        options += [f"--solve-limit={_TRIAL_CONFLICTS}"] * trial
        run = Run(_PROGRAM, Facts(facts), Settings(seconds=clock.left()), options)
        if self._bits:
            self._runs[stages, trial] = run
        return run
