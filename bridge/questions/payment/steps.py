"""Word a plan as steps."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from ...notation import TYPES, Bag, format_mana
from ...terms import Term
from .acts import Slot
from .offers import PLENTY, POOL
from .plans import Plan, Run
from .states import Use
from .system import System, is_purchase

Step = dict[str, Any]
UNBOUNDED = "unbounded"

_VERBS = {
    "tap": "tap {}",
    "untap": "untap {}",
    "unstun": "remove a stun counter from {} in place of untapping it",
    "sacrifice": "sacrifice {}",
    "discard": "discard {}",
    "exile": "exile {}",
    "exhume": "exile {} from the graveyard",
    "bounce": "return {} to its owner's hand",
    "reveal": "reveal {}",
}
_UNSAID = ("once", "wear", "hold", "release", "copy", "resolve", "finish")
_DEEDS = {
    "seize": "gain control of {}",
    "die": "destroy {}",
    "transform": "transform {}",
    "draw": "draw a card",
    "redraw": "draw a card and part with it",
    "deposit": "exile {}",
    "enter": "put {} onto the battlefield",
    "duplicate": "create a copy of {}",
    **_VERBS,
}


def symbols(need: str | None, number: int) -> str:
    """So many symbols of a need."""
    if need in ("generic", "bending"):
        return f"{{{number}}}"
    if need == "x":
        return f"{{X={number}}}"
    need = need and need.removeprefix("x_")
    return ("{S}" if need == "snow" else f"{{{str(need).upper()}}}") * number


def _listed(phrases: list[str]) -> str:
    counted = [phrase if times == 1 else f"{phrase} ({times} times)" for phrase, times in Counter(phrases).items()]
    return " and ".join(filter(None, (", ".join(counted[:-1]), *counted[-1:])))


def _bag(amounts: Iterator[tuple[int, int]]) -> Bag:
    total = [0] * len(TYPES)
    for index, amount in amounts:
        total[index] += amount
    return tuple(total)


class _Ledger:
    """Follows the mana of a plan from its origins, and the life total."""

    def __init__(self, system: System) -> None:
        self._scene, self._system = system.boards.scene, system
        self._held: dict[int | None, list[list[Any]]] = {}  # by kind: [origin, index of the type, amount]
        self.life = system.boards.seat.life
        self._swollen = False  # whether a loop has made some boon as large as one likes
        for origin, bag in system.pool:
            self._add(origin, bag, pooled=True)

    def _name(self, number: int) -> str:
        return self._scene.object_at(number).card.name

    def _named(self, number: int) -> Step:
        return {"card": self._name(number), "object": self._scene.object_index(number)}

    def _add(self, origin: Term, bag: Bag, pooled: bool = False) -> None:
        for index, amount in enumerate(bag):
            if amount:
                kind = self._system.kinds.of(origin)[index]
                self._held.setdefault(kind, []).append([POOL if pooled else origin, index, amount])

    def _pool(self) -> Bag:
        return _bag((index, amount) for held in self._held.values() for _, index, amount in held)

    def _spend(self, kind: int, number: int, need: str | None) -> Iterator[Step]:
        """The newest mana goes first, so that the rounds of a loop are alike."""
        held = self._held[kind]
        while number:
            origin, index, amount = held.pop()
            if amount > number:
                held.append([origin, index, amount - number])
            source = None if origin == POOL else self._scene.object_index(origin[1])
            yield {"type": TYPES[index], "amount": min(amount, number), "for": _need(need), "from": source}
            number -= min(amount, number)

    def _deed(self, means: Term, number: int, just_named: bool) -> tuple[Step, str]:
        action = means[0]
        if action == "life":
            self.life -= means[2] * number
            return {"action": "pay_life", "amount": means[2] * number}, f"pay {means[2] * number} life"
        if action == "gain":
            self.life += means[2]
            return {"action": "gain_life", "amount": means[2]}, f"gain {means[2]} life"
        if action == "spend":
            return {"action": "pay_counters", "kind": means[2], "amount": number}, f"pay {number} {means[2]}"
        if action == "set_up":
            return {"action": "apply_effect", **self._named(means[3])}, f"apply its effect to {self._name(means[3])}"
        data, name = {"action": action, **self._named(means[1])}, "it" if just_named else self._name(means[1])
        if action == "duplicate" and means[2] != "none":
            host = self._named(means[2])
            return data | {"attached_to": host["object"]}, f"create a copy of {name} on {host['card']}"
        if action in _DEEDS:
            return data, _DEEDS[action].format(name)
        if action == "shed":
            return data | {"action": "remove_counters", "kind": means[2]}, f"remove the {means[2]} counters from {name}"
        if action == "boost":
            return data | {"kind": means[2], "amount": means[3]}, f"raise the {means[2]} of {name} by {means[3]}"
        number *= means[3] if action == "put" else 1
        data |= {"action": f"{action}_counters", "kind": means[2], "amount": number}
        counters = f"{number} {means[2]} counter{'s' * (number != 1)}"
        return data, f"{action} {counters} {'on' if action == 'put' else 'from'} {name}"

    def _deeds(self, fills: Iterator[tuple[Slot, Term, int]]) -> list[tuple[Step, str]]:
        found: list[tuple[Step, str]] = []
        for slot, means, number in fills:
            named = (
                bool(found) and means[0] != "boost" and found[-1][0].get("object") == self._scene.object_index(means[1])
            )
            data, text = self._deed(means, number, named)
            found.append(
                (data | {"for": _need(slot.need)}, f"{text} for {symbols(slot.need, number)}")
                if slot.need
                else (data, text)
            )
        return found

    def step(self, use: Use) -> Step:
        fills = [(slot, move.means, number) for slot, move, number in use.fills]
        spent = [
            each for slot, means, n in fills if isinstance(means, int) for each in self._spend(means, n, slot.need)
        ]
        deeds = self._deeds(
            (slot, means, n)
            for slot, means, n in fills
            if not (isinstance(means, int) or slot.resolving or means[0] in _UNSAID)
        )
        self.life -= sum(move.later for _, move, _ in use.fills)
        mana = format_mana(_bag((TYPES.index(each["type"]), each["amount"]) for each in spent))
        phrases = [*[f"spend {mana}"] * bool(mana), *(text for _, text in deeds)]
        data = {"spent": spent, "costs": [each for each, _ in deeds]}
        if is_purchase(use.act):
            what = f" of {self._name(use.act.offer.purchase[1])}" * (len(self._system.purchases) > 1)
            step: Step = {
                "text": f"Pay the cost{what}: {_listed(phrases) or 'there is nothing to pay'}.",
                "action": "pay",
                **data,
            }
        else:
            step = self._action(use, phrases, data)
        if use.deaths:
            step["text"] += "".join(f" {self._name(item)} goes to the graveyard." for item in use.deaths)
            step["dies"] = list(map(self._scene.object_index, use.deaths))
        return step

    def _action(self, use: Use, phrases: list[str], data: Step) -> Step:
        offer, outcome = use.act.offer, use.outcome
        added = ((offer.origin, tuple(each * offer.echo for each in self._pool())),) if offer.echo else outcome.added
        own = _bag(each for origin, bag in added if origin == offer.origin for each in enumerate(bag))
        for origin, bag in added:
            self._add(origin, bag)
        for origin, bag in added if self._swollen and outcome.endless else ():
            self._add(origin, tuple(PLENTY * bool(each) for each in bag))
        change = outcome.gives.get(self._system.life, 0) - outcome.now
        self.life += change - outcome.later
        triggered = [
            {**self._named(origin[1]), "adds": format_mana(bag)} for origin, bag in added if origin != offer.origin
        ]
        comprised = {
            part: parts for supply in self._system.boards.known.values() for part, parts in supply.comprises.items()
        }
        effects = self._deeds(
            (slot, part, 1)
            for slot, move, _ in use.fills
            if slot.resolving
            for part in sorted(comprised.get(move.means, ()), key=str, reverse=True)
        )
        more = ", or as much more as the rounds before allow" * bool(self._swollen and outcome.endless)
        action, opening = self._opening(use, _listed(phrases), data["costs"])
        results = [*(text for _, text in effects), *[f"add {format_mana(own)}{more}"] * any(own)]
        results = results or ["add no mana"] * (not offer.needs_priority)
        text = f"{opening[0].upper()}{opening[1:]}{': ' * bool(results)}{_listed(results)}."
        text += "".join(f" {each['card']} adds {each['adds']}." for each in triggered if each["adds"])
        text += f" {'Gain' if change > 0 else 'Lose'} {abs(change)} life." if change else ""
        return {
            "text": text,
            "action": action,
            **self._named(offer.purchase[1]),
            **({} if offer.x is None else {"x": offer.x}),
            **data,
            **({"effects": [each for each, _ in effects]} if offer.needs_priority else {}),
            **({"of": self._scene.object_index(offer.origin[1])} if action == "copy" else {}),
            **{"adds": format_mana(own), "triggered": triggered, "life": change},
        }

    def _opening(self, use: Use, how: str, costs: list[Step]) -> tuple[str, str]:
        """The name of a step's action, and its first words."""
        offer = use.act.offer
        name, way = self._name(offer.purchase[1]), offer.variation and offer.variation[0]
        paying = f" ({how})" if how else ""
        if way in ("release", "resolve"):
            return "resolve", f"let the ability of {name} resolve"
        if way == "copy":
            return "copy", f"have {name} copy the ability of {self._name(offer.origin[1])}{paying}"
        if way == "hold":
            return "hold", f"activate {name}{paying}, and leave the ability on the stack"
        if way == "finish":
            return "activate", f"finish paying for the ability of {name}, announced before it was sacrificed{paying}"
        fixed = (slot for slot in use.act.slots if slot.part and len(slot.moves) == 1)
        itself = any(slot.moves[0].means[1] == offer.purchase[1] for slot in fixed)
        return "activate", how if itself and costs else f"activate {name}{paying}"

    def run(self, run: Run) -> Iterator[Step]:
        """The steps of a run. The later rounds of a loop are one step."""
        uses = [use for use in run.uses if use.act.offer.purchase[0] != "announcement"]
        steps: list[Step] = []
        left = PLENTY if run.times is None else run.times + 1 if uses else 0
        # The first round may spend other mana than the later ones do.
        while left:
            before, life, left = self._pool(), self.life, left - 1
            if (again := list(map(self.step, uses))) == steps:
                break
            steps = again
            yield from steps
            if left and any(use.act.offer.echo for use in uses):
                left -= 1
                break
        else:
            return
        gains = format_mana(tuple(max(0, now - then) for now, then in zip(self._pool(), before, strict=True)))
        self._repeat(uses, run.times is None, left)
        self.life += (self.life - life) * left
        times = left + 1
        last = "step" if len(steps) == 1 else f"{len(steps)} steps"
        often = "as often as you like" if run.times is None else f"{times} more time{'s' * (times > 1)}"
        grows = any(use.act.offer.echo for use in uses) or not self._system.watched.isdisjoint(run.gains or ())
        self._swollen |= grows and run.times is None
        text = f"Repeat the last {last} {often}." + f" Each round gains {'at least ' * grows}{gains}." * bool(gains)
        text += " What rests on these changes grows with each round." * (grows and not gains)
        yield {
            "text": text,
            "action": "repeat",
            "steps": len(steps),
            "times": UNBOUNDED if run.times is None else times,
            "gains": gains,
        }

    def _repeat(self, uses: list[Use], at_will: bool, times: int) -> None:
        for use in uses:
            for origin, bag in use.outcome.added:
                self._add(origin, tuple(each * times for each in bag))
            if use.act.offer.echo:
                self._add(use.act.offer.origin, tuple(PLENTY * times * bool(each) for each in self._pool()))
        for use in () if at_will else uses:
            for _, move, number in use.fills:
                if isinstance(move.means, int):
                    list(self._spend(move.means, number * times, None))


def _need(need: str | None) -> str | None:
    need = "x" if need and need.startswith("x_") else need
    return need.upper() if need and len(need) == 1 else "generic" if need == "bending" else need


def steps_of(plan: Plan) -> tuple[list[Step], int]:
    """The steps of a plan, and the life total once its triggers have resolved."""
    ledger = _Ledger(plan.system)
    return [step for run in plan.runs for step in ledger.run(run)], ledger.life
