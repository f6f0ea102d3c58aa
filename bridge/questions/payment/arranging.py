"""Look for one payment, depth first, and give up soon. What is found has been carried out step by step."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial

from ...terms import Term
from .acts import Act, Move
from .bounds import Bound, loss_at
from .counting import Tally
from .states import ENDLESS, WIDTH, Use
from .system import Stage
from .walk import Node, Walk, is_plain

_LONGEST = 30_000  # of the acts and moves in a count
_BACKTRACKS = 40  # in putting a count in order
_SECOND_THOUGHTS = 3  # at a glance
_SIGN = 1 << WIDTH - 1

# The steps from a state. While the caller is at one of them, the generator counts it as made.
Steps = Callable[[int], Iterator[tuple[Use, int]]]


def _first(walk: Walk, steps: Steps, is_due: Callable[[int, int], bool], backtracks: int) -> Node | None:
    """The end of a payment. The purchase is tried where nothing else is left, or `is_due` for a state and its depth."""
    start = walk.states.start
    path, seen = [(Node(start), steps(start))], {start}
    while path and backtracks:
        node, options = path[-1]
        if (due := is_due(node.state, len(path) - 1)) and (end := walk.paid(node)):
            return end
        if step := next((each for each in options if each[1] not in seen), None):
            seen.add(step[1])
            path.append((Node(step[1], 0, node, step[0], step[1]), steps(step[1])))
        elif not due and (end := walk.paid(node)):
            return end
        else:
            path.pop()
            backtracks -= 1
    return None


def arranged(walk: Walk, tally: Tally) -> Node | None:
    """The end of a payment that does the acts of a count, in some order."""
    if tally.total() > _LONGEST:
        return None
    return _arranged(walk, tally, strict=True) or _arranged(walk, tally, strict=False)


def _arranged(walk: Walk, tally: Tally, strict: bool) -> Node | None:
    states, left = walk.states, Tally(tally)
    counted: dict[int, list[Act]] = {}

    def allowed(act: Act, move: Move) -> int:
        is_counted = not act.outcomes[0].takes and (strict or not isinstance(move.means, int))
        return left[act.key, move.added if move.means is None else move.means] if is_counted else ENDLESS

    def count(use: Use, sign: int) -> None:
        key = use.act.key
        left[key] += sign
        left[key, use.outcome.added] += sign
        for _, move, times in use.fills:
            left[key, move.means] += sign * times

    def steps(state: int) -> Iterator[tuple[Use, int]]:
        stage = states.stage(state)
        if id(stage) not in counted:
            counted[id(stage)] = [act for act in walk.acts(stage) if act.key in tally or act.outcomes[0].takes]
        for act in (act for act in counted[id(stage)] if left[act.key] > 0 or act.outcomes[0].takes):
            found = False
            for use, after in states.uses(state, act, allowed):
                if _does_something(use):
                    found = True
                    count(use, -1)
                    yield use, after
                    count(use, 1)
            if found and is_plain(act) and (strict or not states.system.watched):
                return

    total = sum(number for key, number in tally.items() if isinstance(key, str))
    return _first(walk, steps, lambda _, depth: depth >= total, _BACKTRACKS)


class Glance:
    """Does one act after another, each in the first way that wastes no more than every bound allows.

    For sources that cost nothing, the bounds are Hall's conditions, and so this never has to go back.
    The slack of all the bounds is one integer, with a field for each.
    """

    def __init__(self, walk: Walk, acts: Sequence[Act], bounds: Sequence[Bound]) -> None:
        self._walk, self._bounds, self._keys = walk, bounds, {act.key for act in acts}
        self._signs = sum(_SIGN << WIDTH * place for place in range(len(bounds)))
        self._prices: dict[Term, int] = {}
        for place, bound in enumerate(bounds):
            for resource, price in bound.prices.items():
                self._prices[resource] = self._prices.get(resource, 0) + (price << WIDTH * place)
        self._loss = cache(partial(loss_at, prices=self._prices))
        self._acts: dict[int, list[Act]] = {}

    def _acts_of(self, stage: Stage) -> list[Act]:
        if id(stage) not in self._acts:
            self._acts[id(stage)] = [act for act in self._walk.acts(stage) if act.key in self._keys]
        return self._acts[id(stage)]

    def payment(self, harmless: bool) -> Node | None:
        """The end of a payment of what the purchase now needs. If it is `harmless`, it gives up nothing."""
        states, signs, loss = self._walk.states, self._signs, self._loss
        slack = signs + sum(bound.slack_now() << WIDTH * place for place, bound in enumerate(self._bounds))
        cursor, room = 0, 3 * len(self._keys) + 8

        def steps(state: int) -> Iterator[tuple[Use, int]]:
            nonlocal slack, cursor, room
            acts, before, first = self._acts_of(states.stage(state)), slack, cursor
            for place in range(first, first + len(acts)) if (room := room - 1) > 0 else ():
                for use, after in states.uses(state, acts[place % len(acts)]):
                    left = before - loss(use.outcome)
                    for _, move, times in use.fills:
                        left -= loss(move) * times
                    if left & signs == signs and _does_something(use) and not (harmless and _harms(use)):
                        slack, cursor = left, place
                        yield use, after

        slots = [slot for slot in states.system.stage().goals[0].slots if slot.need]
        aided = any(not isinstance(move.means, int) for slot in slots for move in slot.moves)
        needed = 0 if aided else sum(slot.least for slot in slots)
        return _first(self._walk, steps, lambda state, _: states.all_mana(state) >= needed, _SECOND_THOUGHTS)


def _harms(use: Use) -> bool:
    return any(move.harm or move.now or move.later for move in use.moves())


def _does_something(use: Use) -> bool:
    """Whether an act that is done only for its instructions carries any of them out."""
    if not use.act.offer.instructions or use.outcome.gives:
        return True
    return any(slot.part == "untap" for slot in use.act.slots) or any(slot.resolving for slot, _, _ in use.fills)
