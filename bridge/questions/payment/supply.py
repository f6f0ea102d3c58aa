"""Read what the rules of payment derive: each thing that a player might do, with its costs and what it gives."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...engine.grounding import Atoms
from ...notation import COLORS, TYPES, bag_of
from ...terms import Term
from .yields import Yield, Yields, grouped

LETTERS = TYPES.lower()
PLENTY = 50_000  # more mana than this is counted as this much; no cost within the limits needs more
POOL, UNKNOWN = "pool", "unknown"  # origins of mana

_ANYTHING = (Yield((PLENTY,) * 6),)
_ANY_ONE = tuple(Yield(bag_of(letter)) for letter in TYPES)
_FREE = ("price", 0, ("", 0, 0, 0, 0, 0, 0), 0, 0)


class Bill(NamedTuple):
    """One total cost, in the terms of asp/vocabulary/costs.lp."""

    purchase: Term
    price: Term
    parts: tuple[Term, ...] = ()
    x: int = 0


class Cost(NamedTuple):
    """A part of a cost that is not mana. It is paid by means whose worth comes to between `least` and `most`."""

    part: Term
    least: int
    most: int
    means: tuple[tuple[Term, int], ...]


class Offer(NamedTuple):
    """An activation or a purchase, with every choice made that bears on its cost."""

    purchase: Term
    mana: tuple[tuple[str, int], ...]  # how many symbols of each need
    costs: tuple[Cost, ...]
    suits: frozenset[Term]  # each (type, need) that it accepts
    aids: tuple[tuple[str, Term], ...]  # (need, means)
    x: int | None = None
    origin: Term = None
    yields: tuple[Yield, ...] = ()
    life: tuple[int, ...] = ()  # gains and losses on resolving
    guards: tuple[tuple[str, Term], ...] = ()  # as in asp/search/schedule.lp


def needs_of(price: Term) -> tuple[tuple[str, int], ...]:
    """The mana of a Price."""
    _, generic, bag, snow, _ = price
    return tuple(pair for pair in zip((*LETTERS, "snow", "generic"), (*bag[1:], snow, generic), strict=True) if pair[1])


class Supply:
    """What asp/payment*.lp show. What is in doubt is taken at its best where `hopeful`, and otherwise left out."""

    def __init__(self, atoms: Atoms) -> None:
        self.yields = Yields(atoms)
        self.stock: dict[Term, int] = dict(atoms.get("stock", ()))
        self.takes, self.gives, self.causes, self.handles, self.hurts = (
            grouped(atoms, name, 1) for name in ("takes", "gives", "causes", "handles", "hurts")
        )
        self.rests_on, self.purchase_rests_on, self.hinders, self.set_aside, self.life_unsure, self.purchase_doubt = (
            grouped(atoms, name, 1)
            for name in ("rests_on", "purchase_rests_on", "hinders", "set_aside", "life_unsure", "purchase_doubt")
        )
        self.denied, self.spending_doubt = grouped(atoms, "denied", 1), grouped(atoms, "spending_doubt", 1)
        self.bans = grouped(atoms, "ban", 1)
        self.snowy, self.not_for_generic, self.unspent = (
            {o for (o,) in atoms.get(name, ())} for name in ("snowy", "not_for_generic", "unspent")
        )
        self._sources, self._doubts, self._also, self._unsuited, self._aids, self._aid_doubt, self._banned = (
            grouped(atoms, name, 1)
            for name in ("source", "source_doubt", "also_suits", "unsuited", "aids", "aid_doubt", "banned")
        )
        self._owed, self._means, self._means_doubt, self._entails, self._gauges, self._life = (
            grouped(atoms, name, 2) for name in ("owed", "means_for", "means_doubt", "entails", "gauges", "life_change")
        )
        self._x_types, self._beside_x = grouped(atoms, "x_types", 1), grouped(atoms, "beside_x", 1)
        self._demands: dict[Term, Term] = dict(atoms.get("demands", ()))
        self._suits = frozenset(atoms.get("suits", ()))
        self.in_doubt = bool(
            self._doubts or self.spending_doubt or self._aid_doubt or self._means_doubt or self.life_unsure
        )
        self._single, self._open_bonus = set(atoms.get("single", ())), set(atoms.get("open_bonus", ()))

    def offers(self, player: int, hopeful: bool) -> list[Offer]:
        """The mana abilities that a player might activate."""
        open_matters: dict[tuple[int, Term], set[str]] = {}
        for source, ability, matter, _ in self._doubts.get(player, ()):
            open_matters.setdefault((source, ability), set()).add(matter)
        offers: list[Offer] = []
        for source, ability, price in self._sources.get(player, ()):
            matters = open_matters.get((source, ability))
            if not matters or (matters == {"extra"} and not hopeful):
                offers += self.activations(source, ability, price, hopeful).values()
            elif hopeful and "price" not in matters:
                offers.append(self._at_best(source, ability, price, matters))
        for (source, ability), matters in open_matters.items() if hopeful else ():
            if "price" in matters or ability == UNKNOWN:
                offers.append(self._at_best(source, ability, None, matters))
        if player in self.life_unsure and ("life", player) in self.stock:
            # Damage may come out otherwise, which matters only where life is also paid.
            offers = [offer for offer in offers if hopeful or not _hurts(offer)]
            offers = [_painless(offer) if _hurts(offer) else offer for offer in offers]
        return sorted(offers, key=lambda offer: (offer.purchase[1], str(offer.purchase), offer.x or 0, offer.mana))

    def activations(self, source: int, ability: Term, price: Term, hopeful: bool, x: int = 0) -> dict[Term, Offer]:
        """An ability at one price, for each choice in its cost that bears on what it yields."""
        purchase, origin = ("activation", source, ability), ("", source, ability)
        parts = self.parts(source, ability)
        life = tuple(sorted(change for _, change in self._life.get((source, ability), ())))
        entailed = tuple(Cost(None, 1, 1, ((means, 1),)) for means in self._entails.get((source, ability), ()))
        found = {}
        for choice, yields in self.yields.by_choice(source, ability).items():
            chosen_x = choice[1] if choice and choice[0] == "x" else None
            offer = self.offer(Bill(purchase, price, parts, x if chosen_x is None else chosen_x), hopeful)
            costs = (
                offer.costs if choice is None else tuple(self._narrowed(offer, each, choice) for each in offer.costs)
            )
            if self._open_bonus and not hopeful:
                yields = tuple(self._surely(source, each) for each in yields)
            found[choice] = Offer(
                purchase, offer.mana, costs + entailed, offer.suits, offer.aids, chosen_x, origin, yields, life
            )
        return found

    def parts(self, source: int, ability: Term) -> tuple[Term, ...]:
        """The parts of an activation's cost that are not mana."""
        parts = [part for _, part in self._owed.get((source, ability), ())]
        return tuple(sorted(parts, key=lambda part: (part != "tap", str(part))) if len(parts) > 1 else parts)

    def offer(self, bill: Bill, hopeful: bool) -> Offer:
        """The ways to pay a bill."""
        purchase, life = bill.purchase, bill.price[4]
        costs = [self._cost(purchase, part, bill.x, hopeful) for part in bill.parts]
        if life:
            costs.append(self._cost(purchase, ("pay_life", "x"), life, hopeful))
        mana, suits = needs_of(bill.price), self._suits
        if purchase in self._also or purchase in self._unsuited:
            suits = suits.difference(self._unsuited.get(purchase, ())).union(self._also.get(purchase, ()))
        aids = self._aid(purchase, hopeful)
        if purchase in self._x_types:
            free = max(min(self._beside_x[purchase]), bill.price[1] - bill.x)
            if (bound := bill.price[1] - free) > 0:
                mana = (*mana[:-1], ("x", bound), *[("generic", free)] * bool(free))
                suits = suits.union((letter, "x") for letter, need in suits if need in self._x_types[purchase])
                aids += tuple(("x", means) for need, means in aids if need == "generic")
        return Offer(purchase, mana, tuple(cost for cost in costs if cost.least), suits, aids)

    def with_unknown_triggers(self, player: int) -> set[Term]:
        """The activations that may set off something that is not modelled."""
        doubts = self._doubts.get(player, ())
        return {("activation", source, ability) for source, ability, matter, _ in doubts if matter == "extra"}

    def minds_symbols(self, purchase: Term) -> bool:
        """Whether something could pay for a coloured symbol of the purchase that could not pay for generic mana."""
        return bool(self.not_for_generic) or any(
            purchase in table for table in (self._aids, self._x_types, self._unsuited)
        )

    def knows(self, part: Term) -> bool:
        """Whether the rules say how a part is paid."""
        return part in self._demands

    def doubts(self, player: int, offers: Sequence[Offer]) -> set[Term]:
        """The causes of doubt about these offers, and about spending the mana of one on another."""
        purchases = {offer.purchase for offer in offers}
        found = {
            cause
            for source, ability, _, cause in self._doubts.get(player, ())
            if ("activation", source, ability) in purchases
        }
        for origin in (POOL, *(origin for offer in offers for origin in origins(offer))):
            found.update(cause for purchase, cause in self.spending_doubt.get(origin, ()) if purchase in purchases)
        if ("life", player) in self.stock:
            found.update(self.life_unsure.get(player, ()))
        for offer in offers:
            found.update(cause for _, cause in self._aid_doubt.get(offer.purchase, ()))
            for cost in offer.costs:
                found.update(cause for _, cause in self._means_doubt.get((offer.purchase[1], cost.part), ()))
        return found

    def _cost(self, purchase: Term, part: Term, x: int, hopeful: bool) -> Cost:
        key = purchase[1], part
        means = self._means.get(key, [])
        if key in self._means_doubt or purchase in self._banned:
            doubted = () if hopeful else (each for each, _ in self._means_doubt.get(key, ()))
            left_out = {*doubted, *self._banned.get(purchase, ())}
            means = [each for each in means if each[0] not in left_out]
        number = self._demands.get(part, 1)
        if number == "all":
            number = sum(self.stock.get(resource, 0) for each, _ in means for resource, _ in self.takes.get(each, ()))
        if isinstance(number, tuple):
            least = x if number[2] == "x" else number[2]
            return Cost(part, least, least + max((worth for _, worth in means), default=1) - 1, tuple(sorted(means)))
        number = x if number == "x" else number
        return Cost(part, number, number, tuple(sorted(means)))

    def _aid(self, purchase: Term, hopeful: bool) -> tuple[tuple[str, Term], ...]:
        if purchase not in self._aids and purchase not in self._aid_doubt:
            return ()
        doubted = {means for means, _ in self._aid_doubt.get(purchase, ())}
        left_out = doubted.union(self._banned.get(purchase, ()))
        aids = [(need, means) for need, means in self._aids.get(purchase, ()) if means not in left_out]
        if hopeful:
            aids += ((need, means) for means in doubted for need in (*COLORS.lower(), "generic"))
        return tuple(sorted(aids))

    def _narrowed(self, offer: Offer, cost: Cost, choice: Term) -> Cost:
        """A cost with only those means that go with the choice."""
        _, source, ability = offer.purchase
        if choice[0] == "given":
            kept = [each for each in cost.means if each[0][1] == choice[1]]
            return cost._replace(means=tuple(kept)) if kept and cost.part != "tap" else cost
        gauges = dict(self._gauges.get((source, ability), ()))
        return cost._replace(means=tuple(each for each in cost.means if gauges.get(each[0], choice[1]) == choice[1]))

    def _surely(self, source: int, given: Yield) -> Yield:
        return Yield(given.bag, tuple(each for each in given.extras if (source, each.trigger) not in self._open_bonus))

    def _at_best(self, source: int, ability: Term, price: Term | None, matters: set[str]) -> Offer:
        """The most that a source could give, whatever the text that is not modelled says."""
        parts = self.parts(source, ability)
        if price is None:
            parts = tuple(part for part in parts if part == "tap")
        offer = self.offer(Bill(("activation", source, ability), price or _FREE, parts), True)
        yields: tuple[Yield, ...] = _ANYTHING
        if "tap" in parts and matters == {"price"}:
            yields = tuple(each for found in self.yields.by_choice(source, ability).values() for each in found)
        elif "tap" in parts and matters <= {"mana", "price"} and (source, ability) in self._single:
            yields = _ANY_ONE
        unknown = not matters.isdisjoint(("extra", "effects")) or ability == UNKNOWN
        return offer._replace(origin=UNKNOWN if unknown else ("", source, ability), yields=yields)


def _hurts(offer: Offer) -> bool:
    return any(change < 0 for change in offer.life) or any(e.damage_now for each in offer.yields for e in each.extras)


def _painless(offer: Offer) -> Offer:
    yields = (Yield(each.bag, tuple(extra._replace(damage_now=0) for extra in each.extras)) for each in offer.yields)
    return offer._replace(life=tuple(change for change in offer.life if change > 0), yields=tuple(yields))


def origins(offer: Offer) -> Iterator[Term]:
    """The abilities whose mana an offer may give."""
    yield offer.origin
    for each in offer.yields:
        yield from (extra.trigger for extra in each.extras if extra.bags)
