"""Walk through the states of a system. A stretch that leaves no less of anything than it found is a loop (CR 732.2a).

What a loop gains is endless from then on, so every walk ends. This is Karp and Miller's construction.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import islice

from ...terms import Term
from .acts import HARM, Act
from .offers import PLENTY, Offer
from .states import ENDLESS, FIELD, States, Use
from .system import Outgrown, Stage, System, is_purchase

_BOARD = 150  # states that cost as much as working out one board


@dataclass(eq=False, slots=True)
class Node:
    """A state, and the way to it."""

    state: int
    endless: int = 0  # a mask
    parent: "Node | None" = None
    use: Use | None = None
    reached: int = 0  # the state before any loop was counted
    loop: "Node | None" = None  # where a loop that ends here began
    grown: bool = False  # whether a loop on the way, since the last that was counted, gained only boons


class TooLong(Exception):
    """A walk has passed the number of states that it was allowed."""


class Walk:
    def __init__(self, states: States, surviving: bool) -> None:
        self.states, self._surviving = states, surviving
        self._acts: dict[int, list[Act]] = {}
        self._free: dict[int, list[list[Act]]] = {}  # groups of which one act may as well be done at once
        self._steady: set[tuple[Offer, ...]] | None = None  # the groups that are so on every board that is known
        self._trusted: set[tuple[Offer, ...]] = set()
        self._fluid = states.mana | states.mask((states.system.life,)) & ~states.watched
        self._endless = states.packed(dict.fromkeys(states.shifts, ENDLESS))

    def nodes(self, most: int | None = None, hopeless: Callable[[int], bool] | None = None) -> Iterator[Node]:
        """Enough nodes that every reachable state has no more of anything than one of them. The gentlest go first."""
        return self._nodes(Node(self.states.start), most, hopeless, lambda _: 0)

    def richest_first(self, most: int | None, endless: int) -> Iterator[Node]:
        """The same, in the order that meets a loop soonest. What is `endless` is so from the start."""
        states = self.states

        def poverty(node: Node) -> tuple[int, int]:
            finite = states.all_mana(node.state & ~node.endless) + states.amount(node.state, states.system.life)
            return -node.endless.bit_count(), -finite

        return self._nodes(Node(self._with(states.start, endless), endless), most, None, poverty)

    def _nodes(
        self, start: Node, most: int | None, hopeless: Callable[[int], bool] | None, rank: Callable[[Node], Term]
    ) -> Iterator[Node]:
        states, boards = self.states, self.states.system.boards
        clock, known = boards.clock, len(boards.known)
        waiting, seen = [(rank(start), 0, start)], {start.state}
        pools: dict[int, list[int]] = {}
        while waiting:
            node = heappop(waiting)[-1]
            if most is not None and len(seen) + _BOARD * (len(boards.known) - known) > most:
                raise TooLong
            clock.left()
            if self._is_outdone(node.state, pools):
                continue
            steps = self._free_steps(node)
            if not steps:
                yield node
                others = self.acts(states.stage(node.state))
                able = (act for act in others if not states.is_copy(node.state, act.offer.purchase[1]))
                steps = list(islice((step for act in able for step in states.uses(node.state, act)), most))
                if len(steps) == most:
                    raise TooLong
            for use, after in reversed(steps):
                if not use.outcome.endless and self._with(after, node.endless) in seen:
                    continue
                child = self._child(node, use, after)
                if child.state not in seen and not (hopeless and hopeless(child.state)):
                    seen.add(child.state)
                    heappush(waiting, (rank(child), -len(seen), child))

    def _is_outdone(self, state: int, pools: dict[int, list[int]]) -> bool:
        """Whether a state like this one had as much life and mana of every kind. If not, this one is noted."""
        states = self.states
        rivals, pool = pools.setdefault(state & ~self._fluid, []), state & self._fluid
        if any(states.covers(other, pool) for other in rivals):
            return True
        rivals.append(pool)
        return False

    def paid(self, node: Node) -> Node | None:
        """The node after the last purchase, if that can be made here."""
        for goal in self.states.stage(node.state).goals:
            for use, after in self.states.uses(node.state, goal):
                if not self._surviving or self.states.is_alive(after):
                    return Node(after, node.endless, node, use, after)
        return None

    def acts(self, stage: Stage) -> list[Act]:
        """What a player may choose to do, in the order in which it is tried."""
        if id(stage) not in self._acts:
            acts = (act for act in stage.acts if act.offer.purchase[0] != "die")
            self._acts[id(stage)] = sorted(acts, key=lambda act: _reluctance(act, self.states.system, stage))
        return self._acts[id(stage)]

    def _child(self, parent: Node, use: Use, after: int) -> Node:
        states, endless = self.states, parent.endless
        if endless and use.outcome.endless:
            endless |= states.mask(use.outcome.endless)
        if states.system.hopeful:
            endless |= states.mask(kind for kind, number in use.outcome.gives.items() if number >= PLENTY)
        state = reached = self._with(after, endless)
        rigid = states.rigid
        earlier: Node | None = parent
        while earlier and earlier.endless == endless:
            if states.covers(state, earlier.state) and state != earlier.state and not (state ^ earlier.state) & rigid:
                gained = state - earlier.state
                # What only grows is given one more round, in which it may come to gain mana and so make a plainer loop.
                if not gained & ~states.boons and not earlier.grown:
                    return Node(state, endless, parent, use, reached, grown=True)
                endless |= states.mask(each for each, shift in states.shifts.items() if gained >> shift & FIELD)
                return Node(self._with(after, endless), endless, parent, use, reached, earlier)
            earlier = earlier.parent
        return Node(state, endless, parent, use, reached, grown=parent.grown)

    def _with(self, state: int, endless: int) -> int:
        return state & ~endless | endless & self._endless if endless else state

    def _free_steps(self, node: Node) -> list[tuple[Use, int]]:
        states, stage = self.states, self.states.stage(node.state)
        self._survey()
        for group in self._free[id(stage)]:
            steps = [step for act in group for step in states.uses(node.state, act)]
            if not steps or (
                node.endless and any(states.mask(tuple(m.takes)) & node.endless for m in group[0].moves())
            ):
                continue
            if any(act.offer.purchase[1] in stage.supply.unsettled for act in group):
                if (offers := _offers(group)) not in (self._steady or ()):
                    continue
                self._trusted.add(offers)
            return steps
        return []

    def _survey(self) -> None:
        """Take in the new boards. A source that might gain by waiting is used at once until a board shows that it does.

        To use it early closes the way to no board, so the walk meets the first such board, and then starts again.
        """
        stages = self.states.system.stages()
        for stage in islice(stages, len(self._free), None) if len(stages) > len(self._free) else ():
            groups = self._free[id(stage)] = list(self._free_groups(stage, self.acts(stage)))
            free = set(map(_offers, groups))
            self._steady = free if self._steady is None else self._steady & free
            if not self._trusted <= free:
                raise Outgrown

    def _free_groups(self, stage: Stage, acts: list[Act]) -> Iterator[list[Act]]:
        """The abilities of one source, where they cost only what nothing else wants."""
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
                all(map(is_plain, group))
                and all(wanting[resource].issubset(group) for resource in taken)
                and produced.isdisjoint(taken - {shared})
                and system.life not in taken
                and system.watched.isdisjoint(each for move in moves for each in (*move.takes, *move.gives))
                and not any(
                    ((move.now or move.feared) and minds_life) or (move.later and self._surviving) for move in moves
                )
            ):
                yield group


def _offers(group: list[Act]) -> tuple[Offer, ...]:
    return tuple(act.offer._replace(anchored=False) for act in group)


def is_plain(act: Act) -> bool:
    """Whether an act is a mana ability that costs no mana and leaves no choice in its cost."""
    offer = act.offer
    fixed = all(len(slot.moves) == 1 for slot in act.slots)
    return fixed and bool(offer.origin) and not (offer.mana or offer.needs_priority or offer.echo or offer.variation)


def _reluctance(act: Act, system: System, stage: Stage) -> tuple[int, ...]:
    """What is tried first costs least, changes least, and pays life before any is lost."""
    costs = [slot for slot in act.slots if not slot.resolving]
    harm = max([min([move.harm for move in slot.moves], default=0) for slot in costs], default=0)
    taken = {each for move in act.moves() for each in move.takes}
    pays_life = system.life in taken
    taken &= system.watched
    disturbs = bool(taken) + (bool(taken) and taken.isdisjoint(stage.supply.helps))
    hurts = any(move.now or move.later for move in act.outcomes)
    gives_up_others = harm > HARM["life"] and any(len(slot.moves) > 1 for slot in costs if not slot.need)
    late = is_purchase(act), disturbs, gives_up_others, act.offer.needs_priority
    return *late, max(harm, HARM["life"] * hurts), not pays_life, bool(act.offer.mana)
