"""Explain `tap`: for each ability its cost, its mana after replacement effects, and what that sets off."""

from collections.abc import Iterator
from dataclasses import replace

from ..engine.answers import Step, Tap
from ..grouping import grouped
from ..notation import Bag, format_mana
from ..questions.orderings import listed_mana
from ..questions.payment.yields import Yield, Yields
from ..terms import Term
from .abilities import ability_name
from .choices import each_case
from .costs import Sum
from .derivation import MANA_TOPICS, Derivation
from .events import events_of
from .layers import layer_steps
from .orderings import event_steps
from .paying import cited, hindrance_steps, is_plain, payment_steps, readiness_steps, verdict
from .phrases import listed, step

TOPICS = (*MANA_TOPICS, "explain/costs", "explain/triggers")
_ASLEEP = {"not_tapped": "nothing is tapped for mana", "not_produced": "that takes another type of mana"}


def explain(answer: Tap, derivations: Iterator[Derivation]) -> Tap:
    as_it_stands: set[Bag] = set()
    steps = each_case(derivations, lambda derivation: list(dict.fromkeys(_steps(derivation, as_it_stands))))
    outcomes = answer.outcomes or []
    if set(listed_mana(as_it_stands)) - set(outcomes) and outcomes:
        text = "That is the board as it stands. The cost is paid first, and the ability sees what the payment leaves."
        steps.append(step(text, "602.2b", "608.2h"))
    if not answer.legal:
        steps.append(step("So there is no legal activation, and no mana.", "602.2"))
    elif any(outcomes):
        tapped = "It is" if answer.tapped_for_mana else "With no mana ability that costs {T}, it is not"
        mana = listed((each or "no mana" for each in outcomes), "or")
        steps.append(step(f"So its controller gets {mana}. {tapped} tapped for mana.", "106.4", "106.12"))
    else:
        steps.append(step("So it can be activated, but gives no mana.", "106.12a"))
    return replace(answer, explanation=steps)


def _steps(derivation: Derivation, totals: set[Bag]) -> Iterator[Step]:
    """`totals` grows by the mana that each ability gives on the board as it stands."""
    subject = derivation.subject
    events = {event.ability: event for event in events_of(derivation).get(subject, ())}
    yield from layer_steps(derivation, [subject])
    purchases = [purchase for (purchase,) in derivation.rows("purchase")]
    if not purchases:
        yield step(f"{derivation.names(subject)} has no activated mana ability.", "605.1a")
    for purchase in purchases:
        ability = purchase[2]
        title = ability_name(derivation, subject, ability) if ability in events else "That ability"
        cost = Sum(derivation, purchase, title)
        hindrances, lines = list(hindrance_steps(cost)), cost.steps()
        if hindrances or len(lines) > 1 or any(quote.parts != ("tap",) for quote in cost.quotes) or not is_plain(cost):
            yield from lines
        if hindrances:
            yield from hindrances
            continue
        yield from readiness_steps(cost)
        paid = None if is_plain(cost) else verdict(derivation, cost)
        if paid and not paid.payable:
            yield cited(f"That cost cannot be paid. {paid.reason}", "602.2b", "118.3")
            continue
        if paid and paid.steps and len(paid.steps) > 1:
            yield from payment_steps(derivation, paid.steps)
        yields = [each for found in Yields(derivation.atoms).by_choice(subject, ability).values() for each in found]
        totals.update(*(each.totals() for each in yields))
        if ability in events:
            yield from event_steps(derivation, events[ability])
        else:
            yield step("That ability adds no mana.", "605.1a")
        yield from _triggers(derivation, ability, yields)


def _triggers(derivation: Derivation, ability: Term, yields: list[Yield]) -> Iterator[Step]:
    names = derivation.names
    found = grouped((extra.trigger, (each.bag, extra.times, extra.bags)) for each in yields for extra in each.extras)
    alike: dict[tuple[str, tuple[str, ...]], list[int]] = {}
    for trigger, cases in found.items():
        on = listed(listed_mana({bag for bag, _, _ in cases}), "or")
        rules = ["106.12a"]
        if not any(bags for _, _, bags in cases):
            text = f"triggers on {on}. That is not a mana ability, so it waits to go on the stack"
            rules += ("605.1b", "603.3")
        elif len({bags for _, _, bags in cases}) == 1:
            text = f"triggers on {on}, and at once adds {_either(cases[0][2])}"
        else:
            results = (f"{_either(bags)} after {format_mana(bag)}" for bag, _, bags in cases)
            text = f"triggers, and at once adds {listed(results, 'or')}"
        rules += ["605.4a"] * (len(rules) == 1)
        if cases[0][1] != 1:
            repeaters = names.several(derivation.values("repeats", trigger[1]))
            text += f", {cases[0][1]} times over" + f" because of {repeaters}" * bool(repeaters)
            rules += ["603.2d"] * bool(repeaters)
        alike.setdefault((text, tuple(rules)), []).append(trigger[1])
    for (text, cites), sources in alike.items():
        yield step(f"{'Each of ' * (len(set(sources)) > 1)}{names.several(sources)} {text}.", *cites)
    if any(bags for cases in found.values() for _, _, bags in cases) and derivation.atoms.get("meets"):
        yield step("A trigger's mana is its own, so effects on tapping a permanent for mana leave it alone.", "106.12b")
    for reason, why in _ASLEEP.items():
        if sources := [source for source, each in derivation.about("sleeps", ability) if each == reason]:
            why = why if any(any(each.bag) for each in yields) else "no mana is produced"
            yield step(
                f"{names.several(sources)} {'does' if len(sources) == 1 else 'do'} not trigger: {why}.", "106.12a"
            )


def _either(bags: tuple[Bag, ...]) -> str:
    return listed((each or "no mana" for each in listed_mana(set(bags))), "or") or "no mana"
