"""The question `cast`."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from ..board.questions import Question
from ..engine.answers import Cast
from ..engine.dispatch import grounded
from ..engine.grounding import Atoms
from ..engine.program import Program
from ..engine.scene import Scene
from ..engine.settings import Settings
from ..engine.solver import Solver, by_subject
from ..errors import ManalogicError
from ..terms import Term
from .payment.payer import PAYMENT, Bill, Payer, Payments
from .purchases import COST_LIMITS, COSTS, Quotes, refused
from .spells import announcement_facts, with_spell

_CASTING = (*COSTS, "casting", "affinity")
_UNBOUNDED = "unbounded"


class _Spells:
    """What one run says about its spells."""

    def __init__(self, atoms: Atoms) -> None:
        self.quotes = Quotes(atoms)
        self.mana_values: dict[int, int] = dict(atoms.get("mana_value", ()))
        self.open_quotes = by_subject(atoms, "open_quote")
        self.least: dict[int, int] = dict(atoms.get("least_quote", ()))
        self.x_ranges = by_subject(atoms, "x_range")
        self.thresholds = by_subject(atoms, "weighs_x")
        self.unused = by_subject(atoms, "unused_cost")

    def bills(self, spell: int, x: int) -> list[Bill]:
        return [Bill(quote.purchase, quote.price, quote.parts, x) for quote in self.quotes.of(spell)]

    def forbids_every_x(self, spell: int) -> bool:
        return any(reason[0] != "x_not" for reason in self.quotes.hindrances(spell))

    def bills_by_x(self, spell: int) -> Callable[[int], list[Bill]]:
        """Fill in the open costs, as asp/vocabulary/costs.lp defines them."""
        parts = {quote.way: quote.parts for quote in self.quotes.of(spell)}
        open_quotes = sorted(self.open_quotes.get(spell, ()), key=str)

        def priced(price: Term, added: int) -> Term:
            name, generic, bag, snow, life = price
            return name, max(0, generic + added, self.least.get(spell, 0) - sum(bag[1:]) - snow), bag, snow, life

        return lambda x: [
            Bill(("spell", spell), priced(price, times * x), parts[way], x) for way, times, price in open_quotes
        ]


def _facts(scene: Scene) -> Sequence[str]:
    return [*COST_LIMITS, *(fact for question in scene.questions for fact in announcement_facts(scene, question))]


def _read(atoms: Atoms, settings: Settings) -> Callable[[Scene, Question], Cast]:
    spells, payments = _Spells(atoms), Payments(atoms, settings)

    def answer(scene: Scene, question: Question) -> Cast:
        spells.quotes.check(scene, question)
        spell = scene.subject_id(question)
        payer = payments.payer(scene, question)
        reason: str | None
        if hindrances := spells.quotes.hindrances(spell):
            payable, steps, reason, assumes = False, None, refused(scene, "cast", hindrances), None
        else:
            payable, steps, reason, assumes = payer.pay(spells.bills(spell, question.x or 0))
        if not payable and spell in spells.unused:
            names = " or ".join(sorted(f"`alternative: {name}`" for (name,) in spells.unused[spell]))
            reason = f"{reason} It has an alternative cost, which {names} asks about."
        most, undetermined = None, None
        if spell in spells.open_quotes:
            try:
                most = _max_x(spells, payer, scene, question, settings)
                most = 0 if most is None and payable else most
            except ManalogicError as error:
                undetermined = {"max_x": str(error)}
        return Cast(
            question=question.written,
            total_costs=spells.quotes.total_costs(spell),
            mana_value=spells.mana_values[spell],
            payable=payable,
            payment=None if steps is None else [*steps],
            reason=reason,
            assumes=assumes,
            max_x=most,
            undetermined=undetermined,
        )

    return answer


def _max_x(spells: _Spells, payer: Payer, scene: Scene, question: Question, settings: Settings) -> int | str | None:
    """Past the last mana value that an effect asks about, the cost rises evenly. Below it, each X is priced anew."""
    spell = scene.subject_id(question)
    bounds: dict[str, int] = dict(spells.x_ranges.get(spell, ()))
    lowest, highest = bounds.get("ge", 0), bounds.get("le")
    even_from = max((threshold + 1 for (threshold,) in spells.thresholds.get(spell, ())), default=0)

    def with_x(x: int) -> _Spells:
        again = scene._replace(questions=[question._replace(x=x)])
        return _Spells(grounded(_PRICING, [again], settings).atoms())

    even = with_x(even_from) if even_from else spells
    most = None if even.forbids_every_x(spell) else payer.max_x(even.bills_by_x(spell))
    if most is not None and highest is not None:
        most = highest if isinstance(most, str) else min(most, highest)
    if isinstance(most, str) or (most is not None and most >= max(even_from, lowest)):
        return most
    for x in reversed(range(lowest, even_from)):
        priced = with_x(x)
        if not priced.quotes.hindrances(spell) and payer.pay(priced.bills(spell, x)).payable:
            return x
    return None


def _unite(answers: Sequence[Cast]) -> Cast:
    best = next((answer for answer in answers if answer.payable), answers[0])
    limits = [answer.max_x for answer in answers if answer.max_x is not None]
    undetermined = next((answer.undetermined for answer in answers if answer.undetermined), None)
    return replace(
        best,
        undetermined=undetermined,
        total_costs=list(dict.fromkeys(cost for answer in answers for cost in answer.total_costs)),
        max_x=None if undetermined else _UNBOUNDED if _UNBOUNDED in limits else max(limits, default=None),
    )


SOLVER = Solver(Program((*_CASTING, *PAYMENT)), _read, _unite, prepare=with_spell, facts=_facts)
_PRICING = SOLVER._replace(program=Program(_CASTING))
