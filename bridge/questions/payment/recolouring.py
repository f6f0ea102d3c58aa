"""The bags that one plan shows to be within reach, once its unspent single mana are chosen anew."""

from collections import Counter
from operator import le

from ...notation import Bag
from ...terms import Term
from .acts import Act, Move
from .offers import LETTERS
from .plans import Plan
from .system import System
from .walk import is_plain

_SETS = range(1 << len(LETTERS))  # of types, as bits


class Recolourings:
    """For each plan, the most that each set of types can come to. By Hall's theorem any bag within those can be had."""

    def __init__(self, system: System) -> None:
        stage = system.stage()
        typed = (slot for slot in stage.goals[0].slots if slot.need in tuple(LETTERS))
        self._bits = {move.means: 1 << LETTERS.index(str(slot.need)) for slot in typed for move in slot.moves}
        self._system, self._reaches = system, list[list[int]]()
        self._choices: dict[Term, int] = {}  # the types of single mana that a cost can bring, and do no harm
        for act in filter(is_plain, stage.acts):
            for move in act.outcomes:
                if (kind := _single(move)) is not None and not (move.now or move.later):
                    self._choices[_cost(act)] = self._choices.get(_cost(act), 0) | self._bits.get(kind, 0)

    def note(self, plan: Plan) -> None:
        """Take in a plan whose last use is the purchase, unless its steps could be told from the changed ones."""
        uses = plan.uses()[:-1]
        if self._system.watched or any(run.gains for run in plan.runs) or any(use.act.offer.echo for use in uses):
            return
        owed, held = Counter[Term](), Counter[int]()  # what later costs take, by kind; what is left, by its choices
        for use in reversed(uses):
            for kind, number in use.outcome.gives.items():
                spent = min(number, owed[kind])
                owed[kind] -= spent
                is_free = _single(use.outcome) is not None and is_plain(use.act)
                held[self._bits.get(kind, 0) | (self._choices.get(_cost(use.act), 0) if is_free else 0)] += (
                    number - spent
                )
            for _, move, number in use.fills:
                owed[move.means] += number * isinstance(move.means, int)
        for kind, bit in self._bits.items():
            held[bit] += self._system.stock[kind] - owed[kind]
        self._reaches.append([sum([number for choices, number in held.items() if choices & types]) for types in _SETS])

    def has(self, bag: Bag, size: int) -> bool:
        """Whether some bag of that size, with at least so much of each type, is known to be within reach."""
        sums = [0]
        for amount in bag:
            sums += [each + amount for each in sums]
        return any(size <= reach[-1] and all(map(le, sums, reach)) for reach in reversed(self._reaches))


def _single(outcome: Move) -> Term:
    """The kind of the one mana that is all that an outcome gives, if that is so."""
    (kind, number), *others = outcome.gives.items() or [(None, 0)]
    return kind if number == 1 and isinstance(kind, int) and not others else None


def _cost(act: Act) -> Term:
    return act.offer.purchase[1], *((slot.moves[0].means, slot.least) for slot in act.slots)
