"""Word the reason that there is no payment, and what was left unused."""

from collections import Counter
from collections.abc import Container, Sequence

from ...engine.scene import Scene
from ...terms import Term
from ..purchases import format_price
from .boards import Boards
from .bounds import UNIT
from .net import Net
from .offers import Bill, Offer
from .search import Shortfall
from .steps import symbols

_PARTS = {
    "tap": "{T}",
    "only": "activations of that ability",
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
_OUTSIDE = {
    "preparation": "it can be used only beforehand",
    "untapping": "it could untap something first",
    "fetching": "it could fetch a land first",
    "making_tokens": "it could make a token first",
    "storing": "it could add counters first",
    "adding": "its trigger could add mana",
    "copying": "it could copy an ability",
    "changing": "it could change a permanent first",
    "sacrificing": "it could sacrifice something first",
    "open_ended": "it can be used only beforehand",
    "luck": "it could help with luck",
    "drawing": "a card that it draws could help",
    "entering": "what it puts onto the battlefield could help",
    "equipping": "it could be moved first",
    "not_mana_ability": "not a mana ability",
    "timing": "cannot be activated during a payment",
}
_PREPARED = ("preparation", "not_mana_ability", "timing")
_BARRED = {
    "no_target": "it has no legal target",
    "discards_spell": "it would discard the spell",
    "used": "already used",
    "summoning_sick": "summoning sick",
    "restriction": "its condition is not met",
    "forbidden": "cannot be activated",
}


def _name(scene: Scene, number: int) -> str:
    return scene.object_at(number).card.name


def shortfall_reason(
    boards: Boards,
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
    unused = _unused(boards, nets[0]) if nets else []
    told = "".join(f" {_name(boards.scene, source)} {_BANS[kind]}." for kind, source in banned)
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
        needed = "".join(symbols(each.need, each.least) for each in slots)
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


def _unused(boards: Boards, net: Net) -> list[str]:
    supply = boards.supply()
    whys = {(offer.purchase[1], _unready(boards.scene, offer)) for offer in net.unready}
    whys.update(
        (act.offer.purchase[1], "its mana cannot be spent on this")
        for act in net.acts
        if net.purchase.offer.purchase in supply.denied.get(act.offer.origin, ())
    )
    whys.update((source, _why(why)) for source, why in supply.set_aside.get(boards.player, ()))
    named = Counter((_name(boards.scene, source), why) for source, why in sorted(whys))
    return [f"{f'{times} ' * (times > 1)}{name} ({why})" for (name, why), times in named.items()]


def _why(why: Term) -> str:
    kind = why if isinstance(why, str) else why[0]
    return _OUTSIDE.get(kind) or _BARRED.get(kind, "cannot be activated")


def left_unused(boards: Boards, prepared: bool, besides: Container[str] = ()) -> list[str]:
    """The cards with an ability that might have brought more mana, in a way that the question leaves aside."""
    listed = sorted(boards.supply().set_aside.get(boards.player, ()), key=lambda each: each[0])
    outside = _OUTSIDE.keys() - _PREPARED if prepared else _OUTSIDE
    sources = (source for source, why in listed if why in outside and why not in besides)
    return list(dict.fromkeys(_name(boards.scene, source) for source in sources))


def _unready(scene: Scene, offer: Offer) -> str:
    tapped = scene.object_at(offer.purchase[1]).tapped and any(cost.part == "tap" for cost in offer.costs)
    return "tapped" if tapped else "its cost cannot be paid"
