"""A system with the order of its acts, and the changes to its board, left aside.

A net with the acts of every board that can help allows all that its system does. So if it falls short, that refutes a
payment, and if it suffices, that suggests which acts to try.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from ...terms import Term
from .acts import HARM, Act, Move, Slot
from .offers import Offer
from .system import Stage, System, is_purchase

SKIP = ("skip",)  # the means of a move that stands for a target fewer


class Net(NamedTuple):
    acts: list[Act]  # a slot that leaves no choice is part of each outcome
    purchase: Act  # all the purchases as one
    stock: dict[Term, int]
    produced: set[Term]  # resources that some move gives
    life: Term  # the resource
    unready: list[Offer]  # those whose costs can never be met


def net_of(system: System, others: Iterable[Stage] = ()) -> Net:
    """The net of the board as written, with the acts that any of the other boards has besides."""
    stage, stock = system.stage(), system.stock
    paying = [*filter(is_purchase, stage.acts), *stage.goals]
    turns = {system.turn(position, each.bill) for position, each in enumerate(system.purchases)}
    bought = [act for act in paying if not turns.isdisjoint(act.outcomes[0].takes)]
    slots = [replace(slot, offer=act.offer) for act in bought for slot in act.slots]
    purchase = Act(bought[-1].offer, [Move()], slots)
    listed = [act for act in stage.acts if act not in paying]
    for other in others:
        known = {act.offer for act in listed}
        listed += [*_leading_to(other, listed, system.watched)]
        listed += (act for act in other.acts if act.offer not in known and not is_purchase(act))
    acts = [_copy(act) for act in listed]
    acts = [act for act in acts if act.offer.purchase[0] != "announcement"]
    acts, unready = _reachable(acts, purchase, {resource for resource, number in stock.items() if number > 0})
    acts = _useful(acts, purchase)
    _keep_helpers(purchase)
    for act in acts:
        _fold(act)
    produced = {resource for act in (*acts, purchase) for move in act.moves() for resource in move.gives}
    return Net(acts, purchase, stock, produced, system.life, unready)


def _leading_to(stage: Stage, acts: Iterable[Act], watched: set[Term]) -> Iterator[Act]:
    """Each act whose own cost can change the board, with what it gives on this one."""
    later = {act.key: act for act in stage.acts}
    for act in acts:
        after = later.get(act.key, act)
        changed = (each for slot in act.slots for move in slot.moves for each in (*move.takes, *move.gives))
        if after.offer.yields != act.offer.yields and not watched.isdisjoint(changed):
            yield Act(act.offer._replace(yields=after.offer.yields), after.outcomes, act.slots)


def _copy(act: Act) -> Act:
    return Act(
        act.offer, act.outcomes, [Slot(s.need, s.part, s.least, s.most, s.moves, s.resolving) for s in act.slots]
    )


def _reachable(acts: list[Act], purchase: Act, available: set[Term]) -> tuple[list[Act], list[Offer]]:
    """The acts that might ever be paid for, less the moves that never can be made, and the other offers."""

    def possible(moves: Iterable[Move]) -> list[Move]:
        return [move for move in moves if available.issuperset(move.takes) and available.issuperset(move.requires)]

    for move in purchase.moves():
        available.update(move.gives)
    known, ready = -1, set[Act]()
    while known < len(available):
        known = len(available)
        for act in acts:
            if act in ready and not act.offer.instructions:
                continue
            if all(possible(slot.moves) for slot in act.slots if not slot.resolving):
                ready.add(act)
                for move in (*act.outcomes, *(move for slot in act.slots for move in possible(slot.moves))):
                    available.update(move.gives)
    for act in (*ready, purchase):
        for slot in act.slots:
            slot.moves = possible(slot.moves)
    kept = [act for act in acts if act in ready and all(slot.moves or not slot.least for slot in act.slots)]
    able = {act.offer.purchase for act in ready if not act.offer.variation}  # on some board, or for some X
    return kept, [
        act.offer for act in acts if act.offer.purchase not in able and not act.offer.variation and act.offer.origin
    ]


def _useful(acts: list[Act], purchase: Act) -> list[Act]:
    """Drop the instructions that give nothing that a cost takes, and the deaths that do not."""
    costs = (slot for act in (*acts, purchase) for slot in act.slots if not slot.resolving)
    taken = {resource for slot in costs for move in slot.moves for resource in (*move.takes, *move.requires)}
    taken.update(
        each
        for act in acts
        for move in act.moves()
        for each in move.takes
        if not isinstance(each, int) and each[0] in ("buried", "counters")
    )
    for act in acts:
        for slot in act.slots:
            if slot.resolving and all(not move.takes or move.gives for move in slot.moves):
                slot.moves, slot.least = [move for move in slot.moves if not taken.isdisjoint(move.gives)], 0
        act.slots = [slot for slot in act.slots if slot.moves]
        for slot in (slot for slot in act.slots if slot.resolving and slot.least < slot.most):
            slot.moves, slot.least = [*slot.moves, Move(means=SKIP)], slot.most
    return [
        act
        for act in acts
        if act.offer.purchase[0] != "die" or any(not taken.isdisjoint(move.gives) for move in act.moves())
    ]


def _keep_helpers(purchase: Act) -> None:
    """What the purchase requires and nothing renews must last to the end, which a bound sees only if it is taken."""
    claimed = {resource for move in purchase.moves() for resource in move.takes}
    for slot in purchase.slots:
        slot.moves = [
            replace(move, takes={**move.takes, **{each: 1 for each in move.requires if each not in claimed}})
            if slot.need and move.requires and slot.offer is purchase.offer
            else move
            for move in slot.moves
        ]


def _fold(act: Act) -> None:
    """Make the slots that leave no choice part of every outcome."""
    fixed = [slot for slot in act.slots if len(slot.moves) == 1 and slot.least == slot.most and not slot.resolving]
    act.slots = [slot for slot in act.slots if slot not in fixed]
    act.outcomes = [_folded(move, fixed, bool(act.offer.mana) or act.offer.needs_priority) for move in act.outcomes]


def _folded(outcome: Move, slots: list[Slot], roundabout: bool) -> Move:
    move = Move(dict(outcome.takes), dict(outcome.gives), now=outcome.now, later=outcome.later, added=outcome.added)
    for slot in slots:
        (only,) = slot.moves
        for table, more in ((move.takes, only.takes), (move.gives, only.gives)):
            for resource, number in more.items():
                table[resource] = table.get(resource, 0) + number * slot.least
        move.later += only.later
        move.harm = max(move.harm, only.harm)
    move.harm = max(move.harm, roundabout, HARM["life"] * bool(move.now or move.later))
    return move
