"""Whether a cost can be paid: a witness that rests on nothing in doubt, or a refutation that allows for all of it."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import product
from math import prod
from typing import Any, NamedTuple

from ... import limits
from ...board.questions import Question
from ...board.state import GameState
from ...engine.caveats import assumption, refusal
from ...engine.dispatch import OpenChoice, grounded, open_choice, solver_for
from ...engine.grounding import Atoms
from ...engine.scene import Scene
from ...engine.settings import Settings
from ...errors import LimitError, UnsupportedError, located
from ...terms import Term
from .boards import START, Boards, Changes
from .bounds import UNIT
from .offers import PLENTY, Bill, generic_bill, mana_in
from .plans import Plan
from .reasons import shortfall_reason
from .search import Search, Shortfall
from .spendings import Spent, spendings
from .steps import Step, steps_of
from .supply import Supply
from .system import Purchase, System
from .unsure_life import has

__all__ = ["PAYMENT", "SELDOM_IN_ACTIVATING", "Bill", "Payer", "Payments", "Verdict", "payer_for", "payment_facts"]

# The topics that a question about paying loads, beside those of costs.
PAYMENT = ("triggers", "payment", "preparation")
# Most abilities cost no mana, move nothing and meet no change of cost. These predicates lead to the rules for the rest.
SELDOM_IN_ACTIVATING = (
    *("may_owe_mana", "owes", "concerns", "picks", "moves_away"),
    *("fragile", "watched", "untimely", "source_doubt"),
)
_WAYS_EXPLAINED = 4

# The bills of a purchase on a board that has changed.
Repriced = Callable[[Changes], Sequence[Bill]]
# The purchases of one question, in order, each announced in one way.
Goal = tuple[Purchase, ...]


class Verdict(NamedTuple):
    payable: bool
    steps: list[dict[str, Any]] | None
    reason: str | None  # why not, or that every way to pay loses the game
    assumes: list[str] | None = None


def payer_for(state: GameState, question: Question, settings: Settings) -> "Payer":
    """The payer of a question that is put to a board by itself."""
    solver = solver_for(question.kind)
    state, question = solver.prepare(state, question)
    scene = Scene(state, [question])
    return Payer(Supply(grounded(solver, [scene], settings).atoms()), scene, question, settings)


def payment_facts(scene: Scene, question: Question) -> list[str]:
    """What the rules of payment must be told about a question."""
    if not question.prepare:
        return []
    subjects = map(scene.subject_id, (question, *question.purchases))
    return [f"limit(held_abilities,{limits.HELD_ABILITIES})", *(f"preparing({subject})" for subject in subjects)]


class Payments:
    """What one run of the rules says about paying."""

    def __init__(self, atoms: Atoms, settings: Settings) -> None:
        self.supply, self._settings = Supply(atoms), settings

    def payer(self, scene: Scene, question: Question) -> "Payer":
        return Payer(self.supply, scene, question, self._settings)


class Payer:
    """The controller of one question's subject. Each method raises where its answer is in doubt or past a limit."""

    def __init__(self, supply: Supply, scene: Scene, question: Question, settings: Settings) -> None:
        seat = scene.object_at(scene.subject_id(question)).controller if question.by is None else question.by
        self.boards = Boards(supply, scene, question, settings, seat)
        self._supply, self._scene, self._question = supply, scene, question
        self._settled: dict[tuple[Goal, ...], Plan | Shortfall] = {}
        self._searches: dict[Term, Search] = {}
        self._assistants: dict[Term, tuple[int, Payer]] = {}

    @property
    def could_prepare(self) -> bool:
        """Whether anything that can be done beforehand might change a payment."""
        return self.boards.player in self._supply.could_prepare

    def prepared(self) -> "Payer":
        """The same player, if they may prepare."""
        return self._asking(self._question._replace(prepare=True))

    def _asking(self, question: Question) -> "Payer":
        atoms = self.boards.atoms(solver_for(question.kind), self._scene.state, question, START)
        return Payer(Supply(atoms), self._scene._replace(questions=[question]), question, self.boards.settings)

    def pay(self, bills: Sequence[Bill], repriced: Repriced | None = None) -> Verdict:
        """Pay one of the bills, if possible in a way that leaves the player alive."""
        return self.pay_in_turn([(bills, repriced)])

    def pay_in_turn(self, purchases: Sequence[tuple[Sequence[Bill], Repriced | None]]) -> Verdict:
        """Pay one bill of each purchase. One that is repriced costs what it does when its turn comes."""
        goals = self._goals(purchases)
        found = self._settle(goals)
        if isinstance(found, Shortfall):
            return Verdict(False, None, self._reason(goals, found))
        steps, life = steps_of(found)
        if life > 0 or self.boards.seat.life <= 0:
            return self._verdict(found, steps)
        for goal in goals:
            if isinstance(safer := self._decide(goal, False, True), Plan):
                return self._verdict(safer, steps_of(safer)[0])
        unsure = self.boards.player in (*self._supply.life_unsure, *self._supply.may_outlive)
        unsure = unsure or isinstance(self._at_best(goals, True), set)
        ways = "But for text that is not modelled, every way to pay" if unsure else "Every way to pay"
        reason = f"{ways} leaves the player without life, which loses the game (CR 704.5a)."
        return self._verdict(found, steps, reason)

    def assumptions(self, plan: Plan) -> list[str] | None:
        """That what a plan uses, and can be used only once, has not been; and whose life it gives as printed."""
        means = (move.means for use in plan.uses() for _, move, _ in use.fills if not isinstance(move.means, int))
        once = {each[1] for each in means if each[0] == "once"}
        unsure = self._supply.life_unsure.get(self.boards.player, ())
        changing = {cause[1] for event, cause, _ in unsure if any(has(event, use.act.offer) for use in plan.uses())}
        taken = [("unspent", sorted(once & self._supply.unspent)), ("printed_life", sorted(changing))]
        return [assumption(self._scene, (kind, source)) for kind, sources in taken for source in sources] or None

    def _reason(self, goals: tuple[Goal, ...], found: Shortfall) -> str:
        """A reason that holds for every way to announce the cost: too little mana of any type, or one for each way."""
        ways = [_together(goal) for goal in goals]
        if ways[0].spread and len({way._replace(spread=()) for way in ways}) == 1:
            return f"X takes {len(ways[0].spread)} mana of different colours, and the whole cost cannot be paid so."
        whys = [(ways[0], found)]
        if len(ways) > 1:
            least = ("price", min(map(mana_in, ways)), ("", 0, 0, 0, 0, 0, 0), 0, 0)
            plain = ways[0]._replace(price=least, parts=(), spread=())
            fussy = len(goals[0]) > 1 or self._supply.minds_symbols(plain.purchase)
            short = None if fussy else self._decide((Purchase(plain),), True)
            each = ((way, self._settle((goal,))) for way, goal in zip(ways[:_WAYS_EXPLAINED], goals, strict=False))
            whys = (
                [(plain, short)]
                if isinstance(short, Shortfall)
                else [(w, s) for w, s in each if isinstance(s, Shortfall)]
            )
        bans = [ban for purchase in goals[0] for ban in self._supply.bans.get(purchase.bill.purchase[1], ())]
        return shortfall_reason(self.boards, whys, ways, bans)

    def can_pay(self, purchase: Purchase) -> bool:
        return isinstance(self._settle(((purchase,),)), Plan)

    def ways_to_spend(self, bills: Sequence[Bill], told_apart: Mapping[int, Term]) -> set[Spent]:
        """The mana that each way to pay spends. Sources count as alike unless `told_apart` has different terms."""
        goals = self._goals([(bills, None)])
        sure = {each for goal in goals for each in spendings(self.boards, goal, told_apart, False)}
        for goal in goals:
            if (causes := self.doubts(goal)) and not sure.issuperset(spendings(self.boards, goal, told_apart, True)):
                self.refuse(causes)
        return sure

    def max_x(self, bills_at: Callable[[int, Changes], Sequence[Bill]], repriced: bool = False) -> int | str | None:
        """The greatest X that can be paid; None if not even 0 can."""

        def attempt(x: int) -> Plan | None:
            bills, later = bills_at(x, START), (lambda changes: bills_at(x, changes)) if repriced else None
            found = self._settle(self._goals([(bills, later)])) if bills else None
            return found if isinstance(found, Plan) else None

        x, stride = self._guess_x(lambda x: bills_at(x, START)), 1
        payable, unpayable, plan = -1, limits.X + 1, None
        while payable + 1 < unpayable:
            if found := attempt(x):
                payable, plan, x = x, found, x + stride
            else:
                unpayable, x = x, 0 if x == limits.X else x - stride
            stride *= 2
            if not payable < x < unpayable:
                x = (payable + unpayable) // 2
        if plan and payable == limits.X:
            bought = plan.uses()[-1].act.offer
            if any(run.gains for run in plan.runs) or not (bought.mana or bought.costs):
                return "unbounded"
            raise LimitError(f"past a limit: X can be {limits.X:,} or more.")
        return payable if plan else None

    def _guess_x(self, bills_at: Callable[[int], Sequence[Bill]]) -> int:
        """The greatest X that the bound on all mana allows."""

        def least_mana(x: int) -> int:
            return min(map(mana_in, bills_at(x)), default=limits.X * limits.X)

        if least_mana(0) == least_mana(limits.X) or not bills_at(limits.X):
            return 0
        search = self._search((Purchase(bills_at(limits.X)[0]._replace(parts=())),), False)
        if not all(slot.moves for slot in search.net.purchase.slots):
            return 0
        bound = next(iter(search.bounds()), None)
        if bound is None or bound.slots[-1].need != "generic":
            return limits.X
        return max(0, bisect_left(range(limits.X + 1), bound.worth // UNIT + 1, key=least_mana) - 1)

    def _goals(self, purchases: Sequence[tuple[Sequence[Bill], Repriced | None]]) -> tuple[Goal, ...]:
        if sum(bills[0].purchase in self._supply.assistants for bills, _ in purchases if bills) > 1:
            raise LimitError("past a limit: another player can assist with only one of the purchases.")
        ways = [
            [
                Purchase(each, repriced=repriced)
                for bill in self._ways(bills)
                for helped in self._with_help(bill)
                for each in self._supply.spreads(helped)
            ]
            for bills, repriced in purchases
        ]
        if prod(map(len, ways)) > limits.ANNOUNCEMENTS:
            raise LimitError(f"past a limit: the costs can be announced in more than {limits.ANNOUNCEMENTS:,} ways.")
        return tuple(product(*ways))

    def _with_help(self, bill: Bill) -> list[Bill]:
        """A bill, and what is left of it once another player has paid all that they can."""
        paid = bill.purchase in self._supply.assistants and min(bill.price[1], self._assistant(bill.purchase)[0])
        if not paid:
            return [bill]
        return [bill, bill._replace(price=("price", bill.price[1] - paid, *bill.price[2:]), assisted=paid)]

    def _assistant(self, purchase: Term) -> tuple[int, "Payer"]:
        """The most generic mana that another player can pay towards a purchase, and that player."""
        if purchase not in self._assistants:
            found = []
            for other in self._supply.assistants[purchase]:
                seat, subject = self._scene.player_index(other), self._scene.object_index(purchase[1])
                helper = self._asking(Question("available", {}, subject, by=seat, where=self._question.where))
                most = helper.max_x(lambda x, _: [generic_bill(purchase, x)]) or 0
                found.append((PLENTY if isinstance(most, str) else most, helper))
            self._assistants[purchase] = max(found, key=lambda each: each[0])
        return self._assistants[purchase]

    def _verdict(self, plan: Plan, steps: list[Step], reason: str | None = None) -> Verdict:
        assumes = self.assumptions(plan) or []
        for bill in (each.bill for each in plan.system.purchases if each.bill.assisted):
            helper = self._assistant(bill.purchase)[1]
            name, theirs = helper.boards.seat.name, helper.pay([generic_bill(bill.purchase, bill.assisted)]).steps
            steps[:0] = ({**step, "text": f"{name} assists. {step['text']}", "by": name} for step in theirs or ())
            assumes.append(f"{name} agrees to assist (CR 702.132a).")
        return Verdict(True, steps, reason, assumes or None)

    def _ways(self, bills: Sequence[Bill]) -> list[Bill]:
        """The bills that no other undercuts, the gentlest on life first."""
        for bill in bills:
            if not all(map(self._supply.knows, bill.parts)):
                raise UnsupportedError(located(self._question.where, "a part of the cost is not modelled."))
        ranked = sorted(set(bills), key=lambda bill: (bill.price[4], mana_in(bill), str(bill)))
        kept: list[Bill] = []
        for bill in ranked:
            if not any(_undercuts(other, bill) for other in kept):
                kept.append(bill)
        return kept

    def _settle(self, goals: tuple[Goal, ...]) -> Plan | Shortfall:
        if goals not in self._settled:
            self._settled[goals] = self._first(goals)
        return self._settled[goals]

    def _first(self, goals: Sequence[Goal]) -> Plan | Shortfall:
        shortfalls, stuck = [], None
        for goal in goals:
            for offer in (each.make(self._supply, each.bill, False) for each in goal):
                if offer.mana or offer.costs:
                    self.refuse(self._supply.purchase_doubt.get(offer.purchase, ()))
            try:
                found = self._decide(goal, False)
            except LimitError as error:
                stuck = error
                continue
            if isinstance(found, Plan):
                return found
            shortfalls.append(found)
        at_best = self._at_best(goals)
        if isinstance(at_best, set):
            self.refuse(at_best)
        if stuck:
            raise stuck
        return at_best if isinstance(at_best, Shortfall) else shortfalls[0]

    def _at_best(self, goals: Sequence[Goal], surviving: bool = False) -> set[Term] | Shortfall | None:
        """The causes of doubt that a payment might turn on, or why none would help. None if there is no doubt."""
        shortfall = None
        for goal in goals:
            if not (causes := self.doubts(goal)):
                continue
            try:
                found = self._decide(goal, True, surviving)
            except LimitError:
                return causes
            if isinstance(found, Plan):
                return self._supply.doubts(self.boards.player, [use.act.offer for use in found.uses()]) or causes
            shortfall = shortfall or found
        return shortfall

    def doubts(self, goal: Goal) -> set[Term]:
        """The causes of doubt about paying for some purchases, on every board that has been worked out."""
        found: set[Term] = set()
        for changes, supply in self.boards.known.items():
            if supply.in_doubt:
                bought = [each.make(self._supply, each.bill, True) for each in goal]
                serving = (
                    self.boards.offers(changes, True)
                    if self._question.prepare or any(each.mana for each in bought)
                    else ()
                )
                found |= supply.doubts(self.boards.player, [*serving, *bought])
        return found

    def _decide(self, goal: Goal, hopeful: bool, surviving: bool = False) -> Plan | Shortfall:
        return self._search(goal, hopeful, surviving).payment()

    def _search(self, goal: Goal, hopeful: bool, surviving: bool = False) -> Search:
        """On a board that stays as it is, one search serves for all the amounts of mana that a purchase may need."""
        offer = goal[0].make(self._supply, goal[0].bill, hopeful)
        needs = tuple(need for need, _ in offer.mana)
        key = offer._replace(mana=()), needs, goal[0].bill.assisted, hopeful, surviving
        alone = len(goal) == 1 and not goal[0].repriced
        if alone and key in self._searches:
            self._searches[key].ask_for(dict(offer.mana))
            return self._searches[key]
        search = Search(System(self.boards, goal, hopeful), surviving)
        if alone and not search.system.watched:
            self._searches[key] = search
        return search

    def refuse(self, causes: Iterable[Term], about: Question | None = None) -> None:
        """Raise for these causes of doubt, if there are any."""
        choices = {cause: open_choice(self.boards.scene, cause) for cause in causes}
        if error := refusal(
            self.boards.scene, about or self._question, (cause for cause, choice in choices.items() if not choice)
        ):
            raise error
        if to_try := [choice for choice in choices.values() if choice]:
            raise OpenChoice(min(to_try))


def _together(goal: Goal) -> Bill:
    """All that some purchases cost, as one bill."""
    prices = [each.bill.price for each in goal]
    generic, snow, life = (sum(price[index] for price in prices) for index in (1, 3, 4))
    bag = map(sum, zip(*(price[2][1:] for price in prices), strict=True))
    parts = tuple(part for each in goal for part in each.bill.parts)
    return goal[0].bill._replace(price=("price", generic, ("", *bag), snow, life), parts=parts)


def _undercuts(one: Bill, other: Bill) -> bool:
    """Whether whoever can pay the other bill can pay the one."""
    amounts = [(bill.price[1], *bill.price[2][1:], *bill.price[3:]) for bill in (one, other)]
    alike = (one.purchase, one.parts, one.x) == (other.purchase, other.parts, other.x)
    return alike and all(low <= high for low, high in zip(*amounts, strict=True))
