"""Walk through the states of a system. A stretch that leaves no less of anything than it found is a loop (CR 732.2a).

What a loop gains is endless from then on, so every walk ends. This is Karp and Miller's construction.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from ...terms import Term
from .acts import HARM, Act, Move
from .counting import Tally
from .offers import PLENTY
from .states import ENDLESS, FIELD, States, Use
from .system import Stage, System, is_purchase

_LONGEST = 30_000  # of the acts and moves in a count
_BOARD = 150  # states that cost as much as working out one board
_BACKTRACKS = 40  # in putting a count in order


@dataclass(eq=False, slots=True)
class Node:
    """A state, and the way to it."""

    state: int
    endless: int = 0  # a mask
    parent: "Node | None" = None
    use: Use | None = None
    reached: int = 0  # the state before any loop was counted
    loop: "Node | None" = None  # where a loop that ends here began


class TooLong(Exception):
    """A walk has passed the number of states that it was allowed."""


class _Choices(NamedTuple):
    free: list[list[Act]]  # groups of which one act may as well be done at once
    others: list[Act]


class Walk:
    def __init__(self, states: States, surviving: bool) -> None:
        self.states, self._surviving = states, surviving
        self._choices: dict[int, _Choices] = {}
        self._ones = states.packed(dict.fromkeys(states.shifts, 1))

    def nodes(
        self, most: int | None = None, hopeless: Callable[[int], bool] | None = None, endless: int = 0
    ) -> Iterator[Node]:
        """Enough nodes that every reachable state has no more of anything than one of them."""
        states, boards = self.states, self.states.system.boards
        clock, known = boards.clock, len(boards.known)
        start = self._with(states.start, endless)
        waiting, seen = [Node(start, endless)], {start}
        pools: dict[int, list[int]] = {}
        while waiting:
            node = waiting.pop()
            if most is not None and len(seen) + _BOARD * (len(boards.known) - known) > most:
                raise TooLong
            clock.left()
            rivals = pools.setdefault(node.state & ~states.mana, [])
            pool = node.state & states.mana
            if any(states.covers(other, pool) for other in rivals):
                continue
            rivals.append(pool)
            steps = self._free_steps(node)
            if not steps:
                yield node
                others = self._choices_at(states.stage(node.state)).others
                able = (act for act in others if not states.is_copy(node.state, act.offer.purchase[1]))
                steps = list(islice((step for act in able for step in states.uses(node.state, act)), most))
                if len(steps) == most:
                    raise TooLong
            for use, after in reversed(steps):
                child = self._child(node, use, after)
                if child.state not in seen and not (hopeless and hopeless(child.state)):
                    seen.add(child.state)
                    waiting.append(child)

    def paid(self, node: Node) -> Node | None:
        """The node after the last purchase, if that can be made here."""
        for goal in self.states.stage(node.state).goals:
            for use, after in self.states.uses(node.state, goal):
                if not self._surviving or self.states.is_alive(after):
                    return Node(after, node.endless, node, use, after)
        return None

    def arranged(self, tally: Tally) -> Node | None:
        """The end of a payment that does the acts of a count, in some order, or None if none is soon found."""
        if tally.total() > _LONGEST:
            return None
        return self._arranged(tally, strict=True) or self._arranged(tally, strict=False)

    def _arranged(self, tally: Tally, strict: bool) -> Node | None:
        states, left, failures = self.states, Tally(tally), 0

        def allowed(act: Act, move: Move) -> int:
            counted = not act.outcomes[0].takes and (strict or not isinstance(move.means, int))
            return left[act.key, move.added if move.means is None else move.means] if counted else ENDLESS

        def steps(state: int) -> Iterator[tuple[Use, int]]:
            for act in self._choices_at(states.stage(state)).others:
                if left[act.key] > 0 or act.outcomes[0].takes:
                    found = False
                    for step in states.uses(state, act, allowed):
                        if _does_something(step[0]):
                            found = True
                            yield step
                    if found and _is_plain(act) and (strict or not states.system.watched):
                        return

        def count(use: Use, sign: int) -> None:
            key = use.act.key
            left[key] += sign
            left[key, use.outcome.added] += sign
            for _, move, times in use.fills:
                left[key, move.means] += sign * times

        path, seen = [(Node(states.start), steps(states.start))], set()
        remaining = sum(number for key, number in tally.items() if isinstance(key, str))
        while path and failures < _BACKTRACKS:
            node, options = path[-1]
            if len(path) > remaining and (end := self.paid(node)):
                return end
            if (step := next((each for each in options if each[1] not in seen), None)) is None:
                if end := self.paid(node):
                    return end
                path.pop()
                failures += 1
                if node.use:
                    count(node.use, 1)
                continue
            seen.add(step[1])
            count(step[0], -1)
            path.append((Node(step[1], 0, node, step[0], step[1]), steps(step[1])))
        return None

    def _child(self, parent: Node, use: Use, after: int) -> Node:
        states, endless = self.states, parent.endless
        if endless and use.outcome.endless:
            endless |= states.mask(use.outcome.endless)
        if states.system.hopeful:
            endless |= states.mask(kind for kind, number in use.outcome.gives.items() if number >= PLENTY)
        state = reached = self._with(after, endless) if endless else after
        rigid = states.rigid
        earlier: Node | None = parent
        while earlier and earlier.endless == endless:
            if state != earlier.state and not (state ^ earlier.state) & rigid and states.covers(state, earlier.state):
                gained = state - earlier.state
                endless |= states.mask(each for each, shift in states.shifts.items() if gained >> shift & FIELD)
                return Node(self._with(after, endless), endless, parent, use, reached, earlier)
            earlier = earlier.parent
        return Node(state, endless, parent, use, reached)

    def _with(self, state: int, endless: int) -> int:
        return state & ~endless | endless & self._ones * ENDLESS

    def _free_steps(self, node: Node) -> list[tuple[Use, int]]:
        states = self.states
        for group in self._choices_at(states.stage(node.state)).free:
            steps = [step for act in group for step in states.uses(node.state, act)]
            if steps and not (
                node.endless and any(states.mask(tuple(m.takes)) & node.endless for m in group[0].moves())
            ):
                return steps
        return []

    def _choices_at(self, stage: Stage) -> _Choices:
        if id(stage) not in self._choices:
            acts = [act for act in stage.acts if act.offer.purchase[0] != "die"]
            others = sorted(acts, key=lambda act: _reluctance(act, self.states.system, stage.supply.helps))
            self._choices[id(stage)] = _Choices(list(self._free_groups(stage, others)), others)
        return self._choices[id(stage)]

    def _free_groups(self, stage: Stage, acts: list[Act]) -> Iterator[list[Act]]:
        """The abilities of one source, where they cost only what nothing else wants and waiting cannot improve them."""
        system = self.states.system
        wanting: dict[Term, set[Act]] = {}
        produced: set[Term] = set()
        for act in (*acts, *stage.goals):
            produced.update(resource for move in act.moves() for resource in move.gives)
            for move in (*act.outcomes, *(move for slot in act.slots if not slot.resolving for move in slot.moves)):
                for resource in (*move.takes, *move.requires):
                    wanting.setdefault(resource, set()).add(act)
        minds_life = self._surviving or system.life in wanting or any(act.offer.needs_priority for act in acts)
        minds_life = minds_life or len(system.purchases) > 1
        groups: dict[Term, list[Act]] = {}
        for act in acts:
            if act.slots and act.slots[0].moves and act.slots[0].moves[0].takes:
                groups.setdefault(next(iter(act.slots[0].moves[0].takes)), []).append(act)
        for shared, group in groups.items():
            moves = [move for act in group for move in act.moves()]
            taken = {resource for move in moves for resource in move.takes}
            if (
                all(_is_plain(act) and act.offer.purchase[1] not in stage.supply.unsettled for act in group)
                and all(wanting[resource].issubset(group) for resource in taken)
                and produced.isdisjoint(taken - {shared})
                and system.life not in taken
                and system.watched.isdisjoint(each for move in moves for each in (*move.takes, *move.gives))
                and not any((move.now and minds_life) or (move.later and self._surviving) for move in moves)
            ):
                yield group


def _is_plain(act: Act) -> bool:
    offer = act.offer
    fixed = all(len(slot.moves) == 1 for slot in act.slots)
    return fixed and bool(offer.origin) and not (offer.mana or offer.needs_priority or offer.echo or offer.variation)


def _does_something(use: Use) -> bool:
    """Whether an act that is done only for its instructions carries any of them out."""
    untaps = any(slot.part == "untap" for slot in use.act.slots)
    return (
        untaps or not use.act.offer.instructions or bool(use.outcome.gives) or any(s.resolving for s, _, _ in use.fills)
    )


def _reluctance(act: Act, system: System, helps: set[Term]) -> tuple[int, ...]:
    """What is tried first costs least, changes least, and pays life before any is lost."""
    costs = [slot for slot in act.slots if not slot.resolving]
    harm = max((min((move.harm for move in slot.moves), default=0) for slot in costs), default=0)
    taken = system.watched.intersection(each for move in act.moves() for each in move.takes)
    disturbs = bool(taken) + (bool(taken) and taken.isdisjoint(helps))
    hurts = any(move.now or move.later for move in act.outcomes)
    pays_life = any(system.life in move.takes for move in act.moves())
    gives_up_others = harm > HARM["life"] and any(len(slot.moves) > 1 for slot in costs if not slot.need)
    late = is_purchase(act), disturbs, gives_up_others, act.offer.needs_priority
    return *late, max(harm, HARM["life"] * hurts), not pays_life, bool(act.offer.mana)
