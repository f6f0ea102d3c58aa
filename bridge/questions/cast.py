"""The question `cast`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache

from ..board.questions import Question
from ..board.state import GameState
from ..engine.answers import Cast
from ..engine.grounding import Atoms
from ..engine.program import Program
from ..engine.scene import Scene
from ..engine.settings import Settings
from ..engine.solver import Solver, by_subject
from ..terms import Term
from .payment.boards import START, Changes
from .payment.payer import PAYMENT, Bill, Payer, Payments, Verdict, payer_for, payment_facts
from .payment.reasons import left_unused
from .payment.spendings import Spent
from .purchases import COST_LIMITS, COSTS, Quotes, refused
from .spells import announcement_facts, with_spell
from .undetermined import Secondary

CASTING = (*COSTS, "casting", "affinity")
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
    asked = ((*announcement_facts(scene, each), *payment_facts(scene, each)) for each in scene.questions)
    return [*COST_LIMITS, *(fact for facts in asked for fact in facts)]


class _Casting:
    """One spell, and a player who may or may not prepare."""

    def __init__(self, payer: Payer, spells: _Spells | None = None) -> None:
        self.payer, self._boards = payer, payer.boards
        self._question = payer.boards.question
        self.spell = payer.boards.scene.subject_id(self._question)
        self.spells = spells or _Spells(payer.boards.supply().atoms)
        self._priced: dict[tuple[int | None, Changes], _Spells] = {(None, START): self.spells}
        # CR 601.2f: after preparation, the cost is that of the board as it then is.
        resting = self.spell in payer.boards.supply().rests_on or self.spells.quotes.hindrances(self.spell)
        self._repriced = bool(self._question.prepare and resting)

    def _at(self, x: int | None, changes: Changes) -> _Spells:
        """What the rules say with this X in place of the question's."""
        if (x, changes) not in self._priced:
            asked = self._question._replace(x=self._question.x if x is None else x, prepare=False)
            self._priced[x, changes] = _Spells(self._boards.atoms(_PRICING, self._boards.scene.state, asked, changes))
        return self._priced[x, changes]

    def pay(self, x: int | None = None) -> Verdict:
        def bills(changes: Changes) -> list[Bill]:
            spells = self._at(x, changes)
            return [] if spells.quotes.hindrances(self.spell) else spells.bills(self.spell, chosen)

        chosen = self._question.x or 0 if x is None else x
        spells = self._at(x, START)
        hindrances, written = spells.quotes.hindrances(self.spell), spells.bills(self.spell, chosen)
        if hindrances and not (self._repriced and written):
            return Verdict(False, None, refused(self._boards.scene, "cast", hindrances))
        return self.payer.pay(written, bills if self._repriced else None)

    def max_x(self) -> int | str | None:
        """Past the last mana value that an effect asks about, the cost rises evenly. Below it, each X is priced."""
        bounds: dict[str, int] = dict(self.spells.x_ranges.get(self.spell, ()))
        lowest, highest = bounds.get("ge", 0), bounds.get("le")
        even_from = max((threshold + 1 for (threshold,) in self.spells.thresholds.get(self.spell, ())), default=0)

        def bills_at(x: int, changes: Changes) -> list[Bill]:
            spells = self._at(even_from or None, changes)
            return [] if spells.forbids_every_x(self.spell) else spells.bills_by_x(self.spell)(x)

        most = self.payer.max_x(bills_at, self._repriced)
        if most is not None and highest is not None:
            most = highest if isinstance(most, str) else min(most, highest)
        if isinstance(most, str) or (most is not None and most >= max(even_from, lowest)):
            return most
        return next((x for x in reversed(range(lowest, even_from)) if self.pay(x).payable), None)


def _read(atoms: Atoms, settings: Settings) -> Callable[[Scene, Question], Cast]:
    spells, payments = _Spells(atoms), Payments(atoms, settings)

    def answer(scene: Scene, question: Question) -> Cast:
        spells.quotes.check(scene, question)
        plain = _Casting(payments.payer(scene, question), spells)
        prepared = cache(lambda: _Casting(plain.payer.prepared()))
        spell, secondary = plain.spell, Secondary()
        payable, steps, reason, assumes = plain.pay()
        if not payable and spell in spells.unused:
            names = " or ".join(sorted(f"`alternative: {name}`" for (name,) in spells.unused[spell]))
            reason = f"{reason} It has an alternative cost, which {names} asks about."
        later = Verdict(payable, None, None)
        if not payable and plain.payer.could_prepare:
            later = secondary.attempt("payable_prepared", lambda: prepared().pay()) or later
        most = most_prepared = None
        if spell in spells.open_quotes:
            most = most_prepared = secondary.attempt("max_x", lambda: _or_zero(plain.max_x(), payable))
            if most != _UNBOUNDED and (plain.payer.could_prepare or "max_x" in secondary.reasons):
                most_prepared = secondary.attempt("max_x_prepared", lambda: _or_zero(prepared().max_x(), later.payable))
        return Cast(
            question=question.written,
            total_costs=spells.quotes.total_costs(spell),
            mana_value=spells.mana_values[spell],
            payable=payable,
            payment=None if steps is None else [*steps],
            reason=reason,
            assumes=assumes or later.assumes,
            max_x=most,
            payable_prepared=None if "payable_prepared" in secondary.reasons else later.payable,
            preparation=None if later.steps is None else [*later.steps],
            max_x_prepared=most_prepared,
            left_unused=None if later.payable else left_unused(plain.payer.boards, prepared=True) or None,
            undetermined=secondary.reasons or None,
        )

    return answer


def ways_to_spend(
    state: GameState, question: Question, told_apart: Mapping[int, Term], settings: Settings
) -> set[Spent]:
    """The mana of each way to pay for the card of a question. `told_apart` is as for `Payer.ways_to_spend`."""
    casting = _Casting(payer_for(state, question._replace(kind="cast"), settings))
    spells, spell = casting.spells, casting.spell
    casting.payer.refuse(cause for _, cause in casting.payer.boards.supply().atoms.get("caveat", ()))
    barred = spells.quotes.hindrances(spell)
    return set() if barred else casting.payer.ways_to_spend(spells.bills(spell, question.x or 0), told_apart)


def _or_zero(most: int | str | None, payable: bool) -> int | str | None:
    return 0 if most is None and payable else most


def _unite(answers: Sequence[Cast]) -> Cast:
    best = max(answers, key=lambda answer: (bool(answer.payable), bool(answer.payable_prepared)))
    undetermined = {key: why for answer in answers for key, why in (answer.undetermined or {}).items()}
    if best.payable_prepared:
        undetermined.pop("payable_prepared", None)

    def greatest(key: str) -> int | str | None:
        limits = [limit for answer in answers if (limit := getattr(answer, key)) is not None]
        return None if key in undetermined else _UNBOUNDED if _UNBOUNDED in limits else max(limits, default=None)

    return replace(
        best,
        undetermined=undetermined or None,
        total_costs=list(dict.fromkeys(cost for answer in answers for cost in answer.total_costs)),
        max_x=greatest("max_x"),
        max_x_prepared=greatest("max_x_prepared"),
        payable_prepared=None if "payable_prepared" in undetermined else best.payable_prepared,
    )


SOLVER = Solver(Program((*CASTING, *PAYMENT)), _read, _unite, prepare=with_spell, facts=_facts)
_PRICING = SOLVER._replace(program=Program(CASTING))
