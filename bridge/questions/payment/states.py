"""The states of a system, and the step from one to the next. What a step takes and gives comes from the rules.

A state is one integer with a field for each resource, so that a whole cost is checked in one subtraction.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple

from ...engine.caveats import refusal
from ...errors import LimitError
from ...terms import Term
from .acts import Act, Move, Slot
from .boards import HUGE, START, Changes
from .system import Stage, System, is_purchase

WIDTH = 64
FIELD = (1 << WIDTH) - 1
ENDLESS = 1 << 60  # the amount of what a loop can make at will
_DEBT = 1 << 30  # how far a life total, or a change of size, can go below zero
_LARGEST = 1 << 50

Fills = tuple[tuple[Slot, Move, int], ...]
Allowed = Callable[[Act, Move], int]  # how often a move may still be made


class Use(NamedTuple):
    """One act, and how often each move goes to each of its slots."""

    act: Act
    outcome: Move
    fills: Fills
    deaths: tuple[int, ...] = ()  # the objects that die on the way

    def moves(self) -> list[Move]:
        return [self.outcome, *(move for _, move, _ in self.fills)]


class _Packed(NamedTuple):
    takes: int
    floor: int  # added to `takes`, the least that there must be
    requires: int
    gives: int
    keeps: int  # a mask


class States:
    """With `surviving`, damage that can wait until the purchase is made is dealt at once."""

    def __init__(self, system: System, surviving: bool) -> None:
        self.system, self._surviving = system, surviving
        owned: dict[Term, list[Term]] = {}
        for resource in system.stock:
            owned.setdefault(_owner(resource), []).append(resource)
        self.shifts: dict[Term, int] = {}
        for resources in owned.values():
            self.shifts.update((each, (len(self.shifts)) * WIDTH) for each in sorted(resources, key=_role))
        self._signs = self.packed(dict.fromkeys(self.shifts, 1 << WIDTH - 1))
        self._alive = self.packed({system.life: _DEBT + 1})
        self._signed = {system.life, *(each for each in system.watched if each[0] == "boosts")}
        self.start = self.packed(system.stock) + self.packed(dict.fromkeys(self._signed, _DEBT))
        self.mana = self.mask(each for each in self.shifts if isinstance(each, int))
        self.watched = self.mask(system.watched)
        supplies = system.boards.known.values()
        self.boons = self.watched & self.mask(each for supply in supplies for each in supply.boons)
        # No loop can pile up what some move clears away, or what makes the board no better.
        cleared = self.mask(each for supply in supplies for listed in supply.clears.values() for each in listed)
        self.rigid = self.watched & ~self.boons | cleared
        self._lasting = ~self.mask(each for supply in supplies for each in supply.expiring)
        self._lopsided = self.mask(
            each for each in owned.get(None, ()) if not isinstance(each, int) and each[0] == "held"
        )
        self._twins = {
            item: (
                self.shifts[min(owned[item], key=_role)],
                self.shifts[min(owned[twin], key=_role)],
                (1 << WIDTH * len(owned[item])) - 1,
            )
            for item, twin in system.boards.twins().items()
            if item in owned and sorted(map(_role, owned[item])) == sorted(map(_role, owned.get(twin, ())))
        }
        self._twin_of = system.boards.twins()
        resting: dict[Term, set[int]] = {each: set() for each in system.watched}
        for source, resources in (pair for supply in supplies for pair in supply.rests_on.items()):
            for resource in system.watched.intersection(resources):
                resting[resource].add(source)
        vital = {source: self._vital(source) for source in set().union(*resting.values())}
        self._resting = [
            (self.mask((resource,)), [vital[source] for source in sources])
            for resource, sources in resting.items()
            if all(vital[source] for source in sources) and not any(resource in each.pinned for each in supplies)
        ]
        self._owned = {owner: self.mask(resources) for owner, resources in owned.items()} if system.watched else {}
        self._fixed: dict[Act, tuple[int, list[tuple[Use, int]]]] = {}
        self._moves: dict[Move, _Packed] = {}
        self._changes: dict[int, Changes] = {self.start & self.watched: START}

    def packed(self, amounts: Mapping[Term, int]) -> int:
        return sum(number << self.shifts[each] for each, number in amounts.items() if each in self.shifts)

    def mask(self, resources: Iterable[Term]) -> int:
        return self.packed(dict.fromkeys(resources, FIELD))

    def amount(self, state: int, resource: Term) -> int:
        return (state >> self.shifts[resource] & FIELD) - (_DEBT if resource in self._signed else 0)

    def all_mana(self, state: int) -> int:
        return (state & self.mana) % FIELD

    def covers(self, state: int, other: int) -> bool:
        """Whether a state has no less of anything than the other."""
        return (state | self._signs) - other & self._signs == self._signs

    def is_alive(self, state: int) -> bool:
        return self.covers(state, self._alive)

    def stage(self, state: int, heeded: int = 0) -> Stage:
        """What the board of this state allows.

        A change counts only while something that rests on it can still act, or if it is in the mask `heeded`.
        """
        key = state & self.watched
        for mask, sources in self._resting if key != self.start & self.watched else ():
            if not mask & heeded and all(any(not state & field for field in vital) for vital in sources):
                key = key & ~mask | self.start & mask
        if key not in self._changes:
            amounts = ((each, self.amount(key, each)) for each in self.system.watched)
            changed = ((each, number) for each, number in amounts if number != self.system.stock[each])
            self._changes[key] = frozenset((each, HUGE if n >= ENDLESS // 2 else n) for each, n in changed)
        return self.system.stage(self._changes[key])

    def _vital(self, source: int) -> tuple[int, ...]:
        """The fields without any one of which a source can never act again."""
        acts = [act for stage in self.system.stages() for act in stage.acts if source in _sources(act)]
        needed = [_needed(act) for act in acts]
        common = set.intersection(*needed) if needed else set()
        return tuple(self.mask((each,)) for each in common - self.system.given if not isinstance(each, int))

    def is_copy(self, state: int, item: int, *besides: int) -> bool:
        """Whether an earlier object is just like this one now, so that nothing need be tried on both."""
        if item not in self._twins or state & self._lopsided or item in besides or self._twin_of[item] in besides:
            return False
        own, other, mask = self._twins[item]
        return not (state >> own ^ state >> other) & mask

    def uses(self, state: int, act: Act, allowed: Allowed | None = None) -> Iterator[tuple[Use, int]]:
        """Each way to do an act, and the state after it."""
        if act not in self._fixed:
            self._fixed[act] = self._fix(act)
        least, fixed = self._fixed[act]
        if (state | self._signs) - least & self._signs != self._signs:
            return
        if fixed:
            for use, change in fixed:
                if not allowed or allowed(act, use.outcome):
                    yield use, state + change
            return
        offer, first = act.offer, self._pack(act.outcomes[0])
        early: tuple[int, ...] = ()
        if offer.needs_priority and not offer.mana:
            state, early = self._checked(state)
        if state < 0 or not self.covers(state, first.takes + first.requires):
            return
        costs = [slot for slot in act.slots if not slot.resolving]
        instructions = act.slots[len(costs) :]
        checks = offer.needs_priority or (offer.variation and is_purchase(act))
        for paid, fills in self._filled(state - first.takes, state, act, costs, allowed):
            paid, deaths = self._checked(paid) if checks else (paid, ())
            if paid < 0:
                continue
            outcomes = self._outcomes(state, paid, act)
            if allowed:  # a count need not know what the board that the cost has left allows
                outcomes = [each for each in outcomes if allowed(act, each)] or outcomes * (
                    outcomes is not act.outcomes
                )
            for done, deeds in self._filled(paid, paid, act, instructions, allowed) if instructions else ((paid, ()),):
                for outcome in outcomes:
                    after = done + self._pack(outcome).gives + (self._echo(done, act) if offer.echo else 0)
                    after, late = self._checked(after) if offer.needs_priority else (after, ())
                    if after >= 0:
                        yield Use(act, outcome, fills + deeds, early + deaths + late), after

    def _fix(self, act: Act) -> tuple[int, list[tuple[Use, int]]]:
        """What an act needs; and if its cost leaves no choice and changes no board, what each use comes to."""
        offer, first = act.offer, self._pack(act.outcomes[0])
        if offer.needs_priority and not offer.mana and self.watched:
            return 0, []  # a death may come first
        slots = [slot for slot in act.slots if len(slot.moves) == 1 and not (slot.resolving or slot.need)]
        fills = tuple((slot, slot.moves[0], 1) for slot in slots if slot.least == slot.moves[0].worth == 1)
        moves = [act.outcomes[0], *(move for _, move, _ in fills)]
        needs = {each: 1 for move in moves for each in move.requires}
        for move in moves:
            needs.update(move.takes)
        given = {each for slot in act.slots if not slot.resolving for move in slot.moves for each in move.gives}
        touched = [each for move in moves[1:] for each in (*move.takes, *move.gives)]
        is_fixed = len(fills) == len(act.slots) and not (offer.needs_priority or offer.variation or offer.echo)
        is_fixed &= len({self.system.life, *touched}) > len(touched) and self.system.watched.isdisjoint(touched)
        if not is_fixed or any(move.clears for move in moves):
            return self.packed({each: 1 for each in needs if each not in given}), []
        change = sum(self._pack(move).gives - self._pack(move).takes for move in moves[1:]) - first.takes
        return self.packed(needs), [(Use(act, each, fills), change + self._pack(each).gives) for each in act.outcomes]

    def _pack(self, move: Move) -> _Packed:
        if move not in self._moves:
            if any(number >= _LARGEST for number in move.gives.values()):
                raise LimitError("past a limit: the amounts of mana are too large to search.")
            life = self.system.life
            lost = self.packed({life: move.now + move.feared + move.later * self._surviving})
            self._moves[move] = _Packed(
                self.packed(move.takes),
                self.packed({life: _DEBT}) * (life in move.takes),
                self.packed(dict.fromkeys(move.requires, 1)),
                self.packed(move.gives) - lost,
                ~self.mask(move.clears),
            )
        return self._moves[move]

    def _checked(self, state: int) -> tuple[int, tuple[int, ...]]:
        """The state once a player has got priority, and what has died. It is -1 if the player has lost."""
        deaths: tuple[int, ...] = ()
        state &= self._lasting
        while self.is_alive(state):
            stage = self.stage(state)
            doomed = stage.supply.doomed - self.system.stage().supply.doomed
            dying = (act for act in stage.acts if act.offer.purchase[0] == "die" and act.offer.purchase[1] in doomed)
            found = next((each for act in dying for each in self.uses(state, act)), None) if doomed else None
            if not found:
                return state, deaths
            state, deaths = found[1] & self._lasting, (*deaths, found[0].act.offer.purchase[1])
        boards = self.system.boards
        if not self._surviving and (causes := boards.supply().may_outlive.get(boards.player)):
            raise refusal(boards.scene, boards.question, causes) or AssertionError(causes)
        return -1, ()

    def _outcomes(self, before: int, paid: int, act: Act) -> list[Move]:
        """What an act gives on the board that its cost has left. Its own source is as it was, but tapped."""
        source = act.offer.purchase[1]
        if not (before ^ paid) & self.watched or not act.offer.yields or act.offer.variation:
            return act.outcomes
        rests_on = self.mask(tuple(self.stage(before).supply.rests_on.get(source, ())))
        turned = self.mask((("untapped", source),)) & rests_on
        own = self._owned.get(source, 0) & ~turned
        seen = paid & ~own | before & own
        if not (before ^ seen) & rests_on:
            return act.outcomes
        alike = [each for each in self.stage(seen, rests_on).acts if each.key == act.key]
        if not alike and act.offer.x is not None and rests_on & (before ^ seen) & ~turned:
            raise LimitError("past a limit: what pays for an ability sets its X and also changes its mana.")
        return alike[0].outcomes if len(alike) == 1 else act.outcomes

    def _echo(self, state: int, act: Act) -> int:
        kinds = self.system.kinds
        fresh = kinds.of(act.offer.origin)
        held = ((fresh[letter], self.amount(state, kind)) for kind, letter in enumerate(kinds.letters))
        added = [(kind, number * act.offer.echo) for kind, number in held if number < ENDLESS // 2]
        if any(number >= _LARGEST for _, number in added):
            raise LimitError("past a limit: the amounts of mana are too large to search.")
        return sum(number << self.shifts[kind] for kind, number in added)

    def _filled(
        self, state: int, before: int, act: Act, slots: list[Slot], allowed: Allowed | None
    ) -> Iterator[tuple[int, Fills]]:
        """Each way to fill these slots in turn. What a move requires must have been there `before`."""
        if not slots:
            yield state, ()
            return
        slot, room = slots[0], []
        for move in slot.moves:
            packed = self._pack(move)
            if self.covers(state, packed.takes + packed.floor) and self.covers(before, packed.requires):
                times = min((self.amount(state, each) // n for each, n in move.takes.items()), default=slot.most)
                times = min(
                    times,
                    1 if slot.resolving else slot.most,
                    allowed(act, move) if allowed and len(slot.moves) > 1 else times,
                )
                if (
                    self.system.told_apart is None
                    and isinstance(move.means, int)
                    and self.amount(state, move.means) >= ENDLESS // 2
                ):
                    room = [(move, slot.most)]
                    break
                room += [(move, times)] * bool(times)
        capacity = [0]
        for move, times in reversed(room):
            capacity.append(capacity[-1] + times * move.worth)
        for after, fills in self._shared(state, act, slot, room, capacity, 0, allowed is None):
            for last, more in self._filled(after, before, act, slots[1:], allowed):
                yield last, fills + more

    def _shared(
        self,
        state: int,
        act: Act,
        slot: Slot,
        room: list[tuple[Move, int]],
        capacity: list[int],
        filled: int,
        sparing: bool,
    ) -> Iterator[tuple[int, Fills]]:
        """Each way to share the rest of a slot among the moves in `room`, the first move taking most first."""
        if filled + capacity[len(room)] < slot.least:
            return
        if not room or filled >= (slot.most if slot.resolving else slot.least):
            yield state, ()
            return
        (move, most), rest, packed = room[0], room[1:], self._pack(room[0][0])
        # A move that leaves no trace, as revealing does, does not show that the earlier twin is used.
        is_traced = not isinstance(move.means, int) and move.takes != move.gives
        if sparing and is_traced and self.is_copy(state, _about(move), *_sources(act)):
            most = 0
        wanted = slot.most - filled if slot.resolving else -((filled - slot.least) // move.worth)
        for times in range(min(most, wanted), 0, -1):
            if self.covers(state, packed.takes * times + packed.floor):
                after = ((state - packed.takes * times) & packed.keeps) + packed.gives * times
                others = self._after_skipping(move, rest, times < most and times < wanted)
                for last, fills in self._shared(
                    after, act, slot, others, capacity, filled + times * move.worth, sparing
                ):
                    yield last, ((slot, move, times), *fills)
        yield from self._shared(
            state, act, slot, self._after_skipping(move, rest, bool(most)), capacity, filled, sparing
        )

    def _after_skipping(self, move: Move, rest: list[tuple[Move, int]], left: bool) -> list[tuple[Move, int]]:
        """While some mana is `left`, none is spent that could do all that it can and more."""
        if not left or not isinstance(move.means, int):
            return rest
        uses = self.system.kinds.uses
        return [
            (other, 0 if isinstance(other.means, int) and uses[move.means] < uses[other.means] else times)
            for other, times in rest
        ]


def _owner(resource: Term) -> int | None:
    """The object or player that a resource belongs to."""
    if isinstance(resource, int):
        return None
    holder = resource[-1] if resource[0] == "applied" else resource[1]
    return holder if isinstance(holder, int) else None


def _role(resource: Term) -> str:
    """A resource without its owner."""
    if _owner(resource) is None:
        return str(resource)
    return str(resource[:-1] if resource[0] == "applied" else (resource[0], *resource[2:]))


def _needed(act: Act) -> set[Term]:
    """What every use of an act takes or requires."""
    fixed = (slot.moves[0] for slot in act.slots if len(slot.moves) == 1 and slot.least)
    return {resource for move in (act.outcomes[0], *fixed) for resource in (*move.takes, *move.requires)}


def _about(move: Move) -> int:
    return int(move.means[3] if move.means[0] == "treat" else move.means[1] if isinstance(move.means[1], int) else -1)


def _sources(act: Act) -> tuple[int, ...]:
    offer = act.offer
    return (offer.purchase[1], offer.origin[1]) if isinstance(offer.origin, tuple) else (offer.purchase[1],)
