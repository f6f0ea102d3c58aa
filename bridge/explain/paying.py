"""Word whether and how a cost is paid."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any

from ..board.pools import ZONE, bag_in
from ..cards.describe import words
from ..engine.answers import Cast, Pay, Step
from ..engine.dispatch import OpenChoice, grounded, solver_for
from ..errors import ManalogicError
from ..notation import TYPES, format_mana
from ..questions.payment.payer import Bill, Payments, Verdict
from ..questions.purchases import hindrance
from .costs import Sum
from .derivation import Derivation
from .phrases import how_often, listed, step, voiced

_CITATION = re.compile(r" \(CR ([\d.a-z, ]+)\)")
_RULES = {
    "activate": ("601.2g", "605.3a"),
    "prepare": ("117.1b", "602.2"),
    "hold": ("602.2a", "117.3c"),
    "copy": ("707.10",),
    "resolve": ("405.5", "608.2"),
    "repeat": ("732.2a",),
}
_NEWLY_CONTROLLED = {
    "hasty": ("it has haste", "702.10c"),
    "no_creature": ("that holds back only creatures, and it is not one", "302.6"),
}


def cited(text: str, *otherwise: str) -> Step:
    """A step from a sentence that cites its rules as `(CR 107.5)`, if it cites any."""
    rules = [rule for found in _CITATION.findall(text) for rule in found.split(", ")]
    return step(_CITATION.sub("", text), *(rules or otherwise))


def payment_steps(
    derivation: Derivation, payment: Sequence[Mapping[str, Any]], whole_pool: bool = False
) -> Iterator[Step]:
    """The steps of a payment, after the mana that it finds in the pool. Like steps in a row are told once."""
    scene = derivation.scene
    seat = scene.object_at(derivation.subject).controller
    sourced = (bag_in(item) for item in scene.state.objects if (item.zone, item.controller) == (ZONE, seat))
    pool = tuple(map(sum, zip(scene.state.players[seat].mana_pool, *sourced, strict=True)))
    if any(pool) and (whole_pool or any(spent["from"] is None for each in payment for spent in each.get("spent", ()))):
        yield step(f"The mana pool already holds {format_mana(pool)}.", "106.4")
    for text, group in groupby(payment, lambda each: each["text"]):
        first, *others = group
        if first["action"] == "pay":
            stand_ins = (
                f"{{{each['type']}}} is spent as though it were {{{each['for']}}}"
                for each in first["spent"]
                if each["for"] in tuple(TYPES) and each["for"] != each["type"]
            )
            waived = listed(stand_ins)
            yield step(f"{text} By an effect, {waived}.", "601.2h", "609.4b") if waived else step(text, "601.2h")
        else:
            triggered = any(extra["adds"] for extra in first.get("triggered", ()))
            times = f"{text} Do that {how_often(len(others) + 1)}." if others else text
            rules = _RULES["prepare" if first["action"] == "activate" and "effects" in first else first["action"]]
            yield step(times, *rules, *["605.4a"] * triggered, *["704.3"] * ("dies" in first))


def preparation_steps(derivation: Derivation, answer: Cast | Pay) -> Iterator[Step]:
    """How what cannot be paid for at once can be after preparation, or what preparation leaves aside."""
    if answer.preparation:
        yield step("It can be paid for if the player first activates abilities while they have priority.", "117.1b")
        yield from payment_steps(derivation, answer.preparation)
    yield from unused_steps(answer.left_unused or ())


def unused_steps(names: Sequence[str]) -> Iterator[Step]:
    if names:
        yield step(f"{listed(names)} might bring more mana in a way that this question leaves aside.", "117.1b")


def hindrance_steps(cost: Sum) -> Iterator[Step]:
    """What keeps a spell from being cast or an ability from being activated, whatever mana there is."""
    derivation = cost.derivation
    verb, rule = ("cast", "601.3") if cost.is_spell else ("activated", "602.5")
    for reason in derivation.values("hindered", cost.purchase):
        if reason[0] == "forbidden":
            yield step(f"It cannot be {verb}: {derivation.names.owned(reason[1])} forbids it.", "101.2", rule)
        elif reason[0] == "restriction":
            condition = voiced(derivation.scene, derivation.subject, words(reason[1]))
            yield step(f"It can be {verb} only if {condition}, and that is not true now.", rule)
        else:
            yield cited(f"It cannot be {verb}: {hindrance(derivation.scene, reason)}.", rule)


def readiness_steps(cost: Sum) -> Iterator[Step]:
    """Why summoning sickness is no obstacle."""
    derivation, name = cost.derivation, cost.derivation.names(cost.purchase[1])
    reasons = [_NEWLY_CONTROLLED[reason] for reason in derivation.values("newly_controlled", cost.purchase)]
    for (_, source, _, rule, _), _ in derivation.about("governed", cost.purchase):
        if rule == "as_though_hasty" and derivation.scene.object_at(cost.purchase[1]).summoning_sick:
            reasons.append((f"{derivation.names(source)} lets it act as though it had haste", "609.4"))
    for reason, rule in reasons[:1]:
        yield step(f"{name} came under its controller's control too recently, but {reason}.", "302.6", rule)


def verdict(derivation: Derivation, cost: Sum) -> Verdict | None:
    """One way to pay for an ability, or why there is none. None where that turns on a choice or on doubt."""
    question = derivation.scene.questions[0]
    bills = [Bill(quote.purchase, quote.price, quote.parts, question.x or 0) for quote in cost.quotes]
    try:
        atoms = grounded(solver_for(question.kind), [derivation.scene], derivation.settings).atoms()
        return Payments(atoms, derivation.settings).payer(derivation.scene, question).pay(bills)
    except (OpenChoice, ManalogicError):
        return None


def is_plain(cost: Sum) -> bool:
    """Whether the cost is at most {T}, {Q} or loyalty, which needs no plan."""
    return all(
        quote.price[1:] == (0, ("", 0, 0, 0, 0, 0, 0), 0, 0)
        and all(part in ("tap", "untap") or part[0] == "loyalty" for part in quote.parts)
        for quote in cost.quotes
    )
