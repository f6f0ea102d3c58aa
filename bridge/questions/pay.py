"""The question `pay`."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial

from ..board.questions import Question
from ..board.state import ANY, GameState
from ..engine.answers import Pay
from ..engine.grounding import Atoms
from ..engine.program import Program
from ..engine.scene import Scene
from ..engine.settings import Settings
from ..engine.solver import Solver, by_subject
from ..terms import Term
from .activate import activation_facts
from .cast import CASTING
from .payment.boards import START, Changes
from .payment.payer import PAYMENT, Bill, Payer, Payments, Verdict, payment_facts
from .payment.reasons import left_unused
from .purchases import COST_LIMITS, Quotes, refused
from .spells import ASIDE, announcement_facts, with_blank, with_source, with_spell
from .undetermined import Secondary

_PLACING = {"cast": with_spell, "activate": with_source, "bare_cost": with_blank}


def _prepare(state: GameState, question: Question) -> tuple[GameState, Question]:
    """The board with every purchase in its place."""
    placed = []
    for purchase in question.purchases:
        state, purchase = _PLACING[purchase.kind](state, purchase)
        placed.append(purchase)
    return with_blank(state, question._replace(purchases=tuple(placed)))


def _purchase_facts(scene: Scene, purchase: Question) -> Iterator[str]:
    if purchase.kind == "cast":
        yield from announcement_facts(scene, purchase)
    elif purchase.kind == "activate":
        yield from activation_facts(scene, purchase)


def _facts(scene: Scene) -> Sequence[str]:
    facts = [*COST_LIMITS]
    for question in scene.questions:
        facts += payment_facts(scene, question)
        facts += (fact for each in question.purchases or (question,) for fact in _purchase_facts(scene, each))
        facts += (f"bought_later({scene.subject_id(each)})" for each in question.purchases[1:])
        facts += (f"purchase_of({scene.subject_id(question)},{scene.subject_id(each)})" for each in question.purchases)
    return facts


class _Prices:
    """What each purchase costs when its turn comes."""

    def __init__(self, payer: Payer) -> None:
        self._payer, self._scene, self.purchases = payer, payer.boards.scene, payer.boards.question.purchases
        self._limited = by_subject(payer.boards.supply().atoms, "limited_purchase")
        self.atoms = cache(self._atoms)

    def _atoms(self, position: int, changes: Changes) -> Atoms:
        """The earlier purchases count as made, and the spells of the later ones are not yet on the stack."""
        state, seat = self._scene.state, self._scene.player_index(self._payer.boards.player)
        objects, done = list(state.objects), Counter(dict(state.players[seat].this_turn))
        for atoms in (self.atoms(earlier, START) for earlier in range(position)):
            done.update(key for (key,) in atoms.get("counts_as", ()))
            for index in (self._scene.object_index(source) for (source,) in atoms.get("uses_up_effect", ())):
                objects[index] = objects[index]._replace(used=(ANY,))
        for later in self.purchases[position + 1 :]:
            if later.kind == "cast" and later.subject is not None:
                objects[later.subject] = objects[later.subject]._replace(
                    zone=later.from_zone if later.listed else ASIDE
                )
        players = list(state.players)
        players[seat] = players[seat]._replace(this_turn=tuple(sorted(done.items())))
        then = replace(state, players=tuple(players), objects=tuple(objects))
        return self._payer.boards.atoms(_PRICING, then, self.purchases[position], changes)

    def quotes(self, position: int) -> tuple[Quotes, int]:
        """The quotes of a purchase on the board as written, and its subject. Raises if they are in doubt."""
        atoms, purchase = self.atoms(position, START), self.purchases[position]
        subject, quotes = self._scene.subject_id(purchase), Quotes(atoms)
        self._payer.refuse((cause for about, cause in atoms.get("caveat", ()) if about == subject), purchase)
        quotes.check(self._scene, purchase)
        return quotes, subject

    def bills(self, position: int, changes: Changes, even_if_barred: bool = False) -> list[Bill]:
        purchase, quotes = self.purchases[position], Quotes(self.atoms(position, changes))
        subject = self._scene.subject_id(purchase)
        if self.hindrances(position, changes) and not even_if_barred:
            return []
        once = self._limited.get(subject, ())
        return [
            Bill(
                each.purchase,
                each.price,
                (*each.parts, *(part for what, part in once if what == each.purchase)),
                purchase.x or 0,
            )
            for each in quotes.of(subject)
        ]

    def hindrances(self, position: int, changes: Changes) -> list[Term]:
        """Being tapped or untapped is left to the payment, which may change that."""
        found = Quotes(self.atoms(position, changes)).hindrances(self._scene.subject_id(self.purchases[position]))
        return [reason for reason in found if reason not in ("tapped", "untapped")]

    def verdict(self, payer: Payer) -> Verdict:
        purchases = []
        for position, purchase in enumerate(self.purchases):
            subject, hindrances = self._scene.subject_id(purchase), self.hindrances(position, START)
            bills = self.bills(position, START, even_if_barred=True)
            repriced = subject in payer.boards.supply().rests_on and (position or payer.boards.question.prepare)
            if hindrances and not (repriced and bills):
                reason = refused(self._scene, "cast" if purchase.kind == "cast" else "activated", hindrances)
                return Verdict(False, None, f"{self._scene.object_at(subject).card.name}{reason.removeprefix('It')}")
            purchases.append((bills, partial(self.bills, position) if repriced else None))
        return payer.pay_in_turn(purchases)


def _read(atoms: Atoms, settings: Settings) -> Callable[[Scene, Question], Pay]:
    payments = Payments(atoms, settings)

    def answer(scene: Scene, question: Question) -> Pay:
        payer, secondary = payments.payer(scene, question), Secondary()
        prices = _Prices(payer)
        costs = [quotes.total_costs(subject) for quotes, subject in map(prices.quotes, range(len(question.purchases)))]
        payable, steps, reason, assumes = prices.verdict(payer)
        later = Verdict(payable, None, None)
        if not payable and payer.could_prepare:
            later = secondary.attempt("payable_prepared", lambda: prices.verdict(payer.prepared())) or later
        return Pay(
            question=question.written,
            total_costs=costs,
            payable=payable,
            payment=None if steps is None else [*steps],
            reason=reason,
            assumes=assumes or later.assumes,
            payable_prepared=None if secondary.reasons else later.payable,
            preparation=None if later.steps is None else [*later.steps],
            left_unused=None if later.payable else left_unused(payer.boards, prepared=True) or None,
            undetermined=secondary.reasons or None,
        )

    return answer


def _unite(answers: Sequence[Pay]) -> Pay:
    best = max(answers, key=lambda each: (each.payable, bool(each.payable_prepared), each.payable_prepared is None))
    costs = zip(*(answer.total_costs for answer in answers), strict=True)
    return replace(best, total_costs=[list(dict.fromkeys(cost for some in each for cost in some)) for each in costs])


_PURCHASES = (*CASTING, "targets", "life", "purchases")
SOLVER = Solver(Program((*_PURCHASES, *PAYMENT)), _read, _unite, prepare=_prepare, facts=_facts)
_PRICING = SOLVER._replace(program=Program(_PURCHASES))
