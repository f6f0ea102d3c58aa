"""The question `tap`."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from .. import limits
from ..board.questions import Question
from ..engine.answers import Tap
from ..engine.caveats import refusal
from ..engine.dispatch import grounded
from ..engine.grounding import Atoms
from ..engine.program import Program
from ..engine.scene import Scene
from ..engine.settings import Settings
from ..engine.solver import Solver
from ..errors import LimitError
from ..notation import Bag
from ..terms import Term
from .orderings import listed_mana
from .payment.acts import move_of
from .payment.boards import Changes
from .payment.offers import Bill, Offer
from .payment.payer import PAYMENT, SELDOM_IN_ACTIVATING, Payer, Payments
from .payment.supply import Supply
from .payment.system import Purchase
from .payment.yields import Yield, grouped
from .purchases import COST_LIMITS, COSTS


class Result(NamedTuple):
    outcomes: set[Bag]
    tapped_for_mana: bool
    triggers: set[tuple[str, int, int]]  # each one's card name, object and ability
    unsure_triggers: str | None  # why those are not known


def _read(atoms: Atoms, settings: Settings) -> Callable[[Scene, Question], Result]:
    payments = Payments(atoms, settings)
    quotes, doubts = grouped(atoms, "tap_quote", 1), grouped(atoms, "tap_doubt", 1)
    with_symbol = set(atoms.get("tap_symbol", ()))
    on_tapping = {ability for (ability,) in atoms.get("on_tapping", ())}

    def result(scene: Scene, question: Question) -> Result:
        subject, payer = scene.subject_id(question), payments.payer(scene, question)
        open_matters = doubts.get(subject, ())
        payer.refuse(cause for _, matter, cause in open_matters if matter == "legal")
        if any(cause == ("missing", subject, "x") for _, _, cause in open_matters):
            return _over_every_x(scene, question, settings)
        outcomes, tapped, triggers = set(), False, set()
        unsure: list[Term] = []
        for ability, price in quotes.get(subject, ()):
            purchase = _Purchase(payer, payments.supply, (subject, ability, price), question.x or 0)
            yields = list(purchase.yields())
            if yields:
                causes = [(matter, cause) for each, matter, cause in open_matters if each == ability]
                payer.refuse(cause for matter, cause in causes if matter != "names" and cause[0] != "reading")
                unsure += (cause for matter, cause in causes if matter == "names")
            for given in yields:
                outcomes |= given.totals()
                tapped |= (subject, ability) in with_symbol
                for _, source, waiting in (extra.trigger for extra in given.extras):
                    if waiting in on_tapping:
                        item = scene.object_at(source)
                        triggers.add(((item.copy_of or item.card).name, scene.object_index(source), waiting[2]))
        error = refusal(scene, question, unsure)
        return Result(outcomes, tapped, triggers, str(error) if error else None)

    return result


def _over_every_x(scene: Scene, question: Question, settings: Settings) -> Result:
    """An {X} in the cost sets the amount, so each X is priced in turn until one brings nothing new."""
    found = Result(set(), False, set(), None)
    for x in range(limits.MIXED_MANA + 1):
        asked = question._replace(x=x)
        again = scene._replace(questions=[asked])
        more = _read(grounded(SOLVER, [again], settings).atoms(), settings)(again, asked)
        if x and more.outcomes <= found.outcomes:
            return found
        found = _unite([found, more])
    raise LimitError(f"past a limit: X can be {limits.MIXED_MANA} or more. Add `x: NUMBER` to the question.")


class _Purchase:
    """One ability at one price."""

    def __init__(self, payer: Payer, supply: Supply, quote: tuple[int, Term, Term], x: int) -> None:
        self._payer, self._supply, self._quote, self._x = payer, supply, quote, x

    def _offers(self, supply: Supply, hopeful: bool) -> dict[Term, Offer]:
        return supply.activations(*self._quote, hopeful, self._x)

    def _can_pay(self, choice: Term, only: Term = None, never: Sequence[Term] = ()) -> bool:
        """Whether it can be paid for with this choice, with the means `only` and without the means `never`."""

        def make(supply: Supply, _: Bill, hopeful: bool) -> Offer:
            offer = self._offers(supply, hopeful).get(choice) or self._offers(self._supply, hopeful)[choice]
            costs = []
            for cost in offer.costs:
                forced = [each for each in cost.means if each[0] == only]
                if forced and cost.least > 1:
                    raise LimitError(
                        "past a limit: several objects pay for the ability, and which ones changes its mana."
                    )
                costs.append(
                    cost._replace(means=tuple(forced or (each for each in cost.means if each[0] not in never)))
                )
            return Offer(offer.purchase, offer.mana, tuple(costs), offer.suits, offer.aids)

        return self._payer.can_pay(Purchase(Bill(("activation", *self._quote[:2]), self._quote[2][2]), make))

    def yields(self) -> Iterator[Yield]:
        """What it yields, in each way that it can be paid for."""
        offers = self._offers(self._supply, True)
        amounts = sorted(
            choice for choice, offer in offers.items() if any(c.part and c.part[-1] == "x" for c in offer.costs)
        )
        if len(amounts) > 2:
            # A cost that can be paid for some X can be paid for less.
            beyond = set(amounts[bisect_left(amounts, True, key=lambda choice: not self._can_pay(choice)) :])
            yield from (each for choice, offer in offers.items() if choice not in beyond for each in offer.yields)
            return
        for choice, offer in offers.items():
            changes = {means: self._changes(means) for cost in offer.costs for means, _ in cost.means}
            telling = [means for means, changed in changes.items() if changed]
            if self._can_pay(choice, never=telling):
                yield from offer.yields
            for means in telling:
                if self._can_pay(choice, only=means):
                    found = self._payer.boards.supply(changes[means]).yields.by_choice(*self._quote[:2])
                    yield from found.get(choice, offer.yields)

    def _changes(self, means: Term) -> Changes:
        """What a means changes of all that the source rests on, other than the source itself."""
        source, move = self._quote[0], move_of(self._supply, means)
        resting = (each for each in self._supply.rests_on.get(source, ()) if each[1] != source)
        moved = ((each, move.gives.get(each, 0) - move.takes.get(each, 0)) for each in resting)
        return frozenset((each, self._supply.stock.get(each, 0) + change) for each, change in moved if change)


def _unite(results: Sequence[Result]) -> Result:
    return Result(
        set().union(*(each.outcomes for each in results)),
        any(each.tapped_for_mana for each in results),
        set().union(*(each.triggers for each in results)),
        next((each.unsure_triggers for each in results if each.unsure_triggers), None),
    )


def _finish(result: Result, question: Question) -> Tap:
    unsure = result.unsure_triggers
    return Tap(
        question=question.written,
        legal=bool(result.outcomes),
        outcomes=listed_mana(result.outcomes),
        tapped_for_mana=result.tapped_for_mana,
        triggered=None if unsure else sorted(name for name, _, _ in result.triggers),
        undetermined={"triggered": unsure} if unsure else None,
    )


_PROGRAM = Program((*COSTS, *PAYMENT, "tap"), seldom=SELDOM_IN_ACTIVATING)
SOLVER = Solver(_PROGRAM, _read, _unite, _finish, facts=lambda _: COST_LIMITS, local=True)
