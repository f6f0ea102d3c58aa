"""Turn the way to a node into a plan: only the steps that are needed, and each loop with its number of rounds."""

from typing import NamedTuple

from ...terms import Term
from .boards import HUGE
from .states import ENDLESS, States, Use
from .system import System
from .walk import Node


class Run(NamedTuple):
    """Some uses in a row. A loop has `gains`, and is done `times` more times after its first round, or at will."""

    uses: list[Use]
    gains: dict[Term, int] | None = None
    times: int | None = 0


class Plan(NamedTuple):
    system: System
    runs: list[Run]

    def uses(self) -> list[Use]:
        return [use for run in self.runs for use in run.uses]


def as_walked(system: System, end: Node) -> Plan:
    """Every step on the way to a node, on which there is no loop."""
    uses = []
    while end.parent and end.use:
        uses.append(end.use)
        end = end.parent
    return Plan(system, [Run(uses[::-1])])


def trimmed(states: States, end: Node, wanted: dict[Term, int]) -> Plan:
    """The steps that are needed to reach `end` with what is `wanted`, which may be ENDLESS."""
    runs: list[Run] = []
    needed, node = dict(wanted), end
    while node.parent and node.use:
        first = node.loop or node.parent
        stretch = _stretch(first, node)
        flows = [_flows(each.use) for each in stretch if each.use]
        touched = states.shifts.keys() & flows[0][1] if _is_local(node) else states.shifts
        before = {each: states.amount(first.state, each) for each in touched}
        if node.loop:
            gains = {each: states.amount(node.reached, each) - number for each, number in before.items()}
            gains = {each: number for each, number in gains.items() if number > 0}
            rounds = max(-((before[each] - needed.get(each, 0)) // gain) for each, gain in gains.items())
        else:
            lacking = any(number < needed.get(each, number) for each, number in before.items())
            gains, rounds = None, int(lacking or (node is end and not wanted))
        if rounds > 0 or (runs and any(_changes_board(states, each) for each in stretch if not node.loop)):
            at_will = rounds >= ENDLESS // (1 << 20)
            runs.append(
                Run(
                    [each.use for each in reversed(stretch) if each.use], gains, None if at_will else max(0, rounds - 1)
                )
            )
            for each, (needs, change) in zip(stretch, flows, strict=True):
                _step_back(states, each, needs, change, needed)
            if gains:
                _repeat_back(states, stretch, needed, before, max(0, rounds - 1))
        node = first
    return Plan(states.system, runs[::-1])


def _stretch(first: Node, last: Node) -> list[Node]:
    """The nodes after `first` up to `last`, the last first."""
    found = []
    while last is not first and last.parent:
        found.append(last)
        last = last.parent
    return found


def _is_local(node: Node) -> bool:
    """Whether the step to a node changes only what its moves say."""
    return not (node.endless or (node.use and node.use.act.offer.echo))


def _changes_board(states: States, node: Node) -> bool:
    assert node.parent and node.use
    return bool((node.parent.state ^ node.reached) & states.watched) or node.use.act.offer.variation is not None


def _flows(use: Use) -> tuple[dict[Term, int], dict[Term, int]]:
    """What a use takes or requires, and what it gives less what it takes."""
    needs: dict[Term, int] = {}
    change: dict[Term, int] = {}
    for move, times in ((use.outcome, 1), *((move, times) for _, move, times in use.fills)):
        for each, number in move.takes.items():
            needs[each] = needs.get(each, 0) + number * times
            change[each] = change.get(each, 0) - number * times
        for each, number in move.gives.items():
            change[each] = change.get(each, 0) + number * times
            needs.update([(each, needs.get(each, 0) - number * times)] * (number < 0))
        needs.update((each, needs.get(each, 1)) for each in move.requires)
    return needs, change


def _step_back(
    states: States, node: Node, needs: dict[Term, int], change: dict[Term, int], needed: dict[Term, int]
) -> None:
    """Turn what is needed after a step into what is needed before it."""
    assert node.parent and node.use
    touched = {*needs, *(needed.keys() & change if _is_local(node) else needed)}
    for each in sorted(states.shifts.keys() & touched, key=lambda each: isinstance(each, int)):
        had = states.amount(node.parent.state, each)
        if isinstance(each, int) and node.endless and had < ENDLESS // 2 <= states.amount(node.reached, each):
            size = HUGE if needed.get(each, 0) <= had + change.get(each, 0) else ENDLESS
            needed[each] = needs.get(each, 0)
            needed.update(
                (boon, max(size, needed.get(boon, 0)))
                for boon in states.shifts
                if states.mask((boon,)) & states.boons & node.endless
            )
        else:
            least = max(needs.get(each, 0), needed.get(each, 0) - change.get(each, 0))
            needed[each] = min(least, had)
    if node.use.act.offer.echo:
        held = ((each, states.amount(node.parent.state, each)) for each in states.shifts if isinstance(each, int))
        needed.update((each, number) for each, number in held if number < ENDLESS // 2)


def _repeat_back(
    states: States, stretch: list[Node], needed: dict[Term, int], before: dict[Term, int], times: int
) -> None:
    """Allow for the further rounds of a loop, which may feed on what an earlier loop makes."""
    for node in stretch:
        assert node.use
        for each, number in _flows(node.use)[1].items():
            if number < 0 and before.get(each, 0) >= ENDLESS // 2:
                needed[each] = min(ENDLESS, needed.get(each, 0) - number * times)
