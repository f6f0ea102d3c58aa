"""Read what the rules of payment derive: each thing that a player might do, with its costs and what it gives."""

from collections.abc import Container, Iterator, Sequence
from itertools import combinations
from math import prod

from ... import grouping
from ...engine.grounding import Atoms
from ...notation import COLORS, TYPES, bag_of
from ...terms import Term
from .offers import FREE, PLENTY, POOL, UNKNOWN, Bill, Cost, Offer, needs_of, origins
from .unsure_life import has, taken_as
from .yields import NO_MANA, Yield, Yields, grouped

_ANYTHING = (Yield((PLENTY,) * 6),)
_ANY_ONE = tuple(Yield(bag_of(letter)) for letter in TYPES)


class Supply:
    """What the rules of payment show. What is in doubt is taken at its best where `hopeful`, and otherwise left out."""

    def __init__(self, atoms: Atoms) -> None:
        def table(name: str, width: int = 1) -> dict[Term, list[Term]]:
            return grouped(atoms, name, width)

        def members(name: str) -> set[Term]:
            return {atom if len(atom) > 1 else atom[0] for atom in atoms.get(name, ())}

        self.atoms, self.yields = atoms, Yields(atoms)
        self.stock: dict[Term, int] = dict(atoms.get("stock", ()))
        self.takes, self.gives, self.requires, self.clears = map(table, ("takes", "gives", "requires", "clears"))
        self.comprises, self.hurts, self.rests_on = map(table, ("comprises", "hurts", "rests_on"))
        self.watched, self.helps, self.shifts, self.boons = map(members, ("watched", "helps", "shifts", "boon"))
        self.pinned = members("pinned")
        self.unsettled, self.expiring, self.unspent = map(members, ("unsettled", "expires", "unspent"))
        self.doomed, self.deaths, self.could_prepare = map(members, ("doomed", "mortal", "could_prepare"))
        self.denied, self.unfit, self.floats = map(table, ("denied", "unfit", "floats"))
        self.bans, self.set_aside, self.assistants = map(table, ("ban", "set_aside", "may_assist"))
        self.life_unsure, self.purchase_doubt = table("life_unsure"), table("purchase_doubt")
        self.spending_doubt, self.may_outlive = table("spending_doubt"), table("may_outlive")
        self._sources, self._with_x, self._variations = map(table, ("source", "source_with_x", "variation"))
        self._also, self._unsuited, self._shares = map(table, ("also_suits", "unsuited", "generic_share"))
        self._x_needs = table("x_need")
        self._aids, self._banned = table("aids"), table("banned")
        self._doubts, self._aid_doubt = table("source_doubt"), table("aid_doubt")
        self._owed, self._means, self._entails = table("owed", 3), table("means_for", 2), table("entails", 2)
        self._gauges, self._life, self._factors = table("gauges", 2), table("life_change", 2), table("echo_factor", 2)
        self._instructions, self._deeds = table("instruction", 2), table("carried_out", 3)
        self._branches, self._spared = table("branch", 2), table("spared", 3)
        self._means_doubt, self._deed_doubt = table("means_doubt", 2), table("deed_doubt", 2)
        self._demands: dict[Term, Term] = dict(atoms.get("demands", ()))
        self._copy_prices: dict[Term, Term] = dict(atoms.get("copy_price", ()))
        self._suits = frozenset(members("suits"))
        self._single, self._open_bonus, self._echoes = map(members, ("single", "open_bonus", "echoes"))
        self._slow, self._anchored = members("needs_priority"), members("anchored")
        doubts = self._doubts, self.spending_doubt, self._aid_doubt, self._means_doubt, self._deed_doubt
        self.in_doubt = any((*doubts, self.life_unsure))

    def offers(self, player: int, hopeful: bool) -> list[Offer]:
        """What a player might activate, or have resolve."""
        open_matters: dict[tuple[int, Term], set[str]] = {}
        for source, ability, matter, _ in self._doubts.get(player, ()):
            open_matters.setdefault((source, ability), set()).add(matter)
        offers: list[Offer] = []
        for source, ability, quote in self._sources.get(player, ()):
            matters = open_matters.get((source, ability))
            if not matters or (matters == {"extra"} and not hopeful):
                offers += self.activations(source, ability, quote, hopeful).values()
            elif hopeful and "price" not in matters:
                offers.append(self._at_best(source, ability, quote, matters))
        for source, ability, x, quote in self._with_x.get(player, ()):
            if hopeful or (source, ability) not in open_matters:
                offers += (each._replace(x=x) for each in self.activations(source, ability, quote, hopeful, x).values())
        for (source, ability), matters in open_matters.items() if hopeful else ():
            if "price" in matters or ability == UNKNOWN:
                offers.append(self._at_best(source, ability, None, matters))
        if player in self._variations:
            offers += [*self._varied(player, offers, () if hopeful else open_matters, hopeful)]
        if self._branches:
            offers = [each for offer in offers for each in self._branched(offer)]
        for event, changes in grouping.grouped(
            (event, change) for event, _, change in self._life_doubts(player)
        ).items():
            offers = [taken_as(hopeful, event, changes, offer) if has(event, offer) else offer for offer in offers]
        return sorted(offers, key=lambda offer: (offer.purchase[1], str(offer.key)))

    def _life_doubts(self, player: int) -> list[Term]:
        """Each event, gaining or losing, with a cause and a change. They matter where life is paid, or must last."""
        return self.life_unsure.get(player, []) if ("life", player) in self.stock or self._slow else []

    def _varied(self, player: int, plain: list[Offer], doubted: Container[Term], hopeful: bool) -> Iterator[Offer]:
        """Offers that join the cost of one thing, or none, to the resolution of another, or none."""
        for purchase, use, means in self._variations[player]:
            x = (means[1] if means[0] == "hold" else use)[3]
            if purchase in self._copy_prices:
                paying = [self.offer(Bill(purchase, self._copy_prices[purchase]), hopeful)] * (
                    purchase[1:] not in doubted
                )
            elif purchase == "none":
                paying = [Offer(("resolution", *use[1:3]))]
            else:
                own_x = use == "none" or purchase[1:] == use[1:3]
                paying = [each for each in plain if each.purchase == purchase and ((each.x or 0) == x or not own_x)]
            for offer in paying:
                varied = offer._replace(
                    costs=(*offer.costs, Cost(None, 1, 1, ((means, 1),))),
                    needs_priority=offer.needs_priority or means[0] != "finish",
                    anchored=False,
                    variation=means,
                )
                if use == "none":
                    yield varied._replace(origin=None, yields=(), life=(), instructions=())
                elif means[0] == "finish":
                    yield varied
                elif use[1:3] not in doubted:
                    yields = tuple(each for found in self.yields.by_choice(*use[1:3]).values() for each in found)
                    yield self._resolving(varied, use[1], use[2], x, hopeful)._replace(yields=yields)

    def _branched(self, offer: Offer) -> Iterator[Offer]:
        """An offer for each branch along which its ability can resolve."""
        ability = offer.origin[1:] if isinstance(offer.origin, tuple) else ()
        for branch in self._branches.get(ability, (None,)):
            spared, instructions = self._spared.get((*ability, branch), ()), []
            for cost in offer.instructions:
                means = tuple(each for each in cost.means if each[0][2:4] not in spared)
                # An instruction stays, and cannot be followed, if this branch has only objects that are in doubt.
                doubted = (each for first, _ in cost.means[:1] for each in self._deeds.get((*ability, first[2]), ()))
                if means or not cost.means or any(each[2:4] not in spared for each in doubted):
                    instructions.append(cost._replace(means=means))
            yield offer._replace(instructions=tuple(instructions), branch=branch or offer.branch)

    def _resolving(self, offer: Offer, source: int, ability: Term, x: int, hopeful: bool) -> Offer:
        """An offer, with all that this ability does on resolving but for its mana."""
        key, instructions = (source, ability), []
        doubted = () if hopeful else {item for item, _ in self._deed_doubt.get(key, ())}
        for position, least, most in sorted(self._instructions.get(key, ()), key=_in_turn):
            deeds = [(each, 1) for each in self._deeds.get((*key, position), ()) if each[3] not in doubted]
            least, most = (x, x) if most == "x" else (least, len(deeds) if most == "all" else most)
            if deeds or not isinstance(position, tuple):
                instructions.append(Cost(None, least, most, tuple(sorted(deeds, key=_turning_first))))
        return offer._replace(
            origin=("", *key),
            life=tuple(sorted(x if change == "x" else change for _, change in self._life.get(key, ()))),
            instructions=tuple(instructions),
            echo=prod(factor for _, factor in self._factors.get(key, ())) * (key in self._echoes),
        )

    def activations(self, source: int, ability: Term, quote: Term, hopeful: bool, x: int = 0) -> dict[Term, Offer]:
        """An ability at one quote, which is (Way, Price), for each choice in its cost that bears on what it yields."""
        purchase, parts = ("activation", source, ability), self.parts(source, ability, quote[1])
        entailed = tuple(Cost(None, 1, 1, ((means, 1),)) for means in self._entails.get((source, ability), ()))
        found = {}
        for choice, yields in self.yields.by_choice(source, ability).items():
            chosen_x = choice[1] if choice and choice[0] == "x" else None
            announced = x if chosen_x is None else chosen_x
            offer = self.offer(Bill(purchase, quote[2], parts, announced), hopeful)
            costs = (
                offer.costs if choice is None else tuple(self._narrowed(offer, each, choice) for each in offer.costs)
            )
            if self._open_bonus and not hopeful:
                yields = tuple(self._surely(source, each) for each in yields)
            offer = self._activation(offer, announced, hopeful)
            yields = (Yield(NO_MANA),) if offer.echo else yields
            given = choice if chosen_x is None else None
            found[choice] = offer._replace(costs=costs + entailed, x=chosen_x, yields=yields, branch=given)
        return found

    def _activation(self, offer: Offer, x: int, hopeful: bool) -> Offer:
        _, source, ability = offer.purchase
        timed = offer._replace(needs_priority=(source, ability) in self._slow, anchored=source in self._anchored)
        return self._resolving(timed, source, ability, x, hopeful)

    def parts(self, source: int, ability: Term, way: Term) -> tuple[Term, ...]:
        """The parts of an activation's cost that are not mana."""
        parts = [part for _, part in self._owed.get((source, ability, way), ())]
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
        for need, beside, most in sorted(self._shares.get(purchase, ())):
            needs = dict(mana)
            generic = needs.pop("generic", 0)
            if need not in needs and (share := min(generic - beside, bill.x if most == "x" else most)) > 0:
                mana = (*needs.items(), (need, share), *[("generic", generic - share)] * (generic > share))
        if bill.spread:
            left = ((need, number - len(bill.spread) * (need == "x")) for need, number in mana)
            mana = (*((need, 1) for need in bill.spread), *(pair for pair in left if pair[1]))
        return Offer(purchase, mana, tuple(cost for cost in costs if cost.least), suits, self._aid(purchase, hopeful))

    def spreads(self, bill: Bill) -> list[Bill]:
        """A bill for each choice among the needs that its X is divided into."""
        if not (needs := sorted(self._x_needs.get(bill.purchase, ()))):
            return [bill]
        size = min(len(needs), dict(self.offer(bill, False).mana).get("x", 0))
        return [bill._replace(spread=chosen) for chosen in combinations(needs, size)]

    def with_unknown_triggers(self, player: int) -> set[Term]:
        """The activations that may set off something that is not modelled."""
        doubts = self._doubts.get(player, ())
        return {("activation", source, ability) for source, ability, matter, _ in doubts if matter == "extra"}

    def minds_symbols(self, purchase: Term) -> bool:
        """Whether something could pay for a coloured symbol of the purchase that could not pay for generic mana."""
        unfit = any("generic" in needs for needs in self.unfit.values())
        return unfit or any(purchase in table for table in (self._aids, self._shares, self._unsuited))

    def knows(self, part: Term) -> bool:
        """Whether the rules say how a part is paid."""
        return part in self._demands

    def doubts(self, player: int, offers: Sequence[Offer]) -> set[Term]:
        """The causes of doubt about these offers, and about spending the mana of one on another."""
        purchases = {offer.purchase for offer in offers}
        abilities = {term[1:] for offer in offers for term in (offer.purchase, offer.origin) if term}
        found = {cause for source, ability, _, cause in self._doubts.get(player, ()) if (source, ability) in abilities}
        found.update(cause for ability in abilities for _, cause in self._deed_doubt.get(ability, ()))
        floating = (origin for *_, origin in self.floats.get(player, ()))
        for origin in (POOL, *floating, *(origin for offer in offers for origin in origins(offer))):
            found.update(cause for purchase, cause in self.spending_doubt.get(origin, ()) if purchase in purchases)
        found.update(cause for event, cause, _ in self._life_doubts(player) if any(has(event, each) for each in offers))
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
            aids += ((need, means) for means in doubted for need in (*COLORS.lower(), "generic", "bending"))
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

    def _at_best(self, source: int, ability: Term, quote: Term | None, matters: set[str]) -> Offer:
        """The most that a source could give, whatever the text that is not modelled says."""
        _, way, price = quote or ("", "plain", FREE)
        parts = self.parts(source, ability, way)
        if quote is None:
            parts = tuple(part for part in parts if part == "tap")
        offer = self.offer(Bill(("activation", source, ability), price, parts), True)
        offer = self._activation(offer, 0, True)
        if self._instructions.get((source, ability)) and matters == {"price"}:
            return offer._replace(yields=(Yield(NO_MANA),))
        yields: tuple[Yield, ...] = _ANYTHING
        if "tap" in parts and matters == {"price"}:
            yields = tuple(each for found in self.yields.by_choice(source, ability).values() for each in found)
        elif "tap" in parts and matters <= {"mana", "price"} and (source, ability) in self._single:
            yields = _ANY_ONE
        unknown = not matters.isdisjoint(("extra", "effects")) or ability == UNKNOWN
        return offer._replace(origin=UNKNOWN if unknown else ("", source, ability), yields=yields)


def _in_turn(instruction: Term) -> tuple[int, str]:
    position = instruction[0]
    return position[1] if isinstance(position, tuple) else position, str(instruction)


def _turning_first(deed: tuple[Term, int]) -> tuple[bool, Term]:
    return deed[0][4] == "none", deed[0]
