"""Word a payment as steps, or the reason that there is none."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from ...engine.scene import Scene
from ...notation import TYPES, Bag, format_mana
from ...terms import Term
from ..purchases import format_price
from .bounds import UNIT
from .net import Net, Purse, Slot
from .schedule import Plan, Shortfall, Use
from .supply import POOL, Bill, Offer, Supply

Step = dict[str, Any]

_VERBS = {
    "tap": "tap {}",
    "untap": "untap {}",
    "sacrifice": "sacrifice {}",
    "discard": "discard {}",
    "exile": "exile {}",
    "exhume": "exile {} from the graveyard",
    "bounce": "return {} to its owner's hand",
    "reveal": "reveal {}",
}
_PARTS = {
    "tap": "{T}",
    "untap": "{Q}",
    "pay_life": "life",
    "pay_counters": "counters",
    "loyalty": "loyalty",
    "remove_counters": "counters to remove",
    "put_counters": "counters to put on",
    "sacrifice": "permanents to sacrifice",
    "sacrifice_object": "permanents to sacrifice",
    "discard": "cards to discard",
    "exile": "cards to exile",
    "exile_value": "cards to exile",
    "reveal": "cards to reveal",
    "bounce": "permanents to return",
    "untap_others": "permanents to untap",
}
_BANS = {
    "life": "keeps the player from paying life (CR 119.8)",
    "sacrificing": "forbids sacrificing for this cost",
    "mana": "forbids spending mana to cast it",
    "some_mana": "limits which mana can be spent on it",
    "less_mana": "sets the least mana that it can cost",
}
_SET_ASIDE = {
    "untapping": "it could untap something first",
    "fetching": "it could fetch a land first",
    "used": "already used",
    "not_mana_ability": "not a mana ability",
    "timing": "cannot be activated during a payment",
    "summoning_sick": "summoning sick",
    "restriction": "its condition is not met",
    "forbidden": "cannot be activated",
}


def _name(scene: Scene, number: int) -> str:
    return scene.object_at(number).card.name


def _symbols(need: str | None, number: int) -> str:
    if need == "generic":
        return f"{{{number}}}"
    if need == "x":
        return f"{{X={number}}}"
    return ("{S}" if need == "snow" else f"{{{str(need).upper()}}}") * number


def _listed(phrases: list[str]) -> str:
    counted = [phrase if times == 1 else f"{phrase} ({times} times)" for phrase, times in Counter(phrases).items()]
    return " and ".join(filter(None, (", ".join(counted[:-1]), *counted[-1:])))


class _Ledger:
    """Follows the mana of a plan from its origins, and the life total."""

    def __init__(self, scene: Scene, purse: Purse, net: Net) -> None:
        self._scene, self._net = scene, net
        self._held: dict[int | None, list[list[Any]]] = {}  # by kind: [origin, index of the type, amount]
        self.life = purse.life
        self._add(POOL, purse.pool)

    def _add(self, origin: Term, bag: Bag) -> None:
        for index, amount in enumerate(bag):
            if amount:
                self._held.setdefault(self._net.kinds_of(origin)[index], []).append([origin, index, amount])

    def _spend(self, kind: int, number: int, need: str | None) -> Iterator[Step]:
        """The newest mana goes first, so that the passes of a loop are alike."""
        held = self._held[kind]
        while number:
            origin, index, amount = held.pop()
            if amount > number:
                held.append([origin, index, amount - number])
            source = None if origin == POOL else self._scene.object_index(origin[1])
            yield {"type": TYPES[index], "amount": min(amount, number), "for": _need(need), "from": source}
            number -= min(amount, number)

    def _deed(self, slot: Slot, means: Term, number: int, just_named: bool) -> tuple[Step, str]:
        action = means[0]
        if action == "life":
            self.life -= means[2] * number
            data, text = {"action": "pay_life", "amount": means[2] * number}, f"pay {means[2] * number} life"
        elif action == "spend":
            data, text = {"action": "pay_counters", "kind": means[2], "amount": number}, f"pay {number} {means[2]}"
        else:
            name = _name(self._scene, means[1])
            data = {"action": action, "card": name, "object": self._scene.object_index(means[1])}
            if action in _VERBS:
                text = _VERBS[action].format("it" if just_named else name)
            else:
                data |= {"action": f"{action}_counters", "kind": means[2], "amount": number}
                counters = f"{number} {means[2]} counter{'s' * (number != 1)}"
                text = f"{action} {counters} {'on' if action == 'put' else 'from'} {'it' if just_named else name}"
        if slot.need:
            return data | {"for": _need(slot.need)}, f"{text} for {_symbols(slot.need, number)}"
        return data, text

    def step(self, use: Use) -> Step:
        spent: list[Step] = []
        deeds: list[tuple[Step, str]] = []
        for slot, move, number in use.fills:
            if isinstance(move.means, int):
                spent += self._spend(move.means, number, slot.need)
            elif move.means[0] != "once":
                just_named = bool(deeds) and deeds[-1][0].get("object") == self._scene.object_index(move.means[1])
                deeds.append(self._deed(slot, move.means, number, just_named))
            self.life -= 0 if slot in use.act.fixed else move.later
        mana = format_mana(tuple(sum(each["amount"] for each in spent if each["type"] == letter) for letter in TYPES))
        phrases = [*[f"spend {mana}"] * bool(mana), *(text for _, text in deeds)]
        data = {"spent": spent, "costs": [each for each, _ in deeds]}
        if use.act is self._net.purchase:
            return {"text": f"Pay the cost: {_listed(phrases) or 'there is nothing to pay'}.", "action": "pay", **data}
        return self._activation(use, phrases, data)

    def _activation(self, use: Use, phrases: list[str], data: Step) -> Step:
        offer, outcome, scene = use.act.offer, use.outcome, self._scene
        name, extras = _name(scene, offer.purchase[1]), [each for each in outcome.added if each[0] != offer.origin]
        own = tuple(map(sum, zip(*(bag for origin, bag in outcome.added if origin == offer.origin), strict=True)))
        for origin, bag in outcome.added:
            self._add(origin, bag)
        change = outcome.gives.get(self._net.life, 0) - outcome.now
        self.life += change - outcome.later
        triggered = [
            {"card": _name(scene, origin[1]), "object": scene.object_index(origin[1]), "adds": format_mana(bag)}
            for origin, bag in extras
        ]
        how = _listed(phrases)
        itself = [slot.moves[0].means for slot in use.act.fixed if slot.part and not slot.need]
        how = (
            how
            if any(means[1] == offer.purchase[1] for means in itself)
            else f"activate {name}{f' ({how})' if how else ''}"
        )
        text = f"{how[0].upper()}{how[1:]}: add {format_mana(own) or 'no mana'}."
        text += "".join(f" {each['card']} adds {each['adds']}." for each in triggered if each["adds"])
        text += f" {'Gain' if change > 0 else 'Lose'} {abs(change)} life." if change else ""
        source = {"card": name, "object": scene.object_index(offer.purchase[1])}
        results = {"adds": format_mana(own), "triggered": triggered, "life": change}
        return {
            "text": text,
            "action": "activate",
            **source,
            **({} if offer.x is None else {"x": offer.x}),
            **data,
            **results,
        }


def _need(need: str | None) -> str | None:
    return need.upper() if need and len(need) == 1 else need


def steps_of(scene: Scene, purse: Purse, plan: Plan) -> tuple[list[Step], int]:
    """The steps of a plan, and the life total once its triggers have resolved."""
    ledger = _Ledger(scene, purse, plan.net)
    steps: list[Step] = []
    for uses, passes in plan.runs:
        for alike, group in groupby([ledger.step(use) for use in uses] for _ in range(passes)):
            steps += alike
            if times := sum(1 for _ in group) - 1:
                last = "step" if len(alike) == 1 else f"{len(alike)} steps"
                text = f"Repeat the last {last} {times} more time{'s' * (times > 1)}."
                steps.append({"text": text, "action": "repeat", "steps": len(alike), "times": times})
    return steps, ledger.life


def shortfall_reason(
    scene: Scene,
    supply: Supply,
    purse: Purse,
    whys: Sequence[tuple[Bill, Shortfall]],
    ways: Sequence[Bill],
    bans: Sequence[Term],
) -> str:
    """Why none of the ways to announce a cost can be paid, which bans bear on it, and what was left unused.

    `whys` has some of the ways, or else one bill that asks no more than any of them.
    """
    pays_life = any(way.price[4] or any(part[0] == "pay_life" for part in way.parts) for way in ways)
    kinds = {(what if isinstance(what, str) else what[0], source) for what, source in bans}
    banned = [(kind, source) for kind, source in sorted(kinds) if kind != "life" or pays_life]
    stopped = {kind for kind, _ in banned}
    if len(ways) == 1:
        reason = _shortfall(whys[0][1], stopped)
    elif whys[0][0] not in ways:
        least, bound = whys[0][0].price[1], whys[0][1].bound
        most = f"at most {bound.worth // UNIT}" if bound and bound.worth // UNIT < least else "less than that"
        most = most if (bound and bound.worth >= UNIT) or not (bound or whys[0][1].slot) else "none"
        reason = f"every way to announce the cost takes at least {least} mana, and {most} can be paid towards it"
    else:
        each = "; ".join(f"as {_announced(way)}, {_shortfall(why, stopped)}" for way, why in whys)
        others = f"; and {len(ways) - len(whys)} more ways fall short too" * (len(ways) > len(whys))
        reason = f"no way to announce the cost can be paid: {each}{others}"
    nets = [why.net for _, why in whys if any(slot.need for slot in why.net.purchase.slots)]
    unused = _unused(scene, supply, purse, nets[0]) if nets else []
    told = "".join(f" {_name(scene, source)} {_BANS[kind]}." for kind, source in banned)
    return f"{reason[0].upper()}{reason[1:]}.{told}" + (f" Left unused: {', '.join(unused)}." if unused else "")


def _announced(bill: Bill) -> str:
    life = f" and {bill.price[4]} life" * bool(bill.price[4])
    return f"{format_price(bill.price)}{life}".removeprefix("{0} and ") + " and other costs" * bool(bill.parts)


def _shortfall(shortfall: Shortfall, stopped: set[str]) -> str:
    net, slot, bound = shortfall
    slots = [slot] if slot else bound.slots if bound else []
    if not slots:
        reason = "no choice and order of mana abilities meets the whole cost"
    elif not slots[0].need:
        part = slots[0].part if isinstance(slots[0].part, str) else slots[0].part[0]
        what = _PARTS.get(part, "permanents to tap")
        barred = what[0] == "{" or (part, stopped & {"life"}) == ("pay_life", {"life"})
        if part.startswith("sacrifice") and "sacrificing" in stopped:
            return "too few permanents can be sacrificed"
        reason = f"{what} cannot be paid" if barred else f"the cost needs more {what} than the player has"
    else:
        if bound:
            priced = [
                each for each in net.purchase.slots if each.need and all(m.means in bound.prices for m in each.moves)
            ]
            slots = sorted({*slots, *priced}, key=lambda each: (each.need != "generic", net.purchase.slots.index(each)))
        needed = "".join(_symbols(each.need, each.least) for each in slots)
        most = bound.worth // UNIT if bound else 0
        total = sum(each.least for each in slots)
        if "mana" in stopped:
            reason = f"what may stand in for mana does not cover {needed}"
        elif not most:
            reason = f"nothing can pay for {needed}"
        elif most < total:
            reason = f"{needed} takes {total} mana, and at most {most} can be paid towards it"
        else:
            reason = f"what could pay for {needed} is also needed for the rest of the cost"
    return reason


def _unused(scene: Scene, supply: Supply, purse: Purse, net: Net) -> list[str]:
    whys = {
        (source, _SET_ASIDE.get(why if isinstance(why, str) else why[0], "cannot be activated"))
        for source, why in supply.set_aside.get(purse.player, ())
    }
    whys.update((offer.purchase[1], _unready(scene, offer)) for offer in net.unready)
    whys.update(
        (act.offer.purchase[1], "its mana cannot be spent on this")
        for act in net.acts
        if net.purchase.offer.purchase in supply.denied.get(act.offer.origin, ())
    )
    named = Counter((_name(scene, source), why) for source, why in sorted(whys))
    return [f"{f'{times} ' * (times > 1)}{name} ({why})" for (name, why), times in named.items()]


def _unready(scene: Scene, offer: Offer) -> str:
    tapped = scene.object_at(offer.purchase[1]).tapped and any(cost.part == "tap" for cost in offer.costs)
    return "tapped" if tapped else "its cost cannot be paid"
