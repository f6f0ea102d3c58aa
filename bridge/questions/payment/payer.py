"""Whether a cost can be paid: a witness that rests on nothing in doubt, or a refutation that allows for all of it."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from ... import limits
from ...board.questions import Question
from ...engine.caveats import assumption, refusal
from ...engine.dispatch import OpenChoice, open_choice
from ...engine.grounding import Atoms
from ...engine.scene import Scene
from ...engine.settings import Settings
from ...errors import LimitError, UnsupportedError, located
from ...terms import Term
from .bounds import UNIT, Pricer
from .net import Purse, build
from .schedule import Clock, Plan, Shortfall, search
from .supply import Bill, Offer, Supply, needs_of
from .words import shortfall_reason, steps_of
from .worlds import Worlds, broken_guard

__all__ = ["PAYMENT", "Bill", "Payer", "Payments", "Verdict"]

# The topics that a question about paying loads, beside those of costs.
PAYMENT = ("triggers", "payment")
_WAYS_EXPLAINED = 4


class Verdict(NamedTuple):
    payable: bool
    steps: list[dict[str, Any]] | None
    reason: str | None  # why not, or that every way to pay loses the game
    assumes: list[str] | None = None


class Payments:
    """What one run of the rules says about paying."""

    def __init__(self, atoms: Atoms, settings: Settings) -> None:
        self.supply, self._settings = Supply(atoms), settings

    def payer(self, scene: Scene, question: Question) -> "Payer":
        return Payer(self.supply, scene, question, self._settings)


class Payer:
    """The controller of one question's subject. Each method raises where its answer is in doubt or past a limit."""

    def __init__(self, supply: Supply, scene: Scene, question: Question, settings: Settings) -> None:
        index = scene.object_at(scene.subject_id(question)).controller if question.by is None else question.by
        player = scene.state.players[index]
        self._supply, self._scene, self._question = supply, scene, question
        self._purse = Purse(scene.player_id(index), player.life, player.mana_pool)
        self._settled: dict[tuple[Bill, ...], Plan | Shortfall] = {}
        self._clock = Clock(settings.seconds)
        self.worlds = Worlds(supply, scene, question, settings, self._purse.player)

    def pay(self, bills: Sequence[Bill]) -> Verdict:
        """Pay one of the bills, if possible in a way that leaves the player alive."""
        found = self._settle_bills(bills)
        if isinstance(found, Shortfall):
            return Verdict(False, None, self._reason(bills, found))
        steps, life = steps_of(self._scene, self._purse, found)
        if life > 0 or self._purse.life <= 0:
            return Verdict(True, steps, None, self._assumptions(found))
        makers = self._makers(bills)
        for make in makers:
            safer = self._decide(make, False, self._purse.life)
            if isinstance(safer, Plan):
                return Verdict(True, steps_of(self._scene, self._purse, safer)[0], None, self._assumptions(safer))
        unsure = self._purse.player in self._supply.life_unsure or isinstance(
            self._at_best(makers, self._purse.life), set
        )
        ways = "But for text that is not modelled, every way to pay" if unsure else "Every way to pay"
        return Verdict(
            True,
            steps,
            f"{ways} leaves the player without life, which loses the game (CR 704.5a).",
            self._assumptions(found),
        )

    def _assumptions(self, plan: Plan) -> list[str] | None:
        once = {
            move.means[1] for use in plan.uses() for _, move, _ in use.fills if str(move.means).startswith("('once")
        }
        return [assumption(self._scene, ("unspent", source)) for source in sorted(once & self._supply.unspent)] or None

    def _reason(self, bills: Sequence[Bill], found: Shortfall) -> str:
        """A reason that holds for every way to announce the cost: too little mana of any type, or one for each way."""
        ways = self._ways(bills)
        whys = [(ways[0], found)]
        if len(ways) > 1:
            least = ("price", min(map(_mana, ways)), ("", 0, 0, 0, 0, 0, 0), 0, 0)
            plain = ways[0]._replace(price=least, parts=())
            short = None if self._supply.minds_symbols(plain.purchase) else self._decide(_maker(plain), True)
            each = ((way, self._settle_bills([way])) for way in ways[:_WAYS_EXPLAINED])
            whys = (
                [(plain, short)]
                if isinstance(short, Shortfall)
                else [(w, s) for w, s in each if isinstance(s, Shortfall)]
            )
        bans = self._supply.bans.get(self._scene.subject_id(self._question), ())
        return shortfall_reason(self._scene, self._supply, self._purse, whys, ways, bans)

    def can_pay(self, makers: Sequence["Maker"]) -> bool:
        """Whether one of these purchases can be paid for."""
        return isinstance(self._settle(makers), Plan)

    def max_x(self, bills_at: Callable[[int], Sequence[Bill]]) -> int | str | None:
        """The greatest X that can be paid; None if not even 0 can."""

        def attempt(x: int) -> Plan | None:
            found = self._settle_bills(bills) if (bills := bills_at(x)) else None
            return found if isinstance(found, Plan) else None

        x, stride = self._guess_x(bills_at), 1
        payable, unpayable, plan = -1, limits.X + 1, None
        while payable + 1 < unpayable:
            if found := attempt(x):
                payable, plan, x = x, found, x + stride
            else:
                unpayable, x = x, x - stride
            stride *= 2
            if not payable < x < unpayable:
                x = (payable + unpayable) // 2
        if plan and payable == limits.X:
            if len(plan.runs) > 1 or not (plan.net.purchase.offer.mana or plan.net.purchase.offer.costs):
                return "unbounded"
            raise LimitError(f"past a limit: X can be {limits.X:,} or more.")
        return payable if plan else None

    def _guess_x(self, bills_at: Callable[[int], Sequence[Bill]]) -> int:
        """The greatest X that the bound on all mana allows."""

        def least_mana(x: int) -> int:
            return min((_mana(bill) for bill in bills_at(x)), default=limits.X * limits.X)

        if least_mana(0) == least_mana(limits.X) or not bills_at(limits.X):
            return 0
        nets = [found.net for found in self._settled.values() if "generic" in dict(found.net.purchase.offer.mana)]
        if not nets:
            purchase = self._supply.offer(bills_at(limits.X)[0]._replace(parts=()), False)
            offers = self.worlds.offers(purchase, False, frozenset(), False)
            nets = [build(self._supply, self._purse, offers, purchase, False)]
        if not all(slot.moves for slot in nets[0].purchase.slots):
            return 0
        bound = next(Pricer(nets[0]).bounds(), None)
        if bound is None or bound.slots[-1].need != "generic":
            return limits.X
        return max(0, bisect_left(range(limits.X + 1), bound.worth // UNIT + 1, key=least_mana) - 1)

    def _makers(self, bills: Sequence[Bill]) -> list["Maker"]:
        return [_maker(bill) for bill in self._ways(bills)]

    def _ways(self, bills: Sequence[Bill]) -> list[Bill]:
        """The bills that no other undercuts, the gentlest on life first."""
        for bill in bills:
            if not all(map(self._supply.knows, bill.parts)):
                raise UnsupportedError(located(self._question.where, "a part of the cost is not modelled."))
        ranked = sorted(set(bills), key=lambda bill: (bill.price[4], _mana(bill), str(bill)))
        kept: list[Bill] = []
        for bill in ranked:
            if not any(_undercuts(other, bill) for other in kept):
                kept.append(bill)
        return kept

    def _settle_bills(self, bills: Sequence[Bill]) -> Plan | Shortfall:
        if (key := tuple(bills)) not in self._settled:
            self._settled[key] = self._settle(self._makers(bills))
        return self._settled[key]

    def _settle(self, makers: Sequence["Maker"]) -> Plan | Shortfall:
        shortfalls, stuck = [], None
        for make in makers:
            purchase = make(self._supply, False)
            if purchase.mana or purchase.costs:
                self.refuse(self._supply.purchase_doubt.get(purchase.purchase, ()))
            try:
                found = self._decide(make, False)
            except LimitError as error:
                stuck = error
                continue
            if isinstance(found, Plan):
                return found
            shortfalls.append(found)
        at_best = self._at_best(makers)
        if isinstance(at_best, set):
            self.refuse(at_best)
        if stuck:
            raise stuck
        return at_best if isinstance(at_best, Shortfall) else shortfalls[0]

    def _at_best(self, makers: Sequence["Maker"], surviving: int | None = None) -> set[Term] | Shortfall | None:
        """The causes of doubt that a payment might turn on, or why none would help. None if there is no doubt."""
        shortfall = None
        for make in makers:
            if not (causes := self.worlds.doubts(make)):
                continue
            try:
                found = self._decide(make, True, surviving)
            except LimitError:
                return causes
            if isinstance(found, Plan):
                used = [use.act.offer for use in found.uses()]
                return self._supply.doubts(self._purse.player, used) or causes
            shortfall = shortfall or found
        return shortfall

    def _decide(self, make: "Maker", hopeful: bool, surviving: int | None = None) -> Plan | Shortfall:
        """Search with no source used after a change that it rests on; work out such changes only as they matter."""
        worked_out: frozenset[Term] = frozenset()
        if not self.worlds.delicate:
            return self._search(make, hopeful, worked_out, False, surviving)
        while True:
            found = self._search(make, hopeful, worked_out, True, surviving)
            if isinstance(found, Plan):
                return found
            if hindrances := self.worlds.hindrances(found.net, worked_out):
                worked_out |= hindrances
                continue
            # A bound pays no heed to guards, so it stands unless an act was left out for one.
            if (found.slot or found.bound) and not found.net.overruled and not worked_out:
                return found
            bold = self._search(make, hopeful, worked_out, False, surviving)
            if isinstance(bold, Shortfall) or hopeful or not (broken := broken_guard(self.worlds, bold, worked_out)):
                return bold
            worked_out |= {broken}

    def _search(
        self, make: "Maker", hopeful: bool, worked_out: frozenset[Term], careful: bool, surviving: int | None
    ) -> Plan | Shortfall:
        """A `careful` search only looks for a witness, and proves nothing by failing."""
        shortfalls = []
        for purchase in self.worlds.purchases(make, hopeful, worked_out, careful):
            offers = self.worlds.offers(purchase, hopeful, worked_out, careful)
            net = build(self.worlds.merged(worked_out), self._purse, offers, purchase, hopeful)
            found = search(net, self._clock, surviving, exhaustive=not careful)
            if isinstance(found, Plan):
                return found
            shortfalls.append(found)
        return shortfalls[0]

    def refuse(self, causes: Iterable[Term]) -> None:
        """Raise for these causes of doubt, if there are any."""
        choices = {cause: open_choice(self._scene, cause) for cause in causes}
        if error := refusal(self._scene, self._question, (cause for cause, choice in choices.items() if not choice)):
            raise error
        if to_try := [choice for choice in choices.values() if choice]:
            raise OpenChoice(min(to_try))


# Gives a purchase as it would be with this supply, hopeful or not.
Maker = Callable[[Supply, bool], Offer]


def _maker(bill: Bill) -> Maker:
    return lambda supply, hopeful: supply.offer(bill, hopeful)


def _mana(bill: Bill) -> int:
    return sum(number for _, number in needs_of(bill.price))


def _undercuts(one: Bill, other: Bill) -> bool:
    """Whether whoever can pay the other bill can pay the one."""
    amounts = [(bill.price[1], *bill.price[2][1:], *bill.price[3:]) for bill in (one, other)]
    alike = (one.purchase, one.parts, one.x) == (other.purchase, other.parts, other.x)
    return alike and all(low <= high for low, high in zip(*amounts, strict=True))
